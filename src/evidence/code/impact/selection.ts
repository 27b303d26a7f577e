import { groupBy } from '../../../core/group-by.js';
import { holding, touching } from '../graph/lines.js';
import type { Test } from '../tests/types.js';
import type { CodeSymbol, Span, Step, Use } from '../types.js';
import type { TestGroup } from './files.js';

export interface AffectedTest {
  test: Test;
  /** From the test to the change. */
  path: Step[];
  /** Why the test may reach the change, where that is not certain. */
  widened?: string;
}

/** The tests chosen so far, each with the first path that was found to it. */
export class Selection {
  private readonly chosen = new Map<Test, AffectedTest>();
  private readonly subtests: Map<string, Test[]>;
  private readonly whollyTaken = new Set<CodeSymbol>();
  /** Where each test's code is: its own lines, its helper's, its hooks'. */
  private readonly places: Map<string, (Span & { test: Test })[]>;

  constructor(private readonly tests: Test[]) {
    const places = tests.flatMap((test) =>
      [test, test.declaredAt ?? [], test.hooks, test.inheritedBy ?? []]
        .flat()
        .map(({ file, line, endLine }) => ({ file, line, endLine, test })),
    );
    this.places = groupBy(places, ({ file }) => file);
    this.subtests = groupBy(tests, ({ file, subtest }) => subtest && file);
  }

  addUse(use: Use, pathOf: () => Step[]): void {
    for (const test of this.testsAt(use)) if (!this.chosen.has(test)) this.add(test, pathOf());
  }

  addSpan(span: Span, pathOf: (test: Test) => Step[]): void {
    for (const { test } of touching(this.places.get(span.file), span))
      if (!this.chosen.has(test)) this.add(test, pathOf(test));
  }

  addGroup({ covers, widened, steps }: TestGroup): void {
    for (const test of this.tests.filter((one) => covers(one) && !this.chosen.has(one)))
      this.add(test, [{ file: test.file, line: test.line, symbol: test.title, widened }, ...steps]);
  }

  /** In the order of the inventory. */
  list(): AffectedTest[] {
    return this.tests.flatMap((test) => this.chosen.get(test) ?? []);
  }

  private add(test: Test, path: Step[]): void {
    this.chosen.set(test, { test, path, widened: path.find(({ widened }) => widened)?.widened });
  }

  private testsAt({ symbol, line }: Use): Test[] {
    const places = this.places.get(symbol.file);
    const around = holding(places, line);
    if (around.length === 0) return this.testsIn(symbol);
    const tests = around.map(({ test }) => test);
    if (tests.some(({ subtest }) => subtest)) return tests;
    // A line of a test that is in none of its subtests runs for them all.
    const subtests = this.subtests.get(symbol.file);
    return [...tests, ...around.flatMap((place) => touching(subtests, place))];
  }

  /** A line outside every test and hook is a decorator, or set-up for all that its class or file holds. */
  private testsIn(symbol: CodeSymbol): Test[] {
    if (this.whollyTaken.has(symbol)) return [];
    this.whollyTaken.add(symbol);
    return touching(this.places.get(symbol.file), symbol)
      .filter(({ line, endLine }) => symbol.line <= line && endLine <= symbol.endLine)
      .map(({ test }) => test);
  }
}
