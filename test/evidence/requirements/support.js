import { loadDocuments } from '../../../src/evidence/documents/load.js';
import { extractRequirements } from '../../../src/evidence/requirements/extract.js';
import { workspace } from '../../support/workspace.js';

export async function extractFolder(files) {
  const { root } = workspace(files);
  return extractRequirements((await loadDocuments([root], root)).documents);
}

export async function requirementsOf(...lines) {
  return (await extractFolder({ 'spec.md': `${lines.join('\n')}\n` })).requirements;
}

export async function textsOf(...lines) {
  return (await requirementsOf(...lines)).map(({ text }) => text);
}
