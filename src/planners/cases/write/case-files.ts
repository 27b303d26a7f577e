import type { Priority } from '../../../core/priority.js';
import type { Question } from '../../../evidence/requirements/types.js';
import { caseName, casePath } from '../../../store/cases/ids.js';
import { renderCase } from '../../../store/cases/render.js';
import type { CaseEntry } from '../../../store/ledger/schema.js';
import { EVIDENCE_LABEL, hashCase, isUntouched, sourceItem } from '../../../store/state/case-text.js';
import type { CaseWrite } from '../../../store/state/commit.js';
import type { Gathered } from '../../../store/state/gathered.js';
import { patchPointers, questionItems, withCurrentIds } from '../../../store/state/pointers.js';
import { reviewOf } from '../../../store/state/review.js';
import { PRIORITY_NAMES } from '../../../store/state/view.js';
import type { MergedCase } from './merge.js';

export interface FileOptions {
  /** Write new case files of these priorities only. */
  priorities?: Priority[];
  /** Write no new case files. */
  planOnly?: boolean;
  /** Of the cases that are pending and unedited, rewrite the stale ones and delete those that a draft dropped. */
  update?: boolean;
}

/** Decides what becomes of one case's file. */
export function planCaseWrite(
  { entry, file, malformed, offer, verdict }: MergedCase,
  gathered: Gathered,
  blockers: (entry: CaseEntry) => Question[],
  options: FileOptions,
): CaseWrite {
  const name = caseName(gathered.feature.name, entry.number);
  if (malformed || (!file && entry.state !== 'planned')) return { before: entry, after: entry };
  const after = { ...entry, traces: withCurrentIds(entry.traces, gathered) };

  if (!file) {
    const isWanted = options.priorities?.some((priority) => priority === entry.design?.priority) ?? true;
    const text = options.planOnly || !isWanted ? undefined : caseText(after, gathered, blockers(after));
    if (text === undefined) return { before: after, after };
    return { before: after, after: written(after, text), create: { path: casePath(gathered.plans, name), text } };
  }

  const isSafe = (text: string) => isUntouched(entry, text);
  if (verdict === 'drop' && options.update && isSafe(file.text)) {
    return {
      before: entry,
      after: { ...after, state: 'withdrawn', hash: undefined },
      remove: { path: file.path, isSafe },
    };
  }
  const isWanted = verdict === 'rewrite' || (options.update && reviewOf(entry, gathered));
  const isDue = isWanted && offer && isSafe(file.text);
  const rewritten = isDue ? caseText(offer, gathered, blockers(offer)) : undefined;
  if (offer && rewritten !== undefined && withEndingsOf(file.text, rewritten) !== file.text) {
    const edit = (text: string) => (isSafe(text) ? withEndingsOf(text, rewritten) : undefined);
    return { before: entry, after: written(offer, rewritten), patch: { path: file.path, edit, isRewrite: true } };
  }

  const change = { id: name.id, before: entry, after, questions: blockers(after) };
  const edit = (text: string) => patchPointers(text, change, gathered);
  return { before: entry, after, ...(edit(file.text) !== file.text && { patch: { path: file.path, edit } }) };
}

export function withEndingsOf(original: string, text: string): string {
  return original.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text;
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
    steps: script.steps.map((text) => ({ text })),
    sections: [{ name: 'Source', items: [...requirements, ...passages, ...questionItems(questions)] }],
    tags: [design.smoke ? '@smoke' : '@regression', `@${design.priority}`],
  });
}
