import { expect, test, vi } from 'vitest';
import { extractFolder, requirementsOf, textsOf } from './support.js';

// The score comes from a word that a sentence holds, so these tests hold whatever the weights.
vi.mock('../../../src/evidence/requirements/classifier/score.js', () => ({
  scoresOf: (sentences) => sentences.map(({ text }) => (/surely/.test(text) ? 0.9 : /perhaps/.test(text) ? 0.4 : 0)),
}));

const SURE = 'The kiln surely beeps.';
const UNSURE = 'The kiln perhaps flashes.';
const TALK = 'The kiln stands in the yard.';
/** Makes a document longer than a note. */
const REST = `\n\n## The yard\n\n${`${TALK} `.repeat(20)}\n`;

async function verdictsOf(markdown, file = 'spec.md') {
  const { requirements, candidates } = await extractFolder({ [file]: markdown + REST });
  return [requirements, candidates].map((found) => found.map(({ quote }) => quote));
}

test('the classifier decides in prose, and an unsure sentence is a candidate with its place', async () => {
  const { requirements, candidates } = await extractFolder({
    'spec.md': `## Firing\n\n${TALK} ${SURE}\n${UNSURE}${REST}`,
  });
  expect(requirements).toMatchObject([{ quote: SURE, previous: TALK }]);
  expect(candidates).toEqual([{ quote: UNSURE, source: { file: 'spec.md', line: 4, endLine: 4 } }]);
});

test('in a list of requirements an unsure sentence counts, and any other is a candidate', async () => {
  expect(await verdictsOf(`## Requirements\n\n- ${SURE}\n- ${UNSURE}\n- ${TALK}`)).toEqual([[SURE, UNSURE], [TALK]]);
});

test('a short note is read as such a list', async () => {
  expect(await extractFolder({ 'spec.md': `${UNSURE} ${TALK}\n` })).toMatchObject({
    requirements: [{ quote: UNSURE }],
    candidates: [{ quote: TALK }],
  });
});

test('where the author writes "shall" throughout, other prose is at most a candidate', async () => {
  const contract = Array.from({ length: 20 }, (_, at) => `The kiln shall surely log fault ${at}.`);
  expect(await verdictsOf([...contract, SURE, UNSURE].join('\n\n'))).toEqual([contract, [SURE, UNSURE]]);
});

test('background gives at most a candidate', async () => {
  expect(await verdictsOf(`## Background\n\n${SURE} ${TALK}`)).toEqual([[], [SURE]]);
});

test.each([
  'FR-1: The kiln stands still.',
  'When the door opens, the kiln shall stop.',
  'A client MAY retry once.',
  'FR-1: The kiln MUST stop at [NEEDS CLARIFICATION: which heat?]',
  'As a potter, I want a timer.',
  '## Acceptance criteria\n\n- The door stays shut',
  '## Requirement: Door\n\nThe door stays shut.',
  '## FR-2: Door\n\n- The door is kept shut',
  '- Maximum load: 40 kg',
  '- Label: up to 80 characters',
  'Accepted clays:\n\n- stoneware\n- raku',
  'Accepted clays: stoneware, porcelain, raku.',
  '| Requirement | Owner |\n|---|---|\n| The door stays shut | Ops |',
])('structure decides without the classifier: %j', async (markdown) => {
  expect(await requirementsOf(markdown, REST)).toHaveLength(1);
});

test.each([
  'Words such as MUST follow RFC 2119.',
  'The word "shall" is used below.',
  'Shall fees be rounded?',
  '## Acceptance criteria\n\n- [Describe the result here]',
  '## ADR-3: Storage\n\nPots go on the top shelf.',
  '## Acceptance criteria\n\n- Licence: [TO_BE_PROVIDED]',
  '1.2 The yard is paved.',
  '- Expected effort: 2-3 days',
  '| Column | Type |\n|---|---|\n| id | UUID (PK) |\n| glaze | TEXT |',
])('structure does not claim %j', async (markdown) => {
  expect(await requirementsOf(markdown, REST)).toEqual([]);
});

test.each(['Non-goals', 'Alternatives considered', 'Rationale', 'Appendix A: Glossary of Kiln Words'])(
  'nothing under "%s" is a requirement or a candidate',
  async (heading) => {
    expect(await verdictsOf(`## ${heading}\n\n${SURE} ${UNSURE} It shall hum.`)).toEqual([[], []]);
  },
);

test.each(['Rationale:', '**Rationale:**', '**Rationale**'])('%s sets aside one paragraph', async (label) => {
  expect(await verdictsOf(`## Firing\n\n${label}\n\nHeat surely cracks pots.\n\n${SURE}`)).toEqual([[SURE], []]);
});

test('the arguments for a choice are left out', async () => {
  expect(await verdictsOf(`Arguments against a buzzer:\n\n- ${SURE}\n- ${UNSURE}`)).toEqual([[], []]);
});

test.each(['- surely blue', 'The reply will surely look like this:\n\n```\nx\n```'])(
  '%j is no whole statement',
  async (markdown) => {
    expect((await verdictsOf(markdown)).map(({ length }) => length)).toEqual([0, 1]);
  },
);

test('a row whose columns say nothing is judged whole', async () => {
  expect(
    await requirementsOf('| Mode | Use |', '|---|---|', '| Raku | It surely cools fast |', '| Bisque | Rare |'),
  ).toMatchObject([{ text: 'Mode: Raku; Use: It surely cools fast', row: { Mode: 'Raku' } }]);
});

test('a sentence in a list of conditions keeps the words that introduce the list', async () => {
  const leadIn = 'The firing ends when one of these holds';
  expect(
    await requirementsOf(`${leadIn}:`, '', '- The timer is surely at zero.', '- The door is surely open.', REST),
  ).toMatchObject([{ leadIn }, { leadIn }]);
});

test('the scenarios of a defect are not required', async () => {
  const [required] = await verdictsOf(
    '## Current Behavior (Defect)\n\n1.1 WHEN the door opens THEN the kiln surely stays on',
  );
  expect(required).toEqual([]);
});

test('the results under a condition are whole statements, and the condition is none', async () => {
  const list = ['- If the kiln is hot:', '  - It perhaps hums', '  - It surely glows'];
  expect(await textsOf(...list, REST)).toEqual([
    'If the kiln is hot, it perhaps hums',
    'If the kiln is hot, it surely glows',
  ]);
});

test.each([
  'The dial shall show the load (0 to 1).',
  'The dial shall show the heat (low, high).',
  'The kiln shall take a note (optional).',
  'The kiln shall take a note (Optional).',
  'The kiln shall take a glaze (High gloss, or matt).',
])('%s keeps its parenthesis', async (text) => {
  expect(await requirementsOf(`- ${text}`)).toMatchObject([{ quote: text, text, priority: undefined }]);
});

test('the findings of a security review are not requirements', async () => {
  expect(await verdictsOf(`## Findings\n\n${SURE}`, 'security-review.md')).toEqual([[], [SURE]]);
});

test.each(['(Priority: Low)', 'Priority: Low.', '[P3]'])(
  'takes %s after the full stop as the priority',
  async (marker) => {
    const found = await requirementsOf(`- FR-1: The kiln shall beep. It shall also flash. ${marker}`);
    expect(found.map(({ priority }) => priority)).toEqual(['P2', 'P2']);
  },
);

test('parts the steps of a use case in its quote', async () => {
  const [first] = await requirementsOf(
    '## Fire',
    '',
    '### Main flow',
    '',
    '1. User selects Start',
    '2. The kiln heats up',
  );
  expect(first.quote).toBe('User selects Start; The kiln heats up');
});

test('a question quotes the sentence without its id', async () => {
  const { questions } = await extractFolder({ 'spec.md': '- **KILN-2** Heating should be fast.\n' });
  expect(questions[0].text).toMatch(/^In "Heating should be fast"/);
});

test.each([
  '- FR-1 (P0): The kiln shall beep.',
  '- **FR-1 (P0):** The kiln shall beep.',
  'FR-1 [High]: The kiln shall beep.',
])('a priority between an id and its statement is no part of it: %s', async (line) => {
  const text = 'The kiln shall beep.';
  expect(await requirementsOf(line)).toMatchObject([
    { id: 'FR-1', priority: 'P0', text, quote: text, name: undefined },
  ]);
});

test.each([
  ['list entries', (fields) => `${fields.map((field) => `- ${field}`).join('\n')}\n  - The door stays shut`],
  ['one list entry', (fields) => `- ${fields.join('\n  ')}\n  - The door stays shut`],
  ['headings', (fields) => `${fields.map((field) => `### ${field}`).join('\n')}\n\n- The door stays shut`],
  ['bold lines', (fields) => `${fields.join('\n').replace(/^[\w ]+:/gm, '**$&**')}\n\n- The door stays shut`],
])('a card of %s keeps its id, its title and its criteria', async (_, layOut) => {
  const card = (id, title) =>
    layOut([`ID: ${id}`, `Title: ${title}`, 'Description: As a potter, I want a timer.', 'Acceptance Criteria:']);
  expect(await requirementsOf('## Stories', '', card('US-7', 'Timer'), '', card('US-9', 'Alarm'))).toMatchObject([
    { id: 'US-7', name: 'Timer', text: 'As a potter, I want a timer.' },
    { id: 'US-7.1', parentId: 'US-7' },
    { id: 'US-9', name: 'Alarm' },
    { id: 'US-9.1', parentId: 'US-9' },
  ]);
});

test('an id that follows its statement is not given to the next one', async () => {
  const card = (id, does) => `- Description: The kiln shall ${does}.\n- ID: ${id}`;
  const found = await requirementsOf(card('FR-1', 'beep'), card('FR-2', 'flash'));
  expect(found.find(({ id }) => id === 'FR-1')?.text ?? 'beep').toContain('beep');
  expect(found).toHaveLength(2);
});
