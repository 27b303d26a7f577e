import type { Syntax } from '../facts/syntax.js';
import { stringOf } from '../facts/values.js';
import { each, scoped, skip, transparent, type Visitors, type Walker } from '../facts/walker.js';
import type { Chain, SymbolKind } from '../types.js';

const TYPE_VARIABLE = /^(?:[A-Z]\d?|var)$/;

export const java: Visitors = {
  package_declaration(node, walk) {
    walk.facts.package = node.children.at(-1)?.text;
  },
  import_declaration(node, walk) {
    const [path] = node.children;
    const name = path?.field('name')?.text;
    if (node.child('asterisk')) walk.import(node, { module: path?.text ?? '', name: '*' });
    else walk.import(node, { module: path?.field('scope')?.text ?? '', name, local: name });
  },

  identifier: (node, walk) => walk.lookUp(node),
  ...each('type_identifier scoped_type_identifier scoped_identifier', (node) => typeName(node)),
  this: () => 'this',
  super: () => 'this.super',
  parenthesized_expression: transparent,
  type_parameters: skip,
  ...each('block for_statement catch_clause try_with_resources_statement', scoped),
  field_access: (node, walk) => `${walk.read(node.field('object'))}.${node.field('field')?.text}`,
  element_value_pair: (node, walk) => walk.useAll(node.fields('value')),
  method_invocation(node, walk) {
    const [receiver, name] = [node.field('object'), node.field('name')?.text ?? ''];
    countArguments(node, name, argumentsOf(node).length, walk);
    walk.picksByName ||= /^get(Declared)?Method$/.test(name);
    return walk.call(node, receiver ? `${walk.read(receiver)}.${name}` : name, { receiver, args: argumentsOf(node) });
  },
  method_reference(node, walk) {
    const [owner, method] = node.children;
    if (method) countArguments(node, method.text, -1, walk);
    return `${walk.read(owner)}${method ? `.${method.text}` : ''}()`;
  },
  object_creation_expression(node, walk) {
    const type = typeName(node.field('type')) ?? '?';
    const chain = walk.call(node, type, { args: argumentsOf(node) });
    // The methods of an anonymous class belong to whatever creates it.
    walk.block(() => walk.use(node.child('class_body')));
    return chain;
  },
  cast_expression(node, walk) {
    walk.useAll(node.children);
    return typeOf(node.field('type'));
  },
  ...each('annotation marker_annotation', (node, walk) => {
    const args = argumentsOf(node);
    const name = node.field('name')?.text ?? '';
    const chain = walk.call(node, name, { args });
    if (name === 'MethodSource') walk.refer(`${stringOf(args[0])?.replace('#', '.') ?? walk.symbol.name}()`, node);
    return chain;
  }),

  ...each('class_declaration enum_declaration record_declaration', (node, walk) => declareType(node, 'class', walk)),
  ...each('interface_declaration annotation_type_declaration', (node, walk) => declareType(node, 'interface', walk)),
  ...each('method_declaration constructor_declaration compact_constructor_declaration', declareMethod),
  ...each('field_declaration constant_declaration', declareFields),
  enum_constant(node, walk) {
    walk.field(node.field('name')?.text ?? '', `${walk.symbol.name}()`);
    walk.useAll(node.children.filter(({ role }) => role !== 'name'));
  },
  lambda_expression(node, walk) {
    walk.function(() => {
      const parameters = node.field('parameters');
      for (const parameter of parameters?.type === 'identifier' ? [parameters] : (parameters?.children ?? []))
        bindVariable(parameter, parameter.field('type'), walk);
      walk.use(node.field('body'));
    });
  },
  local_variable_declaration(node, walk) {
    for (const declarator of node.fields('declarator')) bindVariable(declarator, node.field('type'), walk);
  },
  ...each('resource catch_formal_parameter', (node, walk) => bindVariable(node, node.field('type'), walk)),
  enhanced_for_statement: (node, walk) =>
    walk.block(() => {
      walk.use(node.field('value'));
      walk.bind(node.field('name')?.text ?? '', typeOf(node.field('type')) ?? '?');
      walk.use(node.field('body'));
    }),
};

function argumentsOf(node: Syntax): Syntax[] {
  return node.field('arguments')?.children ?? [];
}

function countArguments({ from }: Syntax, name: string, count: number, { facts }: Walker): void {
  facts.argumentCounts ??= {};
  const key = `${from} ${name}`;
  facts.argumentCounts[key] = [...new Set(facts.argumentCounts[key]).add(count)];
}

function typeName(node: Syntax | undefined): string | undefined {
  if (node?.type === 'generic_type') return typeName(node.children[0]);
  return node?.type.endsWith('identifier') && !TYPE_VARIABLE.test(node.text) ? node.text : undefined;
}

function typeOf(node: Syntax | undefined): Chain | undefined {
  const name = typeName(node);
  return name && `${name}{}`;
}

function bindVariable(node: Syntax, type: Syntax | undefined, walk: Walker): void {
  const value = node.field('value');
  walk.use(node.child('modifiers'));
  const chain = walk.use(value);
  const name = node.field('name') ?? node.child('variable_declarator') ?? node;
  walk.bind(name.text, typeOf(type) ?? chain, value);
}

function annotate(node: Syntax, walk: Walker): void {
  const modifiers = node.child('modifiers');
  for (const annotation of modifiers?.children ?? []) walk.decorate(annotation, annotation.text.slice(1));
  const isInInterface = node.parent?.type === 'interface_body';
  walk.symbol.exported = isInInterface || /\b(public|protected)\b/.test(modifiers?.text.slice(-60) ?? '');
}

function declareType(node: Syntax, kind: SymbolKind, walk: Walker): void {
  const owner = ['class', 'interface'].includes(walk.symbol.kind) ? walk.symbol.name : undefined;
  walk.declare(node, { name: node.field('name')?.text ?? '', kind, owner }, (symbol) => {
    annotate(node, walk);
    const clauses = node.children.filter(({ type }) => /^(superclass|(super|extends)_interfaces)$/.test(type));
    const bases = clauses.flatMap((clause) => (clause.child('type_list') ?? clause).children);
    symbol.bases = bases.map(({ text }) => text.replace(/<.*/s, ''));
    walk.useAll(bases);
    for (const component of node.field('parameters')?.children ?? [])
      walk.field(component.field('name')?.text ?? '', typeOf(component.field('type')));
    walk.use(node.field('body'));
  });
}

function declareMethod(node: Syntax, walk: Walker): void {
  const isConstructor = node.type !== 'method_declaration';
  const name = isConstructor ? 'constructor' : (node.field('name')?.text ?? '');
  const type = typeOf(node.field('type'));
  walk.declare(node, { name, kind: 'method', owner: walk.symbol.name, type }, (symbol) => {
    annotate(node, walk);
    const parameters = node.field('parameters')?.children ?? [];
    symbol.parameters = parameters.map((one) => (one.field('name') ?? one.children.at(-1) ?? one).text);
    if (parameters.at(-1)?.type === 'spread_parameter') symbol.variadic = true;
    walk.function(() => {
      for (const parameter of parameters) {
        // A framework builds the arguments of an annotated method.
        if (symbol.decorators?.some((one) => one !== 'Override')) walk.use(parameter.field('type'));
        bindVariable(parameter, parameter.field('type'), walk);
      }
      walk.use(node.field('body'));
    });
  });
}

function declareFields(node: Syntax, walk: Walker): void {
  for (const declarator of node.fields('declarator')) {
    const [name, value] = [declarator.field('name'), declarator.field('value')];
    if (!name) continue;
    walk.field(name.text, typeOf(node.field('type')));
    if (!value && !node.child('modifiers')?.children.length) continue;
    walk.constant(name, value);
    walk.bind(name.text, name.text, value);
    const type = typeOf(node.field('type'));
    walk.declare(node, { name: name.text, kind: 'field', owner: walk.symbol.name, type }, (symbol) => {
      annotate(node, walk);
      if (symbol.decorators?.some((one) => !one.startsWith('Mock'))) walk.use(node.field('type'));
      walk.use(value);
    });
  }
}
