import type { Codebase, EntryKind, EntryPoint, Span, Step } from '../../../evidence/code/types.js';
import type { ChangedFile, Hunk } from '../../../evidence/git/types.js';

/** A hunk that can change behaviour. A rename, a binary or a mode is one with a `note` and no lines. */
export interface ChangeHunk extends Hunk {
  file: string;
  note?: string;
}

export type Operator = '<' | '<=' | '>' | '>=';

/** A comparison with a known number, which is on the right: `items.length > 10`. */
export interface Bound {
  subject: string;
  operator: Operator;
  value: number;
}

/** One operand of a condition's outermost `and` or `or`. */
export interface Clause {
  text: string;
  comparison?: { left: string; operator: Operator; right: string };
  bound?: Bound;
}

/** The test of an `if` or a ternary, or a comparison whose result is kept. Texts are as written, on one line. */
export interface Condition {
  text: string;
  /** The condition is these, joined by `joint`, and then negated if it says so. */
  clauses: Clause[];
  joint: 'and' | 'or';
  negated: boolean;
  line: number;
  /** The last line of what it governs. */
  endLine: number;
  /** The first statement of an `if`'s body. */
  body?: string;
  /** Set when that body throws, or answers with an error. Such a condition is called a check. */
  refusal?: { status?: number; message?: string; exit: string };
}

/** One site, before or after the change. */
export interface Side {
  /** The changed lines that are not comments or imports, trimmed. */
  lines: string[];
  /** From the line before the first of those to the line after the last. */
  text: string;
  /** Those that the other side of the change lacks. */
  conditions: Condition[];
}

/** An entry point from which references lead to some code. Whether a run follows them is not known. */
export interface Place {
  kind: EntryKind;
  /** A route that is declared once for several methods is one place: `GET or POST /login`. */
  name: string;
  declared: Pick<EntryPoint, 'file' | 'line'>;
  /** Orders places from the best to start at. It is the number of links, weighted by the kind of place. */
  distance: number;
  /** From the place down to the code. */
  path: Step[];
}

export interface Caller extends Step {
  code: string;
}

/** What refers to some code, nearest first. */
export interface Users {
  places: Place[];
  callers: Caller[];
  /** The lines of test files that refer to it directly. */
  testLines: Caller[];
  /** Test files whose references lead to it. */
  tests: string[];
}

/** Code that a step can run. */
export interface Target extends Users {
  path: string;
  /** `Cart.total`, or `POST /items` for a handler without a name. */
  symbol?: string;
}

/** A condition that did not change, but compares with a constant that did. */
export interface ConstantUse extends Target {
  old: Condition;
  now: Condition;
}

/** A changed declaration, or the changed lines of a file that lie in none. */
export interface Site extends Target {
  file: ChangedFile;
  hunks: ChangeHunk[];
  /** The first changed line in the new file. */
  line: number;
  /** The whole declaration in the new file, or the changed lines where it has none or a very long one. */
  span: Span;
  status: 'added' | 'changed' | 'removed';
  old: Side;
  now: Side;
  constantUses: ConstantUse[];
  related: Related[];
}

/** Unchanged code that bears on a site. */
export interface Related {
  role: 'constant' | 'caller' | 'called' | 'no longer called';
  file: string;
  line: number;
  lines: string[];
}

/** A test file that the branch changes, and the titles of the tests that gain a line. */
export interface BranchTests {
  file: ChangedFile;
  titles: string[];
}

/** An entry point that a file starts or stops declaring. */
export interface EntryChange extends EntryPoint {
  isNew: boolean;
}

export interface Trace {
  sites: Site[];
  /** The sites whose users were looked for, the most changed first: all, unless the change is very large. */
  traced: Site[];
  entries: EntryChange[];
  tests: BranchTests[];
  /** English text by translation key. */
  labels: Map<string, string>;
}

export interface Graph {
  code: Codebase;
  entries: Map<string, EntryPoint[]>;
  labels: Map<string, string>;
  /** With secrets masked. */
  linesOf(file: string): string[];
  /** How many of the product's symbols have the name. */
  namesakesOf(name: string): number;
}
