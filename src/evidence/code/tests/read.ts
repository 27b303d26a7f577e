import type { Syntax } from '../facts/syntax.js';
import { dialectOf } from '../parser.js';
import type { FileFacts } from '../types.js';
import { readBody } from './body.js';
import type { Routine, Scope, TestFacts } from './facts.js';
import { outlineGo } from './languages/go.js';
import { outlineJava } from './languages/java.js';
import { outlineJavaScript } from './languages/javascript.js';
import type { RoutineOutline, ScopeOutline } from './languages/outline.js';
import { outlinePython } from './languages/python.js';
import { linesOf } from './syntax/nodes.js';
import { printOf } from './syntax/print.js';
import { tagComments } from './tag-comments.js';

const READERS = { javascript: outlineJavaScript, python: outlinePython, go: outlineGo, java: outlineJava };
// Two tests that read their own name, or a snapshot filed under it, differ by that name.
const USES_OWN_NAME =
  /(?<!Inline)Snapshot\b|snapshot|Screenshot|\.Name\(\)|node\.name|self\.id\(|_testMethodName|currentTestName|[tT]estInfo|task\.name/;

/** A pure function of the file's tree, which must be walked, and copied with its tokens. */
export function readTests(root: Syntax, { file, language, imports, exports, hasSyntaxErrors }: FileFacts): TestFacts {
  const dialect = dialectOf(language);
  const { scopes, routines, variables } = READERS[dialect](root, imports);
  const lasting = new Set(variables);
  const lines = root.text.split('\n');
  const readScope = ({ loose, context, mocks = [], marks, ...scope }: ScopeOutline): Scope => {
    const body = readBody(loose, dialect);
    return {
      ...scope,
      file,
      marks: [...marks, ...body.marks, ...(scope.parent === undefined ? [] : tagComments(lines, scope.line))],
      mocks: [...mocks, ...body.mocks],
      print: context.length === 0 ? '' : printOf(context),
    };
  };
  const readRoutine = ({ code, signature = [], bound, marks, ...routine }: RoutineOutline): Routine => {
    const text = code.map((node) => node.text).join('\n');
    const particular = bound || USES_OWN_NAME.test(text) ? `${routine.line} ${routine.name}` : '';
    return {
      ...routine,
      file,
      marks: [...marks, ...tagComments(lines, routine.line)],
      body: readBody(code, dialect),
      print: printOf([...signature, ...code]) + particular,
      sharesState: lasting.size > 0 && (text.match(/[\w$]+/g) ?? []).some((word) => lasting.has(word)),
    };
  };
  return {
    file,
    imports,
    exports,
    scopes: scopes.map(readScope),
    routines: routines.map(readRoutine),
    hasSyntaxErrors: hasSyntaxErrors && mayHideTests(root),
  };
}

// The grammars trail their languages, and trip within a line on syntax that is valid but new.
function mayHideTests(root: Syntax): boolean {
  return root.ofType('ERROR').some((node) => node === root || linesOf(node).endLine > node.line + 1);
}
