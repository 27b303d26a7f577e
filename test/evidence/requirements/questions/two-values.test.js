import { expect, test } from 'vitest';
import { ask, spec } from './ask.js';

const contradictions = async (files) => (await ask(files)).filter(({ kind }) => kind === 'contradiction');

test.each([
  ['A held seat must expire after 10 minutes.', 'Held seats expire after 1 hour.'],
  ['A session must time out after 20 minutes.', 'The session timeout is 30 minutes.'],
  ['A PIN must be at least 4 digits long.', 'The PIN must contain a minimum of 6 digits.'],
  ['A photo must not exceed 2 MB.', 'The maximum photo size is 5 MB.'],
  ['A rider may hold up to 5 tickets.', 'A rider may hold at most ten tickets.'],
])('"%s" contradicts "%s"', async (first, second) => {
  expect(await contradictions(spec([first, second]))).toMatchObject([
    {
      source: { line: 6 },
      text: expect.stringContaining('(spec.md:5)'),
      requirementIds: ['FR-1', 'FR-2'],
      blocking: true,
    },
  ]);
});

test.each([
  ['A held seat must expire after 60 minutes.', 'Held seats expire after 1 hour.'],
  ['A held seat must expire after 10 minutes.', 'A held group seat must expire after 30 minutes.'],
  ['A PIN must be at least 4 digits.', 'A PIN must be at most 8 digits.'],
  ['A rider may buy up to 5 tickets per day.', 'A rider may buy up to 20 tickets per week.'],
  ['The portal must send a reminder after 1 day.', 'The portal must send a reminder after 7 days.'],
  ['A refund must arrive within 3 days before departure.', 'A refund must arrive within 9 days after departure.'],
  ['Maximum photo size: 2 MB', 'Maximum photo size: 5 MB'],
])('"%s" does not contradict "%s"', async (first, second) => {
  expect(await contradictions(spec([first, second]))).toEqual([]);
});

test('two files can disagree, and the question gives both values', async () => {
  const [question] = await contradictions({
    'spec.md': spec(['A held seat must expire after 10 minutes.']),
    'design.md': '# Design\n\n## Holds\n\nHeld seats expire after 15 minutes.\n',
  });
  expect(question.text).toContain('Which is right, 10 minutes or 15 minutes?');
});

test('sections for different editions may differ', async () => {
  const section = (name, count) => `## ${name}\n\nAn account must hold at most ${count} cards.\n\n`;
  expect(await contradictions(`# Cards\n\n${section('Family plan', 5)}${section('Company plan', 50)}`)).toEqual([]);
  expect(await contradictions(`# Cards\n\n${section('Wallet', 5)}${section('Sign-up', 50)}`)).toMatchObject([
    { blocking: false },
  ]);
});

test('one conflict is found among a thousand statements', async () => {
  const name = (at) => `${at}`.replace(/\d/g, (digit) => 'bcdfghjklm'[digit]);
  const statements = Array.from(
    { length: 1000 },
    (_, at) => `The zone${name(at)}x pass must expire after ${at + 2} days.`,
  );
  const found = await contradictions(spec([...statements, `The zone${name(500)}x pass must expire after 3 hours.`]));
  expect(found.map(({ requirementIds }) => requirementIds)).toEqual([['FR-501', 'FR-1001']]);
}, 60_000);
