import fc from 'fast-check';
import { expect, test } from 'vitest';
import { acceptDraft } from '../../src/drafting/accept.js';
import { briefOf } from '../../src/drafting/brief.js';
import { EMPTY, goodDraft, lockers, refsOf, writtenCase } from './cases-support.js';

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
  'a built-in case left out in silence': (draft) => {
    draft.keep = [];
    return 'keep';
  },
};

test('a good draft and the built-in one pass, also after a trip through JSON', async () => {
  const job = await lockers().job();
  const { draft } = JSON.parse(JSON.stringify(briefOf(job)));
  expect(acceptDraft(job, draft)).toEqual(draft);
  expect(job.verify(goodDraft(draft))).toEqual([]);
});

test.each(Object.entries(CORRUPTIONS))('catches %s, and what is salvaged passes', async (_, corrupt) => {
  const job = await lockers().job();
  const property = fc.property(fc.nat(90), (n) => {
    const draft = goodDraft(job.builtIn());
    const path = corrupt(draft, n);
    const problems = job.verify(draft);
    expect(problems.map((problem) => problem.path)).toContain(path);
    const salvaged = job.salvage(draft, problems);
    expect(job.verify(salvaged)).toEqual([]);
    expect(salvaged.cases.map(({ title }) => title)).toContain('A used code is dead');
  });
  fc.assert(property, { seed: 5, numRuns: 10 });
});

test('a copy of a built-in case is checked once it is edited', async () => {
  const job = await lockers().job();
  const draft = job.builtIn();
  const index = draft.cases.findIndex(({ basis, steps }) => basis === 'stated' && steps.length > 0);
  draft.cases[index].expectedResult = ['The door opens within 77 seconds'];
  expect(job.verify(draft).map(({ path }) => path)).toEqual([`cases[${index}].expectedResult[0]`]);
});

test('a problem says where the missing support stands', async () => {
  const job = await lockers().job();
  const draft = goodDraft(job.builtIn());
  draft.cases[1].evidence = [];
  expect(job.verify(draft)[0].message).toMatch(/status 423.*lockers\.md:16/);
});

test('the built-in case stands in for a rewrite that fails, marked so', async () => {
  const ws = lockers();
  const job = await ws.job();
  const draft = goodDraft(job.builtIn());
  draft.cases[1].expectedResult = ['The block lasts 99 minutes'];
  const { cases } = await job.finish({ draft: job.salvage(draft, job.verify(draft)), drafter: 'some/model' });
  const drafters = (id) => cases.filter(({ requirementIds }) => requirementIds[0] === id).map(({ drafter }) => drafter);
  expect(drafters('FR-002')).toEqual(refsOf(job.builtIn(), 'FR-002').map(() => 'built-in'));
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
