import type { FileFacts } from '../types.js';

/** What the resolvers of all languages may know. */
export interface CodeFiles {
  workspace: string;
  paths: string[];
  files: Map<string, FileFacts>;
  /** The text of a manifest, or an empty one if it cannot be read. */
  read(path: string): string;
}

/** The files that an import loads. A Python package also has the folder of its submodules. */
export interface Module {
  files: string[];
  folder?: string;
}

/** Gives `undefined` for what lies outside the workspace. */
export type ModuleResolver = (file: string, specifier: string) => Module | undefined;
