import { below, folderOf } from '../../../project/project.js';
import type { Routine } from '../facts.js';
import type { Library } from '../library.js';
import type { Test } from '../types.js';
import { hasMark } from './collect-classes.js';
import type { Descriptor, Found } from './types.js';

const IGNORED = /(?:^|\/)(?:testdata\/|vendor\/|[._])/;
/** The name, and the type of the only parameter. */
const KINDS: [Test['kind'], RegExp, RegExp][] = [
  ['test', /^Test(?!\p{Ll})/u, /^\*(?:\w+\.)?T$/],
  ['benchmark', /^Benchmark(?!\p{Ll})/u, /^\*(?:\w+\.)?B$/],
  ['fuzz', /^Fuzz(?!\p{Ll})/u, /^\*(?:\w+\.)?F$/],
  ['example', /^Example(?!\p{Ll})/u, /^$/],
];
const SUITE_HOOK = /^(?:(?:Setup|TearDown)(?:Suite|Test|SubTest)|(?:Before|After)Test)$/;

export const go: Descriptor = {
  name: 'go',
  dialect: 'go',
  command: 'go test ./...',
  collect,
  find(project) {
    const modules = project.named('go.mod').map((config) => ({ folder: folderOf(config), config }));
    return (modules.length > 0 ? modules : [{ folder: '' }]).map((module) => ({
      ...module,
      includes: (file: string) => file.endsWith('_test.go') && !IGNORED.test(below(module.folder, file) ?? '_'),
    }));
  },
};

function collect(file: string, library: Library): Found[] {
  const facts = library.facts(file);
  if (!facts || facts.scopes[0]?.marks.some(({ values }) => values.includes('ignore'))) return [];
  const siblings = library.siblings(file);
  const main = siblings.flatMap(({ routines }) =>
    routines.filter(({ name, parameters }) => name === 'TestMain' && /M$/.test(parameters.join())),
  );
  return facts.routines.flatMap((routine) => {
    const around = library.testsAround(routine);
    const top = around[0] ?? routine;
    const receiver = top.scope === 0 ? undefined : facts.scopes[top.scope]?.name;
    const kind = receiver ? suiteKind(top) : kindOf(top);
    // A subtest may also be started by a helper.
    if (!kind && routine.role !== 'subtest') return [];
    const own = siblings.flatMap(({ routines, scopes }) =>
      routines.filter(({ name, scope }) => SUITE_HOOK.test(name) && scopes[scope]?.name === receiver),
    );
    const scopes = library.scopesOf(routine.file, routine.scope);
    return {
      routine: { ...routine, marks: [...routine.marks, ...around.flatMap(({ body }) => body.marks)] },
      scopes,
      suites: [...scopes.slice(1), ...around].map(({ name }) => name),
      hooks: [...main, ...own].map((hook) => ({ routine: hook, shared: /Main|Suite/.test(hook.name) })),
      kind,
      subtest: routine !== top || receiver !== undefined || undefined,
    };
  });
}

function kindOf(routine: Routine): Test['kind'] | undefined {
  const [kind] = KINDS.find(([, name, type]) => name.test(routine.name) && type.test(routine.parameters.join())) ?? [];
  // An example without an output comment is compiled but not run.
  return kind === 'example' && !hasMark(routine, /^output$/) ? undefined : kind;
}

function suiteKind({ name, parameters }: Routine): Test['kind'] | undefined {
  return name.startsWith('Test') && /^$|^\*(?:\w+\.)?[CT]$/.test(parameters.join()) ? 'test' : undefined;
}
