import { readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { ProofplanError } from '../../core/errors.js';
import { groupBy } from '../../core/group-by.js';
import { MEGABYTE, tooLarge } from '../../core/limits.js';
import { listedFirst } from '../../core/lists.js';
import { workspacePath } from '../../core/workspace.js';
import { formatOf } from './formats/index.js';
import { lengthCounter } from './length.js';
import { hasOwnName } from './own-output.js';
import { READABLE, readDocument, saveAs } from './read.js';
import { isCompanion } from './roles.js';
import type { Document, ReadOptions } from './types.js';

export interface Found {
  path: string;
  document: Document;
}

/** A file of a folder that was not read. */
export interface Skipped {
  file: string;
  reason: string;
}

const MOST_DOCUMENTS = 2000;
const MOST_NAMED = 30;
const NOT_AN_API = 'YAML and JSON are read only as OpenAPI or Swagger.';

/** A file that cannot be read stops the run, since a plan without it would look complete. */
export async function readFolder(
  folder: string,
  workspace: string,
  options: ReadOptions,
): Promise<{ found: Found[]; skipped: Skipped[] }> {
  const { glob } = await import('tinyglobby');
  const names = await glob('**/*', { cwd: folder, ignore: ['**/node_modules/**', '**/~$*'] });
  names.sort(new Intl.Collator('en', { numeric: true }).compare);
  const shown = (name: string): string => workspacePath(workspace, join(folder, name)) || '.';
  const found: Found[] = [];
  const skipped: Skipped[] = [];
  const skip = (name: string, reason: string | undefined) => reason && skipped.push({ file: shown(name), reason });
  const count = lengthCounter();
  const read = async (name: string): Promise<void> => {
    const path = join(folder, name);
    options.guard?.(path);
    const document = await readDocument(path, workspace, { ...options, isInFolder: true }).catch((error) => {
      skip(name, reasonOf(error, name)?.replace(shown(name), 'it'));
    });
    if (document && !(options.firstRelease && document.api?.isSwagger)) found.push({ path, document: count(document) });
  };
  const readable: string[] = [];
  for (const name of names.filter((each) => !hasOwnName(each) && !(options.firstRelease && formatOf(each)?.isRecent))) {
    if (isReadable(join(folder, name))) readable.push(name);
    else skip(name, formatOf(name) ? NOT_AN_API : unsupported(name));
  }
  if (readable.length > MOST_DOCUMENTS) {
    const what = `The folder ${shown('')}, with ${readable.length} documents,`;
    throw tooLarge(what, `${MOST_DOCUMENTS}`, 'Name the folder of one feature.');
  }
  const isNotes = (name: string): boolean => isCompanion(name) && !formatOf(name)?.formal;
  for (const name of readable.filter((each) => !isNotes(each))) await read(name);
  const hasSpec = found.some(({ document }) => document.role === 'spec' || document.role === 'primary');
  for (const name of readable.filter(isNotes)) {
    if (hasSpec) skip(name, 'working notes are not a spec. Name a file to have it read.');
    else await read(name);
  }
  if (found.length > 0) return { found, skipped };
  throw new ProofplanError(
    'NO_DOCUMENTS',
    [`The folder ${shown('')} holds no document to read.`, ...skippedNotices(skipped)].join(' '),
    `Name a ${READABLE} file, or a folder that holds one.`,
  );
}

/** One for each reason. */
export function skippedNotices(skipped: Skipped[]): string[] {
  return [...groupBy(skipped, ({ reason }) => reason)].map(
    ([reason, own]) => `Skipped ${listedFirst([...new Set(own.map(({ file }) => file))], MOST_NAMED)}: ${reason}`,
  );
}

function unsupported(name: string): string {
  const kind = extname(name) ? `${extname(name).toLowerCase()} files` : 'files without an extension';
  return `${kind} are not read.${saveAs(name) ? ` Save them as ${saveAs(name)}.` : ''}`;
}

/** Throws the errors that stop the run. A sheet may as well hold data, so none of its faults does. */
function reasonOf(error: unknown, name: string): string | undefined {
  if (!(error instanceof ProofplanError)) throw error;
  if (error.code === 'OWN_OUTPUT') return undefined;
  if (error.code === 'EMPTY_DOCUMENT') return 'no text was found.';
  if (error.code === 'NOT_OPENAPI') return NOT_AN_API;
  if (error.code === 'OPENAPI_VERSION' || formatOf(name)?.name === 'sheet') return `${error.message} ${error.nextStep}`;
  throw error;
}

/** The mark is sought in the bytes, so that a data file in any encoding is passed over rather than refused. */
function isReadable(path: string): boolean {
  const format = formatOf(path);
  if (!format?.mark) return format !== undefined;
  const isData = statSync(path).size > format.megabytes * MEGABYTE;
  return !isData && format.mark.test(readFileSync(path, 'latin1').replaceAll('\0', ''));
}
