// Decides what a plan's requirements are. Where the text is as the last plan saw it, the ledger decides, so that
// another version's reading of the same words changes nothing. This version's reading counts where the text is new.

import { fold } from '../../core/fold.js';
import { groupBy, groupByEach } from '../../core/group-by.js';
import type { Passage, Source } from '../../core/source.js';
import { plain } from '../../core/text.js';
import type { Document } from '../../evidence/documents/types.js';
import type { Evidence } from '../../evidence/requirements/evidence.js';
import type { Requirement } from '../../evidence/requirements/types.js';
import { isEnglish, SHALL_OR_MUST } from '../../language/english.js';
import type { Ledger, RequirementEntry } from '../ledger/schema.js';
import { isFormal } from '../text/blocks.js';
import { TextHistory } from '../text/history.js';
import { lettersOf, sourceOfUnits } from '../text/locate.js';
import type { Unit } from '../text/units.js';
import { matchRequirements } from './match.js';
import { type Described, describe } from './pairing.js';
import { bareStatement, sameWords } from './wording.js';

/** `check` only reads a plan. `plan` writes it, and `redraft` takes this version's reading of all the text. */
export type TrackMode = 'check' | 'plan' | 'redraft';

/** For a ledger that holds no text: whether a place is known to have been written since. */
export type IsNewText = (source: Source) => boolean;

/** A requirement of the documents as they are now. */
export interface Statement extends Described {
  requirement: Requirement;
  units: Unit[];
  /** Only the ledger takes these words for a requirement. */
  isUnread?: boolean;
  known?: RequirementEntry;
}

export interface Reconciled {
  /** In document order. */
  statements: Statement[];
  /** What this version reads as a requirement in text that the last plan saw and did not. */
  passedOver: Requirement[];
  text: TextHistory;
}

export function reconcile(
  found: Evidence,
  known: RequirementEntry[],
  ledger: Ledger | undefined,
  mode: TrackMode,
  isNewText?: IsNewText,
): Reconciled {
  const traces = groupBy(ledger?.cases.flatMap((entry) => entry.traces) ?? [], ({ key }) => key);
  const formerly = (index: number) => traces.get(known[index]?.key ?? '')?.map(({ wording }) => wording) ?? [];
  const matched = <Item extends Described>(items: Item[]) => {
    const matches = matchRequirements(known, items, formerly);
    return items.map((item, index) => ({ ...item, known: known[matches[index] ?? -1] }));
  };

  const guessed = matched(
    found.requirements.map((each) => ({ requirement: each, ...describe(each, found.documents) })),
  );
  const text = new TextHistory(found.documents, ledger, renumbered(guessed, found.documents));
  const read = guessed.map((each): Statement => {
    // Of a statement that several files repeat, the copy that the plan knows is the one to watch.
    const watched =
      each.known && each.requirement.alsoAt.length > 0 && text.isRemembered ? text.unitsStanding(each.known) : [];
    return { ...each, units: watched.length > 0 ? watched : text.unitsAt(each.requirement) };
  });
  if (!ledger) return { statements: read, passedOver: [], text };

  const { sure, missing, standing, unread } = findStanding(known, read, text);
  const isNew = noveltyTest(read, missing, text, mode, isNewText);
  const isRewording = ({ known }: Statement) => !text.isRemembered && known !== undefined && !standing.has(known);
  const taken = read.filter((each) => sure.has(each) || isRewording(each) || isNew(each));
  const held = new Set([...taken, ...unread].flatMap(({ units }) => units));
  // This version need not take the new words of a requirement for one, if a drafter or another version found it.
  const successors = missing.flatMap((entry) => {
    const unit = entry.removed || standing.has(entry) ? undefined : text.successor(entry);
    if (!unit || held.has(unit)) return [];
    held.add(unit);
    return restated(entry, [unit], unit.text);
  });
  const all = inDocumentOrder(taken, [...unread, ...successors]);
  const statements = missing.length === 0 ? all : matched(all).filter(({ isUnread, known }) => !isUnread || known);
  const kept = new Set(taken);
  const passedOver = read.filter((each) => !kept.has(each) && !each.units.some((unit) => held.has(unit)));
  return { statements, passedOver: passedOver.map(({ requirement }) => requirement), text };
}

/**
 * Finds the stored requirements whose words still stand. Those that this version reads are `sure`, and keep their stored
 * wording however it words them. Of the `missing` ones, which it does not read in the stored words, some are `standing`.
 */
function findStanding(known: RequirementEntry[], read: Statement[], text: TextHistory) {
  const sure = new Set(read.filter(({ known, wording }) => known && sameWords(known.wording, wording)));
  const seen = new Set([...sure].map((each) => each.known));
  const missing = known.filter((entry) => !seen.has(entry));
  const byUnit = groupByEach(read, ({ units }) => units);
  const byWords = groupBy(missing.length > 0 ? sure : [], ({ wording }) => bareStatement(wording));
  const unread: Statement[] = [];
  const standing = new Set<RequirementEntry>();
  for (const entry of missing) {
    const twins = byWords.get(bareStatement(entry.wording)) ?? [];
    const units = text.unitsStanding(entry, new Set(twins.flatMap((twin) => twin.units)));
    const readings = units.flatMap((unit) => byUnit.get(unit) ?? []).filter((each) => !sure.has(each));
    const reading = readings.find(({ id }) => id === entry.id) ?? readings[0];
    if (units.length === 0 || wasEdited(entry, units, reading, text)) continue;
    const statement = reading
      ? Object.assign(reading, { wording: entry.wording })
      : restated(entry, units, entry.wording, entry.quote);
    if (reading) sure.add(statement);
    else unread.push(statement);
    standing.add(entry);
    byWords.set(bareStatement(entry.wording), [...twins, statement]);
  }
  return { sure, missing, standing, unread };
}

/** Returns a function that tells whether a statement which the ledger lacks came with an edit, and not with an upgrade. */
function noveltyTest(
  read: Statement[],
  missing: RequirementEntry[],
  text: TextHistory,
  mode: TrackMode,
  isNewText?: IsNewText,
): (statement: Statement) => boolean {
  if (mode === 'redraft') return () => true;
  const { edits } = text;
  const byId = new Map(read.map((each) => [each.requirement.id, each]));
  const series = (id: string) => id.replace(/\d+/g, '#');
  const authorsSeries = new Set(read.flatMap(({ known }) => (known?.idOrigin === 'author' ? series(known.id) : [])));
  const hasLost = missing.some(({ removed }) => !removed);

  return ({ requirement, units, id, idOrigin, wording }) => {
    // An OpenAPI description also changes through the files that it refers to, which are not remembered.
    if (!text.isProse(requirement.source.file))
      return !edits.isEmpty || hasLost || !byId.get(requirement.parentId ?? id)?.known;
    if (text.isRemembered) return units.length === 0 ? !edits.isEmpty : units.some((unit) => edits.isDisturbed(unit));
    // Without the old text, git and signs tell. A wrong guess would fail a check, but only adds a case to a plan.
    if (isNewText?.(requirement.source) || /\bshall\b/i.test(wording)) return true;
    const isNextInSeries = idOrigin === 'author' && authorsSeries.has(series(id));
    return SHALL_OR_MUST.test(wording) ? isNextInSeries || mode === 'plan' : isNextInSeries && /\p{L}/u.test(id);
  };
}

/** A bare number is too often something else to be taken for an id, and the id of an error's row is its code. */
function renumbered(items: Omit<Statement, 'units'>[], documents: Document[]): Map<string, string> {
  const rows = documents.flatMap(({ blocks }) => blocks.filter((block) => block.kind === 'row'));
  const codes = new Set(
    rows.flatMap(({ cells, header }) => cells.filter((_, at) => /code|error/i.test(header[at] ?? '')).map(plain)),
  );
  const labelled = items.filter(({ id, idOrigin }) => idOrigin !== 'generated' && /\D/.test(id) && !codes.has(id));
  return new Map(labelled.flatMap(({ id, known }) => (known && known.id !== id ? [[known.id, id] as const] : [])));
}

/** Whether a wording differs through an edit, though its own sentences stand: it may draw on others, too. */
function wasEdited(entry: RequirementEntry, units: Unit[], reading: Statement | undefined, text: TextHistory): boolean {
  if (units.some(({ block }) => isFormal(block))) return reading !== undefined || !text.edits.isEmpty;
  if (!reading) return false;
  const [before, after] = [fold(entry.wording), fold(reading.wording)];
  if (!text.isRemembered)
    return reading.requirement.scenario !== undefined && after !== before && after.startsWith(before);
  const isOnlyIn = (wording: string, other: string) => (unit: Unit) =>
    wording.includes(lettersOf(unit)) && !other.includes(lettersOf(unit));
  return (
    reading.units.some((unit) => !text.edits.partner(unit)) ||
    text.edits.gone.some(isOnlyIn(before, after)) ||
    text.edits.added.some(isOnlyIn(after, before))
  );
}

function restated(entry: RequirementEntry, units: Unit[], wording: string, quote = wording): Statement {
  const { key, id, idOrigin, name, section } = entry;
  const passage = { quote, source: sourceOfUnits(units) ?? { file: '' } };
  // Until it is tracked, an id only has to differ from the others.
  const requirement = {
    ...requirementAt(passage, key, units[0]?.block.section ?? section),
    idOrigin,
    name,
    text: wording,
  };
  return { id, idOrigin, name, wording, section, requirement, units, isUnread: true };
}

/** The requirement of a passage that this version's rules do not take for one. */
export function requirementAt({ quote, source }: Passage, id: string, section: string[]): Requirement {
  const unknown = { alsoAt: [], refines: [], kind: 'acceptance' as const, english: isEnglish(quote) };
  return { id, idOrigin: 'generated', quote, text: quote, source, section, ...unknown };
}

/** Puts each of `more` before the first of `ordered` that stands after it in its file. */
export function inDocumentOrder<Item extends { units: Unit[] }>(ordered: Item[], more: Item[]): Item[] {
  const position = ({ units }: Item) => units[0]?.index ?? -1;
  const waiting = groupBy(
    more.toSorted((a, b) => position(b) - position(a)),
    ({ units }) => units[0]?.file ?? '',
  );
  const merged = ordered.flatMap((item) => {
    const own = waiting.get(item.units[0]?.file ?? '') ?? [];
    const earlier = own.splice(own.findLastIndex((each) => position(each) >= position(item)) + 1);
    return [...earlier.reverse(), item];
  });
  return [...merged, ...[...waiting.values()].flatMap((own) => own.reverse())];
}
