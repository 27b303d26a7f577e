import { oneLine, plain } from '../../../../core/text.js';
import type { TableRow } from '../../../documents/types.js';
import type { Transition } from '../../notations.js';
import { containing, exactly } from '../../vocabulary/patterns.js';
import { arrowTransitions } from './arrows.js';
import { type Entry, type Mark, markReader } from './marks.js';
import {
  ABOUT_STATES,
  between,
  describeTransition,
  EDGE,
  markFinals,
  RULED_OUT,
  stateKey,
  statesIn,
} from './transition.js';

const STATE = '(?:states?|status(?:es)?|state\\(s\\))';
const COLUMNS = {
  from: exactly(
    `from(?: ${STATE})?, (?:current|source|start(?:ing)?|initial|old|previous|present) ${STATE}, current, source, ${STATE}`,
  ),
  to: exactly(
    `to(?: ${STATE})?, (?:(?:allowed|valid|possible) )?(?:next|target|new|end|resulting|destination)(?: ${STATE})?`,
    '(?:allowed|valid|possible) (?:transitions?|targets?|to)(?: to)?, (?:can |may )?(?:transitions?|moves?|go(?:es)?) to',
  ),
  event: containing('events?, triggers?, triggered by, command, when, cause, input, operation, transition, ^actions?$'),
  guard: containing('guards?, (?:pre-?)?conditions?, requires'),
  actor: containing('actors?, who, roles?, ^by$, (?:performed|initiated) by'),
  effect: containing('effects?, post-?conditions?, outputs?, ^actions?$'),
  allowed: exactly('(?:allowed|valid|permitted|legal)\\??'),
};
const CORNER = /^(?:from|current|state|status)\b.{0,12}[\\/→↓].{0,12}\b(?<across>to|next|target|event|action|trigger)/i;
const NO_CHANGE = /^(?:ignored?|error|no-?op)$/i;
const EMPTY = /^(?:[-–—]*|none|n\/a)$/i;

type Read = (row: TableRow) => Transition[];

function titleOf(heading: string): string {
  return oneLine(
    plain(heading)
      .replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, ' ')
      .replace(/^→ ?/, ''),
  );
}

/** One row for each transition, or for each state with the states that may follow it. */
function listReader(rows: TableRow[], titles: string[], topic: string): Read | undefined {
  const taken = new Set<number>();
  const [from, to, allowed, event, guard, actor, effect] = (
    ['from', 'to', 'allowed', 'event', 'guard', 'actor', 'effect'] as const
  ).map((column) => {
    const index = titles.findIndex((title, at) => !taken.has(at) && COLUMNS[column].test(title));
    taken.add(index);
    return index;
  });
  const cell = (row: TableRow, index = -1): string | undefined => {
    const text = oneLine(row.cells[index] ?? '');
    return EMPTY.test(text) ? undefined : text;
  };
  const sided = from !== -1 && to !== -1;
  if (!ABOUT_STATES.test(`${topic} ${titles.join(' ')}`) || (!sided && !/transition|from.*to/i.test(titles[0] ?? '')))
    return undefined;
  const markOf = markReader(rows.map((row) => cell(row, allowed) ?? ''));
  let above: string[] | undefined;
  return (row) => {
    // A merged cell reaches us empty, and means the state above it.
    const sources = row.cells[from ?? -1] === '' && above ? above : statesIn(row.cells[from ?? -1] ?? '');
    above = sources;
    const cause = !sided && event === 0 ? titles.findIndex((title, at) => at > 0 && COLUMNS.event.test(title)) : event;
    const details = {
      event: cell(row, cause),
      guard: cell(row, guard),
      actor: cell(row, actor),
      effect: cell(row, effect),
      forbidden:
        allowed === -1
          ? RULED_OUT.test(topic) && !/\b(?:and|vs)\b|[&/]/.test(topic)
          : markOf(cell(row, allowed)).verdict === 'no',
    };
    if (!sided) return arrowTransitions(row.cells[0] ?? '', 'transition').map((move) => ({ ...move, ...details }));
    return between(sources ?? [], statesIn(row.cells[to ?? -1] ?? '') ?? [], details);
  };
}

/** States down the side. Across the top are states with marks in the cells, or events with states in the cells. */
function matrixReader(rows: TableRow[], header: string[], topic: string): Read | undefined {
  const stateOf = (text = ''): string | undefined => statesIn(text.replace(/^(?:to|from):? /i, ''))?.[0];
  const known = new Set(rows.map(({ cells }) => stateKey(stateOf(cells[0]) ?? '')));
  const isKnown = (text: string): boolean => known.has(stateKey(stateOf(text) ?? '?')) && stateOf(text) !== EDGE;
  const [corner = '', ...across] = header;
  const body = rows.flatMap(({ cells }) => cells.slice(1));
  const markOf = markReader(body);
  const worded = body.filter((cell) => markOf(cell).verdict === 'words');
  const byState = across.filter(isKnown).length * 2 >= across.length;
  const byEvent = worded.length > 1 && worded.filter(isKnown).length * 2 > worded.length;
  const declared = CORNER.test(plain(corner));
  if (across.length < 2 || !(declared || ABOUT_STATES.test(`${topic} ${corner}`)) || !(byState || byEvent))
    return undefined;
  if (!byState && !declared && !COLUMNS.from.test(titleOf(corner))) return undefined;
  return ({ cells }) =>
    across.flatMap((heading, at) => {
      const from = stateOf(cells[0]);
      const mark = markOf(cells[at + 1]);
      const to = stateOf(byState ? heading : mark.note);
      if (!from || !to || to === EDGE) return [];
      if (byState) return markedTransition(from, to, mark);
      return mark.verdict === 'words' && !RULED_OUT.test(to) && !NO_CHANGE.test(to)
        ? [{ from, to, event: heading }]
        : [];
    });
}

function markedTransition(from: string, to: string, { verdict, note }: Mark): Transition[] {
  if (verdict === 'no' || RULED_OUT.test(note))
    return stateKey(from) === stateKey(to) ? [] : [{ from, to, forbidden: true }];
  return verdict === 'yes' || verdict === 'words' ? [{ from, to, event: note || undefined }] : [];
}

/** The transitions of each row. Empty for a table of anything else. */
export function transitionEntries(rows: TableRow[]): Entry[] {
  const { header = [], section = [] } = rows[0] ?? {};
  const topic = section.at(-1) ?? '';
  const about = ABOUT_STATES.test(section.slice(-3).join(' ')) ? `${topic} states` : topic;
  const tried = [listReader(rows, header.map(titleOf), about), matrixReader(rows, header, about)].map((read) =>
    rows.flatMap((row) => {
      const facts = read?.(row) ?? [];
      return facts.length > 0 ? [{ row, transitions: facts, text: facts.map(describeTransition).join('; ') }] : [];
    }),
  );
  const entries = tried.find(({ length }) => length * 2 >= rows.length) ?? [];
  markFinals(entries.flatMap(({ transitions }) => transitions));
  return entries;
}
