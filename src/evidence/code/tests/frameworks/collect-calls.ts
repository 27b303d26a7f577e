import type { Routine, TestFacts } from '../facts.js';
import type { Library } from '../library.js';
import { hasMark } from './collect-classes.js';
import type { Found } from './types.js';

const SHARED_HOOK = /^(?:before|after|\w+All|suite\w+)$/;
const NAMED_LIKE_A_TEST = /^(?:it|test)(?:[A-Z_]\w*)?$|[a-z](?:Test|It)$/;
const DEEPEST_HELPER = 4;

/** The tests of a JavaScript file, for every runner that declares them by calls. */
export function collectCalls(file: string, library: Library): Found[] {
  const facts = library.facts(file);
  return facts ? declared(facts, (routine) => isReached(routine, facts), library, 0) : [];
}

function declared(facts: TestFacts, wanted: (routine: Routine) => boolean, library: Library, depth: number): Found[] {
  return facts.routines.filter(wanted).flatMap((routine) => {
    if (routine.role === 'test' || routine.role === 'subtest') return place(routine, facts, library);
    return routine.role === 'call' && depth < DEEPEST_HELPER ? throughHelper(routine, facts, library, depth) : [];
  });
}

function throughHelper(call: Routine, facts: TestFacts, library: Library, depth: number): Found[] {
  // A call around tests is a wrapper of `describe`.
  if (facts.routines.some(({ role, line }) => role === 'test' && call.line <= line && line <= call.endLine)) return [];
  const [root = '', ...modifiers] = call.callee?.split('.') ?? [];
  const helper = library.helperCalled(call, { name: call.callee ?? '' }) ?? library.helperCalled(call, { name: root });
  const source = helper && library.facts(helper.file);
  if (!helper || !source || helper.role === 'alias') {
    const marks = [
      ...call.marks,
      ...(helper?.marks ?? []),
      ...modifiers.map((name) => ({ name, text: name, values: [] })),
    ];
    const isTest =
      call.name !== '' &&
      hasMark(call, /^hasBody$/) &&
      (helper || NAMED_LIKE_A_TEST.test(root)) &&
      !modifiers.some((name) => /^(?:describe|step|use|before|after)/.test(name));
    return isTest ? [place({ ...call, marks }, facts, library)] : [];
  }
  const inner = declared(source, (routine) => runsWithin(routine, helper, source, new Set()), library, depth + 1);
  if (inner.length === 0) return [];
  const outer = place(call, facts, library);
  // Where the helper passes on its caller's title, that is the title.
  const titled = (title: string) =>
    call.name && /^[a-z]\w*$/.test(title) && /title|name|desc|label|text|msg|message/i.test(title) ? call.name : title;
  return inner.map((test) => ({
    ...test,
    title: titled(test.title ?? test.routine.name),
    call,
    scopes: [...outer.scopes, ...test.scopes],
    suites: [...outer.suites, ...test.suites.map(titled)],
    hooks: [...outer.hooks, ...test.hooks],
  }));
}

function place(routine: Routine, facts: TestFacts, library: Library): Found {
  const scopes = library.scopesOf(routine.file, routine.scope);
  const hooks = scopes.flatMap(library.methods).filter(({ role }) => role === 'hook');
  const fixtures = routine.parameters.length > 0 ? fixturesOf(routine, facts, library) : [];
  return {
    routine,
    scopes,
    suites: [...scopes.slice(1).map(({ name }) => name), ...library.testsAround(routine).map(({ name }) => name)],
    hooks: [...hooks, ...fixtures].map((hook) => ({ routine: hook, shared: SHARED_HOOK.test(hook.name) })),
    subtest: routine.role === 'subtest' || undefined,
  };
}

/** The fixtures of `test.extend({ … })` that the test asks for by name. */
function fixturesOf(routine: Routine, facts: TestFacts, library: Library): Routine[] {
  const alias = library.helperCalled(routine, { name: routine.callee ?? 'test' });
  const source = alias?.role === 'alias' ? library.facts(alias.file) : facts;
  const aliases = source?.routines.filter(({ role }) => role === 'alias') ?? [];
  const inAlias = ({ line }: Routine) => aliases.some((one) => one.line <= line && line <= one.endLine);
  return (
    source?.routines.filter(
      (one) => one.role === 'function' && routine.parameters.includes(one.name) && inAlias(one),
    ) ?? []
  );
}

/** A test in a function that nothing in its file names is declared only when another file calls that function. */
function isReached(routine: Routine, facts: TestFacts): boolean {
  const holder = facts.routines[routine.within ?? -1];
  return !holder || (!holder.unused && isReached(holder, facts));
}

function runsWithin(routine: Routine, helper: Routine, facts: TestFacts, seen: Set<Routine>): boolean {
  const holder = facts.routines[routine.within ?? -1];
  if (!holder || seen.has(holder)) return false;
  seen.add(holder);
  return holder === helper || !!helper.delegates?.includes(holder.name) || runsWithin(holder, helper, facts, seen);
}
