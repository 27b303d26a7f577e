// The words of the documents that a drafted case rests on.
import { fold } from '../../../core/fold.js';
import type { Passage } from '../../../core/source.js';
import type { Claim } from '../../../drafting/job.js';
import { unsupported } from '../../../drafting/verify/index.js';
import { asInferred, isInferred, withoutMark } from '../../../store/state/inferred.js';
import type { DraftEffect } from './effect.js';
import type { FullDraft, WrittenCase } from './schema.js';

/** The passages that it quotes, and those that hold a message or a name which it expects word for word. */
export function evidenceOf(item: WrittenCase, effect: DraftEffect): Passage[] {
  const { requirementIds, evidence, expectedResult, basis } = item;
  const quoted = evidence.flatMap((quote) => effect.passage(quote, requirementIds) ?? []);
  const cited = [...item.requirementIds.flatMap((id) => textsOf(id, effect)), ...quoted.map(({ quote }) => quote)];
  const messages = expectedResult
    .filter((line) => basis === 'stated' && !isInferred(line))
    .flatMap((line) => unsupported(line, cited, situationOf(item, effect)))
    .flatMap(({ kind, text }) => (kind === 'message' && effect.passage(text, requirementIds)) || []);
  return [...new Map([...quoted, ...messages].map((passage) => [passage.quote, passage])).values()];
}

export function citedTexts(item: WrittenCase, effect: DraftEffect): string[] {
  return [
    ...item.requirementIds.flatMap((id) => textsOf(id, effect)),
    ...evidenceOf(item, effect).map(({ quote }) => quote),
  ];
}

/** A requirement after the words that it leans on: its story, its headings, its lead-in and the sentence before. */
function textsOf(id: string | undefined, effect: DraftEffect): string[] {
  const tracked = id === undefined ? undefined : effect.requirement(id);
  if (!tracked) return [];
  const { text, quote, name = '', previous = '', example = '', row = {}, section, parentId } = tracked.requirement;
  const headings = section.map((heading) => heading.replace(/^[\d. ]+|\s\d+(?=:|$)/g, ''));
  const cells = Object.entries(row).map((cell) => cell.join(': '));
  return [...textsOf(parentId, effect), ...headings, name, previous, text, quote, tracked.wording, example, ...cells];
}

/** Each result with what a reviewer needs to judge it. Words that another of its quotes holds are left out. */
export function claimsOf(effect: DraftEffect): Claim[] {
  return effect.draft.cases.flatMap((item, index) => {
    const cited = [...new Map(citedTexts(item, effect).map((text) => [fold(text), text]))];
    const quotes = cited.filter(([own]) => !cited.some(([other]) => other !== own && other.includes(own)));
    return item.expectedResult.map((line, at) => ({
      path: resultPath(index, at),
      situation: [...preconditionsOf(item, effect), ...item.steps, ...item.testData],
      result: withoutMark(line).replace(/\.$/, ''),
      isInferred: item.basis === 'inferred' || isInferred(line),
      quotes: quotes.map(([, text]) => text),
    }));
  });
}

export function markInferred(draft: FullDraft, paths: string[]): FullDraft {
  const cases = draft.cases.map((item, index) => ({
    ...item,
    expectedResult: item.expectedResult.map((line, at) =>
      paths.includes(resultPath(index, at)) ? asInferred(line) : line,
    ),
  }));
  return { ...draft, cases };
}

function resultPath(index: number, at: number): string {
  return `cases[${index}].expectedResult[${at}]`;
}

/** Its starting state spelled out, after any that this builds on by name, and its other preconditions. */
export function preconditionsOf({ start, preconditions }: WrittenCase, effect: DraftEffect): string[] {
  const own = start ? effect.state(start) : undefined;
  const chain = new Set(own && [own]);
  for (const { description } of chain)
    for (const state of effect.states) if (description.startsWith(`As ${state.name}`)) chain.add(state);
  return [...[...chain].reverse().map(({ name, description }) => `${name}: ${description}`), ...preconditions];
}

/** All that the test itself sets up and does. */
export function situationOf(item: WrittenCase, effect: DraftEffect): string[] {
  return [...preconditionsOf(item, effect), ...item.steps.filter((step) => !CHECK_STEP.test(step)), ...item.testData];
}

/** A step that says what should be seen, and not what to do. */
export const CHECK_STEP =
  /^(?:(?:verify|ensure|assert|expect|make sure)(?: that)?|(?:check|confirm|validate|test) that)\b/i;
