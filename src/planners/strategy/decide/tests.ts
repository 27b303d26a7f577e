import { groupByEach } from '../../../core/group-by.js';
import { listedFirst } from '../../../core/lists.js';
import { reportProgress } from '../../../core/progress.js';
import { formatSource } from '../../../core/source.js';
import { canFail } from '../../../evidence/code/tests/strength.js';
import type { Assertion, Test } from '../../../evidence/code/tests/types.js';
import type { Evidence } from '../evidence.js';
import { basisOf, standingOf, testsOf } from '../proof/claims.js';
import { nameOf } from '../reach/units.js';
import { isOneTests, lowered } from '../risks/index.js';
import type { Risk } from '../risks/types.js';
import { duplicateRule } from './duplicates.js';
import { goneRule } from './gone.js';
import { killNotes, survivorRule } from './mutants.js';
import { outdatedRule } from './outdated.js';
import { code, type Finding, type Proposal, type RuleMaker } from './proposal.js';
import { brittleRule, idleRule } from './upkeep.js';
import { mockedRule, weakRule } from './weak.js';
import { describeAssertion } from './wording.js';

/** The first rule with a finding decides. */
const RULES: RuleMaker[] = [
  goneRule,
  idleRule,
  outdatedRule,
  survivorRule,
  mockedRule,
  weakRule,
  duplicateRule,
  brittleRule,
];
const SHOWS: Record<Assertion['strength'], string> = {
  exact: 'pins a result',
  partial: 'checks a part of a result',
  weak: 'checks that there is a result or an error',
  tautology: 'cannot fail',
};

/** The tests that prove a part of a risk, may do so, or are to. */
export function guardsOf({ claims, area }: Risk): Test[] {
  if (area === 'dependency') return [];
  return [...new Set([...testsOf(claims, 'proved', 'lead'), ...testsOf(claims.filter(isOneTests), 'open')])];
}

/** One decision for each test in scope, and for each that looks like a test and never runs. */
export async function decideTests(evidence: Evidence): Promise<Proposal[]> {
  const { focus, risks, inventory } = evidence;
  const rules = await Promise.all(RULES.map((make) => make(evidence)));
  const guarded = groupByEach(risks, guardsOf);
  const noteOn = killNotes(evidence);
  const proposals = focus.tests.map((test, at): Proposal => {
    reportProgress('Judging tests', at, focus.tests.length);
    const own = guarded.get(test) ?? [];
    const kept = keep(test, own, evidence);
    // To override a test and skip it is how a subclass opts out.
    const found = (test.skipped && test.overrides ? [] : rules).reduce<Finding | undefined>(
      (earlier, rule) => earlier ?? rule(test),
      undefined,
    );
    const note = noteOn(test);
    if (!found) return note ? { ...kept, basis: 'run', rationale: `${kept.rationale} ${note}` } : kept;
    const { minor, ...finding } = found;
    const raised = !minor && own[0] ? lowered(own[0].priority) : finding.priority;
    return { ...kept, basis: 'code', ...finding, priority: [raised, finding.priority].sort()[0] ?? raised };
  });
  const strays = inventory.strays.filter(({ file, line }) => line !== undefined && focus.includes(file));
  return [
    ...proposals,
    ...strays.map(
      ({ file, line, reason }): Proposal => ({
        action: 'UPDATE',
        priority: 'P2',
        subject: 'A test that never runs',
        source: { file, line, endLine: line },
        rationale: reason,
        basis: 'code',
        level: 'unit',
        setup: [],
        checks: [{ oracle: 'Its own assertions, once its runner lists it' }],
        trigger: 'It is renamed or moved',
      }),
    ),
  ];
}

export function keep(test: Test, risks: Risk[], { reach }: Evidence): Proposal {
  const { file, line, endLine, title, level, levelReason, hooks, mocks, skip, assertions } = test;
  const called = reach.subjectsOf(test).filter(({ kind }) => !/^(?:constant|interface|field)$/.test(kind));
  const subject =
    called[0] &&
    listedFirst(
      called.map((unit) => code(nameOf(unit))),
      2,
    );
  const proved = risks.flatMap(({ subject: of, claims }) =>
    claims.flatMap((claim) =>
      standingOf(claim) === 'proved' && testsOf([claim], 'proved').includes(test) ? { of, ...claim } : [],
    ),
  );
  const [proof] = proved;
  const best = assertions
    .filter(canFail)
    .reduce<Assertion | undefined>((top, one) => (top && merit(top) > merit(one) ? top : one), undefined);
  return {
    action: 'KEEP',
    priority: risks[0]?.priority ?? 'P3',
    test,
    subject: code(title),
    source: { file, line, endLine },
    rationale: proof
      ? `It proves ${proof.branch ? `the branch in ${proof.of} at ${formatSource(proof.source)}` : proof.of}.`
      : whyKeep(test, subject, best),
    basis: basisOf(proved),
    level,
    levelReason: `it ${levelReason}`,
    setup: [
      ...(skip?.state === 'conditional'
        ? [`It is skipped under a condition${skip.reason ? `: ${code(skip.reason)}` : ''}`]
        : []),
      ...(hooks.length > 0 ? [`Its hooks ${listedFirst([...new Set(hooks.map(({ name }) => code(name)))])}`] : []),
      ...(mocks.length > 0 ? [`Its mocks of ${listedFirst(mocks.map(({ target }) => code(target)))}`] : []),
    ],
    checks: [{ oracle: best ? describeAssertion(best) : 'The code does not throw' }],
    trigger: skip?.state === 'xfail' ? 'It starts to pass' : `The behaviour in ${code(title)} changes`,
  };
}

function whyKeep(test: Test, subject: string | undefined, best: Assertion | undefined): string {
  if (test.kind !== 'test' && test.kind !== 'example')
    return `It is a ${test.kind === 'fuzz' ? 'fuzz test' : test.kind}, and counts as no proof here.`;
  if (test.skip?.state === 'xfail') return 'It records a known fault, and counts as no proof until it passes.';
  if (test.skipped) return 'It switches off an inherited test for its class.';
  if (!best) return `It shows that ${subject ?? 'its code'} can run without throwing.`;
  return `${subject ? `It calls ${subject}, and line` : 'Line'} ${best.line} ${SHOWS[best.strength]}.`;
}

/** An exact assertion of a written value says most about a test. */
function merit({ strength, expected, matcher }: Assertion): number {
  const isTelling = expected.some((value) => value !== null) && !/not|!=/i.test(matcher);
  return 2 * Number(strength !== 'weak') + 2 * Number(isTelling) + Number(strength === 'exact');
}
