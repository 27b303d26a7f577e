import { fold } from '../../../core/fold.js';
import { listed } from '../../../core/text.js';
import { BUILT_IN, type DraftProblem } from '../../../drafting/job.js';
import { duplicates, fillerProblems, idProblems, quoteProblems } from '../../../drafting/verify/index.js';
import type { Tracked } from '../../../store/identity/track.js';
import { sameWords } from '../../../store/identity/wording.js';
import { originKey } from '../types.js';
import { offerOf } from './desk.js';
import type { Reading, Scope } from './reading.js';
import { askedRef } from './standing.js';
import { caseProblems, requirementProblems } from './verify-cases.js';

const GIVE_REASON = 'Give the reason.';

export function verifyDraft(reading: Reading, scope: Scope): DraftProblem[] {
  return [
    ...additionProblems(reading),
    ...dismissalProblems(reading, scope),
    ...refProblems(reading, scope),
    ...caseProblems(reading),
    ...gapProblems(reading, scope),
    ...questionProblems(reading),
  ];
}

/** The built-in cases that the draft must still keep, replace or drop. */
export function unjudged(reading: Reading, scope: Scope): string[] {
  return reading
    .unmentioned()
    .filter((offer) => !reading.isMoot(offer) && (scope?.has(offer.written.requirementIds[0] ?? '') ?? true))
    .map(({ ref }) => ref);
}

/** The requirements that have neither a case nor a gap, of this draft or of an earlier one. */
export function neglected(reading: Reading, scope: Scope): Tracked[] {
  const gaps = new Set(reading.ids(reading.draft.gaps.map(({ requirementId }) => requirementId)));
  const hasGap = ({ known, wording }: Tracked) =>
    known?.gap && known.gap.drafter !== BUILT_IN && sameWords(known.wording, wording);
  return reading.uncovered(scope).filter((tracked) => !gaps.has(tracked.requirement.id) && !hasGap(tracked));
}

function additionProblems({ draft, desk, additions }: Reading): DraftProblem[] {
  const labels = draft.addRequirements.map(({ id }) => id);
  return [
    ...draft.addRequirements.flatMap(({ id, quote }, index) => {
      const path = `addRequirements[${index}]`;
      const { known } = additions[index] ?? {};
      const holder = desk.requirements.get(id);
      if (!id.trim() || labels.indexOf(id) < index || (holder && holder !== known)) {
        return {
          path: `${path}.id`,
          message: `"${id}" is empty or taken. Use a label of your own, such as NEW-${index + 1}.`,
        };
      }
      if (!known || known.addedBy || known.dismissal) return quoteProblems(`${path}.quote`, quote, desk.quotes);
      return {
        path: `${path}.quote`,
        message: `This is ${known.requirement.id} already. Remove it, and trace to that id.`,
      };
    }),
    ...duplicates(additions, ({ passage }) => passage?.quote ?? '').map(({ index, first }) => ({
      path: `addRequirements[${index}]`,
      message: `It is in the same sentence as ${labels[first]}. Remove it, and trace to that label.`,
    })),
  ];
}

function dismissalProblems({ draft, desk }: Reading, scope: Scope): DraftProblem[] {
  return draft.dismiss.flatMap(({ requirementIds, reason }, index) => [
    ...requirementIds.flatMap((id, at) =>
      idProblems(`dismiss[${index}].requirementIds[${at}]`, id, scope ?? desk.requirements.keys(), 'requirement'),
    ),
    ...fillerProblems(`dismiss[${index}].reason`, reason, GIVE_REASON),
  ]);
}

function refProblems(reading: Reading, scope: Scope): DraftProblem[] {
  const { draft, desk } = reading;
  const cases = [...desk.origins.keys(), ...desk.held.map(({ ref }) => ref)];
  const questions = [
    ...desk.rules.questions.map(({ ref }) => ref),
    ...(desk.gathered.feature.ledger?.questions?.map(askedRef) ?? []),
  ];
  const known = { cases: new Set(cases), drop: new Set([...cases, ...questions]) };
  const mentions = [
    ...draft.cases.flatMap(({ replaces }, index) =>
      replaces.map((ref, at) => ({ ref, path: `cases[${index}].replaces[${at}]` })),
    ),
    ...(['keep', 'drop'] as const).flatMap((list) =>
      draft[list].flatMap(({ refs }, index) => refs.map((ref, at) => ({ ref, path: `${list}[${index}].refs[${at}]` }))),
    ),
  ];
  const first = new Map<string, string>();
  const problems = mentions.flatMap(({ ref, path }) => {
    const refs = path.startsWith('drop') ? known.drop : known.cases;
    if (!refs.has(ref)) return idProblems(path, ref, refs, 'ref');
    const name = desk.origins.has(ref) ? originKey(desk.origins.get(ref)) : ref;
    const earlier = first.get(name);
    first.set(name, earlier ?? path);
    return earlier
      ? { path, message: `${earlier} names that case too. Name it once; a further variant replaces nothing.` }
      : [];
  });
  const missing = unjudged(reading, scope);
  return [
    ...problems,
    ...draft.keep.flatMap(({ refs, priority, smoke }, index) =>
      refs.flatMap((ref, at) =>
        (priority ?? smoke) !== null && known.cases.has(ref) && !offerOf(ref, desk)
          ? {
              path: `keep[${index}].refs[${at}]`,
              message: `${ref} is not built in. To rank it anew, write it in cases and replace it.`,
            }
          : [],
      ),
    ),
    ...draft.drop.flatMap(({ reason }, index) => fillerProblems(`drop[${index}].reason`, reason, GIVE_REASON)),
    ...(missing.length === 0
      ? []
      : [
          {
            path: 'keep',
            message: `Nothing is said of the built-in ${listed(missing)}. Put each in keep, in drop, or in a case's replaces.`,
          },
        ]),
  ];
}

function gapProblems(reading: Reading, scope: Scope): DraftProblem[] {
  const { draft, kept, written } = reading;
  const own = [...[...kept.values()].map(({ offer }) => offer.written), ...written.map(({ item }) => item)];
  const covered = new Set(own.flatMap(({ requirementIds }) => reading.ids(requirementIds)));
  return [
    ...draft.gaps.flatMap(({ requirementId: id, reason }, index) => {
      const path = `gaps[${index}]`;
      if (covered.has(reading.ids([id])[0] ?? ''))
        return { path, message: `${id} has a case. Remove the gap, or ask a question instead.` };
      if (draft.gaps.findIndex((gap) => gap.requirementId === id) < index)
        return { path, message: `${id} has a gap already. Remove this one.` };
      return [
        ...requirementProblems(`${path}.requirementId`, id, reading),
        ...fillerProblems(`${path}.reason`, reason, 'Say why it cannot be tested as written.'),
      ];
    }),
    ...neglected(reading, scope).map(({ requirement: { id }, wording }) => {
      const label = draft.addRequirements.find((addition) => reading.ids([addition.id])[0] === id)?.id ?? id;
      return {
        path: 'cases',
        message: `${label} has neither a case nor a gap: "${wording.slice(0, 200)}". Add one, or dismiss it.`,
      };
    }),
  ];
}

function questionProblems(reading: Reading): DraftProblem[] {
  const { draft, desk } = reading;
  const asked = new Set(desk.rules.questions.map(({ item }) => fold(item.text)));
  const repeats = new Set(duplicates(draft.questions, ({ text }) => text).map(({ index }) => index));
  return draft.questions.flatMap(({ text, quote, conflictsWith, requirementIds }, index) => {
    const path = `questions[${index}]`;
    if (repeats.has(index) || asked.has(fold(text))) return { path, message: 'It is asked already. Remove it.' };
    return [
      ...fillerProblems(`${path}.text`, text, 'Ask what the author must settle.'),
      ...quoteProblems(`${path}.quote`, quote, desk.quotes),
      ...(conflictsWith === null ? [] : quoteProblems(`${path}.conflictsWith`, conflictsWith, desk.quotes)),
      ...requirementIds.flatMap((id, at) => requirementProblems(`${path}.requirementIds[${at}]`, id, reading)),
    ];
  });
}
