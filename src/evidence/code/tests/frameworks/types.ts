import type { Invocation } from '../../../project/invocations.js';
import type { Project } from '../../../project/project.js';
import type { Dialect, Span } from '../../types.js';
import type { Filter } from '../config/globs.js';
import type { Routine, Scope } from '../facts.js';
import type { Library } from '../library.js';
import type { Framework, Runner, Stray, Test } from '../types.js';

export interface Descriptor {
  name: Framework;
  dialect: Dialect;
  /** What to type where no script starts it. */
  command: string;
  /** A file that takes its `test` from such a module belongs to this framework and no other. */
  module?: RegExp;
  /** It has no global `test`. */
  needsImport?: true;
  /** `runs` are the commands of scripts and CI that start it. */
  find(project: Project, runs: Invocation[]): Promise<Suite[]> | Suite[];
  collect(file: string, library: Library, suite: Suite): (Found | Stray)[];
}

/** The files that one configuration of a runner takes. */
export interface Suite extends Pick<Runner, 'folder' | 'config'> {
  command?: string;
  includes: Filter;
  /** Its settings were not all readable, so it also takes the files in its folder that are named like tests. */
  uncertain?: boolean;
  /** Which classes and functions are tests, where the user may say. */
  naming?: { classes: Filter; functions: Filter };
}

/** A test as its framework finds it. */
export interface Found {
  routine: Routine;
  /** Outermost first. */
  scopes: Scope[];
  /** The titles before its own. */
  suites: string[];
  hooks: { routine: Routine; shared: boolean }[];
  title?: string;
  kind?: Test['kind'];
  subtest?: true;
  overrides?: true;
  /** The call by which the test file has another file's helper declare it. */
  call?: Routine;
  /** The class that runs it, if another declares it. */
  heir?: Span & { name: string };
}
