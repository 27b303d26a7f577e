import { expect, test } from 'vitest';
import { z } from 'zod';
import { withoutFaulty } from '../../../src/drafting/verify/index.js';
import { bench } from './job.js';

const SOURCE = { limit: 'A title has 60 characters at most.', empty: 'A title is required.' };
const schema = z.object({
  cases: z.array(z.object({ rule: z.string(), result: z.string(), inferred: z.boolean().default(false) })).default([]),
});

/** Each case gives one result of one rule. */
const casesJob = {
  instructions: 'Write cases.',
  evidence: () => SOURCE,
  schema,
  builtIn: () => ({ cases: [] }),
  verify: ({ cases }) =>
    cases.flatMap(({ rule }, index) =>
      SOURCE[rule] ? [] : { path: `cases[${index}].rule`, message: 'No such rule.' },
    ),
  salvage: ({ cases }, problems) => ({ cases: withoutFaulty(cases, 'cases', problems) }),
  review: {
    claims: ({ cases }) =>
      cases.map(({ rule, result, inferred }, index) => ({
        path: `cases[${index}].result`,
        situation: ['Save a title'],
        result,
        isInferred: inferred,
        quotes: [SOURCE[rule]],
      })),
    doubt: ({ cases }, paths) => ({
      cases: cases.map((each, index) =>
        paths.includes(`cases[${index}].result`) ? { ...each, inferred: true } : each,
      ),
    }),
  },
  finish: async (drafted) => drafted,
};

const RIGHT = { rule: 'limit', result: '60 is accepted', inferred: false };
const WRONG = { rule: 'limit', result: '61 is accepted', inferred: false };
const MENDED = { rule: 'limit', result: '61 is refused', inferred: false };
const MISSED = { rule: 'empty', result: 'An empty title is refused', inferred: false };

const GUESS = { rule: 'limit', result: 'A counter turns red', inferred: false };

const verdictOn = (result) =>
  /^61 .*accepted/.test(result) ? 'contradicted' : result === GUESS.result ? 'not-stated' : 'stated';
const judge = ({ claims }) => ({
  draft: { verdicts: claims.map(({ id, result }) => ({ id, verdict: verdictOn(result) })) },
});

/** Drafts through a server that plays each role as `roles` says. */
async function reviewed(roles, options) {
  const { first = [RIGHT, WRONG], verdicts = judge, missing = [], repair = { draft: { cases: first } } } = roles;
  const { run, requests, said } = await bench('compatible', (request) => {
    if (request.claims) return verdicts(request);
    if (request.plan) return { draft: { missing } };
    return request.problems ? repair : { draft: { cases: first } };
  });
  const again = () => run(options, casesJob);
  return { ...(await again()), requests, said, again };
}

test('a sound draft is reviewed in two calls, and the claims go without the sources', async () => {
  const { draft, isReviewed, requests, again } = await reviewed({ first: [RIGHT] });
  expect([draft.cases, isReviewed]).toEqual([[RIGHT], true]);
  expect(requests[1].claims).toEqual([
    { id: 1, situation: ['Save a title'], result: RIGHT.result, quotes: [SOURCE.limit] },
  ]);
  expect(JSON.stringify(requests[1].body)).not.toContain(SOURCE.empty);
  expect(requests[2]).toMatchObject({ evidence: SOURCE, plan: draft });
  await again();
  expect(requests).toHaveLength(3);
});

test('what is doubted or missed is repaired, and only the changed results are reviewed again', async () => {
  const { draft, isReviewed, requests } = await reviewed({
    missing: [{ test: 'Save without a title.' }],
    repair: { draft: { cases: [RIGHT, MENDED, MISSED] } },
  });
  expect([draft.cases, isReviewed]).toEqual([[RIGHT, MENDED, MISSED], true]);
  expect(requests[3].problems).toMatchObject([
    { path: 'cases[1].result' },
    { path: '', message: expect.stringContaining('Save without a title.') },
  ]);
  expect(requests[4].claims.map(({ result }) => result)).toEqual([MENDED.result, MISSED.result]);
});

test.for([
  ['changes nothing', undefined],
  ['drops it', { draft: { cases: [RIGHT] } }],
  ['breaks it', { draft: { cases: [RIGHT, { ...MENDED, rule: 'other' }] } }],
  ['only calls it inferred', { draft: { cases: [RIGHT, { ...WRONG, inferred: true }] } }],
  [
    'rewords it as inferred',
    { draft: { cases: [RIGHT, { ...WRONG, result: '61 letters are accepted', inferred: true }] } },
  ],
  ['is prose', { text: 'I agree.' }],
  ['fails', { status: 402, message: 'Pay' }],
])('a contradicted result is dropped when the repair %s', async ([, repair]) => {
  const { draft, isReviewed } = await reviewed({ repair });
  expect([draft.cases, isReviewed]).toEqual([[RIGHT], true]);
});

test('a result that its quotes leave open stays, marked inferred', async () => {
  const { draft } = await reviewed({ first: [RIGHT, GUESS] });
  expect(draft.cases).toEqual([RIGHT, { ...GUESS, inferred: true }]);
});

test.for([
  ['is prose', { text: 'Looks good.' }],
  ['leaves a claim out', { draft: { verdicts: [{ id: 1, verdict: 'stated' }] } }],
  ['is cut short', { text: '{"verd', end: 'cut' }],
  ['fails', { status: 402, message: 'Pay' }],
])('a review that %s leaves the draft, not reviewed', async ([, answer]) => {
  const { draft, isReviewed, said } = await reviewed({ verdicts: () => answer });
  expect([draft.cases, isReviewed]).toEqual([[RIGHT, WRONG], false]);
  expect(said().join('\n')).toContain('not reviewed');
});

test('a doubted result is repaired although the search for gaps cannot be read', async () => {
  const { draft, isReviewed } = await reviewed({ missing: 'nothing', repair: { draft: { cases: [RIGHT, MENDED] } } });
  expect([draft.cases, isReviewed]).toEqual([[RIGHT, MENDED], false]);
});

test('many claims are reviewed in batches that fit the context', async () => {
  const first = [...Array.from({ length: 24 }, (_, length) => ({ ...RIGHT, result: `${length} is accepted` })), WRONG];
  const { draft, requests } = await reviewed({ first }, { contextSize: 4000 });
  expect(requests.flatMap(({ claims }) => claims?.length ?? [])).toEqual([10, 10, 5]);
  expect(draft.cases).toEqual(first.slice(0, -1));
});
