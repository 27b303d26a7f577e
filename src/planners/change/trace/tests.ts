import { maskSecrets } from '../../../core/secrets.js';
import { readInventory } from '../../../evidence/code/tests/inventory.js';
import type { ChangedFile } from '../../../evidence/git/types.js';
import type { BranchTests, Graph } from './types.js';

/** The tests in which the branch adds a line. Those of a language that is not read have no titles. */
export async function branchTests(files: ChangedFile[], graph: Graph | undefined): Promise<BranchTests[]> {
  const paths = files.map(({ path }) => path);
  const tests = graph && paths.length > 0 ? (await readInventory(graph.code, paths)).tests : [];
  return files.map((file) => ({
    file,
    titles: tests
      .filter(
        (test) =>
          test.file === file.path &&
          !test.skipped &&
          // The rows of a table name such a subtest, so the test around it stands for it.
          !(test.subtest && test.parameterised) &&
          file.hunks.some(({ line, added }) =>
            added.some((text, at) => text.trim() !== '' && test.line <= line + at && line + at <= test.endLine),
          ),
      )
      .map(({ name }) => maskSecrets(name)),
  }));
}
