import { readInventory } from '../../evidence/code/tests/inventory.js';
import { linkTests, type TestLink } from '../../evidence/code/tests/links.js';
import type { Test } from '../../evidence/code/tests/types.js';
import { workspaceFiles } from '../../evidence/code/workspace-files.js';
import { plannedFeatures } from '../../store/ledger/index.js';
import { nameFeature } from '../../store/naming/name.js';
import { Proof } from '../../store/state/coverage.js';
import type { Gathered } from '../../store/state/gathered.js';
import type { PlannedCase } from '../../store/state/view.js';

/** Which requirements the workspace's automated tests prove. No test was run. */
export interface ExistingTests {
  /** How many tests were read. */
  tests: number;
  /** The requirements, of those that count towards coverage, that a link proves. */
  proven: string[];
  links: (Omit<TestLink, 'test'> & { test: { file: string; line: number; name: string } })[];
}

/** The workspace's tests, read but not yet linked to a plan's requirements. */
export interface TestReading {
  notices: string[];
  link(cases: PlannedCase[]): ExistingTests;
}

export async function readExistingTests(gathered: Gathered): Promise<TestReading> {
  const { workspace } = gathered;
  const { tests, notices } = await readInventory({ workspace, paths: await workspaceFiles(workspace) });
  return { notices, link: (cases) => linked(tests, cases, gathered) };
}

function linked(tests: Test[], cases: PlannedCase[], gathered: Gathered): ExistingTests {
  const { feature, workspace, plans } = gathered;
  const { requirements, documents } = gathered.evidence;
  const rivals = plannedFeatures(plans).filter((name) => name !== feature.name);
  const aliases = nameFeature(documents, workspace).aliases.filter((name) => !rivals.includes(name));
  const links = linkTests({ names: [feature.name, ...aliases], rivals, requirements, cases }, tests, workspace);
  const proofs = links.filter(({ proves }) => proves);
  const proof = new Proof(
    requirements,
    proofs.map(({ requirementId }) => ({ requirementIds: [requirementId], basis: 'stated' as const })),
  );
  return {
    tests: tests.length,
    proven: proof.counted.map(({ id }) => id).filter((id) => proof.cases(id).length > 0),
    links: links.map(({ test: { file, line, name }, ...link }) => ({ ...link, test: { file, line, name } })),
  };
}
