// Works out what a draft makes of a stored plan. It writes nothing.
import { groupByEach } from '../../../core/group-by.js';
import { workspacePath } from '../../../core/workspace.js';
import type { Question } from '../../../evidence/requirements/types.js';
import { parseCase } from '../../../store/cases/parse.js';
import { scanCases } from '../../../store/cases/scan.js';
import type { Scan } from '../../../store/cases/types.js';
import { withoutUnread } from '../../../store/identity/dismissed.js';
import { type CaseEntry, LEDGER_VERSION, type Ledger } from '../../../store/ledger/schema.js';
import { leadingFirst } from '../../../store/naming/name.js';
import { adoptCases } from '../../../store/state/adopt.js';
import type { CaseWrite } from '../../../store/state/commit.js';
import { Proof } from '../../../store/state/coverage.js';
import type { Gathered } from '../../../store/state/gathered.js';
import { blockedBy } from '../../../store/state/questions.js';
import { withLastingContexts } from '../../../store/state/situation.js';
import { unexplainedEdits } from '../../../store/state/unexplained.js';
import { isLive, type PlannedCase, viewCase } from '../../../store/state/view.js';
import type { WordingChange } from '../../../store/text/changes.js';
import type { Draft } from '../types.js';
import { type Blockers, type FileOptions, planCaseWrite } from './case-files.js';
import { type MergedCase, type MergeOptions, mergeDraft } from './merge.js';
import { dismissalsOf, requirementEntries } from './requirements.js';

export interface WriteOptions extends FileOptions {
  /** The files and folders that the user named. */
  paths: string[];
  /** Work everything out and write nothing. */
  dryRun?: boolean;
  /** Show which requirements the workspace's automated tests prove. */
  tests?: boolean;
}

export type RevisedCase = MergedCase & CaseWrite;

/** The plan as it will be once it is written. */
export interface Revision {
  gathered: Gathered;
  draft: Draft;
  scan: Scan;
  ledger: Ledger;
  /** Every case that the ledger knows, and those of them that are part of the plan. */
  cases: RevisedCase[];
  live: (RevisedCase & { view: PlannedCase })[];
  proof: Proof;
  /** The edits since the last plan to text that no case rests on. */
  edits: WordingChange[];
}

export function revisePlan(
  found: Gathered,
  draft: Draft,
  drafter: string,
  options: WriteOptions & MergeOptions,
): Revision {
  const scan = scanCases(found.plans, found.feature.name);
  const adopted = adoptCases(found, scan);
  const edits = unexplainedEdits(found, adopted.cases.map(({ entry }) => entry).filter(isLive));
  for (const each of adopted.cases) each.entry = withLastingContexts(each.entry, found);
  const present = { ...found, isReplacingText: true };
  const merged = mergeDraft(adopted, draft, drafter, present, options);

  const staying = merged.cases.filter(({ entry, verdict }) => isLive(entry) && verdict !== 'retire');
  const traces = staying.flatMap(({ entry, offer, verdict }) => ((verdict === 'rewrite' && offer) || entry).traces);
  const traced = new Set(traces.map(({ key }) => key));
  const gathered = options.redraft ? { ...present, ...withoutUnread(present, traced) } : present;
  const blockers = blockersOf(draft.questions, staying, gathered);
  const run = { ...options, keepsQuestions: found.text.edits.isEmpty && !draft.decisions && !options.redraft };
  const cases = merged.cases.map((each) => ({ ...each, ...planCaseWrite(each, gathered, blockers, run) }));
  const live = cases
    .filter(({ after }) => isLive(after))
    .map((each) => ({ ...each, view: viewAfter(each, gathered, options) }));

  const { feature, evidence, workspace } = gathered;
  const views = live.map(({ view }) => view);
  const proof = new Proof(evidence.requirements, views);
  const entries = cases.map(({ after }) => after);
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
  return { gathered, draft, scan, ledger, cases, live, proof, edits };
}

// From the text that the file will hold, so that the next run, which reads it back, sees the same case.
function viewAfter(revised: RevisedCase, gathered: Gathered, { dryRun }: WriteOptions): PlannedCase {
  const { file, malformed, after, create, patch } = revised;
  const text = create?.text ?? (file && patch?.isRewrite ? patch.edit(file.text) : undefined);
  const path = (file ?? malformed ?? (dryRun ? undefined : create))?.path;
  return viewCase(after, gathered, path, text === undefined ? file?.content : parseCase(text));
}

function blockersOf(questions: Question[], cases: MergedCase[], { byId }: Gathered): Blockers {
  const entries = cases.flatMap(({ entry, offer }): CaseEntry[] => (offer ? [entry, offer] : [entry]));
  const traced = groupByEach(entries, ({ traces }) => traces.map(({ key }) => key));
  const byNumber = groupByEach(questions, (question) => {
    const own = question.requirementIds.flatMap((id) => traced.get(byId.get(id)?.key ?? '') ?? []);
    return new Set(blockedBy(question, own, ({ design }) => design?.awaits).map(({ number }) => number));
  });
  return ({ number }) => byNumber.get(number) ?? [];
}
