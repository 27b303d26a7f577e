import { addDraft, type Context, type Draft, fitsOneStatement, type Reader } from '../draft.js';
import { boldRuns, type Excerpt, slice, stretch } from '../excerpt.js';
import { flatten, type Part } from '../outline.js';
import { SCENARIO_TITLE } from '../vocabulary/headings.js';
import { type Dialect, dialectsOpening, roleOf, type Step, stepsOf, stepText } from './steps.js';

const MOST_SETUP_LINES = 30;
const INLINE_TITLE = /^(?<title>.{1,120}?)\s(?=(?:Given|GIVEN|When|WHEN)\b)/;

/** Steps of one block are quoted as the author joined them. */
function piecesOf(steps: Step[]): Excerpt[] {
  const pieces: Excerpt[] = [];
  for (const { excerpt } of steps) {
    const last = pieces.at(-1);
    if (last?.block === excerpt.block) pieces[pieces.length - 1] = stretch(last, excerpt);
    else pieces.push(excerpt);
  }
  return pieces;
}

function textsOf(steps: Step[], role: Step['role']): string[] {
  return steps.filter((step) => step.role === role && step.text).map(({ text }) => text);
}

/** Each outcome by itself, but for one that only introduces the next. */
function statementsOf(outcomes: Step[]): Step[][] {
  const groups: Step[][] = [];
  for (const step of outcomes) {
    const open = groups.at(-1);
    if (open && /^$|[:：]$/.test(open.at(-1)?.text ?? '')) open.push(step);
    else groups.push([step]);
  }
  return groups;
}

/** Records a scenario whose steps have their final roles. `inherited` holds earlier steps that it does not quote. */
export function addScenario(steps: Step[], inherited: Step[], context: Context, details: Partial<Draft> = {}): Draft[] {
  const setup = steps.filter(({ role }) => role !== 'outcome');
  const outcomes = steps.filter(({ role }) => role === 'outcome');
  const fits = (some: Step[]): boolean => fitsOneStatement(some.map(({ excerpt }) => excerpt));
  const drafts: Draft[] = [];
  for (const [index, group] of (fits(steps) ? [outcomes] : statementsOf(outcomes)).entries()) {
    const [first, ...rest] = piecesOf(index === 0 && fits([...setup, ...group]) ? [...setup, ...group] : group);
    const before = [...inherited, ...setup];
    const scenario = {
      given: textsOf(before, 'given'),
      when: textsOf(before, 'when'),
      outcomes: textsOf(group, 'outcome'),
    };
    const place = index === 0 ? details : { name: details.name, under: details.authorId ? drafts[0] : undefined };
    if (first && scenario.outcomes.length > 0) drafts.push(addDraft([first, ...rest], context, { ...place, scenario }));
  }
  return drafts;
}

function stepsUnder(part: Part, line: Excerpt, dialect: Dialect): Step[] {
  const nested = flatten(part.children).filter(({ kind }) => kind !== 'code');
  return [
    ...stepsOf(line, dialect),
    ...nested.flatMap(({ line: entry }): Step[] => {
      const steps = stepsOf(entry, dialect);
      // "when the disk is full, stop" under a Then is one of its outcomes.
      const isStep =
        steps.length > 0 &&
        (steps[0]?.role !== 'when' || part.kind === 'paragraph' || !hasOutcome(stepsOf(line, dialect)));
      return isStep ? steps : [{ role: 'and', excerpt: entry, text: stepText(entry.text) }];
    }),
  ];
}

function hasOutcome(steps: Step[]): boolean {
  return steps.some(({ role }) => role === 'outcome');
}

/** Takes lines up to the start of the next scenario. */
function gather(parts: Part[], at: number, opening: Excerpt, dialect: Dialect): { steps: Step[]; taken: number } {
  const steps: Step[] = [];
  let taken = 0;
  let concluded = false;
  for (let part = parts[at]; part && (concluded || taken < MOST_SETUP_LINES); part = parts[at + taken]) {
    const line = taken === 0 ? opening : part.line;
    const role = roleOf(line.text, dialect);
    const restarts = (role === 'given' || role === 'when') && (concluded || steps.at(-1)?.role === role);
    if (!role || (restarts && (concluded || /[.。]$/.test(steps.at(-1)?.excerpt.text ?? '')))) break;
    const own = stepsUnder(part, line, dialect);
    steps.push(...own);
    concluded ||= hasOutcome(own);
    taken++;
  }
  return { steps, taken };
}

/** Gives each "and" the role of the step before it, and starts afresh where an action follows an outcome. */
export function exchangesOf(steps: Step[]): Step[][] {
  const exchanges: Step[][] = [[]];
  let role: Step['role'] = 'given';
  for (const step of steps) {
    if (role === 'outcome' && (step.role === 'given' || step.role === 'when')) exchanges.push([]);
    if (step.role !== 'and') role = step.role;
    exchanges.at(-1)?.push({ ...step, role });
  }
  return exchanges;
}

/** Records each exchange of a sequence. A later one starts from what the one before it left. */
export function addExchanges(steps: Step[], background: Step[], context: Context, details: Partial<Draft>): Draft[] {
  const drafts: Draft[] = [];
  let given = background;
  let left: Step[] = [];
  for (const exchange of exchangesOf(steps)) {
    const own = exchange.filter(({ role }) => role === 'given');
    const place =
      drafts.length === 0 ? details : { name: details.name, under: details.authorId ? drafts[0] : undefined };
    drafts.push(...addScenario(exchange, own.length > 0 ? background : [...given, ...left], context, place));
    if (own.length > 0) given = [...background, ...own];
    left = exchange.filter(({ role }) => role === 'outcome').map((step) => ({ ...step, role: 'given' }));
  }
  return drafts;
}

export function scenarioName(title: string): string | undefined {
  return title.replace(SCENARIO_TITLE, '').replace(/^\s?[\d.]*\s?[:：–—-]?\s*|\s?[:：–—-]$/g, '') || undefined;
}

function openingOf(part: Part): { line: Excerpt; name?: string } {
  if (dialectsOpening(part.labelled.text).length > 0) return { line: part.labelled };
  const titled = SCENARIO_TITLE.test(part.labelled.text) || boldRuns(part.labelled)[0]?.start === 0;
  const title = titled ? INLINE_TITLE.exec(part.labelled.text)?.groups?.title : undefined;
  if (title) return { line: slice(part.labelled, title.length), name: scenarioName(title) };
  return { line: part.body, name: part.label };
}

/** "WHEN a THEN the system SHALL b" is a sentence, which the statement parser reads better than steps would. */
function isOneSentence(steps: Step[], { line }: Part): boolean {
  const inOneLine = steps.every(({ excerpt }) => excerpt.block === line.block && excerpt.end <= line.end);
  return (
    inOneLine &&
    steps[0]?.role === 'when' &&
    /\bshall\b/i.test(line.text) &&
    !SCENARIO_TITLE.test(line.block.section.at(-1) ?? '')
  );
}

export const readScenario: Reader = (parts, at, context) => {
  const part = parts[at];
  // In the background of a bug, a scenario tells what goes wrong.
  if (!part || (part.kind !== 'item' && part.kind !== 'paragraph') || context.zone === 'motivation') return 0;
  const { line, name } = openingOf(part);
  for (const dialect of dialectsOpening(line.text)) {
    const { steps, taken } = gather(parts, at, line, dialect);
    if (!hasOutcome(steps) || isOneSentence(steps, part)) continue;
    const { topic } = context;
    const authorId =
      part.id ??
      (topic.awaits && !topic.lead && !context.criteria && at + taken === parts.length && at === 0
        ? topic.id
        : undefined);
    addExchanges(steps, [], context, { authorId, name, ordinal: taken === 1 ? part.marker : undefined });
    return taken;
  }
  return 0;
};
