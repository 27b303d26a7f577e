import type { Syntax } from '../../facts/syntax.js';
import type { Mark, Routine, Scope } from '../facts.js';
import type { Mock } from '../types.js';

/** A file as a language's reader finds it, before its code is read. */
export interface Outline {
  scopes: ScopeOutline[];
  routines: RoutineOutline[];
  /** Those that are declared outside any routine, may change, and are not set afresh for each test. */
  variables: string[];
}

export interface ScopeOutline extends Omit<Scope, 'file' | 'print' | 'mocks'> {
  /** The statements that run outside any routine. */
  loose: Syntax[];
  /** Everything that may bear on its tests. */
  context: Syntax[];
  mocks?: Mock[];
}

export interface RoutineOutline extends Omit<Routine, 'file' | 'body' | 'print' | 'sharesState'> {
  code: Syntax[];
  /** What else tells it from another with the same code. */
  signature?: Syntax[];
  /** It stands in a loop or a branch, so that the same code elsewhere is not the same test. */
  bound?: boolean;
}

export function flag(name: string): Mark {
  return { name, text: name, values: [] };
}

export function present<Value>(...values: (Value | undefined)[]): Value[] {
  return values.filter((value) => value !== undefined);
}
