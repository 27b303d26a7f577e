import { groupBy } from '../../../core/group-by.js';
import { type Files, outlineEveryTest } from '../../code/tests/inventory.js';
import type { Test } from '../../code/tests/types.js';
import { Project } from '../../project/project.js';
import { writtenIdsIn } from '../case-ids.js';
import { addressOf } from './namings.js';
import type { Declared } from './types.js';

/** Other runners say so themselves, and there a pass against expectation is a real one. */
const REPORT_HOLLOW_PASSES = ['jest', 'vitest', 'node:test'];

/** The workspace's tests and scenarios, and the folders that its runners run in. */
export async function readDeclared(files: Files): Promise<{ tests: Declared[]; folders: string[] }> {
  const project = new Project(files.workspace, files.paths);
  const { tests, folders } = await outlineEveryTest(files);
  const declared = [...groupBy(tests, ({ file }) => file)].flatMap(([file, own]) => {
    const mentionsOf = mentionFinder(own, project.text(file) ?? '');
    return own.map((test): Declared => {
      const { line, endLine, title, labels, caseIds, framework, skip: { state } = {} } = test;
      const isHollow = REPORT_HOLLOW_PASSES.includes(framework) && (state === 'todo' || state === 'xfail');
      return {
        ...{ file, line, endLine, title, labels, caseIds, framework },
        ...addressOf(test, project),
        hollow: isHollow ? state : undefined,
        mentions: mentionsOf(test),
      };
    });
  });
  const features = files.paths.filter((path) => path.endsWith('.feature'));
  if (features.length === 0) return { tests: declared, folders };
  const { declaredScenarios } = await import('./scenarios.js');
  const scenarios = features.flatMap((file) => declaredScenarios(file, project.text(file) ?? ''));
  return { tests: [...declared, ...scenarios], folders };
}

/** An id belongs to the tests that it stands in, else to the one that it stands just above, else to all of the file. */
function mentionFinder(tests: Test[], text: string): (test: Test) => string[] {
  const tags = new Set(tests.flatMap(({ caseIds }) => caseIds));
  const lines = text.split('\n');
  const around = (at: number) => tests.filter(({ line, endLine }) => line <= at && at <= endLine);
  const mentions = lines.flatMap((written, index) => {
    const ids = writtenIdsIn(written).filter((id) => !tags.has(id));
    if (ids.length === 0) return [];
    let at = index + 1;
    while (lines[at - 1]?.trim() && around(at).length === 0) at++;
    return { ids, owners: around(at) };
  });
  return (test) => mentions.flatMap(({ ids, owners }) => (owners.length === 0 || owners.includes(test) ? ids : []));
}
