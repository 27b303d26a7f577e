import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decodeText } from '../../core/decode.js';
import { isSystemError, ProofplanError } from '../../core/errors.js';
import { groupBy } from '../../core/group-by.js';
import { maskSecrets } from '../../core/secrets.js';

/** A workspace's files, read as text or data with secrets masked, and never run. A file that cannot be read becomes a notice. */
export class Project {
  readonly notices = new Set<string>();
  private readonly byName: Map<string, string[]>;
  private readonly texts = new Map<string, string | undefined>();

  constructor(
    readonly workspace: string,
    /** Relative to the workspace, with `/`. */
    readonly paths: string[],
  ) {
    this.byName = groupBy(paths, (path) => posix.basename(path));
  }

  /** The files with this base name. */
  named(name: string | RegExp): string[] {
    if (typeof name === 'string') return this.byName.get(name) ?? [];
    return [...this.byName].flatMap(([base, files]) => (name.test(base) ? files : []));
  }

  has(file: string): boolean {
    return this.named(posix.basename(file)).includes(file);
  }

  /** Only a listed file is read, so a path from a config file cannot lead out of the workspace. */
  text(file: string): string | undefined {
    if (!this.texts.has(file)) this.texts.set(file, this.has(file) ? this.load(file) : undefined);
    return this.texts.get(file);
  }

  data(file: string, parse: (text: string) => unknown = JSON.parse): unknown {
    const text = this.text(file);
    try {
      return text === undefined ? undefined : parse(text);
    } catch (error) {
      this.notices.add(`${file} was left out, as it does not parse: ${(error as Error).message.split('\n')[0]}`);
      return undefined;
    }
  }

  private load(file: string): string | undefined {
    try {
      const text = decodeText(readFileSync(join(this.workspace, file)), file);
      return maskSecrets(text.replace(/\r\n?/g, '\n'), file);
    } catch (error) {
      if (!(error instanceof ProofplanError) && !isSystemError(error)) throw error;
      this.notices.add(`${file} was left out: ${error.message}`);
      return undefined;
    }
  }
}

/** The workspace itself is the empty folder. */
export function folderOf(file: string): string {
  return within(posix.dirname(file), '.');
}

/** `path` as seen from the workspace, where `folder` is the current one. */
export function within(folder: string, path: string): string {
  return posix.join(folder, path).replace(/^\.\/?$|\/$/, '');
}

/** `file` as seen from `folder`, if it is that or lies in it. */
export function below(folder: string, file: string): string | undefined {
  if (folder === '') return file;
  return file === folder || file.startsWith(`${folder}/`) ? file.slice(folder.length + 1) : undefined;
}
