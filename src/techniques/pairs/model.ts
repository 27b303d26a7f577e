import { groupsOf } from '../../core/group-by.js';
import type { Setting } from '../../evidence/requirements/notations.js';
import type { Environment } from '../../facts/types.js';
import { EXISTS_ONLY_ON } from './impossible.js';

interface Model {
  dimensions: Setting[][];
  compatible(first: Setting, second: Setting): boolean;
}

/** A statement about "Safari" holds for "Safari 17", but one about "Windows 7" says nothing of "Windows 11". */
export function covers(named: Setting, value: Setting): boolean {
  return named.family === value.family && (named.label === named.family || named.label === value.label);
}

function valuesOf(facts: Environment[]): Setting[] {
  const offered = facts.flatMap(({ supported, setting, other }) => (supported ? [setting, other ?? setting] : []));
  const dropped = facts.filter(({ supported, other }) => !supported && !other);
  const all = groupsOf(offered, ({ label }) => label.replace('+', '').toLowerCase()).map(([first]) => first);
  const versioned = new Set(all.filter(({ family, label }) => family !== label).map(({ family }) => family));
  return all.filter(
    (value) =>
      (value.label !== value.family || !versioned.has(value.family)) &&
      !dropped.some(({ setting }) => covers(setting, value)),
  );
}

function isImpossible(first: Setting, second: Setting): boolean {
  const [one, other] = [first, second].map(({ dimension, family }) =>
    dimension === 'Platform' ? [family] : EXISTS_ONLY_ON.get(family),
  );
  return one !== undefined && other !== undefined && !one.some((platform) => other.includes(platform));
}

/** The dimensions that the facts give together, and which of their values go with which. */
export function modelOf(facts: Environment[]): Model {
  const links = facts.flatMap(({ setting, other, supported }) =>
    other
      ? [
          { one: setting, other, supported },
          { one: other, other: setting, supported },
        ]
      : [],
  );
  const values = valuesOf(facts);
  const linksOf = new Map(values.map((value) => [value, links.filter(({ one }) => covers(one, value))]));
  const towards = (value: Setting, { dimension }: Setting) =>
    linksOf.get(value)?.filter(({ other }) => other.dimension === dimension) ?? [];
  return {
    dimensions: groupsOf(values, ({ dimension }) => dimension),
    // Where a table pairs two dimensions, a pair that it leaves out is not promised.
    compatible(first, second) {
      const stated = towards(first, second).find(({ other }) => covers(other, second));
      const isTabled = towards(first, second).length + towards(second, first).length > 0;
      return stated?.supported ?? (!isTabled && !isImpossible(first, second));
    },
  };
}
