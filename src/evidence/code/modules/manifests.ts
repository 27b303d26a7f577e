import { posix } from 'node:path';
import type { Alias } from '../types.js';
import type { CodeFiles } from './types.js';

export interface Manifest {
  folder: string;
  name?: string;
  private?: boolean;
  /** The files that each of its subpaths names; `.` is the package itself. */
  entries: Map<string, string[]>;
  /** Each command with its file. */
  commands: [string, string][];
}

const MAX_DEPTH = 20;
const TSCONFIG = /(^|\/)[tj]sconfig[^/]*\.json$/;
const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*"?)|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;

// biome-ignore lint/suspicious/noExplicitAny: whatever the user's file holds
function parseJson(text: string): any {
  try {
    return JSON.parse(text.replace(STRING_OR_COMMENT, '$1').replace(/,(\s*[}\]])/g, '$1')) ?? {};
  } catch {
    return {};
  }
}

function stringsIn(value: unknown, depth = 0): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' && depth < MAX_DEPTH
    ? Object.values(value).flatMap((one) => stringsIn(one, depth + 1))
    : [];
}

export function readManifests({ paths, read }: CodeFiles): Manifest[] {
  return paths
    .filter((path) => posix.basename(path) === 'package.json')
    .map((path) => {
      const { name, exports, source, module, main, bin, private: hidden } = parseJson(read(path));
      const subpaths = Object.entries(exports ?? {}).filter(([key]) => key.startsWith('.'));
      const entries = new Map(subpaths.map(([key, value]) => [key, stringsIn(value)]));
      entries.set('.', stringsIn([source, subpaths.length > 0 ? entries.get('.') : exports, module, main]));
      const commands = Object.entries(typeof bin === 'string' ? { [posix.basename(`${name}`)]: bin } : (bin ?? {}));
      return {
        folder: posix.dirname(path),
        name: stringsIn(name)[0],
        private: hidden === true,
        entries,
        commands: commands.map(([command, file]) => [command, `${file}`]),
      };
    });
}

/** Read here rather than by the resolver, which gives up on a file that extends a package that is not installed. */
export function readTsconfigAliases({ paths, read }: CodeFiles): (Alias & { folder: string })[] {
  return paths
    .filter((path) => TSCONFIG.test(path))
    .flatMap((path) => {
      const { baseUrl, paths: mapped } = parseJson(read(path)).compilerOptions ?? {};
      const base = stringsIn(baseUrl)[0];
      const aliases = Object.entries(mapped ?? {}).flatMap(([from, targets]) =>
        stringsIn(targets).map((to) => ({ from, to: posix.join(base ?? '.', to) })),
      );
      if (base !== undefined) aliases.push({ from: '*', to: posix.join(base, '*') });
      return aliases.map((alias) => ({ ...alias, folder: posix.dirname(path) }));
    });
}
