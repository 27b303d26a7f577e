import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classifySentences, verdictOf } from '../../../../src/evidence/requirements/classifier/index.js';
import { packModel, unpackModel, weightsFile } from '../../../../src/evidence/requirements/classifier/weights.js';
import { sentenceSpans } from '../../../../src/language/sentences.js';
import { documentOf } from './support.js';

async function classified(...lines) {
  return [...classifySentences(await documentOf(...lines))].flatMap(([block, sentences]) =>
    sentences.map((sentence) => ({ ...sentence, text: block.text.slice(sentence.start, sentence.end) })),
  );
}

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
  expect(sentences.filter(({ verdict }) => verdict !== 'other').map(({ text, verdict }) => [text, verdict])).toEqual(
    behaviour.map((text) => [text, 'requirement']),
  );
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
  expect([...classifySentences(document).keys()].map(({ kind }) => kind)).toEqual(['paragraph', 'item', 'row']);
  expect(classifySentences(await documentOf('# Only a heading')).size).toBe(0);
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
    const byBlock = classifySentences({ blocks });
    for (const each of blocks) {
      const sentences = byBlock.get(each) ?? [];
      expect(sentences.map(({ start, end }) => ({ start, end }))).toEqual(sentenceSpans(each.text));
      expect(sentences.filter(({ score }) => !(score >= 0 && score <= 1))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a score on a threshold takes the higher verdict', () => {
  const verdicts = [0.5, 0.49, 0.2, 0.19].map((score) => verdictOf(score, { requirement: 0.5, candidate: 0.2 }));
  expect(verdicts).toEqual(['requirement', 'candidate', 'candidate', 'other']);
});

test('weights are stored to three decimals, and those that ship are under 2 MB', () => {
  const linear = (...weights) => ({ bias: -0.5, weights: Float64Array.from(weights) });
  const thresholds = { requirement: 0.5, candidate: 0.2 };
  const model = { first: { wording: linear(0.2504, 0), whole: linear(-3) }, second: linear(1.5), thresholds };
  expect(unpackModel(packModel(model))).toEqual({
    first: {
      wording: { bias: -0.5, weights: Float32Array.of(0.25, 0) },
      whole: { bias: -0.5, weights: Float32Array.of(-3) },
    },
    second: { bias: -0.5, weights: Float32Array.of(1.5) },
    thresholds,
  });
  expect(statSync(weightsFile()).size).toBeLessThan(2_000_000);
});

test('the package ships the folder of the weights', () => {
  const folder = dirname(weightsFile());
  expect(JSON.parse(readFileSync(join(folder, '../package.json'), 'utf8')).files).toContain(basename(folder));
});
