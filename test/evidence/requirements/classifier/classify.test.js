import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreSentences, thresholds } from '../../../../src/evidence/requirements/classifier/index.js';
import { packModel, unpackModel, weightsFile } from '../../../../src/evidence/requirements/classifier/weights.js';
import { sentenceSpans } from '../../../../src/language/sentences.js';
import { documentOf } from './support.js';

const classified = async (...lines) => scoreSentences(await documentOf(...lines));

test('behaviour in plain prose is told from background, alternatives and process', async () => {
  const behaviour = [
    'When a member scans a tool, the kiosk shows its due date.',
    'A member can hold at most four tools at a time.',
    'If the card has expired, the loan is refused and an error message is displayed.',
  ];
  const sentences = await classified(
    '# Tool loans',
    '## Background',
    'We have lent tools on paper since the library opened. Volunteers found the ledger hard to read.',
    '## Borrowing',
    behaviour.join(' '),
    '## Alternatives',
    'We considered a phone app, but it would take much more effort to maintain.',
    '## Timeline',
    'The team will review this document in March.',
  );
  expect(sentences).toHaveLength(7);
  const counted = sentences.filter(({ score }) => score >= thresholds().requirement);
  expect(counted.map(({ text }) => text)).toEqual(behaviour);
});

test('the heading above a sentence and the sentences beside it move its score', async () => {
  const sentence = 'Reminders go out by text message.';
  const scoreOf = async (heading, neighbour) =>
    (await classified('# Tool loans', `## ${heading}`, `${neighbour} ${sentence}`)).at(-1).score;
  const rule = 'When a loan is late, the system must send the member a warning.';
  const opinion = 'We think that this would probably be easier for the team.';
  expect(await scoreOf('Behaviour', rule)).toBeGreaterThan(await scoreOf('Future work', rule));
  expect(await scoreOf('Behaviour', rule)).toBeGreaterThan(await scoreOf('Behaviour', opinion));
});

test('paragraphs, items and rows are judged, and headings and code are not', async () => {
  const document = await documentOf(
    '# A',
    'One.',
    '',
    '- Two',
    '',
    '| B | C |',
    '|---|---|',
    '| Three | Four |',
    '',
    '```',
    'x',
    '```',
  );
  expect(scoreSentences(document).map(({ block }) => block.kind)).toEqual(['paragraph', 'item', 'row']);
  expect(await classified('# Only a heading')).toEqual([]);
});

test('any text gets one score from 0 to 1 for each of its sentences', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.lorem({ mode: 'sentences' }), fc.constant('a`'.repeat(9000)));
  const block = fc.record({
    kind: fc.constantFrom('paragraph', 'item'),
    depth: fc.nat(3),
    text,
    section: fc.array(text, { maxLength: 3 }),
    strong: fc.constant([]),
  });
  const property = fc.property(fc.array(block, { maxLength: 5 }), (blocks) => {
    const scored = scoreSentences({ blocks });
    for (const each of blocks) {
      const sentences = scored.filter(({ block }) => block === each);
      expect(sentences.map(({ start, end }) => ({ start, end }))).toEqual(sentenceSpans(each.text));
      expect(sentences.filter(({ score }) => !(score >= 0 && score <= 1))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('weights are stored to three decimals, and those that ship are under 2 MB', () => {
  const linear = (...weights) => ({ bias: -0.5, weights: Float64Array.from(weights) });
  const thresholds = { requirement: 0.5, candidate: 0.2 };
  const model = { first: { wording: linear(0.2504, 0), whole: linear(-3) }, second: linear(1.5), thresholds };
  const { first, second, ...rest } = unpackModel(packModel(model));
  const read = ({ bias, weights, unit }) => [bias, ...Array.from(weights, (weight) => weight * unit)];
  expect([first.wording, first.whole, second].map(read)).toEqual([
    [-0.5, 0.25, 0],
    [-0.5, -3],
    [-0.5, 1.5],
  ]);
  expect(rest).toEqual({ thresholds });
  expect(statSync(weightsFile()).size).toBeLessThan(2_000_000);
});

test('the package ships the folder of the weights', () => {
  const folder = dirname(weightsFile());
  expect(JSON.parse(readFileSync(join(folder, '../package.json'), 'utf8')).files).toContain(basename(folder));
});
