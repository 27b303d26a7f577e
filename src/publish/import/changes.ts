// What becomes of each incoming case. Nothing is written here.
import { digest } from '../../core/digest.js';
import { groupBy } from '../../core/group-by.js';
import { caseName, parseCaseId, sameName } from '../../store/cases/ids.js';
import { IMPORT_CONFLICT, IMPORTED_FROM, type ImportRecord } from '../../store/cases/imports.js';
import { parseCase } from '../../store/cases/parse.js';
import type { CaseName, ParsedCase, Section, StoredCase } from '../../store/cases/types.js';
import { fieldOf, isUntouched } from '../../store/state/case-text.js';
import { exportedCases } from '../export/cases.js';
import type { StoredPlan } from '../plans/read.js';
import { type KnownCase, matchCases, originOf } from './match.js';
import { conflictSection, type Merged, mergeParts } from './merge.js';
import { digestOf, digestsOf, itemsOf, partsOf, splitDigests } from './parts.js';
import { readBack } from './read-back.js';
import type { ImportOptions, IncomingCase, Skipped } from './types.js';
import { newCaseText, setPart } from './write.js';

/** A feature as an import finds it. */
export interface Target {
  name: string;
  /** Absent for a feature that has neither a plan nor a case. */
  plan?: StoredPlan;
  records: ImportRecord[];
  /** The highest number that it ever gave out. */
  highest: number;
}

export interface Change extends CaseName {
  /** Absent for a new case. */
  file?: StoredCase;
  merged: Merged;
  /** The case as this import leaves it. */
  text: string;
  content: ParsedCase;
  /** Makes the same change in a file that someone has edited since it was read. */
  edit?(text: string): string;
  /** The record that this import leaves, and the one that it replaces. */
  record?: ImportRecord;
  replaces?: ImportRecord;
}

export function planChanges(
  all: IncomingCase[],
  target: Target,
  prefer: ImportOptions['prefer'],
): { changes: Change[]; skipped: Skipped[] } {
  const { name, plan } = target;
  const skipped: Skipped[] = [];
  const isOwn = ({ ownId = '' }: IncomingCase) => sameName(parseCaseId(ownId)?.feature ?? '', name);
  // One export may hold several features.
  const mixed = new Set(all.filter(isOwn).map(({ place }) => place.file));
  const incoming = all.filter((each) => {
    const isOthers = each.ownId && !isOwn(each) && mixed.has(each.place.file);
    if (isOthers) skipped.push({ ...each.place, reason: `It is a case of ${parseCaseId(each.ownId ?? '')?.feature}.` });
    return !isOthers;
  });

  const living = new Map(plan?.cases.map((each) => [each.view.id, each]));
  const matches = matchCases(incoming, knownCases(target), name);
  const exported = exportedParts(matches, plan);
  const numberFor = numberer(
    incoming.filter((each) => isOwn(each) && !matches.has(each)),
    target.highest,
  );

  const changes = incoming.flatMap((each): Change[] => {
    const known = matches.get(each);
    if (!known) return [created(each, caseName(name, numberFor(each)))];
    const { file, entry, malformed } = living.get(known.id) ?? {};
    if (!file || !entry) {
      const why = malformed ? 'cannot be read' : entry ? 'has no file yet; run proofplan plan' : 'was deleted here';
      skipped.push({ ...each.place, reason: `${known.id} ${why}.` });
      return [];
    }
    const record = known.records.findLast(({ copy }) => copy === copyOf(each));
    const sides = {
      incoming: each,
      own: known.parts,
      exported: exported.get(each) ?? known.parts,
      record,
      unsettled: itemsOf(file.content.sections, IMPORT_CONFLICT),
      isUntouched: isUntouched(entry, file.text),
    };
    return [updated(each, { ...file, id: known.id }, mergeParts(sides, prefer), record)];
  });
  return { changes, skipped };
}

/** For each row that came from an export, what its case would give in that format today. */
function exportedParts(
  matches: Map<IncomingCase, KnownCase>,
  plan?: StoredPlan,
): Map<IncomingCase, Section[] | undefined> {
  const rows = [...matches].filter(([{ ownId }]) => ownId);
  const cases = new Map((plan && rows.length > 0 ? exportedCases(plan) : []).map((each) => [each.id, each]));
  return new Map(
    [...groupBy(rows, ([{ format }]) => format)].flatMap(([format, own]) => {
      const parts = readBack(
        format,
        own.flatMap(([, { id }]) => cases.get(id) ?? []),
      );
      return own.map(([row, { id }]) => [row, parts.get(id)]);
    }),
  );
}

/** Those that have a file come first. */
function knownCases({ name, plan, records }: Target): KnownCase[] {
  const byNumber = groupBy(records, ({ number }) => number);
  const files = new Map(plan?.cases.flatMap(({ file }) => (file ? [[file.number, file.content]] : [])));
  const others = [...(plan?.gathered.feature.ledger?.cases ?? []), ...(plan?.scan.malformed ?? []), ...records];
  return [...new Set([...files.keys(), ...others.map(({ number }) => number)])].map((number) => {
    const [{ id }, content] = [caseName(name, number), files.get(number)];
    const parts = content ? partsOf(content, { id }) : [];
    return { id, parts, from: content && fieldOf(content, IMPORTED_FROM), records: byNumber.get(number) ?? [] };
  });
}

/** A case that comes from an export of this feature keeps its number, unless that was ever given out here. */
function numberer(exported: IncomingCase[], highest: number): (incoming: IncomingCase) => number {
  const byNumber = groupBy(exported, ({ ownId = '' }) => parseCaseId(ownId)?.number);
  const kept = new Map([...byNumber].flatMap(([number, [first]]) => (number > highest ? [[first, number]] : [])));
  let last = [...kept.values()].reduce((most, number) => Math.max(most, number), highest);
  return (incoming) => kept.get(incoming) ?? ++last;
}

function created(incoming: IncomingCase, name: CaseName): Change {
  const text = newCaseText(name, incoming);
  const content = parseCase(text);
  const record = recordOf(incoming, name, digestsOf(partsOf(content, name)));
  return { ...name, merged: { taken: [], conflicts: [], kept: [] }, text, content, record };
}

function updated(incoming: IncomingCase, file: StoredCase, merged: Merged, old?: ImportRecord): Change {
  const { taken, conflicts, kept } = merged;
  const section = conflictSection(conflicts, originOf(incoming.place));
  // A conflict that another file raised is not settled by this one.
  const isSettled = old && section.items.join() !== itemsOf(file.content.sections, IMPORT_CONFLICT).join();
  const parts = [...taken, ...(conflicts.length > 0 || isSettled ? [section] : [])];
  const edit = (text: string) => parts.reduce((patched, each) => setPart(patched, each, incoming), text);
  const text = edit(file.text);
  const content = text === file.text ? file.content : parseCase(text);
  const change = { ...caseName(file.feature, file.number), id: file.id, file, merged, text, content, edit };
  if (incoming.ownId && parts.length === 0 && !old && kept.length === 0) return change;

  // A part stays changed on our side until the other side has it too.
  const agreed = new Set(incoming.parts.filter(({ items }) => items.length > 0).map(({ name }) => name.toLowerCase()));
  for (const name of [...kept, ...conflicts.map((each) => each.name)]) agreed.delete(name.toLowerCase());
  const before = new Set(splitDigests(old?.ours));
  const ours = partsOf(content, file).filter(
    (each) => agreed.has(each.name.toLowerCase()) || before.has(digestOf(each)),
  );
  return { ...change, record: recordOf(incoming, file, digestsOf(ours)), replaces: old };
}

function recordOf(incoming: IncomingCase, name: CaseName, ours: string): ImportRecord {
  const { place, theirId, ownId, parts } = incoming;
  const id = theirId ?? (ownId === name.id ? undefined : ownId);
  return { number: name.number, from: originOf(place), id, copy: copyOf(incoming), theirs: digestsOf(parts), ours };
}

/** Two files of one export are edited apart, so each has a record of its own. A test manager holds one copy. */
function copyOf({ revision, format, place }: IncomingCase): string | undefined {
  return revision && digest(`${format.idField ?? place.file}\n${revision}`);
}
