import { affectedTests } from '../../../src/evidence/code/affected.js';
import { readFacts } from '../../../src/evidence/code/facts/read.js';
import { qualifiedName } from '../../../src/evidence/code/graph/symbols.js';
import { loadCodebase } from '../../../src/evidence/code/load.js';
import { readInventory } from '../../../src/evidence/code/tests/inventory.js';
import { workspace } from '../../support/workspace.js';

export { lines } from './tests/support.js';

export const VITEST = { 'package.json': '{"devDependencies": {"vitest": "4"}}' };

export const codeOf = (files) => loadCodebase(workspace(files).root);

export const factsOf = (file, ...rows) => readFacts(file, rows.join('\n'));

/** The line of a repository that holds the word CHANGED. */
export function changedLine(files) {
  const [file, text] = Object.entries(files).find(([, content]) => content.includes('CHANGED'));
  const line = text.split('\n').findIndex((row) => row.includes('CHANGED')) + 1;
  return { file, line, endLine: line };
}

/** The titles of the tests that the changed line, or `cause`, affects; each with its reason where it is a guess. */
export async function selected(files, cause = changedLine(files)) {
  const code = await codeOf(files);
  const affected = await affectedTests(code, (await readInventory(code)).tests, [cause]);
  return affected.map(({ test, widened }) => (widened ? `${test.title}: ${widened}` : test.title));
}

/** The names of the symbols that certainly reach the changed line, nearest first. */
export async function callers(files) {
  const uses = (await codeOf(files)).usesOf([changedLine(files)], { certain: true });
  return [...new Set(uses.map(({ symbol }) => symbol))].slice(1).map(qualifiedName);
}
