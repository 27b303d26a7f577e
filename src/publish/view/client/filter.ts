import { plain } from '../../../core/text.js';
import type { PageItem } from '../data.js';
import { data, groupKey, groupTitle, questionsBlocking, requirementsOf } from './model.js';
import type { Params } from './route.js';
import { isLeft, resultOf } from './states.js';

/** Kinds of case that a reviewer picks out. */
export const TRAITS: Record<string, { name: string; has(item: PageItem): boolean }> = {
  left: { name: 'Left to run', has: isLeft },
  smoke: { name: 'Smoke set', has: ({ tags }) => tags.includes('smoke') },
  error: { name: 'Error paths', has: ({ errorPath }) => errorPath === true },
  inferred: { name: 'Inferred results', has: ({ inferred }) => inferred === true },
  waiting: { name: 'Waiting for an answer', has: (item) => questionsBlocking(item).length > 0 },
  regressed: listedIn('Regressed', data.release?.regressed),
  fixed: listedIn('Fixed', data.release?.fixed),
  flaky: listedIn('Flaky across builds', data.release?.flaky),
  review: { name: 'Stale or orphaned', has: ({ review }) => review !== undefined },
};

function listedIn(name: string, ids: string[] = []): (typeof TRAITS)[string] {
  const members = new Set(ids);
  return { name, has: ({ id }) => members.has(id) };
}

const searchTexts = new Map<PageItem, string>();

/** A whole id finds that one alone. Other words must all be there, in any order. */
export function filterItems(all: PageItem[], { q = '', group, priority, result, only }: Params): PageItem[] {
  const query = folded(q).trim();
  const named = query ? all.filter(({ id }) => folded(id) === query) : [];
  const words = query.split(/\s+/).filter(Boolean);
  return (named.length > 0 ? named : all).filter(
    (item) =>
      (!group || groupKey(item) === group) &&
      (!priority || item.priority === priority) &&
      (!result || resultOf(item) === result) &&
      (!only || TRAITS[only]?.has?.(item)) &&
      words.every((word) => hasWord(item, word)),
  );
}

/** A plan's name is in every id, in a tag, in its files' names and above every section. Only a tag or an id finds it there. */
function hasWord(item: PageItem, word: string): boolean {
  if (word.includes('-tc-') && folded(`@${item.id}`).includes(word)) return true;
  return searchText(item).includes(word) || item.tags.some((tag) => folded(`@${tag}`) === word);
}

function searchText(item: PageItem): string {
  const known = searchTexts.get(item);
  if (known !== undefined) return known;
  const parts = [
    [item.kind === 'case' ? item.label : item.id, item.title, Object.values(item.facts)],
    [item.preconditions, item.testData, item.expected],
    item.tags.filter((tag) => tag !== item.group && tag !== item.id).map((tag) => `@${tag}`),
    item.steps.map(({ text, expected }) => [text, expected]),
    item.notes.map(({ items }) => items),
    requirementsOf(item).map(({ id, wording, section }) => [id, wording, section]),
  ];
  const files = requirementsOf(item).flatMap(({ source: { file } }) => [file, file.slice(file.lastIndexOf('/') + 1)]);
  const heading = `${groupTitle(item).replace(` (${item.group})`, '')} › `;
  const text = folded([...files, heading].reduce((rest, name) => rest.replaceAll(name, ''), parts.flat(2).join('\n')));
  searchTexts.set(item, text);
  return text;
}

/** Blind to letter case and accents. */
function folded(text: string): string {
  return plain(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}
