import { groupBy } from '../../../core/group-by.js';
import type { CodeFiles, ModuleResolver } from './types.js';

export function javaModules({ files }: CodeFiles): ModuleResolver {
  const packages = groupBy(files.keys(), (file) => (file.endsWith('.java') ? files.get(file)?.package : undefined));
  return (_file, specifier) => {
    const found = packages.get(specifier);
    return found && { files: found };
  };
}
