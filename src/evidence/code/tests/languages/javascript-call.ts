import type { Syntax } from '../../facts/syntax.js';
import { named, STRINGS } from '../../facts/values.js';
import type { Mark } from '../facts.js';
import { markOf } from '../marks.js';
import type { Link } from '../syntax/chain.js';
import { stringOf, templateOf, titleOf } from '../syntax/literals.js';
import { ancestor, FUNCTIONS, field, isFunction, linesOf, parts, unwrap } from '../syntax/nodes.js';
import type { Declarer } from './javascript-names.js';
import { flag, present, type RoutineOutline } from './outline.js';

/** The parts of `it.each(rows)('title', { options }, callback)`. */
export interface Declaration {
  title: string;
  titled: boolean;
  callback?: Syntax;
  /** Its rows and every argument but the title. */
  code: Syntax[];
  marks: Mark[];
}

/** A scope or a routine that the walk is inside. */
export interface Frame {
  node: Syntax;
  block: Syntax;
  scope: number;
  routine?: number;
}

const SETS_UP = /^(?:each|for|prop|skipIf|runIf|extend)$/;
const ANNOTATES = /^(?:skip|fixme|fail)$/;
const LOOPS = ['for_statement', 'for_in_statement', 'while_statement'];

export function declarationOf(chain: Link[]): Declaration {
  const args = chain.at(-1)?.args ?? [];
  const [first] = args;
  const hasTitle = first && !isFunction(first);
  const options = parts(args.find(({ type }) => type === 'object'));
  const rows = chain.slice(0, -1).flatMap((link) => link.args ?? []);
  const title = hasTitle ? titleOf(first) : (field(first, 'name')?.text ?? '<anonymous>');
  const computed = hasTitle && stringOf(first) === undefined;
  return {
    title,
    titled: stringOf(first) !== undefined || (first?.type === 'binary_expression' && first.ofType(STRINGS).length > 0),
    callback: args.map(unwrap).findLast(isFunction),
    code: [...rows, ...args.slice(hasTitle ? 1 : 0)],
    marks: [
      ...(options.length === 0 ? [] : optionMarks(options)),
      ...(computed ? [{ ...flag('computedTitle'), values: [title, templateOf(first)] }] : []),
    ],
  };
}

/** False for `it.each(rows)` alone, and for `test.skip(condition, 'reason')`, which marks its neighbours. */
export function declares(chain: Link[], { role }: Declarer, { titled, callback }: Declaration): boolean {
  const { name = '', args = [] } = chain.at(-1) ?? {};
  if (args.length === 0 || SETS_UP.test(name)) return false;
  if (role === 'hook' || titled) return true;
  if (ANNOTATES.test(name)) return args.length > 1 && stringOf(args[1]) === undefined;
  return callback !== undefined || args.length > 1;
}

export function routineOf(
  node: Syntax,
  { title, callback, code, marks }: Declaration,
  declarer: Declarer | undefined,
  { block, scope, routine: within }: Frame,
): Omit<RoutineOutline, 'role'> {
  const position = positionMarks(node, block);
  const bodiless = declarer?.role === 'test' && !callback && parts(field(node, 'arguments')).length === 1;
  const signals = /^(?:done|cb)$/.test(
    (field(callback, 'parameter') ?? parts(field(callback, 'parameters'))[0])?.text ?? '',
  );
  return {
    name: title,
    ...linesOf(node),
    scope,
    within,
    parameters: parametersOf(callback),
    marks: [
      ...(declarer?.marks ?? []),
      ...marks,
      ...position,
      ...(bodiless ? [flag('todo')] : []),
      ...(signals ? [flag('done')] : []),
    ],
    code,
    bound: position.length > 0,
  };
}

/** The marks that come of where a call stands in `block`: in a loop, a callback or a branch. */
function positionMarks(call: Syntax, block: Syntax): Mark[] {
  const marks: Mark[] = [];
  const holders = [...LOOPS, ...FUNCTIONS, 'function_declaration', 'if_statement'];
  for (let outer = ancestor(call, holders); outer && outer.start >= block.start; outer = ancestor(outer, holders)) {
    const test = outer.type === 'if_statement' ? field(outer, 'condition') : undefined;
    if (!test?.text.includes('import.meta.vitest')) marks.push(test ? markOf('skipIf', test) : flag('each'));
  }
  return marks;
}

function parametersOf(callback: Syntax | undefined): string[] {
  const names = parts(field(callback, 'parameters'))[0]?.ofType('shorthand_property_identifier_pattern') ?? [];
  return names.map(({ text }) => text);
}

function optionMarks(options: Syntax[]): Mark[] {
  const states = ['skip', 'todo', 'only', 'fails'].map((name) => {
    const value = named(options, name);
    if (!value || value.type === 'false') return undefined;
    const certain = value.type === 'true' || stringOf(value) !== undefined;
    return markOf(certain ? name : 'skipIf', value, [value]);
  });
  const labels = ['tag', 'tags', 'annotation'].map((name) => {
    const value = named(options, name);
    return value && markOf(name, value, [value]);
  });
  return present(...states, ...labels);
}
