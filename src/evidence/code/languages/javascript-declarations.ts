import type { Syntax } from '../facts/syntax.js';
import { stringOf } from '../facts/values.js';
import { each, type Visitors, type Walker } from '../facts/walker.js';
import type { Chain, CodeSymbol } from '../types.js';

const FUNCTIONS = new Set(['arrow_function', 'function_expression', 'generator_function', 'method_definition']);
const SAME_AS_ARGUMENT = new Set(['Promise', 'Readonly', 'Partial', 'Required', 'NonNullable', 'Awaited']);

export function isFunction(node: Syntax | undefined): boolean {
  return FUNCTIONS.has(node?.type ?? '');
}

export const declarationVisitors: Visitors = {
  ...each('function_declaration generator_function_declaration', (node, walk) => {
    declareFunction(node, node.field('name')?.text ?? '', node, walk);
  }),
  ...each('arrow_function function_expression generator_function', (node, walk) => {
    readFunction(node, walk);
  }),
  ...each('class_declaration abstract_class_declaration', (node, walk) => {
    declareClass(node, node.field('name')?.text ?? '', walk);
  }),
  class: (node, walk) => declareClass(node, node.field('name')?.text ?? 'class', walk),
  method_definition(node, walk) {
    declareFunction(node, nameOf(node.field('name')), node, walk, walk.symbol.name);
  },
  pair(node, walk) {
    const [key, value] = [node.field('key'), node.field('value')];
    if (key?.type === 'computed_property_name') walk.use(key);
    else if (key && walk.atLoad && (/^[A-Z][A-Z\d_]+$/.test(key.text) || stringOf(value)?.startsWith('/')))
      walk.constant(key, value);
    if (value && isFunction(value)) declareFunction(node, nameOf(key), value, walk, walk.symbol.name);
    else walk.use(value);
  },
  ...each('public_field_definition field_definition', declareField),
  interface_declaration(node, walk) {
    const bases = node.child('extends_type_clause')?.children.flatMap((base) => typeName(base) ?? []);
    walk.declare(node, { name: nameOf(node.field('name')), kind: 'interface', bases });
  },
  enum_declaration(node, walk) {
    walk.declare(node, { name: nameOf(node.field('name')), kind: 'constant' }, () => {
      for (const member of node.field('body')?.children ?? []) {
        walk.constant(member.field('name') ?? member, member.field('value'));
        walk.use(member.field('value'));
      }
    });
  },
};

/** Declares whatever a name is given at the top of a file. */
export function declareValue(span: Syntax, name: string, value: Syntax | undefined, walk: Walker, type?: Syntax): void {
  if (value && isFunction(value)) declareFunction(span, name, value, walk);
  else if (value?.type === 'class') declareClass(value, name, walk);
  else {
    walk.declare(span, { name, kind: 'constant' }, (symbol) => {
      const chain = walk.use(value);
      symbol.type = typeOf(type) ?? (chain === '?' ? undefined : chain);
      if (value?.type === 'call_expression' && isComponent(name, value)) symbol.kind = 'component';
    });
  }
}

export function declareFunction(span: Syntax, name: string, node: Syntax, walk: Walker, owner?: string): void {
  const kind = owner ? 'method' : isComponent(name, node) ? 'component' : 'function';
  walk.declare(span, { name, kind, owner }, (symbol) => {
    if (owner) symbol.exported = !/^(private\s|#)/.test(span.text);
    else if (span.parent?.type === 'statement_block')
      symbol.block = { line: span.parent.line, endLine: span.parent.endLine };
    decorate(span, symbol, walk);
    symbol.parameters = parametersOf(node).map((one) => (one.field('pattern') ?? one.field('left') ?? one).excerpt(80));
    const inferred = readFunction(node, walk);
    symbol.type = typeOf(node.field('return_type')) ?? inferred;
  });
}

function isComponent(name: string, node: Syntax): boolean {
  return /^[A-Z][a-z]/.test(name) && node.descendants().some(({ type }) => type.startsWith('jsx_'));
}

function parametersOf(node: Syntax): Syntax[] {
  return node.field('parameters')?.children ?? node.fields('parameter');
}

function readFunction(node: Syntax, walk: Walker): Chain | undefined {
  return walk.function(() => {
    for (const parameter of parametersOf(node)) {
      const pattern = parameter.field('pattern') ?? parameter;
      const type = typeOf(parameter.field('type'));
      walk.useAll([...parameter.fields('decorator'), ...parameter.fields('value')]);
      bindPattern(pattern, type ?? '?', walk);
      if (/^(private|public|protected|readonly)\s/.test(parameter.text)) walk.field(pattern.text, type);
    }
    const body = node.field('body');
    const chain = walk.use(body);
    if (body?.type !== 'statement_block') walk.returned(chain);
  });
}

/** Each name that a pattern declares, with what it takes from `chain`. Visits default values and computed keys. */
export function patternNames(pattern: Syntax | undefined, chain: Chain, walk: Walker): [Syntax, Chain][] {
  if (!pattern) return [];
  if (pattern.type === 'identifier') return [[pattern, chain]];
  if (pattern.type === 'shorthand_property_identifier_pattern') return [[pattern, `${chain}.${pattern.text}`]];
  if (pattern.type === 'pair_pattern')
    return patternNames(pattern.field('value'), `${chain}.${nameOf(pattern.field('key'))}`, walk);
  if (pattern.type.endsWith('assignment_pattern')) {
    walk.use(pattern.field('right'));
    return patternNames(pattern.field('left'), chain, walk);
  }
  return pattern.children.flatMap((part) => patternNames(part, pattern.type === 'object_pattern' ? chain : '?', walk));
}

export function bindPattern(pattern: Syntax | undefined, chain: Chain, walk: Walker, value?: Syntax): void {
  for (const [name, held] of patternNames(pattern, chain, walk)) {
    if (name !== pattern) walk.refer(held, name);
    walk.bind(name.text, held, name === pattern ? value : undefined);
  }
}

function declareClass(node: Syntax, name: string, walk: Walker): Chain {
  walk.declare(node, { name, kind: 'class' }, (symbol) => {
    decorate(node, symbol, walk);
    symbol.bases = (node.child('class_heritage')?.children ?? []).flatMap((clause) =>
      clause.type === 'implements_clause'
        ? clause.children.flatMap((base) => typeName(base) ?? [])
        : walk.use(clause.field('value') ?? clause),
    );
    walk.useAll(node.field('body')?.children.filter(({ type }) => type !== 'decorator') ?? []);
  });
  return name;
}

function declareField(node: Syntax, walk: Walker): void {
  const key = node.field('name') ?? node.field('property');
  const [name, value, owner] = [nameOf(key), node.field('value'), walk.symbol.name];
  if (value && isFunction(value)) {
    declareFunction(node, name, value, walk, owner);
    return;
  }
  if (key && value) {
    walk.constant(key, value);
    walk.declare(node, { name, kind: 'field', owner }, () => walk.function(() => walk.use(value)));
  }
  walk.useAll(node.fields('decorator'));
  walk.field(name, typeOf(node.field('type')) ?? value?.chain);
}

// The grammars put a decorator inside its declaration, before it, or on the `export` around it.
function decorate(node: Syntax, symbol: CodeSymbol, walk: Walker): void {
  const decorators = node.fields('decorator');
  for (let before = node.previous; before?.type === 'decorator'; before = before.previous) decorators.unshift(before);
  for (const decorator of decorators) {
    symbol.line = Math.min(symbol.line, decorator.line);
    walk.decorate(decorator.children[0] ?? decorator);
  }
}

function nameOf(key: Syntax | undefined): string {
  return (stringOf(key) ?? key?.excerpt(80) ?? '').replaceAll('.', '·');
}

export function typeOf(node: Syntax | undefined): Chain | undefined {
  const name = typeName(node);
  return name && `${name}{}`;
}

function typeName(node: Syntax | undefined): string | undefined {
  if (node?.type === 'type_identifier' || node?.type === 'nested_type_identifier') return node.text;
  if (node?.type === 'generic_type') {
    const name = typeName(node.field('name'));
    return SAME_AS_ARGUMENT.has(name ?? '') ? typeName(node.field('type_arguments')?.children[0]) : name;
  }
  if (node?.type !== 'type_annotation' && node?.type !== 'union_type') return undefined;
  const options = node.children.filter(({ type }) => type !== 'literal_type');
  return options.length === 1 ? typeName(options[0]) : undefined;
}
