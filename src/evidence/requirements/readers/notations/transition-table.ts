import { oneLine, plain } from '../../../../core/text.js';
import type { TableRow } from '../../../documents/types.js';
import type { Transition } from '../../notations.js';
import { containing, exactly } from '../../vocabulary/patterns.js';
import { type Entry, markReader } from './marks.js';
import { ANY_STATE, describeTransition, EDGE, markFinals } from './transition.js';

const STATE = '(?:states?|status(?:es)?|state\\(s\\))';
const COLUMNS = {
  from: exactly(
    `from(?: ${STATE})?, (?:current|source|start(?:ing)?|initial|old|previous|present) ${STATE}, current, source, ${STATE}`,
  ),
  to: exactly(
    `to(?: ${STATE})?, (?:(?:allowed|valid|possible) )?(?:next|target|new|end|resulting|destination)(?: ${STATE})?`,
    '(?:allowed|valid|possible) (?:transitions?|targets?|to)(?: to)?, (?:can |may )?(?:transitions?|moves?|go(?:es)?) to',
  ),
  allowed: exactly('(?:allowed|valid|permitted|legal)\\??'),
  event: containing('events?, triggers?, triggered by, command, when, cause, input, operation, transition, ^actions?$'),
  guard: containing('guards?, (?:pre-?)?conditions?, requires'),
  actor: containing('actors?, who, roles?, ^by$, (?:performed|initiated) by'),
  effect: containing('effects?, post-?conditions?, outputs?, ^actions?$'),
};
const ABOUT_STATES = containing('states?, status(?:es)?, transitions?, life[- ]?cycles?, state-?machines?, fsm');
const RULED_OUT = containing('invalid, illegal, forbidden, disallowed, prohibited, not (?:allowed|permitted)');
const ANY = exactly('\\*, (?:any|all)(?: [\\w -]{1,30})?');
const NOWHERE = exactly(
  '[-–—∅]{0,3}, \\[\\*\\], none, n/a, null, nothing, (?:none )?\\W{0,3}(?:terminal|final)(?: state)?',
);
const ASIDE_ONLY = /^\((?:start|initial|new|none|end|created?|terminal|final)\b[^()]*\)$/i;
const ASIDE = / ?\([^()]{0,200}\)/g;
const SEPARATOR = /\s?[,/|\n]\s?(?:or |and )?| or | and /;
const NAME = /^[\p{L}][\p{L}\p{N}_.-]*(?: [\p{L}\p{N}_-]+){0,3}$/u;
const LONGEST_LIST = 400;
const EMPTY = /^(?:[-–—]*|none|n\/a)$/i;

type Column = keyof typeof COLUMNS;

function titleOf(heading: string): string {
  return oneLine(
    plain(heading)
      .replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, ' ')
      .replace(/^→ ?/, ''),
  );
}

/** The moves of each row: one transition, or a state with the states that may follow it. Empty for any other table. */
export function transitionEntries(rows: TableRow[]): Entry[] {
  const { header = [], section = [] } = rows[0] ?? {};
  const titles = header.map(titleOf);
  const columns = columnsOf(titles);
  const isAboutStates = ABOUT_STATES.test([...section.slice(-3), ...titles].join(' '));
  if (!isAboutStates || !columns.has('from') || !columns.has('to')) return [];
  const cell = ({ cells }: TableRow, column: Column): string => oneLine(cells[columns.get(column) ?? -1] ?? '');
  const markOf = markReader(rows.map((row) => cell(row, 'allowed')));
  const topic = section.at(-1) ?? '';
  const listsForbidden = RULED_OUT.test(topic) && !/\b(?:and|vs)\b|[&/]/.test(topic);
  let sources: string[] = [];
  const moves = rows.map((row) => {
    // A merged cell reaches us empty, and means the state above it.
    if (cell(row, 'from') || sources.length === 0) sources = statesIn(cell(row, 'from'));
    const [event, guard, actor, effect] = (['event', 'guard', 'actor', 'effect'] as const).map((column) =>
      EMPTY.test(cell(row, column)) ? undefined : cell(row, column),
    );
    const forbidden = columns.has('allowed') ? markOf(cell(row, 'allowed')).verdict === 'no' : listsForbidden;
    const targets = statesIn(row.cells[columns.get('to') ?? -1] ?? '');
    return sources
      .flatMap((from) => targets.map((to): Transition => ({ from, to, event, guard, actor, effect, forbidden })))
      .filter(({ from, to }) => from !== EDGE || to !== EDGE);
  });
  markFinals(moves.flat());
  const entries = rows.flatMap((row, at): Entry[] => {
    const transitions = moves[at] ?? [];
    return transitions.length > 0 ? [{ row, transitions, text: transitions.map(describeTransition).join('; ') }] : [];
  });
  return entries.length * 2 >= rows.length ? entries : [];
}

/** No column is taken twice, and the earlier of `COLUMNS` chooses first. */
function columnsOf(titles: string[]): Map<Column, number> {
  const columns = new Map<Column, number>();
  for (const [column, pattern] of Object.entries(COLUMNS)) {
    const index = titles.findIndex((title, at) => pattern.test(title) && ![...columns.values()].includes(at));
    if (index !== -1) columns.set(column as Column, index);
  }
  return columns;
}

/** The states that a cell names. None where it holds anything else. */
function statesIn(text: string): string[] {
  if (text.length > LONGEST_LIST) return [];
  const whole = plain(text)
    .replace(/["“”']/g, '')
    .trim();
  const bare = whole
    .replace(ASIDE, '')
    .replace(/^[^\p{L}\p{N}*[]+(?=\p{L})/u, '')
    .trim();
  if (ASIDE_ONLY.test(whole) || NOWHERE.test(bare)) return [EDGE];
  if (ANY.test(bare)) return [ANY_STATE];
  const names = bare
    .split(SEPARATOR)
    .map((name) => name.replace(/^[→\s]+|\.$/g, ''))
    .filter(Boolean);
  return names.every((name) => NAME.test(name)) ? names : [];
}
