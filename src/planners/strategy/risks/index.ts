import { groupBy } from '../../../core/group-by.js';
import { PRIORITIES, type Priority } from '../../../core/priority.js';
import type { Test } from '../../../evidence/code/tests/types.js';
import type { Span } from '../../../evidence/code/types.js';
import type { Focus, Repository } from '../evidence.js';
import { isEntry, nameOf } from '../reach/units.js';
import type { Runs } from '../runs.js';
import { AREAS, type Proof } from '../types.js';
import { AREA_FACTS } from './areas.js';
import { type Sign, signOf } from './classify.js';
import { canFail } from './expectations.js';
import { untriedForks } from './forks.js';
import { resultSigns } from './results.js';
import { demandsReturn } from './returns.js';
import type { Branch, Risk } from './types.js';

export type Unnumbered = Omit<Risk, 'id'>;

/** A refusal this many calls below a public function is still that function's answer. */
const PUBLIC_DEPTH = 2;
const NEW_BRANCH: Sign = { area: 'change', direct: true };
const WRITES = /^(?:POST|PUT|PATCH|DELETE)$/;

export function lowered(priority: Priority, steps = 1): Priority {
  return PRIORITIES[PRIORITIES.indexOf(priority) + steps] ?? 'P3';
}

export function writes({ entry }: Pick<Risk, 'entry'>): boolean {
  return !!entry && !entry.guessed && WRITES.test(entry.origin.method ?? '');
}

/** One risk for each function or route in scope that guards or does something material. */
export function codeRisks(repository: Repository, focus: Focus, runs: Runs, isChange: boolean): Unnumbered[] {
  const { reach, branches } = repository;
  const inScope = new Set(focus.files);
  const byUnit = groupBy(branches, ({ unit }) => (inScope.has(unit.file) && focus.covers(unit) ? unit : undefined));
  const results = resultSigns(repository, focus, isChange);
  const callers = callersByUnit(repository);
  return [...new Set([...byUnit.keys(), ...results.keys()])].flatMap((unit) => {
    const entry = reach.entered().get(unit);
    const reachedBy = reach.tested().get(unit);
    const direct = (callers.get(unit) ?? []).map(({ test }) => test);
    const signed = (byUnit.get(unit) ?? [])
      .flatMap((branch) => {
        const isNew = focus.adds(branch) && !branch.relays;
        const sign = signOf(branch, isNew ? 'direct' : exposureOf(branch, entry)) ?? (isNew ? NEW_BRANCH : undefined);
        return sign ? { branch, sign } : [];
      })
      .sort((a, b) => rank(a.sign) - rank(b.sign));
    const isOpen = (branch: Branch) => {
      if (branch.provedBy.length > 0) return false;
      // A test that is older than a branch of the code was not written for it.
      const counts = (test: Test) => !focus.adds(branch) || focus.covers(test);
      if (branch.returns === undefined) return runs.neverRan(branch) || !branch.maybeBy.some(counts);
      const isUntried = focus.adds(branch) ? !focus.tests.some(counts) : !reachedBy;
      return runs.neverRan(branch) || isUntried || demandsReturn(branch, direct) === false;
    };
    const open = signed.filter(({ branch }) => isOpen(branch));
    const result = results.get(unit);
    const signs = [(open[0] ?? signed[0])?.sign, reachedBy && open.length > 0 ? undefined : result];
    const [sign] = signs.filter((one) => one !== undefined).sort((a, b) => rank(a) - rank(b));
    if (!sign) return [];
    // Beside a grave gap, a missing check of a parameter would only hide it.
    const gaps = open
      .filter((one) => one.sign.area !== 'contract' || one.sign.area === open[0]?.sign.area || focus.adds(one.branch))
      .map(({ branch }) => branch);
    const material = signed.map(({ branch }) => branch);
    const provedBy = [...new Set(material.length > 0 ? material.flatMap((one) => one.provedBy) : direct)];
    const forks =
      sign.area === 'money' && gaps.length === 0
        ? untriedForks(unit, repository.code.files.get(unit.file), byUnit.get(unit) ?? [], direct)
        : [];
    return {
      area: sign.area,
      priority: priorityOf(sign),
      subject: `\`${nameOf(unit)}\``,
      source: sourceOf(unit),
      proof: forks.length > 0 ? 'partial' : proofOf(material, provedBy, reachedBy !== undefined),
      forks,
      ...{ provedBy, branches: material, gaps, unit, entry, reachedBy },
      statement: sign === result ? result.statement : undefined,
    };
  });
}

/** The running tests that call or request each unit themselves, and check a result. */
function callersByUnit({ inventory, reach }: Repository) {
  const checking = inventory.tests.filter(
    ({ skipped, assertions }) => !skipped && assertions.some((one) => canFail(one) && one.strength !== 'weak'),
  );
  return groupBy(
    checking.flatMap((test) =>
      reach.subjectsOf(test).map((unit) => ({ unit: (isEntry(unit) && reach.units.handlerOf(unit)) || unit, test })),
    ),
    ({ unit }) => unit,
  );
}

/** An error with neither status nor words is for the code around it, unless a public function throws it on a condition. */
function exposureOf(
  { status, message, declared, condition }: Branch,
  entry: Risk['entry'],
): 'direct' | 'indirect' | undefined {
  if (status !== undefined) return 'direct';
  if (!entry || entry.guessed || entry.origin.kind === 'component' || entry.origin.kind === 'page') return undefined;
  const speaks = message !== undefined || declared.length > 0;
  if (entry.depth === 0) return speaks || condition ? 'direct' : undefined;
  return speaks && entry.depth <= PUBLIC_DEPTH ? 'indirect' : undefined;
}

/** The branches in scope that only hand on a failure and that no test proves, as one risk. */
export function dependencyRisks({ branches }: Repository, focus: Focus): Unnumbered[] {
  const inScope = new Set(focus.files);
  const relaying = branches.filter(
    (one) => one.relays && one.provedBy.length === 0 && inScope.has(one.file) && focus.covers(one),
  );
  return relaying.slice(0, 1).map((first) => ({
    area: 'dependency',
    priority: AREA_FACTS.dependency.priority,
    subject: `\`${nameOf(first.unit)}\``,
    source: sourceOf(first),
    proof: 'missing',
    provedBy: [],
    branches: relaying,
    gaps: [],
  }));
}

/** Numbers risks, gravest first. */
export function numbered(risks: Unnumbered[]): Risk[] {
  const weight = (risk: Unnumbered) => Number(writes(risk)) + Number(risk.entry?.guessed === false);
  return risks
    .toSorted(
      (a, b) =>
        a.priority.localeCompare(b.priority) ||
        weight(b) - weight(a) ||
        AREAS.indexOf(a.area) - AREAS.indexOf(b.area) ||
        b.gaps.length - a.gaps.length,
    )
    .map((risk, at) => ({ id: `R${at + 1}`, ...risk }));
}

function priorityOf({ area, direct }: Sign): Priority {
  return direct ? AREA_FACTS[area].priority : lowered(AREA_FACTS[area].priority);
}

function rank(sign: Sign): number {
  return PRIORITIES.indexOf(priorityOf(sign)) * AREAS.length + AREAS.indexOf(sign.area);
}

function sourceOf({ file, line, endLine }: Span) {
  return { file, line, endLine };
}

function proofOf(branches: Branch[], provedBy: Test[], isReached: boolean): Proof {
  if (provedBy.length > 0 && branches.every((branch) => branch.provedBy.length > 0)) return 'complete';
  const isMeant = branches.some(({ maybeBy, returns }) => maybeBy.length > 0 || (returns !== undefined && isReached));
  return provedBy.length > 0 || isMeant || (branches.length === 0 && isReached) ? 'partial' : 'missing';
}
