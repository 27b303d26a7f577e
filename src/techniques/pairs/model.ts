import { groupsOf } from '../../core/group-by.js';
import type { Setting } from '../../evidence/requirements/notations.js';
import type { Environment } from '../../facts/types.js';

const APPLE = ['macOS', 'iOS', 'iPadOS'];
const WINDOWS = ['Windows', 'Windows Server'];
const COMPUTERS = [...WINDOWS, 'macOS', 'Linux', 'Ubuntu', 'Debian', 'Fedora', 'CentOS', 'RHEL', 'FreeBSD', 'ChromeOS'];

/** The platforms that a browser or a device exists on. */
const EXISTS_ONLY_ON: ReadonlyMap<string, readonly string[]> = new Map([
  ['Safari', APPLE],
  ['Internet Explorer', WINDOWS],
  ['Samsung Internet', ['Android']],
  ['desktop', COMPUTERS],
  ['laptop', COMPUTERS],
  ['tablet', ['iOS', 'iPadOS', 'Android', 'Windows', 'ChromeOS']],
  ['mobile', ['iOS', 'Android']],
  ['iPhone', ['iOS']],
  ['iPad', ['iOS', 'iPadOS']],
]);

/** A statement about "Safari" holds for "Safari 17", but one about "Windows 7" says nothing of "Windows 11". */
export function covers(named: Setting, value: Setting): boolean {
  return named.family === value.family && (named.label === named.family || named.label === value.label);
}

/** The supported values of each dimension. A name with versions is tried in those versions only. */
export function dimensionsOf(facts: Environment[]): Setting[][] {
  const offered = facts.filter(({ supported }) => supported).map(({ setting }) => setting);
  const dropped = facts.filter(({ supported, other }) => !supported && !other);
  const all = groupsOf(offered, ({ label }) => label.replace('+', '').toLowerCase()).map(([first]) => first);
  const versioned = new Set(all.filter(({ family, label }) => family !== label).map(({ family }) => family));
  const values = all.filter(
    (value) =>
      (value.label !== value.family || !versioned.has(value.family)) &&
      !dropped.some(({ setting }) => covers(setting, value)),
  );
  return groupsOf(values, ({ dimension }) => dimension);
}

/** Whether two values can exist together, and the spec does not rule that out. */
export function areCompatible(first: Setting, second: Setting, facts: Environment[]): boolean {
  const [one, another] = [first, second].map(({ dimension, family }) =>
    dimension === 'Platform' ? [family] : EXISTS_ONLY_ON.get(family),
  );
  const isNamed = (named: Setting): boolean => covers(named, first) || covers(named, second);
  const exists = !one || !another || one.some((platform) => another.includes(platform));
  return exists && !facts.some(({ setting, other }) => other && isNamed(setting) && isNamed(other));
}
