import { isDeepStrictEqual } from 'node:util';
import { specToPlan } from '../../core/config/specs.js';
import { checkPriorities } from '../../core/priority.js';
import { type Brief, briefOf } from '../../drafting/brief.js';
import { AGENT, BUILT_IN, type Drafted, type Job } from '../../drafting/job.js';
import { drafterName } from '../../drafting/model/options.js';
import { DraftRejected } from '../../drafting/rejected.js';
import { type DrafterOptions, runJob } from '../../drafting/run.js';
import { settleMerge } from '../../store/merge/index.js';
import { type FeatureOptions, findPlaces } from '../../store/state/gathered.js';
import { type Choices, withChoices } from './choices.js';
import { type Baseline, baselineOf } from './drafters/baseline.js';
import { DraftEffect } from './drafters/effect.js';
import { resolveDraft } from './drafters/resolve.js';
import { emptyDraft, type FullDraft } from './drafters/schema.js';
import { splitPlan } from './drafters/split.js';
import { applyRules, standingDraft } from './drafters/standing.js';
import { planTask } from './drafters/task.js';
import { gather, withRequirements } from './gather.js';
import type { PlanResult } from './result.js';
import { writePlan } from './write/index.js';
import type { WriteOptions } from './write/revise.js';

export interface PlanOptions extends FeatureOptions, Choices, Omit<WriteOptions, 'paths'>, DrafterOptions {}

/** Plans documents or folders, or brings their plan up to date. */
export async function plan(paths: string[], options: PlanOptions = {}): Promise<PlanResult> {
  return runJob(await planJob(paths, options, true), options);
}

/** What an agent needs to draft the plan. Writes nothing. */
export async function planBrief(paths: string[], options: FeatureOptions = {}): Promise<Brief> {
  return briefOf(await planJob(paths, options, false));
}

/** Reads the documents, for any drafter. The drafter that is given only tells `split` whose earlier work to count as done. */
export async function planJob(
  named: string[],
  given: PlanOptions,
  willWrite: boolean,
): Promise<Job<FullDraft, PlanResult>> {
  const { paths, feature } = specToPlan(named, given);
  const options = { ...given, paths, feature };
  checkPriorities(options.priorities);
  const notices = willWrite && !options.dryRun ? await settleMerge(paths, findPlaces(options)) : [];
  const gathered = withChoices(await gather(paths, options), options);
  let known: Baseline | undefined;
  const baseline = () => {
    known ??= baselineOf(gathered);
    return known;
  };

  async function finish(drafted?: Drafted<FullDraft>): Promise<PlanResult> {
    const drafter = drafted?.drafter ?? BUILT_IN;
    const effect =
      drafted && !isDeepStrictEqual(drafted.draft, emptyDraft()) && new DraftEffect(drafted.draft, baseline(), drafter);
    const draft = effect
      ? resolveDraft(effect, drafter, drafted.isReviewed)
      : standingDraft(applyRules(gathered), gathered);
    const amended = withRequirements(effect ? effect.gathered : gathered, paths);
    // Drafting holds no lock. A run that finds the ledger changed under it starts again from that ledger.
    const result =
      (await writePlan(amended, draft, effect ? drafter : BUILT_IN, options)) ??
      (await finishAnew(await planJob(paths, options, false), drafted));
    return { ...result, drafter, notices: [...result.notices, ...notices] };
  }
  const split = (maxCharacters: number) => splitPlan(baseline(), maxCharacters, drafterName(options));
  return { ...planTask(baseline), split, finish };
}

function finishAnew(job: Job<FullDraft, PlanResult>, drafted?: Drafted<FullDraft>): Promise<PlanResult> {
  const problems = drafted ? job.verify(drafted.draft) : [];
  if (!drafted || problems.length === 0) return job.finish(drafted);
  if (drafted.drafter === AGENT) throw new DraftRejected(problems);
  return job.finish({ ...drafted, draft: job.salvage(drafted.draft, problems) });
}
