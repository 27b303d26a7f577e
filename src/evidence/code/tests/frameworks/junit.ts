import { folderOf, type Project, within } from '../../../project/project.js';
import { gradleFiles, mavenFiles } from '../config/java-builds.js';
import type { Routine, Scope } from '../facts.js';
import type { Library } from '../library.js';
import type { Stray } from '../types.js';
import { hasMark, readClass } from './collect-classes.js';
import type { Descriptor, Found, Suite } from './types.js';

const TEST = /^(?!Before|After)\w*Test$|^(?:TestFactory|TestTemplate|Theory|Property)$/;
const HOOK = /^(?:Before|After)(?:Each|All|Class|Method)?$/;

export const junit: Descriptor = { name: 'junit', dialect: 'java', command: 'mvn test', find, collect };

async function find(project: Project): Promise<Suite[]> {
  const maven = project.named('pom.xml').map(async (config) => {
    const { includes, failsafe } = await mavenFiles(config, project);
    return { folder: folderOf(config), config, includes, command: failsafe ? 'mvn verify' : 'mvn test' };
  });
  const gradle = project.named(/^(?:build|settings)\.gradle(?:\.kts)?$/).map((config) => {
    const folder = folderOf(config);
    const command = project.has(within(folder, 'gradlew')) ? './gradlew test' : 'gradle test';
    return { folder, config, includes: gradleFiles(folder, project), command };
  });
  return [...(await Promise.all(maven)), ...gradle];
}

function collect(file: string, library: Library): (Found | Stray)[] {
  const classes = library.facts(file)?.scopes.slice(1) ?? [];
  return classes.flatMap((scope) => (hasMark(scope, /^abstract$/) ? [] : classTests(scope, library)));
}

function classTests(scope: Scope, library: Library): (Found | Stray)[] {
  const { lineage, methods, found } = readClass(scope, library);
  const byName = lineage.some(({ bases }) => bases.some((base) => /^(?:junit\.framework\.)?TestCase$/.test(base)));
  const isTest = (method: Routine) =>
    hasMark(method, TEST) ||
    (byName && /^test/.test(method.name) && hasMark(method, /^public$/) && method.parameters.length === 0);
  const around = library.scopesOf(scope.file, scope.parent);
  const outer = around.flatMap(library.methods);
  const hooks = [...outer, ...methods]
    .filter((method) => hasMark(method, HOOK) || (byName && /^(?:setUp|tearDown)$/.test(method.name)))
    .map((routine) => ({ routine, shared: hasMark(routine, /All$|Class$/) }));
  const lost =
    around.length > 1 && !hasMark(scope, /^(?:Nested|static)$/) && !around.some((one) => hasMark(one, /^RunWith$/));
  return methods.filter(isTest).map((method) => {
    const fault = lost
      ? `its inner class ${scope.name} lacks @Nested`
      : hasMark(method, /^(?:private|static)$/)
        ? 'it is private or static'
        : undefined;
    return fault
      ? { file: method.file, line: method.line, reason: `${method.name} never runs: ${fault}.` }
      : found(method, hooks);
  });
}
