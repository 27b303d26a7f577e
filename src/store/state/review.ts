import { workspacePath } from '../../core/workspace.js';
import { ledgerPath } from '../ledger/index.js';
import type { CaseEntry, Citation, Trace } from '../ledger/schema.js';
import type { WordingChange } from '../text/changes.js';
import type { Gathered } from './gathered.js';
import { changesAround } from './situation.js';

export interface Review {
  kind: 'stale' | 'orphaned';
  changes: WordingChange[];
}

export const REMOVED_MARK = ' (removed)';

/** Why a person must look at the case again, if so. It is derived on each run, so a revert clears it. */
export function reviewOf(entry: CaseEntry, gathered: Gathered): Review | undefined {
  const { traces, unverified } = entry;
  const { byKey, passages, workspace, feature } = gathered;
  const changes = traces.flatMap((trace) => traceChanges(trace, gathered));
  if (traces.length > 0 && traces.every(({ key }) => !byKey.has(key))) return { kind: 'orphaned', changes };
  for (const citation of lostCitations(entry, gathered)) {
    const successor = passages.successor(citation);
    changes.push({ before: citation.quote, after: successor?.quote, source: successor && passages.locate(successor) });
  }
  if (unverified && changes.length === 0)
    changes.push({
      part: 'unknown',
      before: '',
      source: { file: workspacePath(workspace, ledgerPath(feature.folder)) },
    });
  return changes.length > 0 ? { kind: 'stale', changes } : undefined;
}

/** A charter rests on its topic and not on any wording, so it has lost its passages only once nothing like them is left. */
export function lostCitations({ evidence = [], design }: CaseEntry, { passages }: Gathered): Citation[] {
  const lost = evidence.filter((each) => !passages.locate(each));
  const isOnTopic =
    design?.depth === 'charter' && (lost.length < evidence.length || lost.some((each) => passages.successor(each)));
  return isOnTopic ? [] : lost;
}

function traceChanges(trace: Trace, gathered: Gathered): WordingChange[] {
  const now = gathered.byKey.get(trace.key);
  if (!now) return [{ requirementId: trace.id.replace(REMOVED_MARK, ''), before: trace.wording }];
  const { id: requirementId, source } = now.requirement;
  const around = changesAround(trace, gathered).map((change) => ({ requirementId, ...change }));
  if (gathered.text.edits.alike(trace.wording, now.wording)) return around;
  const isShown = ({ part, before, after = '' }: WordingChange) =>
    part === 'beside' || (part === 'below' && trace.wording.includes(before) && now.wording.includes(after));
  return [
    { requirementId, before: trace.wording, after: now.wording, source },
    ...around.filter((each) => !isShown(each)),
  ];
}
