import { Project } from '../../project/project.js';
import { languageOf } from '../parser.js';
import { workspaceFiles } from '../workspace-files.js';
import type { Test } from './types.js';

const MAY_HOLD_A_TAG = /-TC-\d/i;

/** The workspace's tests that carry a case's tag. Only files that may hold one are parsed. */
export async function taggedTests(workspace: string): Promise<Test[]> {
  const paths = await workspaceFiles(workspace);
  const project = new Project(workspace, paths);
  const files = paths.filter((path) => languageOf(path) && MAY_HOLD_A_TAG.test(project.text(path) ?? ''));
  if (files.length === 0) return [];
  const { readInventory } = await import('./inventory.js');
  const { tests } = await readInventory({ workspace, paths }, files);
  return tests.filter(({ caseIds }) => caseIds.length > 0);
}
