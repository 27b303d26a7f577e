import fc from 'fast-check';
import { expect, test } from 'vitest';
import { acceptDraft } from '../../../../src/drafting/accept.js';
import { briefOf } from '../../../../src/drafting/brief.js';
import { ANSWER, EMPTY, goodDraft, lockers, writtenCase } from './support.js';

const pick = (items, n) => items[n % items.length];
const inCase = (change) => (draft, n) => {
  const index = n % 4;
  return `cases[${index}]${change(draft.cases[index], n)}`;
};
const expecting = (line) => inCase((item, n) => `.expectedResult[${item.expectedResult.push(line(n)) - 1}]`);
const pushed = (draft, list, item, field = '') => `${list}[${draft[list].push(item) - 1}]${field}`;

/** Each spoils a good draft, and returns the path that a problem must name. */
const CORRUPTIONS = {
  'an unknown requirement': inCase((item, n) => `.requirementIds[${item.requirementIds.push(`FR-${100 + n}`) - 1}]`),
  'a dismissed requirement': inCase((item) => `.requirementIds[${item.requirementIds.push('FR-004') - 1}]`),
  'an unknown ref': (draft, n) =>
    pushed(draft, 'keep', { refs: [`FR-001#${50 + n}`], priority: null, smoke: null }, '.refs[0]'),
  'an unknown id in a gap': (draft, n) =>
    pushed(draft, 'gaps', { requirementId: `X-${n}`, reason: 'No scale exists.' }, '.requirementId'),
  'invented evidence': inCase((item, n) => `.evidence[${item.evidence.push(`answers with status ${500 + n}`) - 1}]`),
  'an invented requirement': (draft, n) =>
    pushed(draft, 'addRequirements', { id: 'NEW-2', quote: `Parcels go back on day ${n}.` }, '.quote'),
  'a misquoted question': (draft, n) =>
    pushed(
      draft,
      'questions',
      { ...draft.questions[0], text: 'Why so many?', quote: `after ${4 + n} wrong codes` },
      '.quote',
    ),
  'an invented number': expecting((n) => `The door stays shut for ${16 + n} minutes`),
  'an invented number in words': expecting(
    (n) => `The door stays shut for ${pick(['ten', 'thirty', 'forty-five'], n)} minutes`,
  ),
  'another unit': expecting((n) => `The door stays shut for 15 ${pick(['seconds', 'hours', 'days'], n)}`),
  'an invented status': expecting((n) => `The response is ${pick([400, 401, 403, 404, 409, 429, 500], n)}`),
  'a status smuggled in as data': inCase((item) => {
    item.testData.push('Status: 418');
    return `.expectedResult[${item.expectedResult.push('The response has status 418') - 1}]`;
  }),
  'an invented message': expecting(
    (n) => `The display reads ${pick(['"Try later"', '“Locker is jammed”', "'No entry'", '`Go away now`'], n)}`,
  ),
  'a claim in a step': inCase((item) => `.steps[${item.steps.push('Verify that the display reads "Try later"') - 1}]`),
  'a passage that is not cited': (draft) => {
    draft.cases[1].evidence = [];
    draft.cases[1].expectedResult.splice(1, 1);
    return 'cases[1].expectedResult[0]';
  },
  'the same test': (draft, n) => pushed(draft, 'cases', { ...pick(draft.cases, n), replaces: [], title: 'Once more' }),
  'the same title': (draft, n) =>
    pushed(draft, 'cases', { ...pick(draft.cases, n), replaces: [], steps: ['Knock on the door'] }),
  filler: expecting((n) => pick(['It works as expected', 'The system behaves correctly.', 'TBD', 'Success', ''], n)),
  'no steps': inCase((item) => {
    item.steps = [];
    return '.steps';
  }),
  'a requirement after "Verify that"': (draft) => {
    draft.cases[0].steps = ['Verify that the locker must open when the recipient enters the right code'];
    return 'cases[0].steps';
  },
  'neither a case nor a gap': (draft) => {
    draft.cases.splice(3, 1);
    return 'cases';
  },
  'a gap without a reason': (draft, n) => {
    draft.gaps[0].reason = pick(['', 'n/a', 'TODO'], n);
    return 'gaps[0].reason';
  },
  'an unknown starting state': inCase((item) => {
    item.start = 'Full locker';
    return '.start';
  }),
  'a question that blocks no known case': (draft) =>
    `questions[0].blocks[${draft.questions[0].blocks.push('Other') - 1}]`,
  'a fact that its quote does not give': (draft, n) => {
    const fact = { kind: 'limit', requirementId: 'FR-003', quote: 'more than 20 kg', subject: 'parcel', max: 21 + n };
    return pushed(draft, 'facts', { ...fact, min: null, unit: 'kg', values: [], priority: 'P1', stage: null }, '.max');
  },
};

test('a good draft and the built-in one pass, also after a trip through JSON', async () => {
  const job = await lockers().job();
  const { draft } = JSON.parse(JSON.stringify(briefOf(job)));
  expect(acceptDraft(job, draft)).toEqual(draft);
  expect(job.verify(goodDraft())).toEqual([]);
});

test.each(Object.entries(CORRUPTIONS))('catches %s, and what is salvaged passes', async (_, corrupt) => {
  const job = await lockers().job();
  const property = fc.property(fc.nat(90), (n) => {
    const draft = goodDraft();
    const path = corrupt(draft, n);
    const problems = job.verify(draft);
    expect(problems.map((problem) => problem.path)).toContain(path);
    const salvaged = job.salvage(draft, problems);
    expect(job.verify(salvaged)).toEqual([]);
    expect(salvaged.cases.map(({ title }) => title)).toContain('A used code is dead');
  });
  fc.assert(property, { seed: 5, numRuns: 10 });
});

test.each([
  ['Load a parcel of 21 kg', 'The parcel is refused', true],
  ['Load a parcel of 21 kg', 'The parcel is not accepted', true],
  ['Load a parcel of 21 kg', 'The parcel is accepted', false],
  ['Load a parcel of 21 kg', 'The parcel is accepted and no error shows', false],
  ['Load a parcel of 21 kg', 'No parcel is accepted', true],
  ['Load a parcel of 21 kg', 'The parcel is accepted (inferred)', true],
  ['Load a parcel of 21 kg', 'It is refused, as 20 kg is the most', true],
  ['Load a parcel of 20 kg', 'The parcel is accepted', true],
  ['Load a parcel of 20 kg', 'The parcel of 20 kg is refused', false],
  ['Load parcels of 20 kg and 21 kg', 'The heavier one is refused', true],
  ['Load parcels of 20 kg and 21 kg', 'The one of 21 kg is accepted', false],
])('holds "%s: %s" against the limit', async (step, result, isRight) => {
  const job = await lockers().job();
  const problems = job.verify({ ...EMPTY, cases: [writtenCase(['FR-003'], 'Weight', [step], [result])] });
  expect(problems.map(({ path }) => path)).toEqual(isRight ? [] : ['cases[0].expectedResult[0]']);
});

test('holds a declared boundary against the limit, whatever the language of the result', async () => {
  const job = await lockers().job();
  const pathsFor = (value, accepted) => {
    const item = writtenCase(['FR-003'], 'Gewicht', ['Paket einlegen'], ['Das Fach reagiert'], {
      boundary: { value, unit: 'kg', accepted },
    });
    return job.verify({ ...EMPTY, cases: [item] }).map(({ path }) => path);
  };
  expect([pathsFor(20, true), pathsFor(21, false)]).toEqual([[], []]);
  expect([pathsFor(20, false), pathsFor(21, true)]).toEqual([['cases[0].boundary'], ['cases[0].boundary']]);
});

test('a message from another passage is cited unasked', async () => {
  const ws = lockers();
  const item = writtenCase(['FR-002'], 'Blocked', ['Enter a wrong code'], ['The display reads "Locker is blocked"']);
  const { cases } = await ws.plan({ draft: { cases: [item] } });
  expect(ws.read(cases.find(({ title }) => title === 'Blocked').file)).toContain('Evidence, `lockers.md:16`');
});

test('the review sees each stated result with its quotes, and a doubted one is marked inferred', async () => {
  const { review, verify } = await lockers().job();
  const claims = review.claims(goodDraft());
  const status = claims.find(({ result }) => result.includes('423'));
  expect(claims.filter(({ isInferred }) => isInferred)).toMatchObject([{ result: 'The answer has status 410' }]);
  expect(status.quotes.slice(-3)).toEqual([
    'Collection',
    'The system must block a locker for 15 minutes after 3 wrong codes.',
    ANSWER,
  ]);
  const doubted = review.doubt(goodDraft(), [status.path]);
  expect(doubted.cases[1].expectedResult[0]).toBe('The answer has status 423 (inferred)');
  expect(review.claims(doubted)).toEqual(
    claims.map((each) => (each === status ? { ...each, isInferred: true } : each)),
  );
  expect(verify(doubted)).toEqual([]);
});

test('a problem says where the missing support stands', async () => {
  const job = await lockers().job();
  const draft = goodDraft();
  draft.cases[1].evidence = [];
  draft.cases[1].expectedResult.length = 1;
  expect(job.verify(draft)[0].message).toMatch(/status 423.*lockers\.md:16/);
});

test('the built-in case stands in for a rewrite that fails, marked so', async () => {
  const ws = lockers();
  const job = await ws.job();
  const draft = goodDraft();
  draft.cases[1].expectedResult = ['The block lasts 99 minutes'];
  const { cases } = await job.finish({ draft: job.salvage(draft, job.verify(draft)), drafter: 'some/model' });
  const drafters = (id) => cases.filter(({ requirementIds }) => requirementIds[0] === id).map(({ drafter }) => drafter);
  expect(drafters('FR-002')).toEqual(['built-in', 'built-in']);
  expect(drafters('FR-001')).toEqual(['some/model', 'some/model']);
});

test('a draft can plan a document in which the rules find nothing', async () => {
  const ws = lockers('# 储物柜\n\n三次输错之后柜门锁定15分钟。\n');
  await expect(ws.plan()).rejects.toMatchObject({ code: 'NO_REQUIREMENTS' });
  const draft = (result) => ({
    ...EMPTY,
    addRequirements: [{ id: 'N', quote: '柜门锁定15分钟' }],
    cases: [writtenCase(['N'], '输错后锁定', ['连续输错取件码'], [result])],
  });
  await expect(ws.plan({ draft: draft('柜门锁定5分钟') })).rejects.toMatchObject({ code: 'DRAFT_REJECTED' });
  expect((await ws.plan({ draft: draft('柜门锁定15分钟') })).coverage.percent).toBe(100);
  expect((await ws.check()).problems).toEqual([]);
});
