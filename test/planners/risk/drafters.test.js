import { describe, expect, test } from 'vitest';
import { acceptDraft } from '../../../src/drafting/accept.js';
import { briefOf } from '../../../src/drafting/brief.js';
import { risk } from '../../../src/index.js';
import { modelServer } from '../../drafting/model/server.js';
import { workspace } from '../../support/workspace.js';
import { DESIGN, jobFor, PLAN } from './support.js';

const RISK = {
  title: 'A mistyped code gets no answer',
  cause: 'The locker drops a code that it cannot parse.',
  whys: ['The customer cannot tell a slip from a broken locker, and leaves without the parcel.'],
  likelihood: 'High',
  severity: 'Medium',
  quotes: ['cannot parse is silently dropped'],
  mitigation: { how: 'Code entry is tried with slips on each build.', scope: ['Code entry'] },
};

const DRAFT = {
  overview: 'Customers collect parcels by code. Testing must show that every code gets an answer.',
  gaps: [{ text: 'How old may the list in a locker be?', quote: 'codes from its own list' }],
  risks: [RISK],
  inScope: [{ area: 'Code entry', items: [{ text: 'Mistyped and expired codes' }] }],
  outOfScope: [{ area: 'Cold storage', reason: 'It is a non-goal.' }],
  edgeCases: [
    {
      situation: 'The depot is closed',
      expected: 'Listed codes open a door',
      basis: 'stated',
      quote: 'must accept codes',
    },
  ],
  approach: { split: { checklist: 55, exploratory: 35, perfMem: 0, playtest: 10 }, reason: 'Codes can be listed.' },
  cadence: [{ activity: 'Code checklist', when: 'On each build' }],
  entry: [{ text: 'A locker stands in the lab' }, { text: 'The depot link can be cut' }],
  exit: [{ text: 'Each of 20 mistyped codes gets a message' }, { text: 'A listed code opens its door offline' }],
};

function put(draft, path, value) {
  const keys = path.match(/\w+/g);
  const copy = structuredClone(draft);
  keys.slice(0, -1).reduce((part, key) => part[key], copy)[keys.at(-1)] = value;
  return copy;
}

async function planOf(draft, options, design = DESIGN) {
  const { job, read } = await jobFor(design, options);
  const result = await job.finish({ draft: acceptDraft(job, draft), drafter: 'agent' });
  return { ...result, text: read(PLAN) };
}

describe('the verifier', () => {
  test.for([
    ['risks[0].mitigation.how', 'It has the 60% checklist share.', /has 55%/],
    ['risks[0].mitigation.scope[0]', 'Billing', /one of: Code entry/],
    ['risks[0].quotes[0]', 'A code that cannot be parsed is thrown away.', /not in the sources/],
    ['risks[0].quotes', [], /rests on nothing/],
    ['risks[0].cause', 'The locker drops codes after 45 seconds.', /45 seconds/],
    ['risks[0].cause', 'The design says “codes are thrown away”.', /not in the sources/],
    ['risks[0].constraint', 'No test rig', /no such constraint/],
    ['outOfScope[0].reason', 'Out of scope', /no reason/],
    ['approach.split', { checklist: 50, exploratory: 30, perfMem: 0, playtest: 10 }, /sum to 100/],
    ['cadence[0].when', 'At Hardlock', /"Hardlock"/],
    ['exit[0].text', 'The team is confident in the doors', /opinion/],
    ['entry[0].text', 'Everything works as expected', /any product/],
    ['edgeCases[0].expected', 'The locker answers with HTTP status 503.', /503/],
  ])('refuses %s = %j, and salvage mends it', async ([path, value, message]) => {
    const { job } = await jobFor();
    const draft = job.schema.parse(put(DRAFT, path, value));
    const problems = job.verify(draft);
    expect(problems).toEqual([{ path, message: expect.stringMatching(message) }]);
    const salvaged = job.salvage(draft, problems);
    expect([job.verify(salvaged), salvaged.overview]).toEqual([[], DRAFT.overview]);
    expect(salvaged.entry.length).toBe(salvaged.exit.length);
  });

  test.for([
    ['risks[0].mitigation.how', 'The 55% checklist share shows that 99% of codes work.'],
    ['risks[0].mitigation.scope[0]', 'code entry'],
    ['cadence[0].when', 'Daily until Season 34, and on the release candidate'],
    ['entry[0].text', 'A known-good build and enough parcels are in the lab'],
    ['inScope[1]', { area: 'Returns', items: [] }],
  ])('accepts %s = %j', async ([path, value]) => {
    const { job } = await jobFor(DESIGN, { milestone: 'season 34' });
    expect(job.verify(job.schema.parse(put(DRAFT, path, value)))).toEqual([]);
  });

  test('a review sees the whole sentence of a stated outcome, and what it doubts is inferred', async () => {
    const { job } = await jobFor();
    const draft = acceptDraft(job, DRAFT);
    const [claim] = job.review.claims(draft);
    expect(claim.quotes).toEqual(['If the depot is closed, the locker must accept codes from its own list.']);
    expect(job.review.doubt(draft, [claim.path]).edgeCases[0].basis).toBe('inferred');
  });
});

describe('a draft', () => {
  test('is printed in its own words, with quotes as links to their lines', async () => {
    const { text, approach } = await planOf(DRAFT);
    expect(approach).toEqual(DRAFT.approach.split);
    expect(text).toContain('- **Code entry** (risk 1)');
    expect(text).toContain('| E1. The depot is closed | Listed codes open a door [16] |');
    expect(text).toContain('\n[16]: design.md?plain=1#L16\n');
    expect(text).toContain(`**Mitigation**: ${RISK.mitigation.how}\n`);
    expect(text.indexOf('How old may')).toBeLessThan(text.indexOf('## Scope'));
  });

  test('has a stated outcome with no quote shown as inferred', async () => {
    expect((await planOf(put(DRAFT, 'edgeCases[0].quote', null))).text).toContain('open a door (inferred) |');
  });

  test('gives what to assume for a gap, and a result that rests on that is marked', async () => {
    const edgeCases = [
      { ...DRAFT.edgeCases[0], group: 'Offline', basis: 'open', gap: 1 },
      { group: 'Doors', situation: 'A door jams', expected: 'Another opens' },
    ];
    const draft = { ...put(DRAFT, 'gaps[0].assumption', 'One day'), edgeCases };
    expect((await planOf(draft)).text).toMatch(
      /How old may.*Assume: One day\.\n.*\*\*Offline\*\*.*E1.*\(assumed: gap 1\).*\*\*Doors\*\*.*E2/s,
    );
  });

  test('that gives no risks keeps the built-in ones', async () => {
    const { job } = await jobFor();
    expect((await planOf({ gaps: [] })).risks).toEqual((await job.finish()).risks);
  });

  test('of risks alone keeps the other sections, and the risk of a constraint that it passes over', async () => {
    const { risks, text } = await planOf({ risks: [RISK] }, { constraints: ['No test rig'] });
    expect(risks.map(({ title }) => title)).toEqual([RISK.title, expect.stringContaining('No test rig')]);
    expect(text).toMatch(/Who pays for a parcel.*\*\*Code entry\*\* \(risk 1\).*Refrigerated compartments/s);
  });

  test('may raise shares by steps, and give a mitigation by names alone', async () => {
    const raises = [{ type: 'playtest', steps: 2, reason: 'doors must be tried by hand' }];
    const mitigation = { how: '', scope: ['Code entry'], approach: ['playtest'], cadence: ['Code checklist'] };
    const draft = {
      ...DRAFT,
      risks: [{ ...RISK, mitigation }],
      approach: { raises, areas: [{ area: 'Code entry', raises }] },
    };
    const { text, approach } = await planOf(draft, { type: 'ux' });
    expect(approach.playtest).toBe(30);
    expect(text).toMatch(/Mitigation.*Code entry.*Code checklist.*30% Playtest.*\*\*Code entry\*\*: 30\/40\/0\/30/s);
  });
});

test('the brief and the plan name unread images, and the brief adds under 10 KB to the design', async () => {
  const design = `${DESIGN}\n![The keypad](keypad.png)\n`;
  const brief = briefOf((await jobFor(design)).job);
  expect(brief.evidence.unread).toEqual([{ place: 'docs/design.md:37', address: 'keypad.png', label: 'The keypad' }]);
  expect(JSON.stringify(brief).length).toBeLessThan(design.length + 10_000);
  expect((await planOf(DRAFT, {}, design)).text).toContain('image at line [37]');
});

test('an agent drafts by --brief and --draft', async () => {
  const { run, read, list } = workspace({ 'docs/design.md': DESIGN });
  const submit = (draft) => run(['risk', 'docs/design.md', '--draft', '-', '--json'], { input: JSON.stringify(draft) });
  const { evidence } = JSON.parse((await run(['risk', 'docs/design.md', '--brief'])).stdout);
  expect(evidence.documents[0].text).toContain('- Refrigerated compartments');
  const rejected = await submit(put(DRAFT, 'risks[0].quotes', []));
  expect([rejected.code, JSON.parse(rejected.stdout).problems.length, list()]).toEqual([1, 1, ['docs/design.md']]);
  const accepted = await submit(DRAFT);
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

  test('keeps its sound risks, and loses an invented one', async () => {
    const invented = { ...RISK, title: 'A door opens unasked', quotes: ['Doors open by themselves.'] };
    const { risks, drafter } = await draftedBy(() => ({ draft: { risks: [RISK, invented] } }));
    expect(drafter).toMatch(/^compatible\//);
    expect(risks.map(({ title }) => title)).toEqual([RISK.title]);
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
