import type { Framework } from '../../project/framework.js';
import type { Gate } from '../../project/gates.js';
import type { Span } from '../types.js';

export type { Framework };

export type Level = 'unit' | 'integration' | 'e2e';

/** One declaration, however many rows or subclasses expand it. Its span starts at its `it`, `def`, `func` or method name. */
export interface Test extends Span {
  /** Its suites' titles and its own, joined by ` > `. */
  name: string;
  title: string;
  /** The parts of `name`. What a JavaScript expression computes of one stands as `{{}}`. */
  titles: string[];
  /** JUnit's `@DisplayName`. */
  displayName?: string;
  framework: Framework;
  kind: 'test' | 'benchmark' | 'example' | 'fuzz';
  /** It never runs: `skip.state` is `skip` or `todo`. */
  skipped: boolean;
  skip?: Skip;
  /** It has a Python decorator that is not known, and so may skip it. */
  wrapped: boolean;
  /** A Go `t.Run` entry or testify suite method. The facts of a `t.Run` are also among those of the test around it. */
  subtest?: true;
  /** A table, a loop or a helper's arguments may expand it to several runs. */
  parameterised: boolean;
  level: Level;
  levelReason: string;
  /** Markers, annotations, build tags and `@words` of its titles, without the `@`. */
  tags: string[];
  /** With `labels`, what `caseMatcher` of the results reader needs. */
  caseIds: string[];
  labels: string[];
  /** Its own, then those of the helpers that it calls. Those of hooks are on the hooks. */
  assertions: Assertion[];
  /** Its own and those of its helpers, hooks and file. */
  mocks: Mock[];
  smells: Smell[];
  hooks: Hook[];
  /** The strings and numbers in its body and table. */
  literals: Literal[];
  /** The names of errors and HTTP statuses in its body and table. */
  failureNames: string[];
  /** What its body calls, as written: `client.post`. */
  calls: string[];
  /** Equal for two tests only if their code, rows, hooks, folder and surrounding declarations are equal, titles aside. */
  fingerprint: string;
  /** State may pass between it and its neighbours, so equal fingerprints do not prove that one of them is spare. */
  sharesState: boolean;
  /** Where the code is, when another file's helper declares it. */
  declaredAt?: Span;
  /** It takes the place of an inherited test, which would run again without it. */
  overrides?: true;
  /** The other classes that run it. */
  inheritedBy?: (Span & { name: string })[];
}

export interface Skip {
  state: 'skip' | 'todo' | 'only' | 'conditional' | 'xfail';
  /** The author's reason, else the condition as written. */
  reason?: string;
}

export type Literal = string | number | boolean | null;

/**
 * `exact` pins a value, `partial` pins a part or a bound, `weak` passes for most wrong results (truthy, defined, any
 * error, was called), and `tautology` cannot fail.
 */
export type Strength = 'exact' | 'partial' | 'weak' | 'tautology';

export interface Assertion {
  line: number;
  /** `helper` is a call that seems to check something, in code that could not be read. */
  kind: 'value' | 'error' | 'status' | 'call' | 'snapshot' | 'type' | 'element' | 'helper';
  /** What is checked, as written and shortened. */
  subject: string;
  /** The call that gave the subject's variable its value. */
  origin?: string;
  /** As written: `not.toBe`, `assertEqual`, `==`. */
  matcher: string;
  /** The literals and the names of types and constants in the expectation: `404`, `'Not found'`, `'ValueError'`. */
  expected: Literal[];
  /** What it expects is no literal, so `expected` holds at most what its helper was given. */
  computed?: true;
  strength: Strength;
  /** It gives a promise that nothing waits for, so it cannot fail its test. */
  unawaited?: true;
  /** It demands an error only of the rows of a table that say so, as `(err != nil) != row.wantErr` does. */
  byRow?: true;
  /** The helper that holds it. `line` is then that of the test's call. */
  via?: { name: string; file: string; line: number };
}

export interface Mock {
  line: number;
  /** Set where it is not in the test's own file. */
  file?: string;
  /** A `spy` watches and leaves the real code running. A `stub` is a stand-in that the test hands over. */
  kind: 'module' | 'member' | 'spy' | 'stub' | 'network' | 'clock';
  /** A module path, `object.member`, a type or a URL. */
  target: string;
}

export interface Smell {
  line: number;
  kind: 'sleep' | 'locator';
  /** As written, shortened. */
  text: string;
}

/** A set-up, tear-down or fixture that runs with a test. */
export interface Hook extends Span {
  name: string;
  assertions: Assertion[];
}

/** One way in which a workspace runs tests. */
export interface Runner {
  framework: Framework;
  /** The folder that it runs in; empty for the workspace. */
  folder: string;
  /** The file that shows it to be in use. */
  config?: string;
  command: string;
}

/** Code that looks like a test, and that no runner would run. */
export interface Stray {
  file: string;
  line?: number;
  reason: string;
}

export interface Inventory {
  tests: Test[];
  /** Those that have a test. */
  runners: Runner[];
  gates: Gate[];
  strays: Stray[];
  /** Files that were unreadable or in part unreadable, and settings that only running code would reveal. */
  notices: string[];
}
