import type { Failure } from '../../../evidence/code/types.js';
import type { Unit } from '../reach/units.js';

/** A place where the product refuses, or fails. */
export interface Branch extends Omit<Failure, 'from' | 'opener'> {
  file: string;
  endLine: number;
  unit: Unit;
  /** As written. For an error that no `if` of its own guards, that of the block around it, if any. */
  condition?: string;
  /** The texts in its error's own class or constant, where it gives no message. */
  declared: string[];
  /** The `catch`, `else` or `case` that holds it, as written. */
  clause?: string;
  /** The classes that its error extends. */
  bases: string[];
  /** The line that runs only when the branch is taken, if it has one. */
  exitLine?: number;
  /** The statement, where it neither throws nor sends a status. */
  returns?: string;
  /** It only hands on the failure of something that it called. */
  relays: boolean;
}
