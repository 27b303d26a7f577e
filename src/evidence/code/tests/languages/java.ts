import type { Syntax } from '../../facts/syntax.js';
import { named } from '../../facts/values.js';
import type { Mark } from '../facts.js';
import { markOf } from '../marks.js';
import { field, linesOf, parts, quote } from '../syntax/nodes.js';
import type { Mock } from '../types.js';
import { flag, type Outline, present } from './outline.js';

const TYPES = /^(?:class|interface|record|enum)_declaration$/;
const MOCK_FIELDS: Record<string, Mock['kind']> = {
  Mock: 'stub',
  MockBean: 'member',
  MockitoBean: 'member',
  InjectMock: 'member',
  Spy: 'spy',
  SpyBean: 'spy',
};

export function outlineJava(root: Syntax): Outline {
  const types = parts(root).filter(({ type }) => TYPES.test(type));
  const context = parts(root).filter(({ type }) => !TYPES.test(type));
  const outline: Outline = {
    scopes: [{ name: '', ...linesOf(root), bases: [], marks: [], loose: [], context }],
    routines: [],
    variables: [],
  };
  for (const type of types) visit(type, 0, outline);
  return outline;
}

function visit(type: Syntax, parent: number, outline: Outline): void {
  const scope = outline.scopes.length;
  const name = field(type, 'name');
  const heritage = parts(type).filter((node) => /^(?:superclass|super_interfaces|extends_interfaces)$/.test(node.type));
  const members = parts(field(type, 'body'));
  const fields = members.filter((node) => node.type === 'field_declaration');
  const isTest = (node: Syntax) => marksOf(node).some((mark) => /Test$|^Nested$/.test(mark.name));
  outline.scopes.push({
    name: name?.text ?? '',
    ...linesOf(type, name),
    parent,
    bases: heritage.flatMap(basesOf),
    marks: [...marksOf(type), ...(type.type === 'interface_declaration' ? [flag('abstract')] : [])],
    loose: fields,
    context: [...annotationsOf(type), ...heritage, ...members.filter((node) => !isTest(node))],
    mocks: fields.flatMap(mockedField),
  });
  for (const node of members) {
    const title = field(node, 'name');
    const body = field(node, 'body');
    if (TYPES.test(node.type)) visit(node, scope, outline);
    else if (node.type === 'method_declaration' && title && body) {
      const parameters = field(node, 'parameters');
      const annotations = annotationsOf(node).filter((annotation) => field(annotation, 'name')?.text !== 'DisplayName');
      // `@MethodSource` with no argument takes its rows from the method of the test's own name.
      const bound = annotations.some(({ text }) => /^@(?:Method|Field)Source$/.test(text));
      outline.routines.push({
        role: 'function',
        name: title.text,
        ...linesOf(node, title),
        scope,
        parameters: parts(parameters).map((parameter) => quote(field(parameter, 'type'))),
        marks: marksOf(node),
        code: [...annotations, body],
        signature: present(parameters),
        bound,
      });
    }
  }
  const lasting = fields.filter((node) => marksOf(node).some((mark) => mark.name === 'static'));
  const names = present(...lasting.map((node) => field(field(node, 'declarator'), 'name')?.text));
  outline.variables.push(...names.filter((variable) => variable !== variable.toUpperCase()));
}

function basesOf(node: Syntax): string[] {
  if (/type_identifier$/.test(node.type)) return [node.text];
  return (node.type === 'generic_type' ? parts(node).slice(0, 1) : parts(node)).flatMap(basesOf);
}

function modifiersOf(node: Syntax): Syntax[] {
  return node.written[0]?.type === 'modifiers' ? node.written[0].written : [];
}

function annotationsOf(node: Syntax): Syntax[] {
  return modifiersOf(node).filter(({ type }) => type.endsWith('annotation'));
}

function marksOf(node: Syntax): Mark[] {
  return modifiersOf(node).flatMap((modifier) => {
    if (!modifier.type.endsWith('annotation')) return [flag(modifier.type)];
    const args = parts(field(modifier, 'arguments'));
    const mark = markOf(field(modifier, 'name')?.text.split('.').at(-1) ?? '', modifier, args);
    const thrown = named(args, 'expected')?.text.replace(/\.class$/, '');
    return thrown ? [mark, { ...flag('expected'), values: [thrown] }] : [mark];
  });
}

function mockedField(node: Syntax): Mock[] {
  const kind = marksOf(node)
    .map(({ name }) => MOCK_FIELDS[name])
    .find(Boolean);
  return kind ? [{ line: node.line, kind, target: quote(field(node, 'type')) }] : [];
}
