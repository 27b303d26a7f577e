import { workspacePath } from '../../core/workspace.js';
import { BUILT_IN, type Job, type Task } from '../../drafting/job.js';
import { type DrafterOptions, runJob } from '../../drafting/run.js';
import type { Approach, Risk } from '../../store/risk-plans/types.js';
import { writeRiskPlan } from '../../store/risk-plans/write.js';
import { assemble } from './assemble.js';
import { briefEvidence } from './brief.js';
import { linksOf } from './design/links.js';
import { wholeDraft } from './draft/index.js';
import type { Evidence } from './evidence.js';
import { gather, type RiskOptions } from './gather.js';
import { INSTRUCTIONS } from './instructions.js';
import type { Ask } from './questions.js';
import { salvageDraft } from './salvage.js';
import { EMPTY_DRAFT, type RiskDraft, riskDraftSchema } from './schema.js';
import { verifyDraft } from './verify/index.js';
import { Sources } from './verify/sources.js';

export type { RiskOptions };

export interface RiskResult {
  file: string;
  drafter: string;
  /** Gravest first. */
  risks: Risk[];
  approach: Approach;
  /** What the plan takes for granted because a question was not answered. */
  assumptions: string[];
  notices: string[];
}

/** With fewer characters of the design than this, a model's refusal is better than its plan. */
const LEAST_ROOM = 8000;
const ABRIDGED =
  "The design does not fit the model's context, so the model was shown its summary, risks and as much of the rest as fits.";
const NOT_ENGLISH = 'The design is not in English, and the built-in drafter knows only English headings and topics.';
const WHAT_A_MODEL_ADDS =
  'These risks were found by rule. A model would add those that lie in what the design means or leaves out: pass --agent or --model, or give --brief to an agent.';

/** Writes a risk-driven test plan beside a design document. */
export async function risk(paths: string[], options: RiskOptions & DrafterOptions = {}): Promise<RiskResult> {
  return runJob(await riskJob(paths, options), options);
}

export async function riskJob(
  paths: string[],
  options: RiskOptions = {},
  ask?: Ask,
): Promise<Job<RiskDraft, RiskResult>> {
  const { evidence, place, notices } = await gather(paths, options, ask);
  const { design } = evidence;
  const { workspace } = place;
  const sources = new Sources(evidence);
  const task = taskOf(evidence, sources);
  let abridged = false;
  return {
    ...task,
    split(maxCharacters) {
      const fixed = JSON.stringify([INSTRUCTIONS, briefEvidence(evidence, 0)]).length;
      const room = Math.max(LEAST_ROOM, maxCharacters - fixed);
      abridged = JSON.stringify(briefEvidence(evidence, room)) !== JSON.stringify(task.evidence());
      return {
        parts: [{ ...task, evidence: () => briefEvidence(evidence, room) }],
        join: ([draft]) => draft ?? task.builtIn(),
      };
    },
    async finish({ draft, drafter, isReviewed } = { draft: task.builtIn(), drafter: BUILT_IN }) {
      const caveat = draft.risks ? undefined : WHAT_A_MODEL_ADDS;
      const plan = {
        ...assemble(wholeDraft(draft, evidence), evidence, sources),
        links: linksOf(design, workspace),
        drafter,
        isReviewed,
        caveat,
      };
      await writeRiskPlan(plan, place, drafter !== BUILT_IN);
      return {
        file: workspacePath(workspace, place.path),
        drafter,
        risks: plan.risks.map(({ title, statement, likelihood, severity, sources }) => ({
          title,
          statement,
          likelihood,
          severity,
          sources,
        })),
        approach: plan.approach.split,
        assumptions: plan.assumptions,
        notices: [
          ...notices,
          ...(abridged ? [ABRIDGED] : []),
          ...(drafter === BUILT_IN && !design.english ? [NOT_ENGLISH] : []),
          ...(drafter === BUILT_IN ? [WHAT_A_MODEL_ADDS] : []),
        ],
      };
    },
  };
}

function taskOf(evidence: Evidence, sources: Sources): Task<RiskDraft> {
  const claimPath = (at: number) => `edgeCases[${at}].expected`;
  const verify = (draft: RiskDraft) => verifyDraft(draft, evidence, sources);
  return {
    instructions: INSTRUCTIONS,
    evidence: () => briefEvidence(evidence),
    schema: riskDraftSchema,
    builtIn: () => ({ ...EMPTY_DRAFT }),
    verify,
    salvage: (draft) => salvageDraft(draft, verify),
    review: {
      claims: ({ edgeCases }) =>
        (edgeCases ?? []).flatMap(({ situation, expected, basis, quote }, at) =>
          basis === 'stated' && quote
            ? [{ path: claimPath(at), situation: [situation], result: expected, quotes: [sources.sentencesOf(quote)] }]
            : [],
        ),
      doubt: (draft, paths) => ({
        ...draft,
        edgeCases:
          draft.edgeCases?.map((row, at) => (paths.includes(claimPath(at)) ? { ...row, basis: 'inferred' } : row)) ??
          null,
      }),
    },
  };
}
