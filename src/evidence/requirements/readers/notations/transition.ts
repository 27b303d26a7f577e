import { plain } from '../../../../core/text.js';
import type { Transition } from '../../notations.js';
import { containing, exactly } from '../../vocabulary/patterns.js';

/** Stands for the start as `from`, and for the end as `to`. */
export const EDGE = '[*]';
export const ANY_STATE = '*';

export const ABOUT_STATES = containing('states?, status(?:es)?, transitions?, life[- ]?cycles?, state-?machines?, fsm');
export const RULED_OUT = containing('invalid, illegal, forbidden, disallowed, prohibited, not (?:allowed|permitted)');
export const ARROW = /\s?(?:-{1,2}>|=>|[→⟶➔➜⇒])\s?/;

const ANY = exactly('\\*, (?:any|all)(?: [\\w -]{1,30})?');
const NOWHERE = exactly(
  '[-–—∅]{0,3}, \\[\\*\\], none, n/a, null, nothing, (?:none )?\\W{0,3}(?:terminal|final)(?: state)?',
);
const ASIDE_ONLY = /^\((?:start|initial|new|none|end|created?|terminal|final)\b[^()]*\)$/i;
const ASIDE = / ?\([^()]{0,200}\)/g;
const SEPARATOR = /\s?[,/|\n]\s?(?:or |and )?| or | and /;
const NAME = /^[\p{L}][\p{L}\p{N}_.-]*(?: [\p{L}\p{N}_-]+){0,3}$/u;
const LONGEST_LIST = 400;

/** Tells `IN_REVIEW`, `InReview` and "in review" for the same state. */
export function stateKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replace('cancelled', 'canceled');
}

/** The states that a cell or one side of an arrow names. Undefined where it holds anything else. */
export function statesIn(text: string): string[] | undefined {
  if (text.length > LONGEST_LIST) return undefined;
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
  return names.every((name) => NAME.test(name)) ? names : undefined;
}

/** Every way from one of `sources` to one of `targets`. */
export function between(sources: string[], targets: string[], details: Partial<Transition> = {}): Transition[] {
  return sources.flatMap((from) =>
    targets.flatMap((to) => (from === EDGE && to === EDGE ? [] : [{ ...details, from, to }])),
  );
}

/** Marks the first move into each state that has no way out, unless it is one of the `open` ones. */
export function markFinals(moves: Transition[], open: string[] = []): void {
  const allowed = moves.filter(({ forbidden, to }) => !forbidden && to !== EDGE);
  const ways = new Set(allowed.map(({ from }) => from));
  const left = new Set([...ways, ...open].map(stateKey));
  if (left.has(ANY_STATE) || ways.size < 2) return;
  for (const move of allowed) {
    move.final = !left.has(stateKey(move.to));
    left.add(stateKey(move.to));
  }
}

export function describeTransition({ from, to, event, guard, forbidden }: Transition): string {
  const cause = [event, guard && `[${guard}]`].filter(Boolean).join(' ');
  const move = `${from === EDGE ? '(start)' : from} → ${to === EDGE ? '(end)' : to}`;
  return `${move}${cause && `: ${cause}`}${forbidden ? ' (forbidden)' : ''}`;
}
