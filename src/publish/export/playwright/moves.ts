// The vocabulary of the Playwright export and the explorer. Sentences and drafters give moves, and never code.

import {
  acceptNext,
  choose,
  countSeen,
  dismissNext,
  fillWhole,
  hasFocus,
  isStored,
  seenLines,
  tick,
  timesSeen,
  untick,
} from './helpers.js';

/** One kind of move. A script's line and the explorer's run are both made from this. */
export interface Kind {
  /** A method of Playwright's, or a helper that takes the target first. That of a check reads the page. */
  run: string | ((target: never, value: string) => unknown);
  /** The move's value is an `argument` of `run`, or what `run` is `expected` to give. */
  value?: 'argument' | 'expected';
  /** The target of a move that names no element. Without it, the move needs one. */
  on?: 'page' | 'keyboard' | 'body';
  /** `run` counts how often a thing is there, so a check can ask for more than before. */
  counts?: boolean;
  /** Playwright's own assertion of what `run` gives, which a script uses. */
  matcher?: string;
}

const ACTIONS = {
  goto: { run: 'goto', value: 'argument', on: 'page' },
  reload: { run: 'reload', on: 'page' },
  click: { run: 'click' },
  dblclick: { run: 'dblclick' },
  hover: { run: 'hover' },
  fill: { run: fillWhole, value: 'argument' },
  select: { run: choose, value: 'argument' },
  check: { run: tick },
  uncheck: { run: untick },
  press: { run: 'press', value: 'argument', on: 'keyboard' },
  blur: { run: 'blur' },
  accept: { run: acceptNext, on: 'page' },
  dismiss: { run: dismissNext, on: 'page' },
} satisfies Record<string, Kind>;

const CHECKS = {
  shows: { run: timesSeen, value: 'argument', on: 'body', counts: true },
  visible: { run: countSeen, counts: true },
  count: { run: countSeen, value: 'expected' },
  items: { run: seenLines, value: 'expected' },
  value: { run: 'inputValue', value: 'expected', matcher: 'toHaveValue' },
  checked: { run: 'isChecked', matcher: 'toBeChecked' },
  enabled: { run: 'isEnabled', matcher: 'toBeEnabled' },
  focused: { run: hasFocus, matcher: 'toBeFocused' },
  url: { run: 'url', value: 'expected', on: 'page', matcher: 'toHaveURL' },
  stored: { run: isStored, value: 'argument', on: 'page' },
} satisfies Record<string, Kind>;

export const KINDS: Record<keyof typeof ACTIONS | keyof typeof CHECKS, Kind> = { ...ACTIONS, ...CHECKS };
export const KIND_NAMES = Object.keys(KINDS) as Move['do'][];

export interface Move {
  do: keyof typeof KINDS;
  /** As a case file holds it. */
  selector?: string;
  /** What the sentence calls the element, such as `the "Save" button`. */
  element?: string;
  /** May hold `{{unique}}`, and `{{NAME}}` for a secret. */
  value?: string;
  not?: boolean;
  /** The check may have held before the action too, since its result says that nothing changes. */
  stays?: boolean;
  /** A drafter gave the selector without having seen its element, so no match is no verdict. */
  guess?: boolean;
  /** A drafter's new selector for a check that was judged before. It counts only while the old one fits nothing. */
  instead?: string;
  /** The action made the check hold, and must do so in every run. */
  changes?: boolean;
  /** The address at which the check is made, where the action was on another page. */
  at?: string;
}

/** A precondition, a step or an expected result. A `checklist` line is all three at once. */
export interface Part {
  kind: 'given' | 'step' | 'result' | 'checklist';
  /** Such as `step 2`. */
  id: string;
  text: string;
  /** Absent until it is automated. */
  moves?: Move[];
  /** The number of the step that it is, or follows. */
  step?: number;
  /** The result is assumed, and no source states it. */
  inferred?: boolean;
}

export function isCheck(move: Move): boolean {
  return move.do in CHECKS;
}

/** Whether a check expects the elements themselves, so that a selector which fits nothing contradicts it. */
export function isAboutElements(check: Move): boolean {
  return check.do === 'visible' || check.do === 'count' || check.do === 'items';
}

export function takesElement(move: Move): boolean {
  return KINDS[move.do].on !== 'page';
}

export function needsElement(move: Move): boolean {
  return !KINDS[move.do].on || (takesElement(move) && move.element !== undefined);
}

export function movesOf(parts: Part[]): Move[] {
  return parts.flatMap(({ moves = [] }) => moves);
}

/**
 * The action before which a check must not have held yet: the last one of the steps that does more than load a page.
 * A check that is made `at` another page looks there before the first.
 */
export function actionBefore(check: Move, parts: Part[]): Move | undefined {
  const all = movesOf(parts);
  const tested = movesOf(parts.filter(({ kind }) => kind === 'step' || kind === 'checklist'));
  const earlier = all.slice(0, all.indexOf(check));
  const actions = earlier.filter((move) => tested.includes(move) && !isCheck(move) && takesElement(move));
  return actions.at(check.at ? 0 : -1);
}

/** Whether a check says that something did not happen, which shows only after a while. */
export function needsTime(check: Move, { moves = [] }: Part): boolean {
  return Boolean(check.stays || check.not) && !moves.some(({ changes }) => changes);
}
