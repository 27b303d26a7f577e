// Settles a feature's files while git merges two branches that both changed them, from what each commit holds.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ProofplanError } from '../../core/errors.js';
import { readText } from '../../core/read-text.js';
import { formatSource } from '../../core/source.js';
import { listed } from '../../core/text.js';
import { replaceFile } from '../../core/whole-files.js';
import { gitTopLevel, isInside, workspacePath } from '../../core/workspace.js';
import { caseName } from '../cases/ids.js';
import { findCaseFiles } from '../cases/scan.js';
import { featureFolder, featureNameFault, keptInside } from '../features.js';
import { CONFLICT_MARKER, withEndingsOf, withLock } from '../files.js';
import { formatLedger, LEDGER_FILE, ledgerPath, parseLedger } from '../ledger/index.js';
import type { Ledger } from '../ledger/schema.js';
import type { Places } from '../state/gathered.js';
import { caseMentions } from '../state/mentions.js';
import { findJoining } from './commits.js';
import { fileOutcomes, takeLaterEdits } from './files.js';
import { mergeLedgers } from './ledgers.js';
import { type Clash, clashingNumbers, entryOf, fileOf, followRenumbering, isRetired, partCases } from './renumber.js';
import { readSides, type Side, type Three } from './sides.js';

/**
 * Settles the features that are planned from `paths`. It changes the work tree only, and never git's index.
 * Returns what the user must do next.
 */
export async function settleMerge(paths: string[], places: Places): Promise<string[]> {
  const { workspace, plans } = places;
  const joining = existsSync(plans) && gitTopLevel(plans) ? await findJoining(plans).catch(none) : undefined;
  if (!joining) return [];
  const isOurs = ({ ledger }: Side) =>
    ledger?.documents.some((file) => paths.some((path) => isInside(path, resolve(workspace, file))));
  const notices: string[] = [];
  for (const entry of readdirSync(plans, { withFileTypes: true })) {
    if (!entry.isDirectory() || featureNameFault(entry.name)) continue;
    const folder = featureFolder(plans, entry.name);
    const sides = await readSides(folder, joining).catch(none);
    if (!sides || !(isOurs(sides.ours) || isOurs(sides.theirs))) continue;
    notices.push(...(await withLock(folder, () => settle(entry.name, sides, joining.isCommitted, places))));
  }
  return notices;
}

/** Planning needs neither git nor a sound history. Without them, a conflict in the ledger is reported when it is read. */
function none(error: unknown): undefined {
  if (!(error instanceof ProofplanError)) throw error;
}

async function settle(
  feature: string,
  sides: Three<Side>,
  isCommitted: boolean,
  { workspace, plans }: Places,
): Promise<string[]> {
  const folder = featureFolder(plans, feature);
  const { base, ours, theirs } = sides;
  const raw = (path: string) =>
    existsSync(join(folder, path)) ? readText(keptInside(folder, join(folder, path))) : undefined;
  const onDisk = (path: string) => raw(path)?.replaceAll('\r\n', '\n');
  const shown = (path: string) => workspacePath(workspace, resolve(folder, path));
  const [one, other] = [ours.ledger ?? theirs.ledger, theirs.ledger ?? ours.ledger];
  const present = readable(onDisk(LEDGER_FILE), ledgerPath(folder));
  const numbers = clashingNumbers(sides);
  const isParted = numbers.every((number) => isRetired(present?.cases.find((entry) => entry.number === number)));
  if (!one || !other || (isCommitted && isParted)) return [];
  const documents = [...one.documents, ...other.documents].map((file) => resolve(workspace, file));
  refuseConflicts(documents.filter((path) => isInside(workspace, path) && hasConflict(path)).map(shown));

  const isTaken = [ours.ledgerText, theirs.ledgerText].includes(onDisk(LEDGER_FILE));
  const isLedgerDone = present !== undefined && isParted && !isTaken && holdsAll(present, [one, other]);
  const committed = [base, ours, theirs].map(({ files }) => new Map(files));
  for (const number of isLedgerDone ? [] : numbers) takeLaterEdits(sides, number, onDisk);
  const taken = [...ours.numbers, ...theirs.numbers, ...findCaseFiles(plans, feature).map(({ number }) => number)];
  const firstFree = taken.reduce(
    (most, number) => Math.max(most, number + 1),
    Math.max(one.nextCase, other.nextCase, present?.nextCase ?? 1),
  );
  const clashes = partCases(sides, numbers, feature, firstFree);
  followRenumbering(sides, feature);

  // Only an earlier run can have retired a number, and every edit since that run stands.
  const outcomes = isLedgerDone && numbers.length > 0 ? [] : fileOutcomes(sides, committed, onDisk, isLedgerDone);
  const conflicts = outcomes.filter(({ isConflict }) => isConflict).map(({ path }) => join(folder, path));
  refuseConflicts(conflicts.filter(hasConflict).map(shown));
  const endings = raw(LEDGER_FILE) ?? '';
  // The ledger comes last, so that the run after a kill still finds the merge unsettled.
  for (const { path, text } of outcomes.filter(({ isConflict }) => !isConflict)) {
    if (text === undefined) rmSync(join(folder, path), { force: true });
    else if (text !== onDisk(path)) replaceFile(keptInside(folder, join(folder, path)), withEndingsOf(endings, text));
  }
  if (!isLedgerDone)
    replaceFile(
      ledgerPath(folder),
      withEndingsOf(endings, formatLedger(mergeLedgers(base.ledger, one, other, clashes))),
    );
  return [
    ...(isLedgerDone ? [] : await clashNotices(clashes, sides, feature, workspace)),
    ...conflicts.map(
      (path) =>
        `Both branches changed the same lines of ${shown(path)}. It stays as you took it, without the other side's edits.`,
    ),
    `Both branches changed the plan of ${feature}, and its files are now merged. Stage them with git add.`,
  ];
}

async function clashNotices(
  clashes: Clash[],
  sides: Three<Side>,
  feature: string,
  workspace: string,
): Promise<string[]> {
  const mentions = clashes.length > 0 ? await caseMentions(workspace, feature) : undefined;
  const named = (number: number) => {
    const entry = entryOf(sides.ours, number) ?? entryOf(sides.theirs, number);
    const [, text = ''] = fileOf(sides.ours, number) ?? fileOf(sides.theirs, number) ?? [];
    const title = entry?.script?.title ?? /^# .*?: (.*)/m.exec(text)?.[1];
    return caseName(feature, number).id + (title ? ` (“${title}”)` : '');
  };
  return clashes.map(({ number, successors }) => {
    const { id } = caseName(feature, number);
    const tags = listed(mentions?.get(number)?.map(formatSource) ?? []);
    return `Both branches took ${id}, so it is retired in favour of ${listed(successors.map(named))}. Change the tag @${id} ${tags ? `in ${tags}` : 'wherever it is used'}.`;
  });
}

function hasConflict(path: string): boolean {
  return existsSync(path) && CONFLICT_MARKER.test(readFileSync(path, 'latin1'));
}

function readable(text: string | undefined, path: string): Ledger | undefined {
  return text === undefined || CONFLICT_MARKER.test(text) ? undefined : parseLedger(text, path);
}

function holdsAll({ cases }: Ledger, sides: Ledger[]): boolean {
  const numbers = new Set(cases.map(({ number }) => number));
  return numbers.size === cases.length && sides.every((side) => side.cases.every(({ number }) => numbers.has(number)));
}

function refuseConflicts(files: string[]): void {
  if (files.length === 0) return;
  throw new ProofplanError(
    'MERGE_CONFLICT',
    `Both branches changed the same lines of ${listed([...new Set(files)])}.`,
    'Settle the conflict there by hand, then run proofplan plan again. It settles the other files of the plan.',
  );
}
