import { resolve } from 'node:path';
import { ProofplanError } from '../../core/errors.js';
import { findWorkspace, type WorkspaceOptions } from '../../core/workspace.js';
import { loadDocuments } from '../../evidence/documents/load.js';
import { leadingFirst, nameFeature } from '../../store/naming/name.js';
import { type PlanPlace, placeRiskPlan } from '../../store/risk-plans/write.js';
import { understand } from './design/understand.js';
import type { Evidence } from './evidence.js';
import { checkPath } from './paths.js';
import { type Ask, askTheRest, type RiskAnswers, tidyAnswers } from './questions.js';

export interface RiskOptions extends WorkspaceOptions, RiskAnswers {
  /** A folder of existing code that the design changes. */
  codePath?: string;
  /** Replace a plan that someone has edited. */
  force?: boolean;
}

/** `ask` is called for each question that the options leave open, once the documents are known to be readable. */
export async function gather(
  paths: string[],
  options: RiskOptions,
  ask?: Ask,
): Promise<{ evidence: Evidence; place: PlanPlace; notices: string[] }> {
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
  const answers = ask ? await askTheRest(given, design.likelyType, ask) : given;
  const evidence: Evidence = {
    workspace,
    title,
    design,
    answers,
    type: answers.type ?? design.likelyType,
    code,
    limits,
  };
  return { evidence, place, notices: loaded.notices };
}
