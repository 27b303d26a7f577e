import { resolve } from 'node:path';
import { ProofplanError } from '../../core/errors.js';
import { findWorkspace, type WorkspaceOptions, workspacePath } from '../../core/workspace.js';
import { BUILT_IN, type Job, type Task } from '../../drafting/job.js';
import { type DrafterOptions, runJob } from '../../drafting/run.js';
import { loadDocuments } from '../../evidence/documents/load.js';
import { leadingFirst, nameFeature } from '../../store/naming/name.js';
import type { Approach, Risk } from '../../store/risk-plans/types.js';
import { placeRiskPlan, writeRiskPlan } from '../../store/risk-plans/write.js';
import { assemble } from './assemble.js';
import { briefEvidence } from './brief.js';
import { linksOf } from './design/links.js';
import { understand } from './design/understand.js';
import { draftRiskPlan } from './draft/index.js';
import type { Evidence } from './evidence.js';
import { INSTRUCTIONS } from './instructions.js';
import { checkPath } from './paths.js';
import { type Ask, askTheRest, type RiskAnswers, tidyAnswers } from './questions.js';
import { salvageDraft } from './salvage.js';
import { type RiskDraft, riskDraftSchema } from './schema.js';
import { verifyDraft } from './verify/index.js';
import { Sources } from './verify/sources.js';

export interface RiskOptions extends WorkspaceOptions, RiskAnswers {
  /** A folder of existing code that the design changes. */
  codePath?: string;
  /** Replace a plan that someone has edited. */
  force?: boolean;
}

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
  'A model would add the risks that lie in what the design means or leaves out: pass --model, or give --brief to an agent.';

/** Writes a risk-driven test plan beside a design document. */
export async function risk(paths: string[], options: RiskOptions & DrafterOptions = {}): Promise<RiskResult> {
  return runJob(await riskJob(paths, options), options);
}

/** `ask` is called for each question that the options leave open, once the documents are known to be readable. */
export async function riskJob(
  paths: string[],
  options: RiskOptions = {},
  ask?: Ask,
): Promise<Job<RiskDraft, RiskResult>> {
  const workspace = findWorkspace(options);
  const given = tidyAnswers(options);
  if (paths.length === 0)
    throw new ProofplanError('BAD_USAGE', 'No document was named.', 'Name a design document or a folder.');
  for (const path of paths) checkPath(path, workspace);
  const loaded = await loadDocuments(paths, workspace);
  const documents = leadingFirst(loaded.documents);
  const files = documents.map(({ file }) => file);
  for (const file of files) checkPath(resolve(workspace, file), workspace);
  const { title, names } = nameFeature(documents, workspace);
  const place = placeRiskPlan(workspace, files, names, options.force ?? false);
  const design = understand(documents);
  const { code, limits } =
    options.codePath === undefined
      ? { code: [], limits: [] }
      : await (await import('./code/findings.js')).readCode(options.codePath, workspace, design);
  const answers = ask ? await askTheRest(given, design.likelyType.type, ask) : given;
  const evidence: Evidence = { title, design, answers, type: answers.type ?? design.likelyType.type, code, limits };
  const sources = new Sources(evidence);
  const task = taskOf(evidence, sources);
  let abridged = false;
  return {
    ...task,
    split(maxCharacters) {
      const fixed = JSON.stringify([INSTRUCTIONS, briefEvidence(evidence, 0), task.builtIn()]).length;
      const room = Math.max(LEAST_ROOM, maxCharacters - fixed);
      abridged = JSON.stringify(briefEvidence(evidence, room)) !== JSON.stringify(task.evidence());
      return {
        parts: [{ ...task, evidence: () => briefEvidence(evidence, room) }],
        join: ([draft]) => draft ?? task.builtIn(),
      };
    },
    async finish({ draft, drafter } = { draft: task.builtIn(), drafter: BUILT_IN }) {
      const caveat = drafter === BUILT_IN ? WHAT_A_MODEL_ADDS : undefined;
      const plan = { ...assemble(draft, evidence, sources), links: linksOf(design, workspace), drafter, caveat };
      const replaced = (await writeRiskPlan(plan, place))?.drafter ?? BUILT_IN;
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
          ...loaded.notices,
          ...(abridged ? [ABRIDGED] : []),
          ...(drafter === BUILT_IN && !design.english ? [NOT_ENGLISH] : []),
          ...(caveat ? [caveat] : []),
          ...(drafter === BUILT_IN && replaced !== BUILT_IN
            ? [`This replaces a plan whose drafter was ${replaced}.`]
            : []),
        ],
      };
    },
  };
}

function taskOf(evidence: Evidence, sources: Sources): Task<RiskDraft> {
  let drafted: RiskDraft | undefined;
  const builtIn = () => {
    drafted ??= draftRiskPlan(evidence);
    return drafted;
  };
  const verify = (draft: RiskDraft) => verifyDraft(draft, evidence, sources);
  return {
    instructions: INSTRUCTIONS,
    evidence: () => briefEvidence(evidence),
    schema: riskDraftSchema,
    builtIn,
    verify,
    salvage: (draft) => salvageDraft(draft, builtIn(), verify),
  };
}
