import { existsSync, mkdirSync } from 'node:fs';
import { groupByEach } from '../../../core/group-by.js';
import { sweep } from '../../../core/whole-files.js';
import { workspacePath } from '../../../core/workspace.js';
import type { Question } from '../../../evidence/requirements/types.js';
import { caseName } from '../../../store/cases/ids.js';
import { parseCase } from '../../../store/cases/parse.js';
import { scanCases } from '../../../store/cases/scan.js';
import { withLock } from '../../../store/files.js';
import { candidatesOf } from '../../../store/identity/candidates.js';
import { withoutUnread } from '../../../store/identity/dismissed.js';
import { readLedgerText } from '../../../store/ledger/index.js';
import { type CaseEntry, LEDGER_VERSION, type Ledger } from '../../../store/ledger/schema.js';
import { leadingFirst } from '../../../store/naming/name.js';
import { adoptCases } from '../../../store/state/adopt.js';
import { hashCase, isUntouched } from '../../../store/state/case-text.js';
import { type CaseWrite, commitCases } from '../../../store/state/commit.js';
import { Proof } from '../../../store/state/coverage.js';
import type { Gathered } from '../../../store/state/gathered.js';
import { caseMentions } from '../../../store/state/mentions.js';
import { blockedBy } from '../../../store/state/questions.js';
import { withLastingContexts } from '../../../store/state/situation.js';
import { unexplainedEdits } from '../../../store/state/unexplained.js';
import { isLive, type PlannedCase, viewCase } from '../../../store/state/view.js';
import { listedQuestion, listedRequirement } from '../list-requirements.js';
import { checkPlanFile, planFilePath, writePlanFile, writeTraceFile } from '../report/plan-file.js';
import { renderSections } from '../report/sections.js';
import type { PlanResult } from '../result.js';
import { type Draft, originKey } from '../types.js';
import { type FileOptions, planCaseWrite } from './case-files.js';
import { importedCoverage } from './imported.js';
import { type MergedCase, type MergeOptions, mergeDraft } from './merge.js';
import { caseNotices, planNotices } from './notices.js';
import { dismissalsOf, requirementChanges, requirementEntries } from './requirements.js';

export interface WriteOptions extends FileOptions {
  /** The files and folders that the user named. */
  paths: string[];
  /** Work everything out and write nothing. */
  dryRun?: boolean;
  /** Show which requirements the workspace's automated tests prove. */
  tests?: boolean;
}

/** Writes any drafter's draft into the feature. Returns nothing if another run changed the ledger since `gather`. */
export async function writePlan(
  gathered: Gathered,
  draft: Draft,
  drafter: string,
  options: WriteOptions,
): Promise<PlanResult | undefined> {
  const { folder, ledgerText } = gathered.feature;
  checkPlanFile(gathered);
  const existing = options.tests && (await (await import('../existing-tests.js')).readExistingTests(gathered));
  const mayRetire = options.redraft || options.update || (gathered.feature.ledger && draft.superseded?.size);
  const named = new Set(mayRetire ? (await caseMentions(gathered)).keys() : []);
  const withTests = (result: PlanResult): PlanResult =>
    existing
      ? { ...result, existingTests: existing.link(result.cases), notices: [...result.notices, ...existing.notices] }
      : result;
  if (options.dryRun) return withTests(prepare(gathered, draft, drafter, { ...options, named }).result);
  if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
  return withLock(folder, async () => {
    if (readLedgerText(folder) !== ledgerText) return undefined;
    const prepared = prepare(gathered, draft, drafter, { ...options, named });
    const { result: planned, ledger, writes, proof, edited, settled } = prepared;
    const result = withTests(planned);
    sweep(folder);
    await commitCases(folder, ledger, writes);
    const { questions, setAside = [] } = draft;
    const { sections, decisions } = renderSections({ ...result, questions, setAside, proof, ledger, edited }, settled);
    await writePlanFile(settled, sections);
    await writeTraceFile(settled, decisions);
    return result;
  });
}

function prepare(found: Gathered, draft: Draft, drafter: string, options: WriteOptions & MergeOptions) {
  const scan = scanCases(found.plans, found.feature.name);
  const adopted = adoptCases(found, scan);
  const edits = unexplainedEdits(found, adopted.cases.map(({ entry }) => entry).filter(isLive));
  const lasting = adopted.cases.map((each) => ({ ...each, entry: withLastingContexts(each.entry, found) }));
  const present = { ...found, isReplacingText: true };
  const merged = mergeDraft({ ...adopted, cases: lasting }, draft, drafter, present, options);
  for (const each of merged.cases) {
    const { entry, verdict, file } = each;
    const isUnused = file && isUntouched(entry, file.text) && !options.named.has(entry.number);
    if (verdict === 'drop' && isUnused && draft.superseded?.has(originKey(entry.origin))) each.verdict = 'retire';
  }
  const staying = merged.cases.filter(({ entry, verdict }) => isLive(entry) && verdict !== 'retire');
  const traced = new Set(
    staying.flatMap(({ entry, offer, verdict }) =>
      ((verdict === 'rewrite' && offer) || entry).traces.map(({ key }) => key),
    ),
  );
  const gathered = options.redraft ? { ...present, ...withoutUnread(present, traced) } : present;
  const { feature, evidence, workspace } = gathered;
  const blockers = blockersOf(
    draft.questions,
    staying.flatMap(({ entry, offer }) => [entry, offer ?? entry]),
    gathered,
  );
  const steps = merged.cases.map((each) => ({ ...each, write: planCaseWrite(each, gathered, blockers, options) }));
  const writes = steps.map(({ write }) => write);
  const live = steps
    .filter(({ write }) => isLive(write.after))
    .map((step) => ({ ...step, view: viewAfter(step, step.write, gathered, options) }));
  const cases = live.map(({ view }) => view);
  const idsOf = (verdict: MergedCase['verdict']) =>
    steps
      .filter((step) => step.verdict === verdict && !isLive(step.write.after))
      .map(({ entry }) => caseName(feature.name, entry.number).id);
  const idsWhere = (test: (step: (typeof live)[number]) => unknown) => live.filter(test).map(({ view }) => view.id);

  const proof = new Proof(evidence.requirements, cases);
  const entries = writes.map(({ after }) => after);
  const ledger: Ledger = {
    ...feature.ledger,
    version: LEDGER_VERSION,
    title: feature.title,
    sources: [...new Set(options.paths.map((path) => workspacePath(workspace, path) || '.'))],
    documents: leadingFirst(evidence.documents).map(({ file }) => file),
    columns: gathered.columns,
    nextRequirement: gathered.nextRequirement,
    nextCase: merged.nextCase,
    dismissals: dismissalsOf(gathered),
    ...draft.decisions,
    requirements: requirementEntries(gathered, proof, entries, { gaps: [...merged.gaps, ...draft.gaps], drafter }),
    cases: entries,
    text: gathered.text.entries(gathered.all),
  };
  const result: PlanResult = {
    feature: feature.name,
    title: feature.title,
    file: workspacePath(workspace, planFilePath(gathered)),
    drafter,
    requirements: evidence.requirements.map(listedRequirement),
    candidates: candidatesOf(gathered),
    questions: draft.questions.map(listedQuestion),
    cases,
    gaps: ledger.requirements.flatMap(({ id, gap }) => (gap ? [{ requirementId: id, reason: gap.reason }] : [])),
    dismissed: gathered.all.flatMap(({ requirement: { id, quote, source }, dismissal }) =>
      dismissal ? { id, quote, source, reason: dismissal.reason, drafter: dismissal.drafter } : [],
    ),
    coverage: proof.coverage(),
    imported: importedCoverage(live, gathered),
    changes: {
      firstRun: !feature.ledger,
      requirements: requirementChanges(gathered),
      added: idsWhere(({ isNew }) => isNew),
      written: idsWhere(({ write }) => write.create),
      updated: idsWhere(({ write }) => write.patch?.isRewrite),
      dropped: idsOf('drop'),
      retired: idsOf('retire'),
      text: edits,
    },
    ...(ledger.outline?.unreviewed && { reviewed: false as const }),
    notices: [...evidence.notices, ...caseNotices(live, draft, options), ...planNotices(gathered, ledger, scan)],
  };
  const edited = new Set(idsWhere(({ file, entry }) => file && hashCase(file.text) !== entry.hash));
  return { result, ledger, writes, proof, edited, settled: gathered };
}

// From the text that the file will hold, so that the next run, which reads it back, sees the same case.
function viewAfter(
  { file, malformed }: MergedCase,
  { after, create, patch }: CaseWrite,
  gathered: Gathered,
  { dryRun }: WriteOptions,
): PlannedCase {
  const text = create?.text ?? (file && patch?.isRewrite ? patch.edit(file.text) : undefined);
  const path = (file ?? malformed ?? (dryRun ? undefined : create))?.path;
  return viewCase(after, gathered, path, text === undefined ? file?.content : parseCase(text));
}

function blockersOf(questions: Question[], entries: CaseEntry[], { byId }: Gathered): (entry: CaseEntry) => Question[] {
  const traced = groupByEach(entries, ({ traces }) => traces.map(({ key }) => key));
  const byNumber = groupByEach(questions, (question) => {
    const own = question.requirementIds.flatMap((id) => traced.get(byId.get(id)?.key ?? '') ?? []);
    return new Set(blockedBy(question, own, ({ design }) => design?.awaits).map(({ number }) => number));
  });
  return ({ number }) => byNumber.get(number) ?? [];
}
