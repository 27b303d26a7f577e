import { groupBy } from '../../../core/group-by.js';
import { PRIORITIES, type Priority } from '../../../core/priority.js';
import type { Focus, Repository, Runs } from '../evidence.js';
import type { Branch } from '../proof/branch.js';
import { type Claim, standingOf } from '../proof/claims.js';
import { Judge, spanOf } from '../proof/judge.js';
import { nameOf, type Unit } from '../reach/units.js';
import { AREAS } from '../types.js';
import { AREA_FACTS } from './areas.js';
import { type Sign, signOf } from './classify.js';
import { type ResultSign, resultSigns } from './results.js';
import type { Risk, Unnumbered } from './types.js';

type Signed = { claim: Claim; sign: Sign };

/** A refusal this many calls below a public function is still that function's answer. */
const PUBLIC_DEPTH = 2;
const NEW_BRANCH: Sign = { area: 'change', direct: true };
const LOGIC: Sign = { area: 'logic', direct: true };
const WRITES = /^(?:POST|PUT|PATCH|DELETE)$/;

export function lowered(priority: Priority, steps = 1): Priority {
  return PRIORITIES[PRIORITIES.indexOf(priority) + steps] ?? 'P3';
}

export function writes({ entry }: Pick<Risk, 'entry'>): boolean {
  return !!entry && !entry.guessed && WRITES.test(entry.origin.method ?? '');
}

/** Mutants that one test alone runs are that test's to kill, so they call for no new one. */
export function isOneTests({ cause, witnesses, mutants = [] }: Claim): boolean {
  return cause === 'survived' && witnesses.length === 1 && mutants.every(({ status }) => status === 'survived');
}

/** One risk for each function or route in scope that guards or does something material, and one for all that only relays. */
export function codeRisks(repository: Repository, focus: Focus, runs: Runs, isChange: boolean): Unnumbered[] {
  const { reach, branches } = repository;
  const judge = new Judge(repository, focus, runs);
  const files = new Set(focus.files);
  const isInScope = (unit: Unit | undefined): unit is Unit => !!unit && files.has(unit.file) && focus.covers(unit);
  const byUnit = groupBy(branches, ({ unit }) => (isInScope(unit) ? unit : undefined));
  const results = resultSigns(repository, focus, isChange);
  const units = new Set([...byUnit.keys(), ...results.keys(), ...[...judge.mutantsByUnit().keys()].filter(isInScope)]);
  const risks = [...units].flatMap((unit) => {
    const entry = reach.entered().get(unit);
    const guards = (byUnit.get(unit) ?? []).flatMap((branch) => {
      const isNew = focus.adds(branch) && !branch.relays;
      const sign = signOf(branch, isNew ? 'direct' : exposureOf(branch, entry)) ?? (isNew ? NEW_BRANCH : undefined);
      return sign ? { claim: judge.branch(branch), sign } : [];
    });
    const result = results.get(unit);
    const signed = withResult(unit, guards, result, judge, byUnit.get(unit) ?? []);
    const survivors = judge.survivors(
      unit,
      signed.map(({ claim }) => claim),
    );
    if (signed.length === 0 && !survivors.some(({ witnesses }) => witnesses.length > 0)) return [];
    const signAt = ({ source: { line = 0 } }: Claim) =>
      guards.find(({ claim: { branch } }) => branch && branch.line <= line && line <= branch.endLine)?.sign ??
      result ??
      (guards[0] ? { area: 'contract' as const, direct: true } : LOGIC);
    const all = [...signed, ...survivors.map((claim) => ({ claim, sign: signAt(claim) }))].sort(
      (a, b) => rank(a.sign) - rank(b.sign),
    );
    const gaps = gapsAmong(all, focus);
    const sign = (gaps[0] ?? all[0])?.sign ?? LOGIC;
    return {
      ...{ area: sign.area, priority: priorityOf(sign), unit, entry },
      subject: `\`${nameOf(unit)}\``,
      source: spanOf(unit),
      claims: all.map(({ claim }) => claim),
      gaps: gaps.map(({ claim }) => claim),
      statement: sign === result ? result.statement : undefined,
    };
  });
  const relaying = branches.filter((one) => one.relays && files.has(one.file) && focus.covers(one));
  const unproved = relaying.map((one) => judge.branch(one)).filter((claim) => standingOf(claim) !== 'proved');
  return [...risks, ...dependencyRisk(unproved)];
}

function withResult(
  unit: Unit,
  guards: Signed[],
  result: ResultSign | undefined,
  judge: Judge,
  own: Branch[],
): Signed[] {
  const isMoney = result?.area === 'money' || guards.some(({ sign }) => sign.area === 'money');
  const isSettled = guards.every(({ claim }) => standingOf(claim) !== 'open');
  const sign = result ?? guards[0]?.sign;
  const forks = isMoney && isSettled && sign ? judge.forks(unit, own).map((claim) => ({ claim, sign })) : [];
  // A function that only decides has no result beside its guards.
  if (!result || forks.length > 0 || (guards.length > 0 && !result.statement)) return [...guards, ...forks];
  return [...guards, { claim: judge.result(unit, result.statement?.line), sign: result }];
}

/** What is known to lack a test, else what may. Beside a grave gap, a missing check of a parameter would only hide it. */
function gapsAmong(all: Signed[], focus: Focus): Signed[] {
  const open = all.filter(({ claim }) => standingOf(claim) === 'open' && !isOneTests(claim));
  const gaps = open.length > 0 ? open : all.filter(({ claim }) => standingOf(claim) === 'unsure');
  return gaps.filter(
    ({ sign, claim: { branch, mutants } }) =>
      sign.area !== 'contract' || sign.area === gaps[0]?.sign.area || mutants || (branch && focus.adds(branch)),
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

function dependencyRisk(claims: Claim[]): Unnumbered[] {
  const { branch, source } = claims[0] ?? {};
  if (!branch || !source) return [];
  const { priority } = AREA_FACTS.dependency;
  return [{ area: 'dependency', priority, subject: `\`${nameOf(branch.unit)}\``, source, claims, gaps: claims }];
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
