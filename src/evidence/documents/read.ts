import { extname } from 'node:path';
import { ProofplanError } from '../../core/errors.js';
import { readWithin } from '../../core/limits.js';
import { reportProgress } from '../../core/progress.js';
import { listed } from '../../core/text.js';
import { workspacePath } from '../../core/workspace.js';
import { FORMATS, formatOf } from './formats/index.js';
import { hasOwnMark, hasOwnName } from './own-output.js';
import { roleOf } from './roles.js';
import type { Document, ReadOptions } from './types.js';

/** Files that no format reads, and the format that their own program can save them in. */
const SAVE_AS: [RegExp, string][] = [
  [/\.(?:doc|odt|rtf|pages)$/i, '.docx'],
  [/\.(?:xls[mb]?|ods|numbers)$/i, '.xlsx'],
];

export function saveAs(file: string): string | undefined {
  return SAVE_AS.find(([pattern]) => pattern.test(file))?.[1];
}

export const READABLE = listed(
  FORMATS.flatMap((format) => format.extensions.slice(0, 1)),
  'or',
);

export async function readDocument(path: string, workspace: string, options: ReadOptions = {}): Promise<Document> {
  const file = workspacePath(workspace, path);
  if (hasOwnName(path)) throw ownOutput(file);
  const format = formatOf(path);
  if (!format) throw unsupported(file);
  const bytes = readWithin(path, file, format.megabytes);
  if (hasOwnMark(bytes, path)) throw ownOutput(file);
  reportProgress(`Reading ${file}`);
  const content = bytes.length === 0 ? undefined : await format.read(bytes, file, workspace, options);
  if (!content?.blocks.length) {
    throw new ProofplanError(
      'EMPTY_DOCUMENT',
      [`${file} has no text${content?.notices?.length ? ' that is read' : ''}.`, ...(content?.notices ?? [])].join(' '),
      'Check that it was saved, or name another file.',
    );
  }
  return { file, format: format.name, role: roleOf(file, content.title), ...content };
}

function ownOutput(file: string): ProofplanError {
  return new ProofplanError(
    'OWN_OUTPUT',
    `${file} is a file that proofplan writes, not a spec.`,
    'Name the document that it was made from.',
  );
}

function unsupported(file: string): ProofplanError {
  const extension = extname(file);
  return new ProofplanError(
    'UNSUPPORTED_FORMAT',
    extension ? `${file} cannot be read: ${extension} files are not supported.` : `${file} has no file extension.`,
    saveAs(file) ? `Open it and save it as ${saveAs(file)}.` : `Save it as ${READABLE} and try again.`,
  );
}
