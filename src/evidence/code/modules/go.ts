import { posix } from 'node:path';
import { groupBy } from '../../../core/group-by.js';
import type { CodeFiles, ModuleResolver } from './types.js';

const MODULE_LINE = /^module\s+"?([^\s"]+)/m;

export function goModules({ paths, files, read }: CodeFiles): ModuleResolver {
  const modules = paths
    .filter((path) => posix.basename(path) === 'go.mod')
    .map((path) => ({ name: MODULE_LINE.exec(read(path))?.[1] ?? '', folder: posix.dirname(path) }))
    .sort((one, other) => other.name.length - one.name.length);
  const packages = groupBy(files.keys(), (file) => (/(?<!_test)\.go$/.test(file) ? posix.dirname(file) : undefined));
  return (_file, specifier) => {
    const module = modules.find(({ name }) => `${specifier}/`.startsWith(`${name}/`));
    const found = module && packages.get(posix.join(module.folder, specifier.slice(module.name.length)));
    return found && { files: found };
  };
}
