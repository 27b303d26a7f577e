import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { groupBy } from '../../../core/group-by.js';
import { memoise, once } from '../../../core/memoise.js';
import { readFacts } from '../../../evidence/code/facts/read.js';
import type { FileFacts, Import } from '../../../evidence/code/types.js';
import { gitAnswer } from '../../../evidence/git/run.js';
import type { Evidence } from '../evidence.js';
import { code } from './proposal.js';

/** A name that tests use and the product does not have. */
export interface Absence {
  /** As the test file knows it. */
  local: string;
  name: string;
  /** The file or module that lacks it. */
  from: string;
  /** What took it away. Without this it may be yet to be written. */
  removal?: string;
  /** What may have taken its place. */
  successor?: string;
}

/** Such a module may offer names that its text does not spell. */
const OPEN_ENDED =
  /\bexport \*|\bimport \*|__getattr__|globals\(\)|module\.exports *= *[^\s{]|module\.exports *= *\{[^}]*\.\.\.|Object\.assign\(|exports\[|\bexport *=/;
const BUILT = /(?:^|\/)(?:dist|build|lib|out|gen\w*)\//;
const SCRIPT_ENDING = /\.[cm]?[jt]sx?$/;
const DECLARATION = /^\+.*?\b(?:function|def|class|func|const) +([\w$]+)/;
/** Each costs a search of the history. */
const MOST_LOOK_UPS = 40;

/** Finds what a test file uses and the product lacks: by the branch where there is one, else by its imports and git's history. */
export async function absenceFinder(evidence: Evidence): Promise<(file: string) => Promise<Absence[]>> {
  const { code: codebase, reach } = evidence;
  const defined = once(() =>
    groupBy(
      [...codebase.files.values()].filter(({ file }) => !reach.isTestCode(file)).flatMap(({ symbols }) => symbols),
      ({ name }) => name,
    ),
  );
  const removed = await removedByBranch(evidence);
  const isIgnored = memoise(async (path: string) => {
    const names = ['', '.ts', '.js'].map((ending) => `./${path}${ending}`);
    const args = ['--no-literal-pathspecs', 'check-ignore', '--', ...names];
    return evidence.isGit && (await gitAnswer(codebase.workspace, args)) !== undefined;
  });
  const lacking = lackFinder(evidence);
  const historyOf = historian(evidence, (name) => defined().has(name));
  return async (file) => {
    const facts = codebase.files.get(file);
    if (!facts) return [];
    const called = new Set(removed.length > 0 ? facts.references.flatMap(({ target }) => target.split(/\W+/)) : []);
    const found = removed
      .filter(({ name }) => called.has(name) || facts.imports.some((one) => one.name === name))
      .flatMap((one) => localNames(one, facts, evidence).map((local): Absence => ({ ...one, local })));
    for (const entry of /script$|^python$/.test(facts.language) ? facts.imports : []) {
      const { name = '', local = '' } = entry;
      const from = !found.some((one) => one.local === local) && lacking(file, entry);
      if (from) found.push({ local, name, from, ...(await historyOf(`${name} ${from}`)) });
    }
    const generated = await Promise.all(found.map(({ from }) => isIgnored(from)));
    return found
      .filter((_, at) => !generated[at])
      .map((one) => {
        const [namesake] = defined().get(one.name) ?? [];
        return namesake ? { ...one, successor: `${code(one.name)} in ${namesake.file}` } : one;
      });
  };
}

/** The file that an import takes a name from, if that certainly lacks the name. */
function lackFinder({ code: codebase, reach, linesOf }: Evidence) {
  const { workspace } = codebase;
  const wordsIn = memoise((file: string) => {
    const text = linesOf(file).join('\n');
    const isReadable =
      codebase.files.has(file) && !reach.isTestCode(file) && !file.endsWith('__init__.py') && linesOf(file).length > 0;
    const code = text.replace(/^\s*(?:\/\/|#).*$/gm, '');
    return isReadable && !OPEN_ENDED.test(code) ? new Set(code.match(/[\w$]+/g)) : undefined;
  });
  return (file: string, { module, name, local, typeOnly }: Import): string | undefined => {
    if (!name || !local || typeOnly || name === '*' || name === 'default') return undefined;
    const [target, other] = codebase.resolveImport(file, module);
    if (target) return !other && wordsIn(target)?.has(name) === false ? target : undefined;
    const path = posix.join(posix.dirname(file), module);
    const isSource = /^\.\.?\/[\w./-]+$/.test(module) && !path.startsWith('../') && !BUILT.test(path);
    const exists = ['', '.ts', '.js', '.json', '.node'].some((ending) =>
      existsSync(join(workspace, path.replace(SCRIPT_ENDING, '') + ending)),
    );
    return isSource && !exists && !existsSync(join(workspace, path)) ? path : undefined;
  };
}

/** Asks git what took `name file` away. Whatever the same commit declares may be its successor. */
function historian({ code: { workspace }, scope }: Evidence, isDefined: (name: string) => boolean) {
  let lookUps = 0;
  return memoise(async (query: string): Promise<Pick<Absence, 'removal' | 'successor'>> => {
    const [name = '', ...path] = query.split(' ');
    if (!scope.head || lookUps++ >= MOST_LOOK_UPS) return {};
    const stem = path.join(' ').replace(/\.(?:py|[cm]?[jt]sx?)$/, '');
    const plain = ['--no-show-signature', '--no-textconv', '--no-ext-diff', '--no-color'];
    const paths = ['.py', '.js', '.jsx', '.mjs', '.cjs', '.ts', '.tsx', '.mts', '/index.js', '/index.ts'].map(
      (ending) => stem + ending,
    );
    const hash = await gitAnswer(workspace, [
      'log',
      '-1',
      ...plain,
      '--no-renames',
      '--format=%h',
      `-S${name}`,
      '--',
      ...paths,
    ]);
    const patchOf = async (...only: string[]) =>
      (
        await gitAnswer(workspace, [
          'show',
          ...plain,
          '--no-renames',
          '--format=',
          '--unified=0',
          hash ?? '',
          '--',
          ...only,
        ])
      )?.split('\n') ?? [];
    const isRemoved =
      hash && (await patchOf(...paths)).some((line) => line.startsWith('-') && line.match(/[\w$]+/g)?.includes(name));
    if (!isRemoved) return {};
    const added = (await patchOf('.')).flatMap((line) => DECLARATION.exec(line)?.[1] ?? []).find(isDefined);
    return { removal: `commit ${hash}`, successor: added && code(added) };
  });
}

/** The functions and classes that a branch takes out of product files. Anything that it adds may be their successor. */
async function removedByBranch({ change, code: codebase, reach }: Evidence): Promise<Omit<Absence, 'local'>[]> {
  const changed = (change?.files ?? []).filter(
    ({ path, after }) =>
      !reach.isTestCode(path) && (after === undefined || codebase.files.get(path)?.hasSyntaxErrors === false),
  );
  const sides = await Promise.all(
    changed.map(async ({ path, oldPath = path, before, after = '' }) => ({
      from: oldPath,
      words: new Set(path === oldPath ? after.replace(/^\s*(?:\/\/|#).*$/gm, '').match(/[\w$]+/g) : []),
      earlier: (before === undefined ? undefined : await readFacts(oldPath, before))?.symbols.slice(1) ?? [],
      now: codebase.files.get(path)?.symbols.slice(1) ?? [],
    })),
  );
  const added = sides.flatMap(({ earlier, now }) =>
    now.filter(({ name, kind }) => kind !== 'field' && !earlier.some((other) => other.name === name)),
  );
  return sides.flatMap(({ from, earlier, words }) => {
    const successor = added.find(({ file }) => file === from) ?? added[0];
    return earlier
      .filter(({ name }) => !words.has(name))
      .map(({ name }) => ({ name, from, removal: 'this branch', successor: successor && code(successor.name) }));
  });
}

/** What a test file calls a removed name, if it took that from the same place. */
function localNames(
  { name, from }: Omit<Absence, 'local'>,
  { file, language, imports }: FileFacts,
  { code: codebase }: Evidence,
): string[] {
  const { dir, name: stem } = posix.parse(from);
  if (language === 'go') return posix.dirname(file) === (dir || '.') ? [name] : [];
  if (language === 'java')
    return imports.some((one) => one.name === stem) || posix.basename(posix.dirname(file)) === posix.basename(dir)
      ? [name]
      : [];
  const isThere = (module: string) => {
    const [target] = codebase.resolveImport(file, module);
    return target ? target === from : module.replace(SCRIPT_ENDING, '').split(/[/.]/).at(-1) === stem;
  };
  return imports.flatMap((one) => (one.name === name && isThere(one.module) ? (one.local ?? name) : []));
}
