import { listedFirst } from '../../core/lists.js';
import { counted } from '../../core/text.js';
import { code } from './decide/proposal.js';
import { DISMISSALS_FILE } from './dismissals.js';
import type { Evidence } from './evidence.js';
import { isAside } from './focus.js';
import { blocksMerge, describeGate } from './gates.js';
import type { Risk } from './risks/types.js';
import { missingReports } from './settle.js';
import type { Decision } from './types.js';

export interface Blocker {
  reason: string;
  question: string;
}

/** Why there is no behaviour to plan for, if there is none. */
export function blockerOf(
  { focus, scope, change, spec, code: codebase }: Evidence,
  risks: Risk[],
): Blocker | undefined {
  const where = scope.paths.length > 0 ? listedFirst(scope.paths) : 'the workspace';
  const [first] = risks;
  if (first?.blockedBy && risks.every(({ blockedBy }) => blockedBy))
    return { reason: 'Every requirement waits for an answer from its author.', question: first.blockedBy };
  const readable = focus.files.filter((file) => {
    const facts = codebase.files.get(file);
    return (
      facts &&
      (facts.symbols.length > 1 || (!facts.hasSyntaxErrors && facts.references.length + facts.entryPoints.length > 0))
    );
  });
  if (risks.length + focus.tests.length + readable.length > 0) return undefined;
  const [unread] = scope.notAnalysed;
  if (unread) {
    return {
      reason: `The code in scope could not be analysed: ${unread.file} (${unread.reason})${scope.notAnalysed.length > 1 ? ` and ${scope.notAnalysed.length - 1} more` : ''}.`,
      question: `Which document says what ${unread.file} must do? Pass it to --spec.`,
    };
  }
  if (change) {
    return {
      reason:
        change.files.length === 0
          ? `Nothing has changed since ${change.base.ref}.`
          : `No source code or test in ${where} has changed since ${change.base.ref}.`,
      question: 'Which commit does the work start from? Pass it to --base.',
    };
  }
  if (spec)
    return {
      reason: `No requirement was found in ${listedFirst(scope.specs)}.`,
      question: 'Which document says what the product must do? Pass it to --spec.',
    };
  return {
    reason: `There is no source code and no test in ${where}.`,
    question: 'Which folder holds the code to plan for? Name it, or pass its spec to --spec.',
  };
}

export function exclusionsOf({ code: codebase, focus, scope, branches, risks, reach }: Evidence): string[] {
  const inScope = new Set(focus.files);
  const mapped = new Set(risks.flatMap(({ claims }) => claims.map(({ branch }) => branch)));
  const inner = branches.filter(
    (one) => inScope.has(one.file) && focus.covers(one) && !one.relays && one.returns === undefined && !mapped.has(one),
  );
  const aside = [...codebase.files.keys()].filter(
    (file) => focus.includes(file) && !reach.isTestCode(file) && isAside(file, scope.paths),
  );
  const [first] = inner;
  return [
    first &&
      `${counted(inner.length, 'internal error')}, such as ${first.file}:${first.line}: no sign of a protected outcome, and no entry point near by.`,
    aside.length > 0 &&
      `${counted(aside.length, 'file')} of examples, config and tooling, such as ${aside[0]}: users do not run them.`,
  ].filter((line) => typeof line === 'string');
}

export function verificationOf(
  { inventory, runs, manualCases, scope, focus }: Evidence,
  decisions: Decision[],
): string[] {
  const commands = [
    ...new Set(inventory.runners.map(({ command, folder }) => `${code(command)}${folder && ` in ${folder}`}`)),
  ];
  const gates = [
    ...new Map(
      inventory.gates.map((gate) => [gate.job, `${blocksMerge(gate) ? '' : 'the non-blocking '}${describeGate(gate)}`]),
    ).values(),
  ];
  const states = (['PASS', 'FAIL', 'BLOCKED', 'UNPROVEN'] as const).flatMap((state) => {
    const { length } = decisions.filter((one) => one.test && one.state === state);
    return length > 0 ? `${length} ${state}` : [];
  });
  const conditional = focus.tests.filter(({ skip }) => skip?.state === 'conditional');
  const dismissed = decisions.filter((one) => one.dismissed).length;
  const leftOut = inventory.strays.filter(({ file, line }) => line === undefined && focus.includes(file));
  return [
    'No test was run, and nothing was written.',
    commands.length > 0 ? `The tests run with ${listedFirst(commands)}.` : 'No test runner was found.',
    gates.length > 0
      ? `CI runs them in ${listedFirst(gates)}.`
      : commands.length > 0 && 'No CI job was found that runs them.',
    states.length > 0 &&
      `Evidence state of the tests: ${states.join(', ')}.${runs.reports.length === 0 ? ' Pass a report of a run to --results.' : ''}`,
    ...runs.reports.map(({ file, stale }) => stale && `${file} ${stale}, so its results are UNPROVEN.`),
    ...missingReports(inventory.runners, runs),
    dismissed > 0 && `${DISMISSALS_FILE} dismisses ${counted(dismissed, 'decision')}.`,
    conditional[0] &&
      `${counted(conditional.length, 'test')} can skip under a condition, such as ${conditional[0].file}:${conditional[0].line}. A green run may leave them out.`,
    leftOut[0] && `No runner takes the tests in ${listedFirst(leftOut.map(({ file }) => file))}.`,
    manualCases.length > 0 &&
      `plans/ holds ${counted(manualCases.length, 'manual case')}. A case is no proof until a test names it.`,
    scope.notAnalysed.length > 0 &&
      `Not analysed, which is not to say untested: ${listedFirst(scope.notAnalysed.map(({ file, reason }) => `${file} (${reason})`))}.`,
  ].filter((line) => typeof line === 'string');
}
