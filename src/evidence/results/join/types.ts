import type { Test } from '../../code/tests/types.js';
import type { TestResult } from '../types.js';

/** A test of the workspace's source, with the name that its runner gives it. */
export interface Declared extends Pick<Test, 'file' | 'line' | 'endLine' | 'title' | 'labels' | 'caseIds'> {
  naming: Naming;
  /** Its file, module, class, package or feature, in parts joined by `/`. */
  place: string;
  /** What it may be called there. A name of several pieces has anything between each two. */
  names: string[][];
  framework: Test['framework'] | 'cucumber';
  /** What it is, if its runner may report it as passed though it proved nothing. */
  hollow?: 'todo' | 'xfail';
  /** Ids in its code or its file that are no test's tag, such as those of a table's rows. Any may be its own. */
  mentions: string[];
}

/** How one kind of runner names tests in its reports. */
export interface Naming {
  /** The result's place, in the form of `Declared.place` or as an end of that. */
  placeOf(result: TestResult): string | undefined;
  /** The ways to read the result's name, best first. */
  namesOf(result: TestResult): string[];
}

export interface Joined {
  result: TestResult;
  /** The tests that it may come from. More than one cannot be told apart. */
  tests: Declared[];
  /** It names none of `tests` for certain. They share its place or its title: it may be their hook's, or another's. */
  unsure?: true;
}
