import { memoise, once } from '../../../core/memoise.js';
import { isTestPath } from '../../../evidence/code/paths.js';
import type { Mock, Test } from '../../../evidence/code/tests/types.js';
import type { Codebase, EntryKind, EntryPoint, Span } from '../../../evidence/code/types.js';
import { requestFinder } from './requests.js';
import { type Arrival, type Start, spread } from './spread.js';
import { isEntry, type Unit, Units, type Use } from './units.js';

/** The search around one test stops here, which keeps the whole in proportion to the number of tests. */
const NEAR = { depth: 8, units: 400 };
const HELPER_DEPTH = 4;
/** One name that stands for more than this, such as a whole module's, is no call. */
const MOST_MEANINGS = 8;
const VIEW = /\.(?:[jt]sx|vue|svelte)$/;
const CLIENT = /client|sdk/i;
/** The boundary that a test should use, best first. */
const ENTRY_ORDER: EntryKind[][] = [['route', 'page'], ['command', 'job'], ['api', 'component'], ['migration']];

/** Which tests and entry points come to which code. */
export class Reach {
  readonly units: Units;
  private readonly requestsOf: ReturnType<typeof requestFinder>;
  private readonly testFiles: Set<string>;

  constructor(
    private readonly code: Codebase,
    readonly entries: EntryPoint[],
    private readonly tests: Test[],
    linesOf: (file: string) => string[],
  ) {
    this.units = new Units(code, entries);
    this.requestsOf = this.units.routes.length > 0 ? requestFinder(code, linesOf, this.units.routes) : () => [];
    this.testFiles = new Set(tests.map(({ file }) => file));
  }

  readonly isTestCode = memoise((file: string) => this.testFiles.has(file) || isTestPath(file));

  /** The product code that a test's own lines certainly call or request, through its helpers. */
  readonly subjectsOf = memoise((test: Test): Unit[] => [
    ...new Set(
      this.ownStarts(test).flatMap(({ unit, guessed }) =>
        guessed || (isEntry(unit) && this.isSealed(test)) ? [] : unit,
      ),
    ),
  ]);

  /** The units around a test and its hooks, each with its distance from the test's subjects. */
  near(test: Test): Map<Unit, Arrival<Test>> {
    return spread(this.startsOf(test), this.next, NEAR);
  }

  /** A Go test that serves its own requests names their handler. It meets other routes only if it builds their router. */
  readonly isSealed = memoise((test: Test): boolean => {
    if (!this.code.files.get(test.file)?.imports.some(({ module }) => module === 'net/http/httptest')) return false;
    const called = this.allStarts(test).filter(({ unit }) => !isEntry(unit));
    const near = spread(called, this.next, NEAR);
    return !this.units.routes.some(({ file, line }) => near.has(this.code.symbolAt(file, line) as Unit));
  });

  /** The mock by which a test replaces a unit. */
  mockOf(test: Test, { name, file: home }: Unit): Mock | undefined {
    return test.mocks.find(({ kind, target, file = test.file }) =>
      kind === 'module'
        ? this.code.resolveImport(file, target).includes(home)
        : kind === 'member' && target.split('.').at(-1) === name,
    );
  }

  /** Every unit that some running test may reach, with the nearest and narrowest such test. */
  readonly tested = once(() => {
    const running = this.tests
      .filter(({ skipped, kind }) => !skipped && kind !== 'benchmark')
      .sort((a, b) => this.subjectsOf(a).length - this.subjectsOf(b).length);
    const reached = spread(
      running.flatMap((test) => this.startsOf(test)),
      this.next,
    );
    const from = (origin: Test | undefined, units: Unit[]) =>
      origin ? units.map((unit) => ({ unit, origin, line: origin.line, guessed: true })) : [];
    const around = ({ file, line }: Test) =>
      [this.code.symbolAt(file, line) ?? [], this.code.files.get(file)?.symbols[0] ?? []].flat();
    const browser = running.find(({ framework }) => framework === 'playwright' || framework === 'cypress');
    const views = browser ? [...this.code.files.values()].filter(({ file }) => VIEW.test(file)) : [];
    const isBlind = (test: Test) =>
      test.level !== 'unit' && !this.subjectsOf(test).some(this.units.isRoute) && !this.isSealed(test);
    const unfollowed = [
      ...running.flatMap((test) => from(test, around(test))),
      ...from(
        browser,
        views.flatMap(({ symbols }) => symbols),
      ),
      ...from(running.find(isBlind), this.units.routes),
      ...from(
        running.find(({ level }) => level === 'e2e'),
        this.entries.filter(({ kind }) => kind === 'command'),
      ),
    ];
    for (const [unit, arrival] of spread(unfollowed, this.next))
      if (!reached.has(unit)) reached.set(unit, { ...arrival, remote: true });
    return reached;
  });

  /** What test code may reach that no listed test uses, such as the files of a runner that is not known. */
  readonly behindUnlisted = once(() => {
    const unlisted = [...this.code.files.values()].filter(
      ({ file, symbols }) =>
        isTestPath(file) && !this.testFiles.has(file) && !symbols.some((one) => this.tested().has(one)),
    );
    const starts = unlisted.flatMap(({ file, symbols }) =>
      symbols.map((unit) => ({ unit, origin: file, line: 1, guessed: true })),
    );
    return spread(starts, this.next);
  });

  /** The units that tested product code uses. A test may notice what they do through that code, in any form. */
  readonly behindOthers = once(() => {
    const users = [...this.tested().keys()].filter((unit) => !isEntry(unit) && !this.isTestCode(unit.file));
    const lists = users.flatMap((unit) => (unit.kind === 'module' ? [] : this.next(unit).map(({ to }) => to)));
    return new Set([...new Set(lists)].flat());
  });

  /** Every unit that an entry point reaches, with the nearest of the best kind. */
  readonly entered = once(() => {
    const entered = new Map<Unit, Arrival<EntryPoint>>();
    const inProduct = (unit: Unit) => this.next(unit).map((use) => (use.mayBeFaked ? { ...use, guessed: false } : use));
    for (const kinds of ENTRY_ORDER) {
      const entries = this.entries.filter(({ kind }) => kinds.includes(kind));
      const starts = entries.map((unit) => ({ unit, origin: unit, line: unit.line, guessed: false }));
      for (const [unit, arrival] of spread(starts, inProduct)) {
        const known = entered.get(unit);
        if (!known || (known.guessed && !arrival.guessed)) entered.set(unit, arrival);
      }
    }
    return entered;
  });

  private startsOf(test: Test) {
    return this.allStarts(test).filter(({ unit }) => !isEntry(unit) || !this.isSealed(test));
  }

  private allStarts(test: Test) {
    const hooked = test.hooks.flatMap(({ file, line, endLine }) => this.behindHook(`${line} ${endLine} ${file}`));
    return [...this.ownStarts(test), ...hooked.map((start) => ({ ...start, line: test.line }))].map((start) => ({
      ...start,
      origin: test,
    }));
  }

  private readonly ownStarts = memoise((test: Test) => this.beyondHelpers(test, test.declaredAt));

  private readonly behindHook = memoise((key: string) => {
    const [line, endLine, ...file] = key.split(' ');
    return this.beyondHelpers({ file: file.join(' '), line: Number(line), endLine: Number(endLine) });
  });

  private beyondHelpers(own: Span, declaredAt?: Span): Start[] {
    const starts: Start[] = [];
    const spans = new Map<Span, { span: Span; line?: number; guessed: boolean; depth: number }>();
    spans.set(own, { span: own, guessed: false, depth: 0 });
    if (declaredAt) spans.set(declaredAt, { span: declaredAt, line: own.line, guessed: false, depth: 0 });
    for (const { span, depth, ...above } of spans.values()) {
      for (const use of this.units.usesIn(span).filter(({ to }) => to.length <= MOST_MEANINGS)) {
        const link = { line: above.line ?? use.line, guessed: above.guessed || use.guessed };
        for (const unit of use.to.filter(({ kind }) => kind !== 'module')) {
          if (this.isTestCode(span.file) && !this.isTestCode(unit.file)) starts.push({ unit, ...link });
          if (depth < HELPER_DEPTH && !spans.has(unit) && this.isGoBetween(unit, link.guessed))
            spans.set(unit, { span: unit, ...link, depth: depth + 1 });
        }
      }
    }
    return [...this.requestsOf([...spans.values()]), ...starts];
  }

  /** A test's helper, or a method of a client library, whose URLs are the test's requests. */
  private isGoBetween({ file, kind }: Unit, guessed: boolean): boolean {
    return this.isTestCode(file) || (!guessed && kind !== 'class' && this.units.routes.length > 0 && CLIENT.test(file));
  }

  /** A request also passes through the middleware that the route's registrar sets up. */
  private readonly next = memoise((unit: Unit): Use[] => {
    const isRegistered = isEntry(unit) && unit.path !== undefined && !this.units.handlerOf(unit);
    const registrar = isRegistered && this.code.symbolAt(unit.file, unit.line);
    const uses = this.units.usesOf(unit);
    return registrar ? [...uses, { line: unit.line, to: [registrar], guessed: true }] : uses;
  });
}
