import { groupBy, groupsOf } from '../../../core/group-by.js';
import { briefOf } from '../../../drafting/brief.js';
import { BUILT_IN, type Split } from '../../../drafting/job.js';
import { candidatesOf } from '../../../store/identity/candidates.js';
import type { Tracked } from '../../../store/identity/types.js';
import { mostAlike, wordingHash } from '../../../store/identity/wording.js';
import type { Baseline } from './baseline.js';
import { FINDINGS_A_REQUIREMENT, type Part, showExisting } from './evidence.js';
import { joinDrafts } from './join.js';
import { type Piece, sectionName } from './pieces.js';
import type { FullDraft } from './schema.js';
import { planTask } from './task.js';

/** A piece, or a requirement to draft in it, with the characters that it adds to a brief. */
interface Load {
  piece: Piece;
  id?: string;
  text: number;
  work: number;
}

/** The characters that a piece takes in a brief, with its place and the marks of its candidates. */
type Measure = (piece: Piece) => number;

/** More than this makes too long an answer, whatever the context holds. */
const MOST_REQUIREMENTS = 80;
/** Of a brief that cannot hold the whole text, the share for text from other sections. */
const CONTEXT_SHARE = 0.3;
const LEAST_ROOM = 2000;
const OPENING_PIECES = 4;
/** The characters of a mark in the text, and of a requirement's id and place in its list. */
const MARK = 10;
const LISTING = 50;

/** Divides by section what `model` has yet to draft. On a first run each piece of text is in some part's scope. */
export function splitPlan(baseline: Baseline, maxCharacters: number, model?: string): Split<FullDraft> {
  const { all } = baseline.gathered;
  const { pieces, homeOf } = baseline.text;
  const isFirst = all.every(({ known }) => !isDrafted(known?.drafted, model));
  const overhead = JSON.stringify(
    briefOf(planTask(() => baseline, { ids: new Set(), sections: [], pieces: [] })),
  ).length;
  const room = Math.max(LEAST_ROOM, maxCharacters - overhead);
  const marks = groupBy(candidatesOf(baseline.gathered), homeOf);
  const textSize = (piece: Piece) => JSON.stringify(piece.text).length + MARK * (1 + (marks.get(piece)?.length ?? 0));
  const text = sum(pieces.map(textSize));
  const loads = loadsOf(pendingOf(baseline, model), baseline, textSize);
  const sections = groupsOf(loads, ({ piece }) => sectionName(piece)).filter(
    (run) => isFirst || run.some(({ id }) => id),
  );
  const work = sum(loads.map((load) => load.work));
  const holdsAll = text + work <= room || text <= room / 2;
  const sizeOf = (load: Load) => load.text + load.work;
  const groups = holdsAll
    ? pack(sections, room - text, (load) => load.work)
    : pack(sections, room * (1 - CONTEXT_SHARE), sizeOf);
  const parts = groups.map(
    (group): Part => ({
      ids: new Set(group.flatMap(({ id }) => id ?? [])),
      sections: [...new Set(group.map(({ piece }) => sectionName(piece)))],
      pieces: holdsAll ? pieces : withContext(group, pieces, room - sum(group.map(sizeOf)), textSize),
    }),
  );
  const isWhole = isFirst && parts.length === 1;
  return {
    parts: parts.map((part) => planTask(() => baseline, isWhole ? undefined : part)),
    join: joinDrafts,
  };
}

function isDrafted(drafted: { drafter: string } | undefined, model?: string): boolean {
  return drafted !== undefined && (!model || drafted.drafter === model);
}

/** New and reworded requirements, and those of a stale case that a drafter wrote and may rewrite. */
function pendingOf({ gathered, existing }: Baseline, model?: string): Tracked[] {
  const stale = existing.filter(({ isEdited, view }) => !isEdited && view.review && view.drafter !== BUILT_IN);
  const due = new Set(stale.flatMap(({ view }) => view.requirementIds));
  return [...gathered.byId.values()].filter(
    ({ requirement, known, wording }) =>
      !isDrafted(known?.drafted, model) || known?.drafted?.hash !== wordingHash(wording) || due.has(requirement.id),
  );
}

function loadsOf(pending: Tracked[], { existing, text: { pieces, homeOf } }: Baseline, textSize: Measure): Load[] {
  const homes = groupBy(pending, ({ requirement }) => homeOf(requirement) ?? pieces[0]);
  const planned = groupBy(existing, ({ view }) => view.requirementIds[0]);
  const workOf = (id: string) =>
    MARK + LISTING + FINDINGS_A_REQUIREMENT + JSON.stringify(planned.get(id)?.map(showExisting) ?? []).length;
  return pieces.flatMap((piece) => [
    { piece, text: textSize(piece), work: piece.isHeading ? sectionName(piece).length : 0 },
    ...(homes.get(piece) ?? []).map(({ requirement: { id } }) => ({ piece, id, text: 0, work: workOf(id) })),
  ]);
}

/** A section stays in one part unless it is too large for any. */
function pack(sections: Load[][], room: number, sizeOf: (load: Load) => number): Load[][] {
  const fits = (loads: Load[]) =>
    sum(loads.map(sizeOf)) <= room && loads.filter(({ id }) => id).length <= MOST_REQUIREMENTS;
  const groups: Load[][] = [];
  for (const loads of sections.flatMap((section) => (fits(section) ? [section] : section.map((load) => [load])))) {
    const last = groups.at(-1);
    if (last && fits([...last, ...loads])) last.push(...loads);
    else groups.push([...loads]);
  }
  return groups;
}

/** A part's own pieces, with the opening and the text most like theirs, up to `room` more characters. */
function withContext(own: Load[], pieces: Piece[], room: number, textSize: Measure): Piece[] {
  const chosen = new Set(own.map(({ piece }) => piece));
  const headings = groupBy(pieces, (piece) => (piece.isHeading ? sectionName(piece) : undefined));
  const prose = pieces.filter(({ isHeading }) => !isHeading);
  const related = mostAlike(prose, ({ text }) => text, [...chosen].map(({ text }) => text).join(' '), Number.MIN_VALUE);
  let left = room;
  for (const piece of [...pieces.slice(0, OPENING_PIECES), ...related]) {
    const [heading = piece] = headings.get(sectionName(piece)) ?? [];
    const added = [...new Set([heading, piece])].filter((each) => !chosen.has(each));
    const size = sum(added.map(textSize));
    if (size > left) continue;
    left -= size;
    for (const each of added) chosen.add(each);
  }
  return pieces.filter((piece) => chosen.has(piece));
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
