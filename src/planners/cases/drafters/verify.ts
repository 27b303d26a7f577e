import { fold } from '../../../core/fold.js';
import type { DraftProblem } from '../../../drafting/job.js';
import { duplicates, fillerProblems, idProblems, quoteProblems } from '../../../drafting/verify/index.js';
import type { Tracked } from '../../../store/identity/types.js';
import { originKey } from '../types.js';
import { builtInCase } from './baseline.js';
import type { DraftEffect, Scope } from './effect.js';
import { factProblems } from './facts.js';
import { askedRef } from './standing.js';
import { caseProblems, requirementProblems } from './verify-cases.js';

const GIVE_REASON = 'Give the reason.';

export function verifyDraft(effect: DraftEffect, scope: Scope): DraftProblem[] {
  return [
    ...additionProblems(effect),
    ...dismissalProblems(effect, scope),
    ...stateProblems(effect),
    ...refProblems(effect),
    ...ownFactProblems(effect),
    ...caseProblems(effect),
    ...gapProblems(effect, scope),
    ...questionProblems(effect),
  ];
}

/** The requirements that the draft leaves with neither a case nor a gap, and that were not so before. */
export function neglected(effect: DraftEffect, scope: Scope): Tracked[] {
  const { draft, baseline } = effect;
  const gaps = new Set(effect.ids(draft.gaps.map(({ requirementId }) => requirementId)));
  const hadCase = new Set(
    [...baseline.standing.map(({ item }) => item), ...baseline.existing.map(({ view }) => view)].flatMap(
      ({ requirementIds }) => requirementIds,
    ),
  );
  const isTouched = (id: string) => hadCase.has(id) || !baseline.gathered.byId.has(id);
  return effect.uncovered(scope).filter(({ requirement: { id } }) => isTouched(id) && !gaps.has(id));
}

function additionProblems(effect: DraftEffect): DraftProblem[] {
  const { draft, baseline } = effect;
  const labels = draft.addRequirements.map(({ id }) => id);
  return draft.addRequirements.flatMap(({ id, quote }, index) => {
    const path = `addRequirements[${index}]`;
    const holder = baseline.requirements.get(id)?.requirement.quote;
    const words = baseline.quotes.sentences(quote)?.quote ?? quote;
    if (id.trim() && labels.indexOf(id) === index && (holder === undefined || fold(holder).includes(fold(words))))
      return quoteProblems(`${path}.quote`, quote, baseline.quotes);
    return {
      path: `${path}.id`,
      message: `"${id}" is empty or taken. Use a label of your own, such as NEW-${index + 1}.`,
    };
  });
}

function stateProblems({ draft }: DraftEffect): DraftProblem[] {
  const repeats = new Set(duplicates(draft.startingStates, ({ name }) => name).map(({ index }) => index));
  return draft.startingStates.flatMap(({ name, description }, index) =>
    fold(name) && !repeats.has(index)
      ? fillerProblems(`startingStates[${index}].description`, description, 'Say what is set up.')
      : { path: `startingStates[${index}].name`, message: 'It is empty or taken. Give the state a name of its own.' },
  );
}

function ownFactProblems(effect: DraftEffect): DraftProblem[] {
  return effect.draft.facts.flatMap((fact, index) => {
    const path = `facts[${index}]`;
    const passage = effect.passage(fact.quote, [fact.requirementId]);
    return [
      ...requirementProblems(`${path}.requirementId`, fact.requirementId, effect),
      ...(passage
        ? factProblems(fact, path, passage)
        : quoteProblems(`${path}.quote`, fact.quote, effect.baseline.quotes)),
    ];
  });
}

function dismissalProblems({ draft, baseline }: DraftEffect, scope: Scope): DraftProblem[] {
  const known = [...(scope ?? baseline.requirements.keys()), ...baseline.candidates.keys()];
  return draft.dismiss.flatMap(({ requirementIds, reason }, index) => [
    ...requirementIds.flatMap((id, at) =>
      idProblems(`dismiss[${index}].requirementIds[${at}]`, id, known, 'requirement'),
    ),
    ...fillerProblems(`dismiss[${index}].reason`, reason, GIVE_REASON),
  ]);
}

function refProblems(effect: DraftEffect): DraftProblem[] {
  const { draft, baseline } = effect;
  const cases = [...baseline.origins.keys(), ...baseline.existing.map(({ ref }) => ref)];
  const questions = [
    ...baseline.rules.questions.map(({ ref }) => ref),
    ...(baseline.gathered.feature.ledger?.questions?.map(askedRef) ?? []),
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
    // A draft from another version's brief may replace a case that this version does not write for the requirement.
    const isIdle = path.startsWith('cases') && baseline.requirements.has(ref.slice(0, ref.lastIndexOf('#')));
    if (!refs.has(ref)) return isIdle ? [] : idProblems(path, ref, refs, 'ref');
    const name = baseline.origins.has(ref) ? originKey(baseline.origins.get(ref)) : ref;
    const earlier = first.get(name);
    first.set(name, earlier ?? path);
    return earlier
      ? { path, message: `${earlier} names that case too. Name it once; a further variant replaces nothing.` }
      : [];
  });
  return [
    ...problems,
    ...draft.keep.flatMap(({ refs, priority, smoke }, index) =>
      refs.flatMap((ref, at) =>
        (priority ?? smoke) !== null && known.cases.has(ref) && !builtInCase(ref, baseline)
          ? {
              path: `keep[${index}].refs[${at}]`,
              message: `${ref} is not built in. To rank it anew, write it in cases and replace it.`,
            }
          : [],
      ),
    ),
    ...draft.drop.flatMap(({ reason }, index) => fillerProblems(`drop[${index}].reason`, reason, GIVE_REASON)),
  ];
}

function gapProblems(effect: DraftEffect, scope: Scope): DraftProblem[] {
  const { draft, kept } = effect;
  const named = [...kept.values()].filter(({ isNamed }) => isNamed).flatMap(({ item }) => item.requirementIds);
  const covered = new Set([...effect.drafted(), ...named]);
  return [
    ...draft.gaps.flatMap(({ requirementId: id, reason }, index) => {
      const path = `gaps[${index}]`;
      if (covered.has(effect.ids([id])[0] ?? ''))
        return { path, message: `${id} has a case. Remove the gap, or ask a question instead.` };
      if (draft.gaps.findIndex((gap) => gap.requirementId === id) < index)
        return { path, message: `${id} has a gap already. Remove this one.` };
      return [
        ...requirementProblems(`${path}.requirementId`, id, effect),
        ...fillerProblems(`${path}.reason`, reason, 'Say why it cannot be tested as written.'),
      ];
    }),
    ...neglected(effect, scope).map(({ requirement: { id }, wording }) => {
      const label = draft.addRequirements.find((addition) => effect.ids([addition.id])[0] === id)?.id ?? id;
      return {
        path: 'cases',
        message: `${label} has neither a case nor a gap: "${wording.slice(0, 200)}". Add one, or dismiss it.`,
      };
    }),
  ];
}

function questionProblems(effect: DraftEffect): DraftProblem[] {
  const { draft, baseline } = effect;
  const titles = draft.cases.map(({ title }) => title);
  const repeats = new Set(duplicates(draft.questions, ({ text }) => text).map(({ index }) => index));
  return draft.questions.flatMap(({ text, quote, conflictsWith, requirementIds, blocks }, index) => {
    const path = `questions[${index}]`;
    if (repeats.has(index)) return { path, message: 'It is asked already. Remove it.' };
    return [
      ...fillerProblems(`${path}.text`, text, 'Ask what the author must settle.'),
      ...quoteProblems(`${path}.quote`, quote, baseline.quotes),
      ...(conflictsWith ? quoteProblems(`${path}.conflictsWith`, conflictsWith, baseline.quotes) : []),
      ...blocks.flatMap((title, at) =>
        titles.some((each) => fold(each) === fold(title))
          ? []
          : { path: `${path}.blocks[${at}]`, message: `No case of this draft has the title "${title}".` },
      ),
      // A question may be about a sentence that the draft dismisses.
      ...requirementIds.flatMap((id, at) =>
        baseline.requirements.has(id) || baseline.candidates.has(id)
          ? []
          : requirementProblems(`${path}.requirementIds[${at}]`, id, effect),
      ),
    ];
  });
}
