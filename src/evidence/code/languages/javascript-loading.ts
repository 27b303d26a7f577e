import { posix } from 'node:path';
import { once } from '../../../core/memoise.js';
import { isString, stringOf, stringsOf } from '../facts/values.js';
import type { Call, Walker } from '../facts/walker.js';
import { LOADERS } from './javascript-modules.js';

const LOADS_MANY = /^(import\.meta\.glob\w*|require\.context)$/;
const BUILDS_PATH = /^(join|resolve|readdir(Sync)?|glob(Sync)?|sync|URL)$/;
const JSX_RUNTIMES = ['jsx-runtime', 'jsx-dev-runtime'];
const FOLDER = /^(?:\.{0,2}\/)*([\w-]+(?:\/[\w-]+)*)(?:\/(?:[*$].*)?)?$/;

/** Refers to the files that a script loads without naming them: by a computed path, by a pattern, or to run JSX. */
export function readLoading({ facts, calls, hasJsx }: Walker): void {
  const near = (path: string) => posix.join(posix.dirname(facts.file), path.replace(/[*{].*/s, ''));
  const anywhere = once(() => foldersNamed(calls).map((folder) => `*/${folder}/`));
  const startsOf = ({ node, args: [first] }: Call): string[] => {
    const callee = node.field('function')?.excerpt(40) ?? '';
    if (LOADS_MANY.test(callee)) return stringsOf(first).map(near);
    if (!LOADERS.test(callee) || !first) return [];
    const path = stringOf(first, () => '*')?.replace(/\$\{.*/s, '*') ?? '*';
    if (path.startsWith('.')) return [near(path)];
    return path.startsWith('*') ? anywhere() : [];
  };
  const refer = (start: string, line: number, from: number) =>
    facts.references.push({ target: `files:${start}`, line, from });
  for (const call of calls) for (const start of startsOf(call)) refer(start, call.node.line, call.node.from);
  if (hasJsx) for (const name of JSX_RUNTIMES) refer(`*/${name}`, 1, 0);
}

function foldersNamed(calls: Call[]): string[] {
  const parts = calls.filter(({ name }) => BUILDS_PATH.test(name)).flatMap(({ args }) => args.filter(isString));
  return [...new Set(parts.flatMap((part) => FOLDER.exec(stringOf(part)?.slice(0, 200) ?? '')?.[1] ?? []))].slice(
    0,
    20,
  );
}
