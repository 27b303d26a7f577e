import { join } from 'node:path';
import { readDocument } from '../../../../src/evidence/documents/read.js';
import { workspace } from '../../../support/workspace.js';

export function documentOf(...lines) {
  const { root } = workspace({ 'spec.md': `${lines.join('\n')}\n` });
  return readDocument(join(root, 'spec.md'), root);
}
