import { posix } from 'node:path';
import { type Data, record, strings } from '../../../project/data.js';
import type { Invocation } from '../../../project/invocations.js';
import { below, folderOf, type Project, within } from '../../../project/project.js';
import { flagValues, operands } from '../../../project/shell.js';
import { type Filter, globs, globsOrFolders } from '../config/globs.js';
import { collectPython } from './collect-python.js';
import type { Descriptor, Suite } from './types.js';

// In pytest's order of precedence.
const CONFIGS = ['pytest.toml', 'pytest.ini', '.pytest.ini', 'pyproject.toml', 'tox.ini', 'setup.cfg'];
const NOT_ENTERED = ['*.egg', '.*', '_darcs', 'build', 'CVS', 'dist', 'node_modules', 'venv'];
const TAKES_VALUE =
  /^(?:-[kmncpoWr]|--(?:cov[\w-]*|ignore(?:-glob)?|deselect|rootdir|basetemp|junit-?xml|tb|dist|durations|maxfail|timeout))$/;
const SECTION = /^\[(?:tool:)?pytest\].*\n((?:(?!\[).*\n)*)/m;
const COLLECT_IGNORE = /^collect_ignore(?:_glob)? *= *\[([^\]]*)\] *$/gm;
const ENTRY = /^(\w+) *[=:] *(.*(?:\n[ \t]+.*)*)/gm;

export const pytest: Descriptor = {
  name: 'pytest',
  dialect: 'python',
  command: 'pytest',
  collect: collectPython,
  async find(project, runs) {
    const suites = new Map<string, Suite>();
    for (const config of CONFIGS.flatMap((name) => project.named(name))) {
      const options = suites.has(folderOf(config)) ? undefined : await optionsIn(config, project);
      if (options) suites.set(folderOf(config), { ...pytestSuite(folderOf(config), options, runs), config });
    }
    const conftests = project.named('conftest.py').length > 0 ? [''] : [];
    for (const folder of [...runs.map((run) => run.folder), ...(suites.size === 0 ? conftests : [])]) {
      if (![...suites.keys()].some((known) => below(known, folder) !== undefined))
        suites.set(folder, pytestSuite(folder, {}, runs));
    }
    const ignored = project.named('conftest.py').map((file) => ignoredBy(file, project));
    return [...suites.values()].map((suite) => ({
      ...suite,
      includes: (file: string) => suite.includes(file) && !ignored.some((ignores) => ignores(file)),
    }));
  },
};

export function pytestSuite(folder: string, options: Data, runs: Invocation[]): Suite {
  const words = (key: string, defaults: string[] = []) => {
    const given = strings(options[key])
      .flatMap((value) => value.split(/\s+/))
      .filter(Boolean);
    return given.length > 0 ? given : defaults;
  };
  const named = runs
    .filter((run) => below(folder, run.folder) !== undefined)
    .flatMap((run) => operands(run.args, TAKES_VALUE).map((path) => within(run.folder, path.split('::')[0] ?? '')));
  const starts = [...words('testpaths', ['.']).map((path) => within(folder, path)), ...named];
  const under = globsOrFolders(
    '',
    starts.map((path) => path || '**'),
  );
  const files = globs(
    '',
    words('python_files', ['test_*.py', '*_test.py']).map((pattern) => `**/${pattern}`),
  );
  const closed = globs(
    '',
    words('norecursedirs', NOT_ENTERED).map((pattern) => `**/${pattern.replace(/\/$/, '')}/**/*`),
  );
  const ignored = globsOrFolders(folder, flagValues(words('addopts'), '--ignore', '--ignore-glob'));
  // A folder that is named outright is entered whatever `norecursedirs` says.
  const entered = (file: string) => starts.some((start) => !closed(below(start, file) ?? file));
  return {
    folder,
    includes: (file) => named.includes(file) || (under(file) && files(file) && entered(file) && !ignored(file)),
    naming: {
      classes: prefixes(words('python_classes', ['Test'])),
      functions: prefixes(words('python_functions', ['test'])),
    },
  };
}

/** What a `conftest.py` keeps from being collected, whatever the platform. */
function ignoredBy(conftest: string, project: Project): Filter {
  const lists = [...(project.text(conftest) ?? '').matchAll(COLLECT_IGNORE)].map(([, list = '']) => list);
  return globsOrFolders(
    folderOf(conftest),
    lists
      .join()
      .replace(/#.*/g, '')
      .match(/(?<=["'])[^"',\s]+(?=["'])/g) ?? [],
  );
}

function prefixes(patterns: string[]): Filter {
  return globs(
    '',
    patterns.map((pattern) => (/[*?[]/.test(pattern) ? pattern : `${pattern}*`)),
  );
}

async function optionsIn(config: string, project: Project): Promise<Data | undefined> {
  const text = project.text(config) ?? '';
  const own = /^\.?pytest\./.test(posix.basename(config)) ? {} : undefined;
  if (!config.endsWith('.toml')) {
    const section = SECTION.exec(`${text.replace(/^[ \t]*[#;].*\n/gm, '')}\n`)?.[1];
    return section === undefined
      ? own
      : Object.fromEntries([...section.matchAll(ENTRY)].map(([, key, value]) => [key, value]));
  }
  if (!/^\[(?:tool\.)?pytest/m.test(text)) return own;
  const data = project.data(config, (await import('smol-toml')).parse);
  return {
    ...record(data, 'pytest'),
    ...record(data, 'tool', 'pytest'),
    ...record(data, 'tool', 'pytest', 'ini_options'),
  };
}
