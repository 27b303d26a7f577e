import { posix } from 'node:path';
import { CONFIG_FILE } from '../../../core/config/index.js';
import { groupBy } from '../../../core/group-by.js';
import { languageOf } from '../parser.js';
import { foldersAbove, isOtherLanguage, isTestPath, isUnder } from '../paths.js';
import type { Test } from '../tests/types.js';
import type { Codebase, Step } from '../types.js';
import { type Lead, lineSpan, wholeFile } from './lead.js';

/** The files that configure a build or a test run, and the endings of the tests that each can affect. */
const SETTINGS: [RegExp, RegExp][] = [
  [
    /^(package(-lock)?\.json|yarn\.lock|pnpm-\w+\.yaml|bun\.lockb?|[tj]sconfig.*\.json|\.(mocha|babel|swc|nvm|npm)rc.*|(vite|vitest|jest|babel|playwright|cypress|webpack|next|nuxt|svelte)\.(.*\.)?(config|workspace)\..*)$/,
    /\.[cm]?[jt]sx?$/,
  ],
  [
    /^(pyproject\.toml|setup\.(py|cfg)|(pytest|tox)\.ini|pytest\.toml|requirements.*\.txt|(poetry|uv|Pipfile)\.lock|Pipfile)$/,
    /\.py$/,
  ],
  [/^go\.(mod|sum|work)$/, /\.go$/],
  [/^(pom\.xml|.*\.gradle(\.kts)?|gradle\.properties)$/, /\.java$/],
  [/^\.env(\.(test|local).*)?$/, /./],
];
const PROSE =
  /\.(md|mdx|rst|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CHANGE\w*|CODEOWNERS|README|\.[^/]*(ignore|attributes|config))[^/]*$|^(docs?|\.[^/]+)\//i;

/** Tests that a change affects without any code in between. */
export interface TestGroup {
  covers(test: Test): boolean;
  widened: string;
  steps: Step[];
}

export function fileStep(file: string): Step {
  return { file, line: 1, symbol: posix.basename(file) };
}

export function testsConfiguredBy(file: string, pathOf = () => [fileStep(file)]): TestGroup | undefined {
  const tests = SETTINGS.find(([name]) => name.test(posix.basename(file)))?.[1];
  const covers = (test: Test) => isUnder(posix.dirname(file), test.file) && Boolean(tests?.test(test.file));
  return tests && { covers, widened: `${file} configures the build or the test run`, steps: pathOf() };
}

/** The lines that name the file in a string. Build output stands for its source, so a script's ending is ignored. */
export function mentionsOf(code: Codebase, files: Map<string, () => Step[]>): Lead[] {
  const keyOf = (path: string) => posix.basename(path).replace(/\.[cm]?[jt]sx?$/, '.js');
  const wanted = groupBy(files, ([path]) => keyOf(path));
  return [...code.files.values()].flatMap(({ file, literals }) =>
    literals
      .filter(({ text }) => wanted.has(keyOf(text)))
      .flatMap(({ text, line }) => {
        const folder = posix.basename(posix.dirname(text));
        const fits = (path: string) => !/^index\./.test(keyOf(path)) || `/${path}`.includes(`/${folder}/`);
        const named = wanted.get(keyOf(text))?.find(([path]) => path !== file && fits(path));
        return named ? { span: lineSpan(file, line), widened: `it names ${text}`, steps: named[1]() } : [];
      }),
  );
}

/** What a file that has no symbols affects: data, templates, snapshots, and code that is not analysed. */
export function dataImpact(code: Codebase, file: string): { leads: Lead[]; groups: TestGroup[] } {
  const steps = [fileStep(file)];
  if (languageOf(file) || isOtherLanguage(file))
    return {
      leads: [],
      groups: [{ covers: () => true, widened: `${file} is not analysed, so any test may use it`, steps }],
    };
  const owner = /^(.*?)(?:__snapshots__\/([^/]+)\.snap|-snapshots\/.*)$/.exec(file)?.slice(1).join('');
  if (owner)
    return { leads: [], groups: [{ covers: (test) => test.file === owner, widened: 'it is its snapshot', steps }] };

  const importers = importersOf(code, file, steps);
  const leads = [...importers, ...mentionsOf(code, new Map([[file, () => steps]]))];
  const isForPeople = file === CONFIG_FILE || isUnder('plans', file) || (PROSE.test(file) && !isTestPath(file));
  if (importers.length > 0 || isForPeople) return { leads, groups: [] };
  // A path is often built at run time, or a whole folder is embedded or listed.
  const sources = [...code.files.keys()];
  const folder = foldersAbove(file).find((one) => sources.some((source) => isUnder(one, source))) ?? '.';
  const beside = sources.filter((source) => posix.dirname(source) === folder);
  const widened = `it may read ${file}`;
  if (beside.length === 0 || folder === '.' || file.includes('/resources/')) {
    const project = folder.replace(/(^|\/)src(\/main)?$/, '');
    return { leads, groups: [{ covers: (test) => isUnder(project, test.file), widened, steps }] };
  }
  const groups = isTestPath(`${folder}/`)
    ? [{ covers: (test: Test) => isUnder(folder, test.file), widened, steps }]
    : [];
  return { leads: [...leads, ...beside.map((source) => ({ span: wholeFile(source), widened, steps }))], groups };
}

/** Also those whose import no longer resolves, since the file is gone. */
export function importersOf(code: Codebase, target: string, steps: Step[]): Lead[] {
  const stem = posix.parse(target.replace(/\/(index|__init__)\.\w+$|\/[^/]+\.go$/, '')).name;
  const isGone = !code.paths.includes(target);
  return [...code.files.values()].flatMap(({ file, imports }) => {
    const uses = imports.some(({ module, name }) => {
      if (!module.includes(stem) && name !== stem) return false;
      const found = code.resolveImport(file, module);
      return (
        found.includes(target) ||
        (isGone && (name === stem || (found.length === 0 && module.split(/[./]/).includes(stem))))
      );
    });
    return uses ? { span: wholeFile(file), widened: `it imports ${target}`, steps } : [];
  });
}
