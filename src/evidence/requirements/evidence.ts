import type { PathGuard } from '../documents/folder.js';
import { loadDocuments } from '../documents/load.js';
import type { Document } from '../documents/types.js';
import { type ExtractOptions, extractRequirements } from './extract.js';
import type { Extraction } from './types.js';

/** A feature's documents, and what was found in them. */
export interface Evidence extends Extraction {
  documents: Document[];
}

export async function readEvidence(
  paths: string[],
  workspace: string,
  options?: ExtractOptions & { guard?: PathGuard },
): Promise<Evidence> {
  const { documents, notices } = await loadDocuments(paths, workspace, options?.guard);
  const extraction = extractRequirements(documents, options);
  return { ...extraction, documents, notices: [...notices, ...extraction.notices] };
}
