import type { Routine, Scope } from '../facts.js';
import type { Library } from '../library.js';
import type { Found } from './types.js';

interface TestClass {
  /** The class, then its ancestors. */
  lineage: Scope[];
  /** Its own and those that it inherits and does not override. */
  methods: Routine[];
  /** Places one of them as a test of this class. */
  found(method: Routine, hooks: Found['hooks']): Found;
}

export function readClass(scope: Scope, library: Library): TestClass {
  const lineage = library.lineage(scope);
  const owners = new Map<string, Scope>();
  const overridden = new Set<string>();
  const methods = new Map<Routine, Scope>();
  for (const owner of lineage) {
    for (const method of library.methods(owner)) {
      if (!owners.has(method.name)) owners.set(method.name, owner);
      if (owners.get(method.name) === owner) methods.set(method, owner);
      else overridden.add(method.name);
    }
  }
  const around = [...library.scopesOf(scope.file, scope.parent), scope];
  const { file, line, endLine, name } = scope;
  return {
    lineage,
    methods: [...methods.keys()],
    found(routine, hooks) {
      const owner = methods.get(routine) ?? scope;
      const suites = owner === scope ? around.slice(1).map((outer) => outer.name) : [owner.name];
      const heir = owner === scope ? undefined : { file, line, endLine, name };
      return {
        routine,
        hooks,
        suites,
        heir,
        overrides: overridden.has(routine.name) || undefined,
        scopes: [...around, ...lineage.slice(1)],
      };
    },
  };
}

export function hasMark({ marks }: Routine | Scope, name: RegExp): boolean {
  return marks.some((mark) => name.test(mark.name));
}
