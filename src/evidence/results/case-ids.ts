import { groupBy } from '../../core/group-by.js';
import { spaceHumps } from '../../core/identifiers.js';
import type { TestResult } from './types.js';

const TAGGED_ID = /@([\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,200}?)-TC-(\d{1,9})(?!\d)/giu;
const WHOLE_ID = /^(?!test_)[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,200}-TC-\d{1,9}$/u;
const LOOSE_NUMBER = /tc[-_ ]?(\d{1,9})(?!\d)/gi;
const CASE_NUMBER = /(?:(?<!\p{Lu})TC|(?<!\p{L})tc)[-_]?\d/u;
const NOT_IN_A_NAME = /[^\p{L}\p{M}\p{N}_.@-]/u;
const SEPARATORS = /[^\p{L}\p{M}\p{N}]/gu;
const LONGEST_NAME = 250;

/** The ids that labels name beyond doubt: after an `@`, or as the whole of a tag or property. */
export function caseIdsIn(labels: string[]): string[] {
  const ids = labels
    .flatMap((label) => [...(WHOLE_ID.test(label) ? `@${label}` : label).matchAll(TAGGED_ID)])
    .map(([, feature, digits]) => idOf(feature, digits));
  return [...new Set(ids)];
}

/** The ids that follow an `@` in a text. */
export function taggedIdsIn(text: string): string[] {
  return /-TC-\d/i.test(text) ? caseIdsIn([` ${text}`]) : [];
}

/** Every id in a line of code, with an `@` or without. */
export function writtenIdsIn(line: string): string[] {
  return /-TC-\d/i.test(line) ? caseIdsIn(line.split(NOT_IN_A_NAME)) : [];
}

/** Whether a label holds something like a case's number, of whatever feature. */
export function hasCaseNumber(label: string): boolean {
  return CASE_NUMBER.test(label);
}

type Labelled = Pick<TestResult, 'caseIds' | 'labels'>;

/**
 * Returns a function that gives the ids that a test names, whether or not such cases exist. Besides `caseIds`, it reads
 * the spellings of languages whose test names cannot hold a tag: `test_signs_in_login_TC_001`, `TestLoginTC001`,
 * `test_it[chromium-login-TC-001]`. The longest of `features` that ends at `TC` counts, so `test_admin_login_TC_001`
 * names no case of `login` where there is an `admin-login`.
 */
export function idReader(features: Iterable<string>): (test: Labelled) => string[] {
  const byFold = groupBy(new Map([...features].map((name) => [keyOf(name), name])).values(), fold);
  const looseIds = (label: string): string[] =>
    [...label.matchAll(LOOSE_NUMBER)].flatMap((match) => {
      const names = namesBefore(label.slice(Math.max(0, match.index - LONGEST_NAME), match.index));
      const [feature, rival] = names.map((name) => byFold.get(name)).find(Boolean) ?? [];
      return feature && !rival ? [idOf(feature, match[1])] : [];
    });
  return ({ caseIds, labels }) => [
    ...new Set([...caseIds, ...labels.filter((label) => !WHOLE_ID.test(label)).flatMap(looseIds)]),
  ];
}

/** Returns a function that gives those of `knownIds` that a test names. */
export function caseMatcher(knownIds: Iterable<string>, otherFeatures: string[] = []): (test: Labelled) => string[] {
  const known = new Map([...knownIds].map((id) => [keyOf(id), id]));
  const own = [...known.keys()].map((id) => id.slice(0, id.lastIndexOf('-tc-')));
  const idsOf = idReader([...own, ...otherFeatures]);
  return (test) => [...new Set(idsOf(test).flatMap((id) => known.get(keyOf(id)) ?? []))];
}

/** Equal for ids and names that differ only in letter case or Unicode form. */
export function keyOf(name: string): string {
  return name.normalize().toLowerCase();
}

function idOf(feature = '', digits = ''): string {
  return `${feature}-TC-${String(Number(digits)).padStart(3, '0')}`;
}

/** What the end of `lead` may call a feature, folded, longest first. */
function namesBefore(lead: string): string[] {
  const word = lead.split(NOT_IN_A_NAME).at(-1) ?? '';
  if (word.includes('@')) return [];
  // Hyphens hold a feature's name together, except in brackets, where pytest joins parameters with them.
  const parts = spaceHumps(word)
    .split(/[._ ]/)
    .flatMap((part) => (lead.endsWith(`[${word}`) ? part.split('-') : part));
  return parts
    .map((_, first) => fold(parts.slice(first).join('')))
    .flatMap((name) => [name, name.replace(/^test/, '')]);
}

function fold(name: string): string {
  return keyOf(name).replace(SEPARATORS, '');
}
