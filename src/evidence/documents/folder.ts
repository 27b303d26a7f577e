import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { glob } from 'tinyglobby';
import { ProofplanError } from '../../core/errors.js';
import { MEGABYTE, tooLarge } from '../../core/limits.js';
import { workspacePath } from '../../core/workspace.js';
import { formatOf } from './formats/index.js';
import { lengthCounter } from './length.js';
import { READABLE, readDocument, WORD_PROCESSOR_FILE } from './read.js';
import { isCompanion } from './roles.js';
import type { Document } from './types.js';

export interface Found {
  path: string;
  document: Document;
}

/** Throws for a file that must not be read. */
export type PathGuard = (path: string) => void;

const MOST_DOCUMENTS = 2000;

/** A file that cannot be read stops the run, since a plan without it would look complete. */
export async function readFolder(
  folder: string,
  workspace: string,
  guard?: PathGuard,
): Promise<{ found: Found[]; notices: string[] }> {
  const names = await glob('**/*', { cwd: folder, ignore: ['**/node_modules/**', '**/~$*'] });
  names.sort(new Intl.Collator('en', { numeric: true }).compare);
  const shown = (name: string): string => workspacePath(workspace, join(folder, name)) || '.';
  const notices = names
    .filter((name) => WORD_PROCESSOR_FILE.test(name))
    .map((name) => `Skipped ${shown(name)}: save it as .docx to have it read.`);
  const found: Found[] = [];
  const count = lengthCounter();
  const read = async (name: string): Promise<void> => {
    const path = join(folder, name);
    guard?.(path);
    try {
      found.push({ path, document: count(await readDocument(path, workspace)) });
    } catch (error) {
      const code = error instanceof ProofplanError ? error.code : undefined;
      if (code === 'EMPTY_DOCUMENT') notices.push(`Skipped ${shown(name)}: it has no text.`);
      else if (code === 'OPENAPI_VERSION')
        notices.push(`Skipped ${shown(name)}: convert it to OpenAPI 3 to have it read.`);
      else if (code !== 'OWN_OUTPUT' && code !== 'NOT_OPENAPI') throw error;
    }
  };
  const readable = names.filter((name) => isReadable(join(folder, name)));
  if (readable.length > MOST_DOCUMENTS) {
    const what = `The folder ${shown('')}, with ${readable.length} documents,`;
    throw tooLarge(what, `${MOST_DOCUMENTS}`, 'Name the folder of one feature.');
  }
  const isNotes = (name: string): boolean => isCompanion(name) && !formatOf(name)?.formal;
  for (const name of readable.filter((each) => !isNotes(each))) await read(name);
  const hasSpec = found.some(({ document }) => document.role === 'spec' || document.role === 'primary');
  for (const name of readable.filter(isNotes)) {
    if (hasSpec) notices.push(`Skipped ${shown(name)}: it is not a spec. Name it to have it read.`);
    else await read(name);
  }
  if (found.length > 0) return { found, notices };
  throw new ProofplanError(
    'NO_DOCUMENTS',
    [`The folder ${shown('')} holds no document to read.`, ...notices].join(' '),
    `Name a ${READABLE} file, or a folder that holds one.`,
  );
}

/** The mark is sought in the bytes, so that a data file in any encoding is passed over rather than refused. */
function isReadable(path: string): boolean {
  const format = formatOf(path);
  if (!format?.mark) return format !== undefined;
  const isData = statSync(path).size > format.megabytes * MEGABYTE;
  return !isData && format.mark.test(readFileSync(path, 'latin1').replaceAll('\0', ''));
}
