import type { DraftProblem } from '../../../drafting/job.js';
import { withoutItems } from '../../../drafting/verify/items.js';
import type { Baseline } from './baseline.js';
import { DraftEffect, type Scope } from './effect.js';
import { emptyDraft, type FullDraft } from './schema.js';
import { neglected, verifyDraft } from './verify.js';

/** What a problem costs: the item that it lies in, or only one name in a list of names. */
const COST = /^dismiss\[\d+\]\.requirementIds\[\d+\]|^\w+\[\d+\](?:\.(?:refs|replaces|blocks)\[\d+\])?/;

/** The draft less its items at fault. The built-in cases of a requirement that so loses a case stay. */
export function salvageDraft(draft: FullDraft, problems: DraftProblem[], baseline: Baseline, scope: Scope): FullDraft {
  let sound = draft;
  // One removal can undo another item: a case goes with the requirement that could not be added.
  for (let faults = problems; ; ) {
    const smaller = withoutFaults(sound, faults, baseline, scope);
    const next = verifyDraft(new DraftEffect(smaller, baseline), scope);
    if (next.length === 0) return smaller;
    if (faults !== problems && JSON.stringify(smaller) === JSON.stringify(sound)) return emptyDraft();
    [sound, faults] = [smaller, next];
  }
}

function withoutFaults(draft: FullDraft, problems: DraftProblem[], baseline: Baseline, scope: Scope): FullDraft {
  const faulty = new Set(problems.flatMap(({ path }) => COST.exec(path) ?? []));
  const sound = withoutItems(draft, faulty) as FullDraft;
  const effect = new DraftEffect(sound, baseline);
  const bare = new Set(neglected(effect, scope).map(({ requirement }) => requirement.id));
  const lost = draft.cases.flatMap(({ requirementIds }, index) =>
    faulty.has(`cases[${index}]`) ? requirementIds : [],
  );
  const wanting = new Set([...lost, ...bare]);
  const placeOf = (number: number | null) =>
    sound.questions.findIndex(({ text }) => text === draft.questions[(number ?? 0) - 1]?.text) + 1 || null;
  const isBare = (id: string) => bare.has(effect.ids([id])[0] ?? '');
  const standsIn = (ref: string) =>
    [...baseline.rules.cases, ...baseline.existing]
      .filter((each) => each.ref === ref)
      .some((each) => ('item' in each ? each.item : each.view).requirementIds.some((id) => wanting.has(id)));
  return {
    ...sound,
    cases: sound.cases.map((item) => ({ ...item, assumes: placeOf(item.assumes) })),
    addRequirements: sound.addRequirements.filter(({ id }) => !isBare(id)),
    drop: sound.drop.map(({ refs, reason }) => ({ refs: refs.filter((ref) => !standsIn(ref)), reason })),
  };
}
