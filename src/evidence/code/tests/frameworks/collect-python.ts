import type { Routine, Scope, TestFacts } from '../facts.js';
import type { Library } from '../library.js';
import type { Stray } from '../types.js';
import { hasMark, readClass } from './collect-classes.js';
import type { Found, Suite } from './types.js';

const FIXTURE = /^(?:yield_)?fixture$/;
const XUNIT_HOOK = /^(?:async)?(?:set_?up|tear_?down)(?:_?(?:class|module|method|function|TestData))?$/i;
const SHARED_HOOK = /class|module|TestData/i;
const SHARED_SCOPE = /^(?:class|module|package|session)$/;
const TEST_CASE = /Test(?:Case|Base)?$|TestCase/;

/** Without `naming` it collects as unittest does: the `test` methods of subclasses of `TestCase`. */
export function collectPython(file: string, library: Library, { naming }: Suite): (Found | Stray)[] {
  const facts = library.facts(file);
  const [module] = facts?.scopes ?? [];
  if (!facts || !module || isSwitchedOff([module])) return [];
  const functions = library.methods(module);
  const visible = [...functions, ...(naming ? conftestRoutines(file, library) : [])];
  const tests = functions.filter((routine) => naming?.functions(routine.name) && !hasMark(routine, FIXTURE));
  const found = tests.map(
    (routine): Found => ({ routine, scopes: [module], suites: [], hooks: hooksOf(routine, [module], visible) }),
  );
  for (const scope of facts.scopes.slice(1)) found.push(...classTests(scope, facts, library, naming, visible));
  return found.map((test) => replaced(test, found, facts) ?? test);
}

function classTests(
  scope: Scope,
  facts: TestFacts,
  library: Library,
  naming: Suite['naming'],
  visible: Routine[],
): Found[] {
  const { lineage, methods, found } = readClass(scope, library);
  const outside = lineage
    .flatMap(({ bases }) => bases)
    .filter((base) => !lineage.slice(1).some(({ name }) => base.split('.').at(-1) === name));
  const isCase = outside.some((base) => TEST_CASE.test(base));
  const outer = library.scopesOf(scope.file, scope.parent).slice(1);
  const named = naming?.classes(scope.name) && !methods.some(({ name }) => name === '__init__');
  if (!(isCase || named) || !outer.every(({ name }) => naming?.classes(name)) || isSwitchedOff(lineage)) return [];
  return methods
    .filter(
      (method) =>
        (isCase ? method.name.startsWith('test') : naming?.functions(method.name)) &&
        !hasMark(method, /fixture$|^property$/),
    )
    .map((method) =>
      found(method, hooksOf(method, [...facts.scopes.slice(0, 1), ...outer, ...lineage], [...methods, ...visible])),
    );
}

function isSwitchedOff(lineage: Scope[]): boolean {
  return lineage.flatMap(({ marks }) => marks).find(({ name }) => name === '__test__')?.values[0] === false;
}

/** A later definition of the same name takes the place of an earlier one, unless an `if` chooses between them. */
function replaced({ routine, heir }: Found, all: Found[], facts: TestFacts): Stray | undefined {
  if (heir || hasMark(routine, /^skipIf$/)) return undefined;
  const owner = facts.scopes[routine.scope];
  const sameClass = facts.scopes.find(
    (other) => owner && other.name === owner.name && other.parent === owner.parent && other.line > owner.line,
  );
  const later =
    sameClass ??
    all.find(
      (other) =>
        !other.heir &&
        other.routine.scope === routine.scope &&
        other.routine.name === routine.name &&
        other.routine.line > routine.line,
    )?.routine;
  return (
    later && {
      file: routine.file,
      line: routine.line,
      reason: `${routine.name} never runs: line ${later.line} defines ${later.name} again.`,
    }
  );
}

/** `visible` is nearest first, as a nearer fixture overrides a farther one. */
function hooksOf(test: Routine, scopes: Scope[], visible: Routine[]): Found['hooks'] {
  const fixtures = visible.filter((routine) => hasMark(routine, FIXTURE));
  const declaration = ({ marks }: Routine) => marks.find(({ name }) => FIXTURE.test(name));
  const nameOf = (fixture: Routine) => /\bname=["'](\w+)/.exec(declaration(fixture)?.text ?? '')?.[1] ?? fixture.name;
  const marked = [test, ...scopes].flatMap(({ marks }) =>
    marks.flatMap(({ name, values }) => (name === 'usefixtures' ? values : [])),
  );
  const automatic = fixtures.filter((fixture) => declaration(fixture)?.text.includes('autouse=True')).map(nameOf);
  const wanted = new Set([...automatic, ...marked, ...test.parameters]);
  const hooks = visible
    .filter(({ name, file, scope }) => XUNIT_HOOK.test(name) && (scope > 0 || file === test.file))
    .map((routine) => ({ routine, shared: SHARED_HOOK.test(routine.name) }));
  for (const name of wanted) {
    const routine = fixtures.find((fixture) => nameOf(fixture) === name);
    if (!routine || hooks.some((hook) => hook.routine === routine)) continue;
    hooks.push({ routine, shared: !!declaration(routine)?.values.some((value) => SHARED_SCOPE.test(String(value))) });
    for (const parameter of routine.parameters) wanted.add(parameter);
  }
  return hooks;
}

/** The functions that the file imports, and those of the `conftest.py` files above it with what they import. */
function conftestRoutines(file: string, library: Library): Routine[] {
  const topLevel = ({ routines }: TestFacts) => routines.filter(({ scope }) => scope === 0);
  return [file, ...library.conftestsAbove(file)]
    .flatMap((path) => library.facts(path) ?? [])
    .flatMap((facts) => [
      ...(facts.file === file ? [] : topLevel(facts)),
      ...facts.imports.flatMap(({ module, name }) =>
        (name ? library.helpersOf(facts.file, module) : [])
          .flatMap(topLevel)
          .filter((routine) => name === '*' || routine.name === name),
      ),
    ]);
}
