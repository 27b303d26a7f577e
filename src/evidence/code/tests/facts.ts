import type { Chain, Export, Import, Span } from '../types.js';
import type { Assertion, Literal, Mock, Smell } from './types.js';

/** What one file says about tests, as plain JSON. Which routines are tests is for a framework to say. */
export interface TestFacts {
  file: string;
  imports: Import[];
  exports: Export[];
  /** The first is the file. */
  scopes: Scope[];
  routines: Routine[];
  hasSyntaxErrors: boolean;
}

/** A file, a class or a `describe`. */
export interface Scope extends Span {
  name: string;
  parent?: number;
  bases: string[];
  marks: Mark[];
  /** Those made outside any routine. */
  mocks: Mock[];
  /** A hash of what it holds besides tests and inner scopes. */
  print: string;
}

export interface Routine extends Span {
  /**
   * JavaScript declares a `test` or a `hook` by a call. An `alias` is another name for `test`, and a `call` of an
   * imported function may turn out to declare tests. Elsewhere everything but a `subtest` is a `function`.
   */
  role: 'function' | 'test' | 'subtest' | 'hook' | 'alias' | 'call';
  name: string;
  scope: number;
  /** Index of the function or test that declares it. */
  within?: number;
  /** The function that a `call` calls. */
  callee?: string;
  /** Names, and in Go types. */
  parameters: string[];
  marks: Mark[];
  body: Body;
  print: string;
  /** It uses a variable that outlives it. */
  sharesState: boolean;
  /** JavaScript: nothing else in its file names it. */
  unused?: true;
  /** JavaScript: the functions of its file that declare tests, and that it names. */
  delegates?: string[];
}

/** A decorator, an annotation, a modifier such as `.skip`, or a statement that acts as one. */
export interface Mark {
  /** Its last word. */
  name: string;
  /** As written and shortened. */
  text: string;
  values: Literal[];
  reason?: string;
}

export interface Body {
  assertions: Assertion[];
  mocks: Mock[];
  smells: Smell[];
  literals: Literal[];
  /** The names of errors and HTTP statuses in it. */
  failureNames: string[];
  calls: Call[];
  /** Skips that it makes as it runs. */
  marks: Mark[];
}

export interface Call {
  /** `client.post`; for a longer chain, its first call. */
  name: string;
  /** The same, with local variables replaced by what they hold. */
  target?: Chain;
  line: number;
  /** The literals that it is given. */
  values: Literal[];
  arity: number;
  /** The test hands it its work: it is the whole body, or is given Go's `t`. */
  delegated?: true;
}
