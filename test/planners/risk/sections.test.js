import { expect, test } from 'vitest';
import { builtInFor, draftOf } from './support.js';

test('an "if" gives an edge case in the words of the design', async () => {
  const quote = 'If the door is blocked, the locker must offer another.';
  const { edgeCases, problems } = await draftOf(`${quote} The locker must be green.`);
  expect(edgeCases).toMatchObject([
    { situation: 'The door is blocked', expected: 'The locker must offer another', basis: 'stated', quote },
  ]);
  expect(problems).toEqual([]);
});

test('an exclusion keeps its own reason', async () => {
  const quote = 'Cold storage: the sites have no power for it.';
  expect((await draftOf(`- ${quote}`, 'Out of scope')).outOfScope).toEqual([
    { area: 'Cold storage', reason: 'The design makes this a non-goal: “the sites have no power for it.”', quote },
  ]);
});

test.for(['Goals / Non-Goals', 'Goals and non-goals', 'In scope & out of scope'])(
  'a goal under "%s" is not excluded',
  async (heading) => {
    const { outOfScope } = await draftOf('**Goals:**\n\n- Open all night\n\n**Non-Goals:**\n\n- Cold storage', heading);
    expect(outOfScope.map(({ area }) => area)).toEqual(['Cold storage']);
  },
);

test("a topic's scope quotes the design", async () => {
  const body = `### Proof of delivery

A courier uploads a photo of the parcel, and the file is kept for a week.

### Claims

A customer uploads a PDF file of the receipt.`;
  const { inScope } = await draftOf(body);
  expect(inScope.map(({ area, items }) => [area, items.map(({ text }) => text)])).toEqual([
    ['File uploads', [expect.stringContaining('A courier uploads'), expect.stringContaining('A customer uploads')]],
  ]);
});

test('an item of a list is quoted with the sentence that introduces it', async () => {
  const leadIn = 'The first version will not offer any of the following:';
  const { inScope, risks, problems } = await draftOf(
    `${leadIn}\n\n- A courier uploads a photo of the parcel, and the file is kept.\n- A customer uploads a PDF file of the receipt.`,
  );
  const said = [risks[0].cause, ...inScope[0].items.map(({ text }) => text)];
  expect(said).toEqual(Array(3).fill(expect.stringContaining(leadIn)));
  expect(problems).toEqual([]);
});

test('a schedule in a table gives the phases, and a frame rate raises PerfMem', async () => {
  const schedule = '| Milestone | Date |\n|---|---|\n| Art hand-over | 3 May |\n| Store review | 9 May |';
  const { cadence, approach } = await builtInFor(
    `# Lockers\n\nThe map must hold 30 fps.\n\n## Schedule\n\n${schedule}\n`,
  );
  expect(cadence.map(({ when }) => when)).toContain(
    'Before sign-off for Art hand-over and Store review, over every in-scope area',
  );
  expect(approach.raises.map(({ type }) => type)).toEqual(['perfMem']);
});

test('the overview quotes the goal rather than the background', async () => {
  const goal = 'Let customers collect a parcel at any hour of the day.';
  const { overview } = await draftOf(
    `The counter closes at five on every day of the week.\n\n## Goals\n\n- ${goal}`,
    'Context',
  );
  expect(overview).toContain(`“${goal}”`);
});
