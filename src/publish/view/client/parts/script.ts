// The parts of a case or scenario, as the lists and the run both show them.
import { capitalise } from '../../../../core/text.js';
import type { ScriptStep } from '../../../plans/script.js';
import type { AppliedWaiver } from '../../../release/verdict.js';
import type { PageItem } from '../../data.js';
import { type Child, h, list, rich, warning } from '../dom.js';
import { PAGE_BUILD, runBuild } from '../marks.js';
import { data, questionsBlocking, requirementsOf } from '../model.js';
import { place, quotation, requirementLink } from './source.js';

const INFERRED = 'What a tester would assume. The source does not state it.';
const DEPTHS = {
  checklist: 'It quotes its requirement. The tester chooses how to try it.',
  charter: 'An exploratory session. It covers no requirement.',
};

export function field(name: string, body: Child): HTMLElement {
  return h('div', 'field', h('dt', 'note', name), h('dd', {}, body));
}

function listField(name: string, texts: string[], after?: Child): Child {
  return texts.length > 0 && field(name, [list('ul', '', texts.map(rich)), after]);
}

function waiversOf({ id }: PageItem): AppliedWaiver[] {
  return data.release?.waivers.filter(({ subject }) => subject === id && runBuild() === PAGE_BUILD) ?? [];
}

export function badges(item: PageItem): HTMLElement {
  return h(
    'span',
    'badges',
    waiversOf(item).length > 0 && h('span', 'badge warn', 'waived'),
    item.review && h('span', 'badge warn', item.review.kind),
    questionsBlocking(item).map(({ label }) => h('span', 'badge warn', `waits for ${label}`)),
    item.tags.includes('smoke') && h('span', 'badge', 'smoke'),
    item.depth && h('span', { class: 'badge', title: DEPTHS[item.depth] }, item.depth),
    item.inferred && h('span', { class: 'badge inferred', title: INFERRED }, 'inferred'),
    item.priority && h('span', `badge ${item.priority}`, item.priority),
  );
}

export function warnings(item: PageItem): Child {
  const { review } = item;
  return [
    waiversOf(item).map(({ author, reason }) =>
      warning(h('b', {}, `Waived by ${author} for build ${PAGE_BUILD}. `), reason),
    ),
    review && warning(h('b', {}, `${capitalise(review.kind)}. `), review.why),
    questionsBlocking(item).map(({ label, text }) => warning(h('b', {}, `Waits for ${label}. `), rich(text))),
  ];
}

export function stepText({ text, expected, inferred, before }: ScriptStep): Child {
  const assumed = inferred && [' ', h('span', { class: 'badge inferred', title: INFERRED }, 'inferred')];
  return [
    h('span', {}, rich(text)),
    expected && h('span', 'outcome', h('i', 'quiet', 'Expect: '), rich(expected), assumed),
    before && h('span', 'outcome quiet', h('i', 'quiet', 'Before this change: '), rich(before)),
  ];
}

/** What a tester does and looks for. `steps` is the list itself. */
export function script(item: PageItem, steps: HTMLElement): Child {
  const inferred = item.inferred && h('p', 'note', `Inferred. ${INFERRED}`);
  return [
    listField('Given', item.preconditions),
    listField('Data', item.testData),
    item.steps.length > 0 && field('Steps', steps),
    listField(item.depth === 'checklist' ? 'Check' : 'Expect', item.expected, inferred),
  ];
}

/** Why it exists. */
export function grounds(item: PageItem, except?: string): Child {
  const quotes = requirementsOf(item)
    .filter(({ id }) => id !== except)
    .map(({ id, wording, source }) => quotation(wording, requirementLink(item.group, id), ' ', place(source)));
  return [
    quotes.length > 0 && field(except ? 'Also for' : 'Spec', quotes),
    item.notes.map(({ name, items }) => listField(name, items)),
  ];
}
