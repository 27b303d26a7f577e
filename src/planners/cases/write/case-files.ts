import type { Priority } from '../../../core/priority.js';
import type { Question } from '../../../evidence/requirements/types.js';
import { caseName, casePath } from '../../../store/cases/ids.js';
import { renderCase } from '../../../store/cases/render.js';
import { isNavigation } from '../../../store/cases/selectors.js';
import type { StoredCase } from '../../../store/cases/types.js';
import { withEndingsOf } from '../../../store/files.js';
import type { CaseEntry } from '../../../store/ledger/schema.js';
import { EVIDENCE_LABEL, hashCase, isUntouched, sourceItem } from '../../../store/state/case-text.js';
import type { CaseWrite } from '../../../store/state/commit.js';
import type { Gathered } from '../../../store/state/gathered.js';
import { patchPointers, questionItems, withCurrentIds } from '../../../store/state/pointers.js';
import { reviewOf } from '../../../store/state/review.js';
import { PRIORITY_NAMES } from '../../../store/state/view.js';
import type { MergedCase } from './merge.js';

const SCREEN_ACTION =
  /^(?:[^,:]{1,40}[,:] )?(?:(?:double|right)-)?(?:click|tap|press|enter|type|fill|select|choose|(?:un)?(?:check|tick)(?! that)|toggle|hover|drag|upload|open|submit)\b/i;

export interface FileOptions {
  /** Write new case files of these priorities only. */
  priorities?: Priority[];
  /** Write no new case files. */
  planOnly?: boolean;
  /** Of the cases that are pending and unedited, rewrite the stale ones and delete those that a draft dropped. */
  update?: boolean;
  /** Replace the built-in cases that nobody has used with those that this version writes. */
  redraft?: boolean;
}

/** `keepsQuestions` where no edit, draft or redraft can have settled a question. */
type Run = FileOptions & { keepsQuestions: boolean };

/** Gives the questions that block a case. */
export type Blockers = (entry: CaseEntry) => Question[];

/** Decides what becomes of one case's file. */
export function planCaseWrite(merged: MergedCase, gathered: Gathered, blockers: Blockers, options: Run): CaseWrite {
  const { entry, file, malformed, verdict } = merged;
  if (!file && (malformed || entry.state !== 'planned')) return { before: entry, after: entry };
  const after = { ...entry, traces: withCurrentIds(entry.traces, gathered) };
  const isSafe = (text: string) => isUntouched(entry, text);
  if (file && (verdict === 'retire' || (verdict === 'drop' && options.update)) && isSafe(file.text))
    return {
      before: entry,
      after: { ...after, state: 'withdrawn', hash: undefined },
      remove: { path: file.path, isSafe },
    };
  if (file) return planPatch({ ...merged, file }, after, gathered, blockers, options);
  const isWanted = options.priorities?.some((priority) => priority === entry.design?.priority) ?? true;
  const text = options.planOnly || !isWanted ? undefined : caseText(after, gathered, blockers(after));
  if (text === undefined) return { before: after, after };
  const path = casePath(gathered.plans, caseName(gathered.feature.name, entry.number));
  return { before: after, after: written(after, text), create: { path, text } };
}

function planPatch(
  { entry, file, offer, verdict }: MergedCase & { file: StoredCase },
  current: CaseEntry,
  gathered: Gathered,
  blockers: Blockers,
  { update, keepsQuestions }: Run,
): CaseWrite {
  let after = current;
  const isSafe = (text: string) => isUntouched(entry, text);
  const review = reviewOf(entry, gathered);
  const isWanted = verdict === 'rewrite' || (update && review);
  const isDue = entry.unverified ? file.content.status === 'pending' : isWanted && isSafe(file.text);
  const rewritten = isDue && offer ? caseText(offer, gathered, blockers(offer)) : undefined;
  if (offer && rewritten !== undefined) {
    // A file that says just what would be written now is current, whatever it was written for.
    const isCurrent = hashCase(rewritten) === hashCase(file.text) && !isRetraced(entry, offer);
    if (isCurrent && (entry.unverified || !review)) after = written(offer, rewritten);
    else if (!entry.unverified) {
      const edit = (text: string) => (isSafe(text) ? withEndingsOf(text, rewritten) : undefined);
      return { before: entry, after: written(offer, rewritten), patch: { path: file.path, edit, isRewrite: true } };
    }
  }

  const change = {
    id: caseName(gathered.feature.name, entry.number).id,
    before: entry,
    after,
    questions: blockers(after),
    isUnanswered: keepsQuestions && !review,
  };
  const edit = (text: string) => patchPointers(text, change, gathered);
  const isDated = patchPointers(file.text, change, gathered, file.content) !== file.text;
  return { before: entry, after, patch: isDated ? { path: file.path, edit } : undefined };
}

function isRetraced(entry: CaseEntry, offer: CaseEntry): boolean {
  return entry.traces.map(({ key }) => key).join() !== offer.traces.map(({ key }) => key).join();
}

function written(entry: CaseEntry, text: string): CaseEntry {
  return { ...entry, state: 'written', script: undefined, hash: hashCase(text) };
}

function caseText(entry: CaseEntry, gathered: Gathered, questions: Question[]): string | undefined {
  const { design, script, traces, evidence = [] } = entry;
  if (!design || !script) return undefined;
  const requirements = traces.flatMap(({ key, id, wording }) => {
    const source = gathered.byKey.get(key)?.requirement.source;
    return source ? sourceItem(id, source, wording) : [];
  });
  const passages = evidence.flatMap((citation) => {
    const source = gathered.passages.locate(citation);
    return source ? sourceItem(EVIDENCE_LABEL, source, citation.quote) : [];
  });
  return renderCase(caseName(gathered.feature.name, entry.number), {
    ...script,
    scenario: design.scenario,
    status: 'pending',
    priority: PRIORITY_NAMES[design.priority],
    type: design.type,
    fields: [
      { name: 'Category', value: design.category },
      { name: 'Technique', value: design.technique },
      { name: 'Depth', value: design.depth ?? 'designed' },
      { name: 'Basis', value: design.basis },
      { name: 'Traces to', value: traces.map(({ id }) => id).join(', ') },
      { name: 'Drafter', value: entry.drafter },
    ],
    steps: script.steps.map((text) => ({ text, hasSlot: design.category === 'E2E' && usesScreen(text) })),
    sections: [{ name: 'Source', items: [...requirements, ...passages, ...questionItems(questions)] }],
    tags: [design.smoke ? '@smoke' : '@regression', `@${design.priority}`],
  });
}

/** A step without a slot still takes a selector, so a step that this misses loses nothing. */
function usesScreen(step: string): boolean {
  return isNavigation(step) || SCREEN_ACTION.test(step);
}
