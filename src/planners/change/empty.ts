import { groupBy } from '../../core/group-by.js';
import { listed } from '../../core/text.js';
import type { ChangeEvidence, EmptyReason, Skipped } from './types.js';

export const SKIP_REASONS: Record<Skipped['reason'], string> = {
  comments: 'comments or formatting',
  rename: 'file names',
  secret: 'files of secrets, which are never shown',
  untracked: 'untracked files that are not code, which `git add` brings in',
  'lock-file': 'lock files',
  vendored: 'vendored code',
  generated: 'generated code',
  test: 'tests',
  documentation: 'documentation',
  tooling: 'settings of editors and linters',
};

/** Why evidence without hunks needs no scenario. `isPlanned` says that it had hunks, all covered before. */
export function explainEmpty(
  { base, skipped }: ChangeEvidence,
  isPlanned: boolean,
): { emptyReason: EmptyReason; summary: string } {
  if (isPlanned) {
    return {
      emptyReason: 'already-planned',
      summary: 'Every change is planned already. To draft a scenario again, delete its file.',
    };
  }
  if (skipped.length === 0) return { emptyReason: 'empty-diff', summary: `Nothing has changed since ${base.ref}.` };
  const reasons = [...groupBy(skipped, ({ reason }) => reason).keys()];
  const emptyReason = reasons.includes('rename') ? 'rename-only' : 'comments-only';
  return {
    emptyReason: reasons.every((reason) => reason === 'comments' || reason === 'rename') ? emptyReason : 'no-behaviour',
    summary: `Nothing to test: the changes since ${base.ref} are only to ${listed(reasons.map((reason) => SKIP_REASONS[reason]))}.`,
  };
}
