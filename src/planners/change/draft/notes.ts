import { groupBy } from '../../../core/group-by.js';
import { listedFirst } from '../../../core/lists.js';
import { codeSpan } from '../../../core/markdown.js';
import { listed } from '../../../core/text.js';
import { isOtherLanguage } from '../../../evidence/code/paths.js';
import { compact, identifiersIn, unique, without } from '../trace/identifiers.js';
import type { Caller, Place, Site, Target } from '../trace/types.js';
import { excerpt, lineName, placeName, someOf, targetName } from './wording.js';

const MAX_NOTES = 6;
const MAX_NAMED = 3;

/** Changed lines, old against new. Lines that only moved or were laid out anew are left out. */
export function editNote(name: string, olds: string[], nows: string[], hunks: number): string[] {
  const [old, now] = [without(olds, nows, compact), without(nows, olds, compact)];
  const [[before], [after]] = [old, now];
  if (before && after && olds.length + nows.length === 2 && hunks === 1) {
    const from = [...after].findIndex((character, at) => character !== before[at]);
    return [`In ${name}, ${excerpt(before, from)} became ${excerpt(after, from)}.`];
  }
  const quoted = (lines: string[]) =>
    listedFirst(
      lines.map((line) => excerpt(line)),
      MAX_NAMED,
    );
  const told = [...(before ? [`removes ${quoted(old)}`] : []), ...(after ? [`adds ${quoted(now)}`] : [])];
  return told.length > 0 ? [`In ${name}, the diff ${told.join('. It ')}.`] : [];
}

export function changeNotes(sites: Site[]): string[] {
  const edited = sites.filter(({ status }) => status === 'changed');
  const declared = (status: Site['status'], verb: string) =>
    [
      ...groupBy(
        sites.filter((site) => site.status === status && site.symbol),
        ({ path }) => path,
      ),
    ]
      .slice(0, MAX_NOTES)
      .map(([path, own]) => `${codeSpan(path)} ${verb} ${someOf(own.map(targetName))}.`);
  return [
    ...edited
      .slice(0, MAX_NOTES)
      .flatMap((site) => editNote(targetName(site), site.old.lines, site.now.lines, site.hunks.length)),
    ...declared('added', 'now declares'),
    ...declared('removed', 'no longer declares'),
  ];
}

/** Where a place is declared, and the last references between it and the changed code. */
export function placeNote(place: Place, targets: Target[]): string {
  const names = without(targets.map(targetName), [codeSpan(place.name)]);
  const links = place.path.slice(1).map(({ symbol, file }) => targetName({ symbol, path: file }));
  const between = without(links, [...names, codeSpan(place.name)]).slice(-MAX_NAMED);
  const way = between.length > 0 ? `, by way of ${listed(between)}` : '';
  const lead = place.path.length > 1 && names[0] ? ` References lead from it to ${names[0]}${way}.` : '';
  const doubt = place.path.some(({ widened }) => widened) ? ' One link on that way is assumed, not certain.' : '';
  return `${lineName(place.declared)} declares ${placeName(place)}.${lead && lead + doubt}`;
}

export function unplacedNote(targets: Target[]): string[] {
  if (targets.length === 0) return [];
  const named = targets.flatMap((target) => {
    const lines = naming(target, target.callers).map(lineName);
    return lines.length > 0 ? `${targetName(target)} is named at ${someOf(lines)}.` : [];
  });
  const names = someOf(targets.map(targetName));
  const reason = targets.every(({ path }) => isOtherLanguage(path)) ? ', as its language is not traced' : '';
  return [
    `No entry point was found for ${names}${reason}. Ask the author where a user meets this code.`,
    ...named.slice(0, MAX_NAMED),
  ];
}

/** What a test runs is not known, and nor is it known that no test runs some code. */
export function testNotes(targets: Target[]): string[] {
  return unique(targets, targetName)
    .flatMap((target) => {
      const files = naming(target, target.testLines).map(({ file }) => codeSpan(file));
      return files.length > 0 ? `Test files that name ${targetName(target)}: ${someOf(files)}.` : [];
    })
    .slice(0, MAX_NAMED);
}

/** Those of the lines that spell the target's own name. The graph also links code to what only holds or loads it. */
function naming({ symbol = 'default' }: Target, lines: Caller[]): Caller[] {
  const name = symbol.replace(/.*\./, '');
  return name === 'default' ? [] : lines.filter(({ code }) => identifiersIn(code).includes(name));
}
