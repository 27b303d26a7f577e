import { posix } from 'node:path';
import { memoise } from '../../../core/memoise.js';
import { dialectOf, languageOf } from '../parser.js';
import { goModules } from './go.js';
import { javaModules } from './java.js';
import { javascriptModules } from './javascript.js';
import { pythonModules } from './python.js';
import type { CodeFiles, Module, ModuleResolver } from './types.js';

const RESOLVERS = { javascript: javascriptModules, python: pythonModules, go: goModules, java: javaModules };

export function moduleResolver(project: CodeFiles): ModuleResolver {
  const resolverFrom = memoise((create: (project: CodeFiles) => ModuleResolver) => create(project));
  // Files of one language in one folder get the same answers, so the first of them asks for all.
  const shared = new Map<string, (specifier: string) => Module | undefined>();
  const resolverIn = memoise((file: string) => {
    const language = languageOf(file);
    const key = `${language} ${posix.dirname(file)}`;
    if (language && !shared.has(key))
      shared.set(
        key,
        memoise((specifier) => resolverFrom(RESOLVERS[dialectOf(language)])(file, specifier)),
      );
    return shared.get(key);
  });
  return (file, specifier) => resolverIn(file)?.(specifier);
}
