import { formatSource } from '../../core/source.js';
import { listed } from '../../core/text.js';
import { caseName } from '../../store/cases/ids.js';
import type { Settlement } from '../../store/merge/index.js';
import type { Places } from '../../store/state/gathered.js';
import { caseMentions } from '../../store/state/mentions.js';
import type { PlanResult } from './result.js';

/** What the user must do after `plan` has settled a merge. */
export async function mergeNotices(
  { feature, clashes, halved }: Settlement,
  { cases }: PlanResult,
  places: Places,
): Promise<string[]> {
  const mentions = clashes.length > 0 ? await caseMentions({ ...places, feature: { name: feature } }) : undefined;
  const titles = new Map(cases.map(({ id, title }) => [id, ` (“${title}”)`]));
  const idOf = (number: number) => caseName(feature, number).id;
  return [
    ...clashes.map(({ number, successors }) => {
      const now = listed(successors.map((each) => idOf(each) + (titles.get(idOf(each)) ?? '')));
      const tags = mentions?.get(number)?.map(formatSource) ?? [];
      const where = tags.length > 0 ? ` in ${listed(tags)}` : ' wherever it is used';
      return `Both branches took ${idOf(number)}, so it is retired in favour of ${now}. Change the tag @${idOf(number)}${where}.`;
    }),
    ...halved.map(
      (file) =>
        `Both branches changed the same lines of ${file}. It stays as you took it, without the other side's edits.`,
    ),
    `Both branches changed the plan of ${feature}, and its files are now merged. Stage them with git add.`,
  ];
}
