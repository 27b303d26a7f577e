import { fold } from '../../../core/fold.js';
import type { Desk } from './desk.js';
import { completed } from './salvage.js';
import { emptyDraft, type PlanDraft } from './schema.js';

/** One draft from those of the parts. What no part was asked for stays as it is. */
export function joinDrafts(drafts: PlanDraft[], desk: Desk): PlanDraft {
  const whole = emptyDraft();
  const labelOfWords = new Map<string, string>();
  for (const draft of drafts) {
    // Each part has labels of its own, and two may add one sentence.
    const labels = new Map<string, string>();
    for (const { id, quote } of draft.addRequirements) {
      const words = fold(desk.quotes.sentences(quote)?.quote ?? quote);
      const label = labelOfWords.get(words) ?? `added#${labelOfWords.size + 1}`;
      if (!labelOfWords.has(words)) whole.addRequirements.push({ id: label, quote });
      labelOfWords.set(words, label);
      labels.set(id, label);
    }
    const rename = (id: string) => labels.get(id) ?? id;
    const renamed = <Item extends { requirementIds: string[] }>(item: Item) => ({
      ...item,
      requirementIds: item.requirementIds.map(rename),
    });
    whole.dismiss.push(...draft.dismiss);
    whole.keep.push(...draft.keep);
    whole.drop.push(...draft.drop);
    whole.cases.push(...draft.cases.map(renamed));
    whole.gaps.push(...draft.gaps.map((gap) => ({ ...gap, requirementId: rename(gap.requirementId) })));
    whole.questions.push(...draft.questions.map(renamed));
  }
  return completed(whole, desk, undefined);
}
