import { existsSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { ProofplanError } from '../../core/errors.js';
import { type Found, type PathGuard, readFolder } from './folder.js';
import { lengthCounter } from './length.js';
import { readDocument } from './read.js';
import type { Document } from './types.js';

/** Reads files and folders in the order given, except that a combined plan comes first. */
export async function loadDocuments(
  paths: string[],
  workspace: string,
  guard?: PathGuard,
): Promise<{ documents: Document[]; notices: string[] }> {
  const byRealPath = new Map<string, Document>();
  const notices = new Set<string>();
  const count = lengthCounter();
  for (const typed of paths) {
    const result = await readPath(typed, workspace, guard);
    for (const notice of result.notices) notices.add(notice);
    for (const { path, document } of result.found) {
      const real = realpathSync.native(path);
      if (!byRealPath.has(real)) byRealPath.set(real, count(document));
    }
  }
  const documents = [...byRealPath.values()].sort(
    (a, b) => Number(b.role === 'primary') - Number(a.role === 'primary'),
  );
  for (const notice of documents.flatMap((document) => document.notices ?? [])) notices.add(notice);
  const wasRead = (notice: string): boolean => documents.some(({ file }) => notice.startsWith(`Skipped ${file}:`));
  return { documents, notices: [...notices].filter((notice) => !wasRead(notice)) };
}

async function readPath(
  typed: string,
  workspace: string,
  guard?: PathGuard,
): Promise<{ found: Found[]; notices: string[] }> {
  const path = resolve(typed);
  if (typed === '' || !existsSync(path)) {
    throw new ProofplanError(
      'DOCUMENT_NOT_FOUND',
      `There is no file or folder "${typed}".`,
      /^https?:\/\//i.test(typed)
        ? 'Save the page or export the document, then name that file.'
        : `Check the path; it is taken from ${process.cwd()}.`,
    );
  }
  if (statSync(path).isDirectory()) return readFolder(path, workspace, guard);
  return { found: [{ path, document: await readDocument(path, workspace) }], notices: [] };
}
