import type { Syntax } from '../../facts/syntax.js';
import type { Import } from '../../types.js';
import { mayChange } from '../state.js';
import { chainOf, headOf, type Link, namesOf } from '../syntax/chain.js';
import { literalOf } from '../syntax/literals.js';
import { encloses, field, isFunction, linesOf, parts, unwrap } from '../syntax/nodes.js';
import { type Declaration, declarationOf, declares, type Frame, routineOf } from './javascript-call.js';
import { finish } from './javascript-finish.js';
import { aliasOf, type Declarer, declarerOf, knownNames, type Names } from './javascript-names.js';
import { flag, type Outline, type RoutineOutline } from './outline.js';

interface Walk extends Outline {
  text: string;
  names: Names;
  imported: Set<string | undefined>;
  functions: Syntax[];
  /** The statements that are a test or a suite and nothing else. */
  declarations: Set<Syntax | undefined>;
  frames: Frame[];
}

const DEFINITIONS = [
  'function_declaration',
  'variable_declarator',
  'method_definition',
  'pair',
  'assignment_expression',
];
const STATEMENT = /^(?:expression_statement|await_expression|arrow_function)$/;
const SUBTEST = /^t\.test(?:\.\w+)?$/;
const LOADS = /^(?:await )?(?:require|import)\(/;

export function outlineJavaScript(root: Syntax, imports: Import[]): Outline {
  const file: Frame = { node: root, block: root, scope: 0 };
  const walk: Walk = {
    scopes: [{ name: '', ...linesOf(root), bases: [], marks: [], loose: [], context: parts(root) }],
    routines: [],
    variables: [],
    text: root.text,
    names: knownNames(imports),
    imported: new Set(imports.map(({ local }) => local)),
    functions: root.ofType('function_declaration'),
    declarations: new Set(),
    frames: [],
  };
  const nests = imports.some(({ module }) => module === 'node:test');
  for (const node of root.ofType(['call_expression', ...DEFINITIONS])) {
    while (walk.frames.length > 0 && !encloses(walk.frames.at(-1)?.node ?? root, node)) walk.frames.pop();
    const frame = walk.frames.at(-1) ?? file;
    const role = walk.routines[frame.routine ?? -1]?.role ?? 'function';
    if (role === 'function' && node.type !== 'call_expression') define(node, frame, walk);
    else if (role === 'function' || (nests && role !== 'hook' && node.type === 'call_expression'))
      call(node, frame, walk);
  }
  return finish(walk, walk.declarations, root);
}

function define(node: Syntax, frame: Frame, walk: Walk): void {
  const target = field(node, 'name') ?? field(node, 'key') ?? field(node, 'left');
  const given = field(node, 'value') ?? field(node, 'right');
  const value = given ? unwrap(given) : node;
  const name = target?.text.replace(/^(?:module\.)?exports\./, '').replace('module.exports', 'default') ?? '';
  const routine = { name, ...linesOf(node), scope: frame.scope, parameters: [], marks: [], code: [value] };
  const variable = node.type === 'variable_declarator';
  const alias = variable || node.type === 'function_declaration' ? aliasOf(value, walk.names) : undefined;
  if (alias) {
    walk.names.set(name, alias);
    if (alias.role === 'test') walk.routines.push({ ...routine, role: 'alias', marks: alias.marks });
  } else if (isFunction(value) || field(node, 'body')) {
    if (variable) walk.functions.push(node);
    const parameters = parts(field(value, 'parameters')).map(({ text }) => /^[\w$]*/.exec(text)?.[0] ?? '');
    enter({ ...routine, role: 'function', parameters }, node, frame, walk);
  } else if (variable && frame.routine === undefined && !LOADS.test(value.text)) {
    if (!isData(value) || mayChange(walk.text, name)) walk.variables.push(name);
  }
}

/** A literal, or objects and lists of them, which no call of a method can change unseen. */
function isData(node: Syntax | undefined): boolean {
  if (node?.type === 'pair') return isData(field(node, 'value'));
  return node?.type === 'object' || node?.type === 'array' ? parts(node).every(isData) : literalOf(node) !== undefined;
}

function call(node: Syntax, frame: Frame, walk: Walk): void {
  // Of `it.each(rows)(…)` only the whole is read, and of `it(…).timeout(50)` only the start.
  if (node.parent?.type === 'call_expression') return;
  const chain = chainOf(node);
  const inTest = (walk.routines[frame.routine ?? -1]?.role ?? 'function') !== 'function';
  const subtest = inTest && SUBTEST.test(namesOf(chain));
  const declarer = subtest ? declarerOf(chain.slice(1), walk.names) : unshadowed(chain, node, walk);
  if (!declarer) {
    if (!inTest && STATEMENT.test(node.parent?.type ?? '')) otherCall(node, chain, frame, walk);
    return;
  }
  const declaration = declarationOf(chain);
  if (!declares(chain, declarer, declaration)) return;
  const routine = routineOf(node, declaration, declarer, frame);
  if (declarer.role !== 'hook' && !routine.bound) walk.declarations.add(node.parent);
  if (declarer.role === 'suite') open(node, declaration, routine, frame, walk);
  else if (declarer.role === 'test') enter({ ...routine, role: inTest ? 'subtest' : 'test' }, node, frame, walk);
  else
    enter({ ...routine, role: 'hook', name: declarer.hook ?? '', code: chain.at(-1)?.args ?? [] }, node, frame, walk);
}

/** Any call with a title and a callback may be a suite, as wrappers of `describe` are. An import may declare tests. */
function otherCall(node: Syntax, chain: Link[], frame: Frame, walk: Walk): void {
  const declaration = declarationOf(chain);
  const routine = routineOf(node, declaration, undefined, frame);
  if (walk.imported.has(chain[0]?.name)) {
    const name = declaration.titled ? routine.name : '';
    const code = chain.at(-1)?.args ?? [];
    const marks = code.length > 1 ? [...routine.marks, flag('hasBody')] : routine.marks;
    walk.routines.push({ ...routine, role: 'call', name, callee: headOf(chain), code, marks });
  }
  if (declaration.titled) open(node, declaration, { ...routine, bound: true }, frame, walk);
}

/** A function of the file's own that is called `test` or `context` hides the runner's. */
function unshadowed(chain: Link[], node: Syntax, { names, functions }: Walk): Declarer | undefined {
  const declarer = declarerOf(chain, names);
  const hides = (fn: Syntax) => {
    const block = fn.type === 'variable_declarator' ? fn.parent?.parent : fn.parent;
    return field(fn, 'name')?.text === chain[0]?.name && !!block && encloses(block, node);
  };
  return declarer && (declarer.marks.length > 0 || !functions.some(hides)) ? declarer : undefined;
}

function enter(routine: RoutineOutline, node: Syntax, { scope }: Frame, walk: Walk): void {
  walk.frames.push({
    node,
    block: routine.code.map((code) => field(code, 'body')).findLast(Boolean) ?? node,
    scope,
    routine: walk.routines.length,
  });
  walk.routines.push(routine);
}

function open(
  node: Syntax,
  { title, callback, code }: Declaration,
  { marks, bound }: Pick<RoutineOutline, 'marks' | 'bound'>,
  frame: Frame,
  walk: Walk,
): void {
  const block = field(callback, 'body');
  if (!block) return;
  const given = code.filter((part) => !encloses(part, block));
  // What a wrapper or a loop does with a suite is not known, so the whole call tells it from others.
  const context = [...(bound ? [node] : given), ...(block.type === 'statement_block' ? parts(block) : [])];
  walk.frames.push({ node, block, scope: walk.scopes.length, routine: frame.routine });
  walk.scopes.push({ name: title, ...linesOf(node), parent: frame.scope, bases: [], marks, loose: [], context });
}
