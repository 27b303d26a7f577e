// Decides, part by part, which side of a case has changed.
import { splitCode } from '../../core/markdown.js';
import { pairUp } from '../../core/pair-up.js';
import { IMPORT_CONFLICT, type ImportRecord } from '../../store/cases/imports.js';
import type { Section } from '../../store/cases/types.js';
import { NO_REQUIREMENT } from '../../store/state/likely-links.js';
import { digestOf, itemsOf, shown, splitDigests, TRACES } from './parts.js';
import type { ImportOptions, IncomingCase } from './types.js';

export interface Sides {
  incoming: IncomingCase;
  /** The case file's parts, and what an export in the incoming format makes of them. */
  own: Section[];
  exported: Section[];
  /** What the last import of this row saw. */
  record?: ImportRecord;
  /** The lines of the file's `Import conflict`. */
  unsettled: string[];
  /** Whether the file is just as `plan` wrote it. */
  isUntouched: boolean;
}

export interface Merged {
  /** As the case file is to have them. */
  taken: Section[];
  /** As the other side has them. */
  conflicts: Section[];
  /** The parts that only the case file changed. */
  kept: string[];
}

export function mergeParts(sides: Sides, prefer: ImportOptions['prefer']): Merged {
  const merged: Merged = { taken: [], conflicts: [], kept: [] };
  const theirsBefore = new Set(splitDigests(sides.record?.theirs ?? sides.incoming.revision));
  const changedSide = judge(sides, theirsBefore);
  for (const theirs of sides.incoming.parts) {
    const { name } = theirs;
    const ours = { name, items: itemsOf(sides.own, name) };
    const seen = { name, items: itemsOf(sides.exported, name) };
    const changed = changedSide(theirs, ours, seen);
    const winner = changed === 'both' ? prefer : changed;
    if (winner === 'theirs') merged.taken.push({ name, items: edited(ours.items, seen.items, theirs.items) });
    else if (winner === 'ours') merged.kept.push(name);
    else if (changed === 'both' && name === TRACES) {
      const items = [...new Set([...theirs.items, ...addedTo(ours, theirsBefore)])];
      merged.taken.push({ name, items });
      if (items.length > theirs.items.length) merged.kept.push(name);
    } else if (changed === 'both') merged.conflicts.push(theirs);
  }
  return merged;
}

/** Returns a function that tells who changed a part since the row was last imported, else since it was exported. */
function judge({ record, unsettled, isUntouched }: Sides, theirsBefore: Set<string>) {
  const oursBefore = new Set(splitDigests(record?.ours));
  return (their: Section, our: Section, seen: Section): 'theirs' | 'ours' | 'both' | undefined => {
    const [theirs, ours, exported] = [digestOf(their), digestOf(our), digestOf(seen)];
    if (theirs === exported || theirs === ours) return undefined;
    const isAsTheirsWas = theirsBefore.has(exported) || theirsBefore.has(ours);
    // An empty part has no digest, so an empty cell is an edit only where that side held what the file still has.
    if (their.items.length === 0) return isAsTheirsWas ? 'theirs' : undefined;
    const isUnsettled = unsettled.some((line) => line.startsWith(conflictLead(their.name)));
    if (theirsBefore.has(theirs) && !isUnsettled) return oursBefore.has(ours) ? undefined : 'ours';
    const isOursOld = isAsTheirsWas || oursBefore.has(ours) || (isUntouched && theirsBefore.size === 0);
    return isOursOld || our.items.length === 0 ? 'theirs' : 'both';
  };
}

/** The links that follow those which the other side had. Links do not exclude one another, so both sides' can stand. */
function addedTo({ name, items }: Section, theirsBefore: Set<string>): string[] {
  const last = items.findLastIndex((_, index) =>
    theirsBefore.has(digestOf({ name, items: items.slice(0, index + 1) })),
  );
  return items.slice(last + 1).filter((id) => !NO_REQUIREMENT.test(id));
}

export function conflictSection(conflicts: Section[], from: string): Section {
  const lines = conflicts.flatMap(({ name, items }) => items.map((item) => `${conflictLead(name)}${from}: ${item}`));
  return { name: IMPORT_CONFLICT, items: lines };
}

function conflictLead(name: string): string {
  return `${name}, in `;
}

/** Applies to `own` the edits that turn `seen`, its exported form, into `theirs`. */
function edited(own: string[], seen: string[], theirs: string[]): string[] {
  const ownAt = pairUp(own.map(comparable), seen.map(comparable));
  const items = pairUp(seen.map(shown), theirs.map(shown)).flatMap((was = -1, index) => {
    const [item = '', before, written] = [theirs[index], seen[was], own[ownAt[was] ?? -1]];
    if (before !== undefined && shown(before) === shown(item)) return written ?? [];
    return written === undefined ? item : withCodeOf(written, item);
  });
  // What the export did not show cannot have been deleted there.
  const exported = new Set(ownAt);
  for (const [index, item] of own.entries()) if (!exported.has(index)) items.splice(index, 0, item);
  return items;
}

/** Gherkin gives a step a keyword, a subject and a small letter. */
function comparable(item: string): string {
  return shown(item)
    .toLowerCase()
    .replace(/^(?:given|when|then|and|but|you) /, '');
}

/** A cell shows no code marks, so a reworded item gets back those whose words it still has, once and whole. */
function withCodeOf(before: string, item: string): string {
  const spans = splitCode(before, { escapes: false }).filter(({ code }) => code);
  return spans.reduce((text, span) => {
    const [head = '', tail, more] = text.split(shown(span.text));
    const isWhole = /(?:^|[\s("])$/.test(head) && /^(?:$|[\s)",;]|\.$|\. )/.test(tail ?? '_');
    return isWhole && more === undefined && !item.includes('`') && head.split('`').length % 2
      ? head + span.text + tail
      : text;
  }, item);
}
