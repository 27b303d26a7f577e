import { mkdirSync } from 'node:fs';
import { sweep } from '../../../core/whole-files.js';
import { withLock } from '../../../store/files.js';
import { readLedgerText } from '../../../store/ledger/index.js';
import { commitCases } from '../../../store/state/commit.js';
import type { Gathered } from '../../../store/state/gathered.js';
import { caseMentions } from '../../../store/state/mentions.js';
import { checkPlanFile, writePlanFiles } from '../report/plan-file.js';
import { renderSections } from '../report/sections.js';
import { type PlanResult, resultOf } from '../result.js';
import type { Draft } from '../types.js';
import { revisePlan, type WriteOptions } from './revise.js';

/** Writes any drafter's draft into the feature. Returns nothing if another run changed the ledger since `gather`. */
export async function writePlan(
  gathered: Gathered,
  draft: Draft,
  drafter: string,
  options: WriteOptions,
): Promise<PlanResult | undefined> {
  const { name, folder, ledger, ledgerText } = gathered.feature;
  checkPlanFile(gathered);
  const tests = options.tests ? await (await import('../existing-tests.js')).readExistingTests(gathered) : undefined;
  const mayRetire = options.redraft || options.update || (ledger && draft.superseded?.size);
  const named = new Set(mayRetire ? (await caseMentions(gathered.workspace, name)).keys() : []);
  const revise = () => revisePlan(gathered, draft, drafter, { ...options, named });
  if (options.dryRun) return resultOf(revise(), drafter, tests);

  mkdirSync(folder, { recursive: true });
  return withLock(folder, async () => {
    if (readLedgerText(folder) !== ledgerText) return undefined;
    const revision = revise();
    const result = resultOf(revision, drafter, tests);
    sweep(folder);
    await commitCases(folder, revision.ledger, revision.cases);
    await writePlanFiles(revision.gathered, renderSections(result, revision));
    return result;
  });
}
