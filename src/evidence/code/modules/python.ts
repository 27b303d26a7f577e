import { posix } from 'node:path';
import { foldersAbove } from '../paths.js';
import type { CodeFiles, Module, ModuleResolver } from './types.js';

/** `sys.path` is only known at run time, so each folder that could be on it is tried, nearest first. */
export function pythonModules({ paths }: CodeFiles): ModuleResolver {
  const files = new Set(paths.filter((file) => file.endsWith('.py')));
  const folders = new Set([...files].flatMap(foldersAbove));
  const isPackage = (folder: string) => files.has(posix.join(folder, '__init__.py'));
  const packageRoots = new Set(
    [...folders]
      .filter(isPackage)
      .map(posix.dirname)
      .filter((one) => !isPackage(one)),
  );

  const at = (path: string): Module | undefined => {
    if (isPackage(path)) return { files: [posix.join(path, '__init__.py')], folder: path };
    if (files.has(`${path}.py`)) return { files: [`${path}.py`] };
    return folders.has(path) ? { files: [], folder: path } : undefined;
  };

  return (file, specifier) => {
    const name = specifier.replace(/^\.+/, '');
    const path = name.replaceAll('.', '/');
    const dots = specifier.length - name.length;
    if (dots > 0) return at(posix.join(posix.dirname(file), '../'.repeat(dots - 1), path, '.'));
    const near = foldersAbove(file).filter((folder) => folder === '.' || !isPackage(folder));
    const roots = [...near.flatMap((folder) => [folder, posix.join(folder, 'src')]), ...packageRoots];
    const found = roots.flatMap((root) => at(posix.join(root, path)) ?? []);
    return found.find((module) => module.files.length > 0) ?? found[0];
  };
}
