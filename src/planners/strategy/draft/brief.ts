import { formatSource } from '../../../core/source.js';
import type { Span } from '../../../evidence/code/types.js';
import { ATTESTABLE } from '../checklist/index.js';
import { keyOf, type Proposal } from '../decide/proposal.js';
import { testsOf } from '../decide/tests.js';
import type { Evidence } from '../evidence.js';
import type { StrategyResult } from '../types.js';
import type { DraftDecision, StrategyDraft } from './schema.js';

const EXCERPT_LINES = 80;
const LINES_BEFORE = 25;
const MOST_RELATED = 6;
const MOST_KEPT = 300;
/** A scope of no more characters than this is shown whole, so that a model without the repository can find what rules missed. */
const SMALL_SCOPE = 60_000;

export function draftOf(proposals: Proposal[]): StrategyDraft {
  return {
    actors: [],
    nonGoals: [],
    assumptions: [],
    risks: [],
    decisions: proposals.map(draftDecision),
    checklist: [],
    unverified: [],
  };
}

export function draftDecision({
  action,
  test,
  risk,
  priority,
  rationale,
  replacement,
  level,
  levelReason,
  setup,
  checks,
  trigger,
}: Proposal): DraftDecision {
  return {
    action,
    test: test ? keyOf(test) : null,
    risk: risk?.id ?? null,
    priority,
    rationale,
    replacement: replacement ? keyOf(replacement) : null,
    level: (action === 'ADD' && level) || null,
    levelReason: (action === 'ADD' && levelReason) || null,
    setup,
    checks: checks.map(({ input = null, oracle }) => ({ input, oracle })),
    trigger,
  };
}

/** What a drafter needs to judge one proposal. */
export function itemOf({ test, risk, replacement, source }: Proposal, { linesOf }: Evidence): object {
  const excerpt = ({ file, line, endLine }: Span, focus = line) => {
    const first = endLine - line < EXCERPT_LINES ? line : Math.max(line, focus - LINES_BEFORE);
    const lines = linesOf(file).slice(first - 1, Math.min(endLine, first + EXCERPT_LINES));
    return lines.map((text, at) => `${first + at} ${text}`).join('\n');
  };
  if (test)
    return {
      test: keyOf(test),
      name: test.name,
      code: excerpt(test),
      replacementCode: replacement && excerpt(replacement),
    };
  const related = risk
    ? [...testsOf(risk), ...(risk.suggested ?? []), ...(risk.reachedBy ? [risk.reachedBy.origin] : [])]
    : [];
  return {
    risk: risk?.id,
    area: risk?.area,
    subject: risk?.subject,
    source: formatSource(source),
    proof: risk?.proof,
    entryPoint: risk?.entry?.origin.name,
    requirement: risk?.requirement?.quote,
    code: risk?.unit && excerpt(risk.unit, source.line),
    relatedTests: [...new Set(related)].slice(0, MOST_RELATED).map((one) => `${keyOf(one)} ${one.name}`),
  };
}

/** `room` is how many characters the parts that are only background may take. */
export function briefEvidence(shown: Proposal[], evidence: Evidence, builtIn: StrategyResult, room = Infinity): object {
  const { focus, linesOf, instructions, inventory } = evidence;
  const files = [...new Set([...focus.files, ...focus.tests.map(({ file }) => file)])];
  const size = files.reduce(
    (sum, file) => sum + linesOf(file).reduce((length, line) => length + line.length + 5, 0),
    0,
  );
  const kept = builtIn.decisions.filter(({ action }) => action === 'KEEP').slice(0, Math.min(MOST_KEPT, room / 400));
  return {
    scope: {
      ...builtIn.scope,
      dirtyFiles: builtIn.scope.dirtyFiles.slice(0, 20),
      notAnalysed: builtIn.scope.notAnalysed.slice(0, 20),
    },
    counts: builtIn.counts,
    runners: inventory.runners.slice(0, 10),
    instructions: instructions
      .flatMap(({ aboutTests }) => aboutTests.map(({ quote, source }) => `${formatSource(source)} ${quote}`))
      .slice(0, room / 2000),
    openItems: builtIn.checklist.items.filter(({ id, state }) => state === 'UNPROVEN' && ATTESTABLE.includes(id)),
    items: shown.map((proposal) => itemOf(proposal, evidence)),
    keptTests: kept.map(({ source, test, checks }) => `${formatSource(source)} ${test?.name}: ${checks[0]?.oracle}`),
    files:
      size > Math.min(SMALL_SCOPE, room / 2)
        ? []
        : files.map((file) => ({
            file,
            text: linesOf(file)
              .map((text, at) => `${at + 1} ${text}`)
              .join('\n'),
          })),
  };
}
