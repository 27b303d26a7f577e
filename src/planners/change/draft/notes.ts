import { posix } from 'node:path';
import { codeSpan } from '../../../core/markdown.js';
import { capitalise, counted, listed } from '../../../core/text.js';
import { languageOf } from '../../../evidence/code/parser.js';
import { isOtherLanguage } from '../../../evidence/code/paths.js';
import { compact, unique, without } from '../trace/identifiers.js';
import type { Edit, Place, Site, Target } from '../trace/types.js';
import { testFiles } from '../trace/users.js';
import type { ChangeEvidence } from '../types.js';
import { excerpt, placeName, someOf, targetName } from './wording.js';

const MAX_LINKS = 3;
const MAX_QUOTED_LINES = 3;

export function baseSetup({ base }: ChangeEvidence): string {
  return `This branch, and the base version (${codeSpan(base.commit.slice(0, 7))}) to compare it with.`;
}

/** Changed lines, old against new. Lines that only moved or were laid out anew are left out. */
export function editNote(name: string, edits: Edit[]): string | undefined {
  const [olds, nows] = [edits.flatMap(({ old }) => old), edits.flatMap(({ now }) => now)];
  const [old, now] = [without(olds, nows, compact), without(nows, olds, compact)];
  const [[before], [after]] = [old, now];
  const isSwap = old.length === 1 && now.length === 1 && edits.length === 1;
  if (before && after && isSwap) {
    const from = [...after].findIndex((character, at) => character !== before[at]);
    return `In ${name}, ${excerpt(before, from)} became ${excerpt(after, from)}.`;
  }
  const quoted = (lines: string[]) => {
    const more = lines.length > MAX_QUOTED_LINES ? [counted(lines.length - MAX_QUOTED_LINES, 'more line')] : [];
    return listed([...lines.slice(0, MAX_QUOTED_LINES).map((line) => excerpt(line)), ...more]);
  };
  if (before && after) return `${name} loses ${quoted(old)}. It gains ${quoted(now)}.`;
  if (before || after) return `${name} ${before ? 'loses' : 'gains'} ${quoted([...old, ...now])}.`;
  const [first] = [...nows, ...olds];
  return first && `In ${name}, lines such as ${excerpt(first)} differ only in their place, number or layout.`;
}

/** How a place comes to the changed code, where that is not direct. */
export function pathNote(target: Target, place: Place): string[] {
  const names = place.path.slice(1).map(({ symbol, file }) => targetName({ symbol, path: file, places: [] }));
  const links = unique(names).filter((name) => name !== targetName(target) && name !== codeSpan(place.name));
  if (links.length === 0) return [];
  return [`${capitalise(placeName(place))} reaches ${targetName(target)} through ${listed(links.slice(-MAX_LINKS))}.`];
}

export function unplacedNote(sites: Site[]): string[] {
  if (sites.length === 0) return [];
  const unread = sites.filter(({ path }) => isOtherLanguage(path)).map(({ path }) => codeSpan(posix.extname(path)));
  const callers = sites
    .flatMap((site) => site.callers)
    .filter(({ symbol, file }) => !sites.some((site) => site.symbol === symbol && site.path === file))
    .map(({ symbol, file }) =>
      symbol === posix.basename(file) ? codeSpan(file) : `${codeSpan(symbol)} in ${codeSpan(file)}`,
    );
  const reason =
    unread.length === sites.length
      ? `Entry points are not traced in ${someOf(unread)} files`
      : `No page, route, command or job was traced to ${someOf(sites.map(targetName))}`;
  const byClass = sites.flatMap((site) =>
    site.places
      .filter(({ usesClass }) => usesClass)
      .slice(0, 1)
      .map((place) => `${capitalise(placeName(place))} uses the class of ${targetName(site)}.`),
  );
  const users = callers.length > 0 ? [`It is used by ${someOf(callers)}.`] : [];
  return [[`${reason}, so ask the author where a user meets this code.`, ...users, ...byClass.slice(0, 2)].join(' ')];
}

/** A test can reach code in ways that the graph does not show, so the branch's own tests are named in any case. */
export function testsNote(sites: Site[], { skipped }: ChangeEvidence): string[] {
  const calling = unique(sites.flatMap(({ tests }) => tests));
  const requesting = without(
    sites.flatMap(({ requestingTests }) => requestingTests),
    calling,
  );
  const changed = testFiles(skipped.filter(({ reason }) => reason === 'test').map(({ file }) => file));
  const kinds: [string, string[]][] = [
    ['Tests that reach this code', calling],
    ['Tests that name the address of a route to this code', requesting],
    ['Tests that this branch changes', changed],
  ];
  const notes = kinds.flatMap(([kind, files]) => (files.length > 0 ? `${kind}: ${someOf(files.map(codeSpan))}.` : []));
  if (notes.length > 0 || !sites.some(({ path }) => languageOf(path))) return notes;
  return ['No test was traced to this code, and the branch changes none.'];
}

export function noNewErrors(places: string[]): string {
  const where = places.length > 0 ? `at ${someOf(places)}, ` : '';
  return capitalise(
    `${where}no error appears on the screen or in the log that the base version does not give, unless a step expects it.`,
  );
}
