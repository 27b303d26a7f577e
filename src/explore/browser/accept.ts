// A drafter says how to carry a case out. It cannot change what the case enters or expects.
import { z } from 'zod';
import { plain } from '../../core/text.js';
import { QUOTED, unquoted } from '../../publish/export/playwright/literal.js';
import { callsOf, isPositional, selectorOf } from '../../publish/export/playwright/locator.js';
import {
  actionBefore,
  isAboutElements,
  isCheck,
  KINDS,
  type Move,
  movesOf,
  needsElement,
  type Part,
  takesElement,
} from '../../publish/export/playwright/moves.js';
import type { Secrets } from '../secrets.js';
import { blocked } from '../verdict.js';
import { DRAFT, type Draft } from './brief.js';

type DraftPart = Draft['parts'][number];

export class DraftProblem extends Error {
  override readonly name = 'DraftProblem';
}

const MOST_MOVES = 60;
const LONGEST_VALUE = 20_000;
const FOR_A_VIEW = /^(?:goto|reload|hover)$/;

export interface DraftContext {
  /** The case's parts, with the moves that their own words give. */
  read: Part[];
  /** By id, the checks that a run has already judged the case by. */
  kept: Map<string, Move[]>;
  /** All that the case says. */
  words: string;
  secrets: Secrets;
}

/** `parts` with the draft's moves. Throws a `DraftProblem` that the drafter can mend. */
export function acceptDraft(answer: unknown, parts: Part[], context: DraftContext): Part[] {
  const { data: draft, error } = DRAFT.safeParse(answer);
  if (!draft) throw new DraftProblem(z.prettifyError(error));
  if (draft.blocked) throw blocked(`The drafter could not run it: ${draft.blocked}`);
  const unknown = draft.parts.find(({ id }) => !parts.some((part) => part.id === id));
  if (unknown) throw new DraftProblem(`The case has no part "${unknown.id}".`);
  const drafted = parts.map((part) => {
    const given = draft.parts.find(({ id }) => id === part.id);
    return given ? inPart(part, () => ({ ...part, moves: movesFor(part, given, context) })) : structuredClone(part);
  });
  const moves = movesOf(drafted);
  if (moves.length > MOST_MOVES) throw new DraftProblem(`A case may have ${MOST_MOVES} moves.`);
  // A check that the case's words gave follows the name that the drafter made unique.
  for (const { value } of moves.filter((move) => move.do === 'fill' && move.value?.includes('{{unique}}'))) {
    for (const check of moves) if (isCheck(check) && check.value === bare(value)) check.value = value;
  }
  for (const part of drafted) inPart(part, () => requireCaseValues(part, drafted, context.words));
  return drafted;
}

function inPart<Result>({ id }: Part, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof DraftProblem ? new DraftProblem(`In "${id}": ${error.message}`) : error;
  }
}

function movesFor(part: Part, given: DraftPart, { read, kept, secrets }: DraftContext): Move[] {
  const [own] = read.find(({ id }) => id === part.id)?.moves ?? [];
  if (given.skip) {
    if (part.kind === 'result' && part.inferred && !own && !kept.get(part.id)?.length) return [];
    throw new DraftProblem('only an inferred result that no page shows may be skipped.');
  }
  if (given.stays && !plain(part.text).toLowerCase().includes(plain(given.stays).toLowerCase()))
    throw new DraftProblem('"stays" must quote the words of the part that say so.');
  // A look on the way, in a step, is no proof of anything, so it need not change.
  const stays =
    Boolean(given.stays) ||
    part.kind === 'given' ||
    (part.kind === 'step' && read.some(({ kind }) => kind === 'result'));
  const moves = given.moves.map((move) => moveOf(move, stays, secrets));
  const checks = moves.filter(isCheck);
  for (const check of checks) if (check.selector && !given.sure) check.guess = true;
  const fault = shapeFault(part, moves);
  if (fault) throw new DraftProblem(fault);
  const earlier = kept.get(part.id) ?? [];
  if (earlier.length > 0 && JSON.stringify(checks.map(assertionOf)) !== JSON.stringify(earlier.map(assertionOf)))
    throw new DraftProblem(
      'its checks have been judged, and cannot change, except for a selector that no longer fits.',
    );
  const asJudged = (move: Move) => {
    const judged = earlier[checks.indexOf(move)];
    return judged ? { ...judged, instead: move.selector === judged.selector ? undefined : move.selector } : move;
  };
  if (earlier.length > 0) return moves.map(asJudged);
  return own && part.kind !== 'given' ? withOwn(own, moves) : moves;
}

function shapeFault({ kind }: Part, moves: Move[]): string | undefined {
  if (kind === 'given') return undefined;
  if (kind !== 'result') return moves.length === 0 ? 'it needs a move.' : undefined;
  if (!moves.some(isCheck)) return 'it needs a check. To see the page first, leave the part out.';
  return moves.every((move) => isCheck(move) || FOR_A_VIEW.test(move.do))
    ? undefined
    : 'a result may not act on the page.';
}

/** What a check asserts. Its selector is part of that only where the elements themselves are what is expected. */
function assertionOf(check: Move): unknown[] {
  const { do: kind, selector, value = '', not = false } = check;
  return [kind, value, not, isAboutElements(check) ? selector : Boolean(selector)];
}

/** Where the words give a move for certain, a drafter may only say where it is made, and add actions around it. */
function withOwn(own: Move, moves: Move[]): Move[] {
  const same = moves.find(
    (move) => move.do === own.do && Boolean(move.not) === Boolean(own.not) && bare(move.value) === bare(own.value),
  );
  if (!same || (needsElement(own) && !same.selector)) {
    const what = `${own.not ? 'not ' : ''}${own.do}${own.value === undefined ? '' : ` ${JSON.stringify(own.value)}`}`;
    throw new DraftProblem(
      `its words give the move ${what}, which must stay, with a selector if they name an element.`,
    );
  }
  if (!isCheck(own)) return moves;
  return moves.flatMap((move) => (move === same ? [{ ...same, stays: own.stays }] : isCheck(move) ? [] : [move]));
}

function moveOf(given: DraftPart['moves'][number], stays: boolean, secrets: Secrets): Move {
  const isNone = given.do === 'count' && given.value === '0' && !given.not;
  const move: Move = isNone ? { do: 'visible', not: true } : { do: given.do, not: given.not || undefined };
  if (KINDS[move.do].value) move.value = secrets.named(valueIn(given));
  if (move.not && (!isCheck(move) || /count|items/.test(move.do))) throw new DraftProblem(`${move.do} takes no "not".`);
  if (given.selector && takesElement(move)) move.selector = exactSelector(secrets.named(given.selector));
  else if (needsElement(move)) throw new DraftProblem(`${move.do} needs a selector.`);
  return isCheck(move) && stays ? { ...move, stays } : move;
}

function valueIn({ do: kind, value, times }: DraftPart['moves'][number]): string {
  const isUsable = kind === 'count' ? /^\d+$/.test(value ?? '') : value?.trim() || /fill|value/.test(kind);
  if (value === null || !isUsable) throw new DraftProblem(`${kind} needs a value.`);
  if (value.length * (times ?? 1) > LONGEST_VALUE)
    throw new DraftProblem(`a value may have ${LONGEST_VALUE} characters.`);
  return value.repeat(Math.max(1, times ?? 1));
}

function exactSelector(given: string): string {
  const calls = /[\0\r\n]/.test(given) ? undefined : callsOf(given);
  if (!calls) throw new DraftProblem(`${given} is not CSS, or a chain of finders with literal arguments.`);
  if (isPositional(calls)) throw new DraftProblem(`${given} is positional.`);
  return selectorOf(
    calls.map((call) => {
      const isNamed =
        call.method === 'getByRole' ? call.options?.name !== undefined : /^getBy(?!TestId)/.test(call.method);
      return isNamed ? { ...call, options: { ...call.options, exact: call.options?.exact ?? true } } : call;
    }),
  );
}

/** The values that a result gives must be checked, and text that is said to be absent must come from somewhere. */
function requireCaseValues(part: Part, parts: Part[], words: string): void {
  const checks = part.moves?.filter(isCheck) ?? [];
  if (checks.length === 0 || !/result|checklist/.test(part.kind)) return;
  const said = (moves: Move[]) =>
    moves
      .flatMap(({ value, selector, element }) => [
        bare(value),
        element,
        ...(callsOf(selector) ?? []).flatMap(({ first, options }) => [first, ...Object.values(options ?? {})]),
      ])
      .join('\n');
  const checked = said(part.kind === 'checklist' ? movesOf(parts) : checks);
  // In a requirement's sentence, a code span is as often a name from the code as a text on the page.
  const quotes = (part.text.match(new RegExp(QUOTED, 'g')) ?? []).filter(
    (each) => part.kind === 'result' || each[0] !== '`',
  );
  const elsewhere = `${checked}\n${words.replace(part.text, '')}`.match(/\d+(?:[.,]\d+)*/g);
  const numbers = part.kind === 'result' ? (part.text.match(/\d+(?:[.,]\d+)*/g) ?? []) : [];
  const missing =
    quotes
      .map((each) => bare(unquoted(each)))
      .find((value) => !/[<{[]/.test(value) && !checked.includes(value.trim())) ??
    numbers.find((number) => !elsewhere?.includes(number));
  if (missing !== undefined) throw new DraftProblem(`it says ${JSON.stringify(missing)}, which no check has.`);
  const known = `${words}\n${said(movesOf(parts).filter((move) => !isCheck(move) || !move.not))}`;
  const invented = checks.find(
    (check) =>
      check.not && check.value && !known.includes(bare(check.value)) && (check.stays || !actionBefore(check, parts)),
  );
  if (invented)
    throw new DraftProblem(
      `neither the case nor a move has ${JSON.stringify(invented.value)}, so its absence proves nothing.`,
    );
}

function bare(value = ''): string {
  return value.replace(/[ _-]?\{\{unique\}\}/g, '');
}
