import type { Call, Routine, Scope } from './facts.js';
import type { Library } from './library.js';
import type { Assertion, Mock } from './types.js';

/** What a routine does, with the helpers that it calls. */
interface Effects {
  assertions: Assertion[];
  mocks: (Mock & { file: string })[];
  calls: string[];
}

const NAMED_AS_A_CHECK =
  /(?:^|\.)_?(?:assert|expect(?!ed))[A-Z_]\w*$|^(?:self|this|\w*[pP]age)\._?(?:check|verify)\w*$|^_?assert\w*$/;
const PREPARES = /(?:^|\.)(?:[nN]ew|[sS]et[uU]p|[cC]reate|[gG]et)\w*$/;
const DEEPEST_HELPER = 4;

export function follow(
  routine: Routine,
  classes: Scope[],
  library: Library,
  seen = new Set<Routine>(),
  depth = 0,
): Effects {
  const { assertions, mocks, calls } = routine.body;
  const effects: Effects = {
    assertions: [...assertions],
    mocks: mocks.map((mock) => ({ ...mock, file: routine.file })),
    calls: calls.map(({ name }) => name),
  };
  const holder = library.facts(routine.file)?.routines[routine.within ?? -1];
  seen.add(routine);
  for (const call of calls) {
    const helper = library.helperCalled(routine, call, classes);
    if (!helper) {
      const handedIn = routine.role === 'test' && holder?.parameters.includes(call.name);
      if ((call.delegated && depth === 0 && !PREPARES.test(call.name)) || handedIn || NAMED_AS_A_CHECK.test(call.name))
        effects.assertions.push(unread(call));
      continue;
    }
    if (seen.has(helper) || depth === DEEPEST_HELPER || helper.role === 'alias') continue;
    // The test's own calls are each followed, as each has its own arguments; below that a helper is read once.
    const inner = follow(helper, classes, library, depth === 0 ? new Set(seen) : seen, depth + 1);
    // Among many assertions, it is not known which of them a literal of the call is for.
    const values = inner.assertions.filter(isOpen).length <= 2 ? call.values : [];
    effects.assertions.push(...inner.assertions.map((assertion) => through(assertion, { ...call, values }, helper)));
    effects.mocks.push(...inner.mocks);
    effects.calls.push(...inner.calls);
  }
  return effects;
}

function isOpen({ expected, computed, strength }: Assertion): boolean {
  return computed === true && expected.length === 0 && strength !== 'weak';
}

function through(assertion: Assertion, call: Call, { name, file }: Routine): Assertion {
  return {
    ...assertion,
    line: call.line,
    expected: isOpen(assertion) ? call.values : assertion.expected,
    via: assertion.via ?? { name, file, line: assertion.line },
  };
}

function unread({ name, line, values }: Call): Assertion {
  return { line, kind: 'helper', subject: name, matcher: name, expected: values, computed: true, strength: 'partial' };
}
