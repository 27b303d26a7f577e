import { mkdirSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { ProofplanError } from '../../core/errors.js';
import { reportProgress } from '../../core/progress.js';
import { createFile } from '../../core/whole-files.js';
import { workspacePath } from '../../core/workspace.js';
import { caseName, casePath, parseCaseNumber } from '../../store/cases/ids.js';
import { isImported, readImports, writeImports } from '../../store/cases/imports.js';
import { parseCase } from '../../store/cases/parse.js';
import { findCaseFiles } from '../../store/cases/scan.js';
import { featureFolder } from '../../store/features.js';
import { patchFile, withLock } from '../../store/files.js';
import { idsIn } from '../../store/identity/wording.js';
import { highestCaseNumber } from '../../store/ledger/index.js';
import { tracesText } from '../../store/state/case-text.js';
import { type LikelyLink, likelyLinks } from '../../store/state/likely-links.js';
import type { ReadingPlaces } from '../plans/load.js';
import { noPlans, placesOf, plannedNames, readPlans } from '../plans/read.js';
import { type Change, planChanges, type Target } from './changes.js';
import { importNotices } from './notices.js';
import { TRACES } from './parts.js';
import { readIncoming } from './read.js';
import type { ImportOptions, ImportResult, Incoming } from './types.js';
import { setPart } from './write.js';

/** Brings the cases of sheets and Gherkin files into a feature. Without files, it only suggests or accepts links. */
export async function importCases(files: string[], options: ImportOptions): Promise<ImportResult> {
  const places = placesOf(options);
  const { feature, prefer, dryRun } = options;
  featureFolder(places.plans, feature);
  if (prefer !== undefined && prefer !== 'theirs' && prefer !== 'ours')
    throw new ProofplanError('BAD_USAGE', `${JSON.stringify(prefer)} is no side.`, 'Use theirs or ours.');
  // `Login` joins the cases of `login`.
  const spelled = plannedNames(places, feature)[0] ?? findCaseFiles(places.plans, feature)[0]?.feature;
  if (files.length === 0 && spelled === undefined) throw noPlans(places, feature, '--plans');
  const name = spelled ?? feature;
  const incoming = await readIncoming(files, places.workspace, options);
  const run = async () => importInto(await readTarget(name, places), incoming, places, options);
  if (dryRun) return run();
  mkdirSync(featureFolder(places.plans, name), { recursive: true });
  return withLock(featureFolder(places.plans, name), run);
}

async function readTarget(name: string, places: ReadingPlaces): Promise<Target> {
  const folder = featureFolder(places.plans, name);
  const [plan] = await readPlans(places, name);
  const records = readImports(folder);
  const numbered = [...records, ...(plan?.scan.cases ?? []), ...(plan?.scan.malformed ?? [])];
  const highest = numbered.reduce((most, { number }) => Math.max(most, number), highestCaseNumber(folder));
  return { name, plan, records, highest };
}

async function importInto(
  target: Target,
  incoming: Incoming,
  places: ReadingPlaces,
  options: ImportOptions,
): Promise<ImportResult> {
  const { name, plan, records } = target;
  const { changes, skipped } = planChanges(incoming.cases, target, options.prefer);
  const pathOf = (change: Change) => change.file?.path ?? casePath(places.plans, change);
  const present = plan?.cases.flatMap(({ view: { id }, file }) => (file ? { ...file, id } : [])) ?? [];
  const cases = new Map(
    [...present, ...changes.map((each) => ({ ...each, path: pathOf(each) }))].map((each) => [each.id, each]),
  );
  const imported = new Map([...cases].flatMap(([id, { content }]) => (isImported(content) ? [[id, content]] : [])));
  const links = plan?.hasSpec ? likelyLinks(imported, plan.gathered) : [];
  const accepted = acceptedOf(links, name, options.accept);

  if (!options.dryRun) {
    const edits = changes.filter(isEdit);
    for (const [index, change] of edits.entries()) {
      reportProgress('Importing', index, edits.length);
      await write(change, pathOf(change));
    }
    const replaced = new Set(changes.map(({ replaces }) => replaces));
    const fresh = changes.flatMap(({ record }) => record ?? []);
    // After the files, so that the run after a kill takes no unwritten case for a deleted one.
    if (fresh.length > 0)
      writeImports(featureFolder(places.plans, name), [...records.filter((each) => !replaced.has(each)), ...fresh]);
    for (const { caseId, requirementId } of accepted)
      await patchFile(cases.get(caseId)?.path ?? '', (text) => withLink(text, requirementId));
  }

  const idsWhere = (test: (change: Change) => boolean) => changes.filter(test).map(({ id }) => id);
  const inConflict = ({ merged }: Change) => merged.conflicts.length > 0;
  const isAccepted = new Set(accepted);
  return {
    feature: name,
    created: idsWhere(({ file }) => !file),
    updated: idsWhere(
      (each) => Boolean(each.file) && isEdit(each) && (each.merged.taken.length > 0 || !inConflict(each)),
    ),
    unchanged: idsWhere((each) => !isEdit(each) && !inConflict(each)),
    conflicts: changes.filter(inConflict).map((change) => ({
      caseId: change.id,
      file: workspacePath(places.workspace, pathOf(change)),
      parts: change.merged.conflicts.map((part) => part.name),
    })),
    skipped: [...incoming.skipped, ...skipped],
    suggestions: links.filter((link) => !isAccepted.has(link)),
    accepted,
    notices: [...incoming.notices, ...importNotices(incoming.cases, changes, target, imported)],
  };
}

function acceptedOf(links: LikelyLink[], feature: string, accept: ImportOptions['accept'] = false): LikelyLink[] {
  if (!Array.isArray(accept)) return accept ? links : [];
  const byCase = new Map(links.map((link) => [link.caseId, link]));
  return [...new Set(accept.map((typed) => caseName(feature, parseCaseNumber(feature, typed)).id))].map((id) => {
    const link = byCase.get(id);
    if (link) return link;
    throw new ProofplanError(
      'BAD_USAGE',
      `No link is suggested for ${id}.`,
      `Write a requirement's id after "Traces to" in its file.`,
    );
  });
}

function isEdit({ file, text }: Change): boolean {
  return text !== file?.text;
}

async function write({ file, text, edit, id }: Change, path: string): Promise<void> {
  // The lock is kept alive by a timer, which thousands of writes in a row would starve.
  await setImmediate();
  if (edit) await patchFile(path, (now) => (now === file?.text ? text : edit(now)));
  else if (!createFile(path, text))
    throw new ProofplanError(
      'CASE_EXISTS',
      `Another process has just created ${id}.`,
      'Run the import again to finish it.',
    );
}

function withLink(text: string, requirementId: string): string {
  return setPart(text, { name: TRACES, items: [...idsIn(tracesText(parseCase(text))), requirementId] });
}
