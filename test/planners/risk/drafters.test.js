import { describe, expect, test } from 'vitest';
import { risk } from '../../../src/index.js';
import { modelServer } from '../../model/server.js';
import { workspace } from '../../support/workspace.js';
import { DESIGN, jobFor, PLAN } from './support.js';

const UNTRACED = { area: 'Billing', items: [{ text: 'Invoices for storage', quote: null }] };

/** Each spoils a valid draft in one way, and gives the path of the problem. */
const FAULTS = {
  'an area that no risk names': (draft) => `inScope[${draft.inScope.push(UNTRACED) - 1}].area`,
  'a mitigation by an area that the plan lacks': ({ risks }) =>
    `risks[0].mitigation.scope[${risks[0].mitigation.scope.push('Billing') - 1}]`,
  'a mitigation by an activity that the plan lacks': ({ risks }) =>
    `risks[0].mitigation.cadence[${risks[0].mitigation.cadence.push('Soak') - 1}]`,
  'a mitigation by a share of 0%': ({ risks }) =>
    `risks[0].mitigation.approach[${risks[0].mitigation.approach.push('perfMem') - 1}]`,
};

const WORDINGS = [
  ['risks[0].mitigation.how', 'An exit criterion covers it.', /own sections/],
  ['risks[0].mitigation.how', 'We give it 60% of the time.', /computed/],
  ['risks[0].quotes[0]', 'A code that cannot be parsed is thrown away.', /nearest are at docs\/design.md:17/],
  ['risks[0].quotes', [], /rests on nothing/],
  ['risks[0].cause', 'The locker drops codes after 45 seconds.', /45 seconds/],
  ['risks[0].cause', 'The design says “codes are thrown away”.', /not in the sources/],
  ['risks[0].whys[2]', 'Players would stop collecting parcels.', /not a game's/],
  ['risks[0].constraint', 'No test rig', /no such constraint/],
  ['outOfScope[0].reason', 'Out of scope', /no reason/],
  ['cadence[0].when', 'At Hardlock', /"Hardlock"/],
  ['cadence[0].when', 'Weekly until Launch Readiness', /"Launch Readiness"/],
  ['exit[0].text', 'The door tests pass before Phase 2', /"Phase 2"/],
  ['exit[0].text', 'The team is confident in the doors', /opinion/],
  ['entry[0].text', 'Everything works as expected', /any product/],
  ['edgeCases[0].expected', 'The locker answers with HTTP status 503.', /503/],
  ['edgeCases[0].quote', null, /needs its quote/],
  ['overview', 'It is new. It is big. It is late. It is ours. It is done.', /5 sentences/],
];

function put(draft, path, value) {
  const keys = path.match(/\w+/g);
  keys.slice(0, -1).reduce((part, key) => part[key], draft)[keys.at(-1)] = value;
  return draft;
}

describe('the verifier', () => {
  test.for(Object.entries(FAULTS))('refuses %s, and salvage mends it', async ([, spoil]) => {
    const { job } = await jobFor(DESIGN, { type: 'ux' });
    const draft = structuredClone(job.builtIn());
    const path = spoil(draft);
    const problems = job.verify(draft);
    expect(problems.map((problem) => problem.path)).toEqual([path]);
    expect(job.salvage(draft, problems)).toEqual(job.builtIn());
  });

  test.for(WORDINGS)('refuses %s = %j, and salvage mends it', async ([path, value, message]) => {
    const { job } = await jobFor();
    const draft = put(structuredClone(job.builtIn()), path, value);
    const problems = job.verify(draft);
    expect(problems).toContainEqual({ path, message: expect.stringMatching(message) });
    expect(job.verify(job.salvage(draft, problems))).toEqual([]);
  });

  test("takes the user's milestone, and needs a risk for each constraint", async () => {
    const { job, open } = await jobFor();
    const draft = put(structuredClone(job.builtIn()), 'cadence[0].when', 'Daily until Season 34');
    const problems = (await open({ milestone: 'season 34', constraints: ['No test rig'] })).verify(draft);
    expect(problems).toEqual([{ path: 'risks', message: expect.stringContaining('"No test rig"') }]);
  });
});

test('an agent drafts by --brief and --draft', async () => {
  const { run, read, list } = workspace({ 'docs/design.md': DESIGN });
  const submit = (draft) => run(['risk', 'docs/design.md', '--draft', '-', '--json'], { input: JSON.stringify(draft) });
  const { draft, evidence } = JSON.parse((await run(['risk', 'docs/design.md', '--brief'])).stdout);
  expect(evidence.documents[0].text).toContain('- Refrigerated compartments');
  const rejected = await submit({ ...draft, inScope: [...draft.inScope, UNTRACED] });
  expect([rejected.code, JSON.parse(rejected.stdout).problems.length, list()]).toEqual([1, 1, ['docs/design.md']]);
  const accepted = await submit(put(draft, 'risks[0].title', 'A mistyped code gets no answer'));
  expect(JSON.parse(accepted.stdout)).toMatchObject({ schemaVersion: 1, file: PLAN, drafter: 'agent' });
  expect(read(PLAN)).toContain('### Risk 1: A mistyped code gets no answer');
}, 120_000);

describe('a model', () => {
  async function draftedBy(answer, design = DESIGN, options = {}) {
    const { model, baseUrl, requests } = await modelServer('compatible', answer);
    const { root, path, read } = workspace({ 'docs/design.md': design });
    const result = await risk([path('docs/design.md')], { root, model, baseUrl, ...options });
    return { ...result, requests, text: read(PLAN) };
  }

  test('keeps its sound risks, and a built-in one stands in for an invented one', async () => {
    const { risks, text, drafter } = await draftedBy(({ draft }) => ({
      draft: put(
        put(draft, 'risks[0].title', 'A mistyped code gets no answer'),
        'risks[1].quotes[0]',
        'Doors open by themselves.',
      ),
    }));
    expect(drafter).toMatch(/^compatible\//);
    expect(risks.slice(0, 2).map(({ title }) => title)).toEqual([
      'A mistyped code gets no answer',
      expect.stringMatching(/^Known risk/),
    ]);
    expect(text.match(/The built-in rules drafted this risk/g)).toHaveLength(1);
  });

  test('with a small context is shown the risks of a long design before its background', async () => {
    const background = 'Parcels used to wait at a counter.\n\n'.repeat(900);
    const design = DESIGN.replace('## Non-goals', `## Background\n\n${background}## Non-goals`);
    const { requests, notices } = await draftedBy(({ draft }) => ({ draft }), design, { contextSize: 12_000 });
    expect(requests[0].evidence.documents).toMatchObject([
      { abridged: true, text: expect.stringContaining('padded envelopes') },
    ]);
    expect(notices).toEqual([expect.stringContaining("does not fit the model's context")]);
  });
});
