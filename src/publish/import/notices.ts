import { listedFirst } from '../../core/lists.js';
import { IMPORTED_FROM } from '../../store/cases/imports.js';
import type { ParsedCase } from '../../store/cases/types.js';
import { idsIn } from '../../store/identity/wording.js';
import { fieldOf, tracesText } from '../../store/state/case-text.js';
import { NO_REQUIREMENT } from '../../store/state/likely-links.js';
import type { Change, Target } from './changes.js';
import { originOf } from './match.js';
import type { IncomingCase } from './types.js';

const SHOWN = 10;

/** `imported` are all the feature's imported cases, as this run leaves them. */
export function importNotices(
  incoming: IncomingCase[],
  changes: Change[],
  { plan }: Target,
  imported: Map<string, ParsedCase>,
): string[] {
  const about = (names: string[], say: (names: string) => string) =>
    names.length > 0 ? [say(listedFirst(names, SHOWN))] : [];
  const kept = (isTaken: boolean) =>
    changes.flatMap(({ id, merged }) =>
      merged.kept.length > 0 && merged.taken.length > 0 === isTaken ? `${id} (${merged.kept.join(', ')})` : [],
    );
  const origins = new Set(incoming.filter(({ ownId }) => !ownId).map(({ place }) => originOf(place)));
  const present = new Set(changes.map(({ id }) => id));
  const gone = [...imported].filter(
    ([id, content]) => !present.has(id) && origins.has(fieldOf(content, IMPORTED_FROM) ?? ''),
  );
  const known = new Set([...(plan?.gathered.byId.keys() ?? [])].map((id) => id.toLowerCase()));
  const references = plan?.hasSpec ? [...imported.values()].flatMap((content) => idsIn(tracesText(content))) : [];
  return [
    ...(plan?.faults ?? []).map(({ message }) => `No links can be suggested: ${message}`),
    ...about(
      kept(true),
      (names) => `Both sides changed these cases, in different parts, and both changes stand: ${names}.`,
    ),
    ...about(kept(false), (names) => `The case files are newer in these parts, and stay as they are: ${names}.`),
    ...about(
      gone.map(([id]) => id),
      (names) => `These are no longer in the file that they came from, and stay until you delete them: ${names}.`,
    ),
    ...about(
      [...new Set(references.filter((id) => !known.has(id.toLowerCase()) && !NO_REQUIREMENT.test(id)))],
      (names) => `The spec has no requirement by these ids, so they cover nothing: ${names}.`,
    ),
  ];
}
