import { groupBy } from '../../core/group-by.js';
import { spaceHumps } from '../../core/identifiers.js';
import { nameFinder } from '../../evidence/code/tests/mentions.js';

export interface RequirementName {
  feature: string;
  id: string;
}

const WORD = /\p{L}[\p{L}\p{N}]*(?:[-_.][\p{L}\p{N}]+)*/gu;
const PART = /\p{L}+|\d+|[-.]/gu;
const MOST_PARTS = 9;

/**
 * Returns a function that gives the requirements whose ids stand in a test's labels: `FR-002`, `test_FR_002`,
 * `TestFR002`. Every spec has an `FR-001`, so an id is `certain` only if the test names its feature too, or if no other
 * feature can have it. `unread` are the features whose ids are not known.
 */
export function requirementFinder(
  requirements: RequirementName[],
  unread: string[],
): (labels: string[], file?: string) => { certain: RequirementName[]; possible: RequirementName[] } {
  const isDistinct = ({ id }: RequirementName) => /^\p{L}/u.test(id) && /\d/.test(id);
  const byKey = groupBy(requirements.filter(isDistinct), ({ id }) => keyOf(spaceHumps(id).match(PART) ?? []));
  const featuresIn = nameFinder([...new Set(requirements.map(({ feature }) => feature)), ...unread]);
  return (labels, file = '') => {
    const groups = [...new Set(labels.flatMap(keysIn))].map((key) => byKey.get(key)).filter((group) => !!group);
    if (groups.length === 0) return { certain: [], possible: [] };
    const all = [...new Set([file, ...labels].flatMap(featuresIn))];
    // To name `admin-login` is to name `login` too.
    const named = all.filter((name) => !all.some((other) => other !== name && featuresIn(other).includes(name)));
    const open = groups.map((group) => group.filter(({ feature }) => named.length === 0 || named.includes(feature)));
    const isCertain = (group: RequirementName[]) =>
      group.length === 1 && (named.length === 0 ? unread.length === 0 : !named.some((name) => unread.includes(name)));
    const isOthers = named.some((name) => unread.includes(name));
    return { certain: open.filter(isCertain).flat(), possible: (isOthers ? open : groups).flat() };
  };
}

/** The keys of the runs of parts that are no piece of a longer id: `SYS-FR-2` and `FR-2.1` do not hold `FR-2`. */
function keysIn(label: string): string[] {
  return (/\d/.test(label) ? (label.match(WORD) ?? []) : []).flatMap((word) => {
    const parts = spaceHumps(word).match(PART) ?? [];
    return parts.flatMap((part, start) => {
      const isInside = parts[start - 1] === '-' && /^\p{Lu}+$/u.test(parts[start - 2] ?? '');
      if (isInside || /[-.]/.test(part)) return [];
      const ends = Array.from({ length: Math.min(MOST_PARTS, parts.length - start) }, (_, more) => start + more + 1);
      return ends
        .filter((end) => !/^[-.]?\d/.test(parts.slice(end, end + 2).join('')) && !/[-.]/.test(parts[end - 1] ?? ''))
        .map((end) => keyOf(parts.slice(start, end)));
    });
  });
}

function keyOf(parts: string[]): string {
  return parts.filter((part) => !/[-.]/.test(part)).join(' ');
}
