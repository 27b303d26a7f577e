// Holds what a case says of a value against the limits that its requirements set.
import type { DraftProblem } from '../../../drafting/job.js';
import type { Limit } from '../../../facts/values/types.js';
import { findAmounts, inBaseUnits, unitAt } from '../../../language/amounts.js';
import { terms } from '../../../language/terms.js';
import { isInferred } from '../../../store/state/inferred.js';
import { factsOf } from '../../../techniques/technique.js';
import type { DraftEffect } from './effect.js';
import type { WrittenCase } from './schema.js';

interface Trial {
  path: string;
  value: number;
  unit: string;
  accepted: boolean;
  /** The drafter says that the value is what the case is about. */
  isDeclared?: boolean;
}

const VERDICT = /\b(?<not>(?:not|never) (?:be )?)?(?:(?<yes>accept|allow)|refus|reject)(?:e?s|ed)\b/gi;

export function limitProblems(item: WrittenCase, path: string, effect: DraftEffect): DraftProblem[] {
  const ids = effect.ids(item.requirementIds);
  const limits = factsOf([...effect.baseline.rules.facts, ...effect.facts], 'limit').filter(
    ({ requirementId, effect: what }) => what === 'accepts' && ids.includes(requirementId),
  );
  if (limits.length === 0) return [];
  return trialsOf(item, path, limits).flatMap((trial) => {
    const own = limits.filter((limit) => valueIn(limit, trial) !== undefined);
    // A value inside a limit may be refused for another reason, unless the case is about that limit alone.
    const isAboutLimit = trial.isDeclared || (ids.length === 1 && own.every(({ whole }) => whole));
    const isWrong = own.every((limit) => isInside(limit, valueIn(limit, trial) ?? 0) !== trial.accepted);
    if (!own[0] || !isWrong || !(trial.accepted || isAboutLimit)) return [];
    const [said, side] = trial.accepted ? ['accepted', 'outside'] : ['refused', 'inside'];
    const message = `It says that ${`${trial.value} ${trial.unit}`.trim()} is ${said}, but that is ${side} the limit: "${own[0].quote}" Correct the value or the result.`;
    return { path: trial.path, message };
  });
}

function trialsOf({ boundary, steps, testData, expectedResult }: WrittenCase, path: string, limits: Limit[]): Trial[] {
  const amountsIn = (lines: string[]) => {
    const all = lines
      .flatMap(findAmounts)
      .filter((amount) => limits.some((limit) => valueIn(limit, amount) !== undefined));
    return [...new Map(all.map((amount) => [amount.value, amount])).values()];
  };
  const verdicts = expectedResult.map(verdictOf);
  const isUnanimous = !(verdicts.includes(true) && verdicts.includes(false));
  const tried = amountsIn([...steps, ...testData]);
  const worded = expectedResult.flatMap((line, at): Trial[] => {
    const accepted = verdicts[at];
    // "Refused, since 60 characters is the most" names the limit, and not the value that was tried.
    const named = amountsIn([line]).filter(
      ({ value }) => tried.length === 0 || tried.some((each) => each.value === value),
    );
    const [amount, another] = named.length > 0 ? named : isUnanimous ? tried : [];
    if (accepted === undefined || !amount || another || isInferred(line)) return [];
    return [{ path: `${path}.expectedResult[${at}]`, value: amount.value, unit: amount.unit, accepted }];
  });
  if (typeof boundary?.accepted !== 'boolean') return worded;
  return [{ ...boundary, accepted: boundary.accepted, path: `${path}.boundary`, isDeclared: true }, ...worded];
}

/** Only a line with one verdict, which no earlier word may turn round, has any. */
function verdictOf(line: string): boolean | undefined {
  const [only, another] = line.matchAll(VERDICT);
  if (!only || another || /\b(?:no|none|nothing|neither|only)\b|n't/i.test(line.slice(0, only.index))) return undefined;
  return Boolean(only.groups?.yes) !== Boolean(only.groups?.not);
}

/** The amount in the limit's unit, if it is of that kind. */
function valueIn(limit: Limit, { value, unit }: { value: number; unit: string }): number | undefined {
  const sameNoun = [...terms(unit)].join() === [...terms(limit.unit)].join() && terms(unit).size > 0;
  if (sameNoun || unit.toLowerCase() === limit.unit.toLowerCase()) return value;
  const { measure } = unitAt(` ${unit}`, 0, false);
  if (measure !== 'duration' || limit.measure !== 'duration') return undefined;
  return (inBaseUnits({ value, unit })[0] ?? 0) / (inBaseUnits({ value: 1, unit: limit.unit })[0] ?? 1);
}

function isInside(limit: Limit, value: number): boolean {
  const { min, max } = limit;
  const isAbove = !min || (min.exclusive ? value > min.value : value >= min.value);
  return isAbove && (!max || (max.exclusive ? value < max.value : value <= max.value));
}
