import type { Source } from '../../core/source.js';
import { sameWords } from '../identity/wording.js';
import type { CaseEntry } from '../ledger/schema.js';
import type { Gathered } from './gathered.js';

/** Words that a case rests on and that the documents no longer hold. */
export interface WordingChange {
  /** Absent for a passage that the case cites as evidence. */
  requirementId?: string;
  before: string;
  /** Absent where the words are gone. */
  after?: string;
  source?: Source;
}

export interface Review {
  kind: 'stale' | 'orphaned';
  changes: WordingChange[];
}

/** Why a person must look at the case again, if so. It is derived on each run, so a revert clears it. */
export function reviewOf({ traces, evidence = [] }: CaseEntry, { byKey, passages }: Gathered): Review | undefined {
  const changes = traces.flatMap(({ key, id, wording }): WordingChange[] => {
    const now = byKey.get(key);
    if (!now) return [{ requirementId: id.replace(REMOVED_MARK, ''), before: wording }];
    const { id: requirementId, source } = now.requirement;
    return sameWords(wording, now.wording) ? [] : [{ requirementId, before: wording, after: now.wording, source }];
  });
  if (traces.length > 0 && traces.every(({ key }) => !byKey.has(key))) return { kind: 'orphaned', changes };
  for (const citation of evidence.filter((each) => !passages.locate(each))) {
    const successor = passages.successor(citation);
    changes.push({ before: citation.quote, after: successor?.quote, source: successor && passages.locate(successor) });
  }
  return changes.length > 0 ? { kind: 'stale', changes } : undefined;
}

export const REMOVED_MARK = ' (removed)';

export function explainReview({ changes }: Review): string {
  return changes
    .map(({ requirementId = 'A cited passage', before, after }) =>
      after === undefined
        ? `${requirementId} was removed. It said “${before}”`
        : `${requirementId} was “${before}” and is now “${after}”`,
    )
    .join('; ');
}
