import { fold } from '../../../core/fold.js';
import { emptyDraft, type FullDraft } from './schema.js';

const PLAIN_LISTS = ['notes', 'untested', 'releaseCriteria', 'order', 'dismiss', 'keep', 'drop'] as const;

/** One draft from those of the parts. What no part was asked for stays as it is. */
export function joinDrafts(drafts: FullDraft[]): FullDraft {
  const whole = emptyDraft();
  for (const [part, draft] of drafts.entries()) {
    // Each part has labels and states of its own.
    const labels = new Map(draft.addRequirements.map(({ id }) => [id, `${id}@${part + 1}`]));
    const rename = (id: string) => labels.get(id) ?? id;
    const withIds = <Item extends { requirementIds: string[] }>(item: Item) => ({
      ...item,
      requirementIds: item.requirementIds.map(rename),
    });
    const withId = <Item extends { requirementId: string }>(item: Item) => ({
      ...item,
      requirementId: rename(item.requirementId),
    });
    const states = new Map<string, string>();
    for (const { name, description } of draft.startingStates) {
      const twin = whole.startingStates.find((each) => fold(each.name) === fold(name));
      if (twin?.description === description) continue;
      states.set(fold(name), twin ? `${name} ${part + 1}` : name);
      whole.startingStates.push({ name: states.get(fold(name)) ?? name, description });
    }
    whole.complete ||= draft.complete;
    whole.summary ??= draft.summary;
    for (const list of PLAIN_LISTS) (whole[list] as unknown[]).push(...draft[list]);
    whole.addRequirements.push(...draft.addRequirements.map(({ id, quote }) => ({ id: rename(id), quote })));
    whole.cases.push(
      ...draft.cases.map((item) => ({
        ...withIds(item),
        start: states.get(fold(item.start ?? '')) ?? item.start,
        assumes: item.assumes && item.assumes + whole.questions.length,
      })),
    );
    whole.facts.push(...draft.facts.map(withId));
    whole.gaps.push(...draft.gaps.map(withId));
    whole.questions.push(...draft.questions.map(withIds));
  }
  return whole;
}
