import type { PageQuestion } from '../../data.js';
import { type Child, h, joined, rich } from '../dom.js';
import { casesNamed, data, requirementNamed } from '../model.js';
import { itemLink, place, quotation, requirementLink } from '../parts/source.js';
import type { Params } from '../route.js';
import type { View } from './view.js';

const LEAD = 'Only the author of the spec can settle these. Answer them in the spec, and plan again.';

export function questionsView(params: Params): View {
  const groups = data.features.map(({ title, questions }) => {
    const cards = questions.map((each) => question(each, params));
    return cards.length > 0 && h('section', 'stack', h('h2', {}, rich(title)), cards);
  });
  const element = h('div', 'stack page narrow', h('h1', {}, 'Open questions'), h('p', 'quiet', LEAD), groups);
  return { element, shown: () => element.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' }) };
}

function question(asked: PageQuestion, chosen: Params): HTMLElement {
  const { feature, label, text, passages, requirementIds, blocking, blocks } = asked;
  const about = requirementIds.map((id) => requirementLink(feature, id));
  const sentences = requirementIds.flatMap((id) => requirementNamed(feature, id)?.wording ?? []);
  const held = casesNamed(blocks).map((item) => itemLink(item, item.label));
  const links = (lead: string, own: Child[]) => own.length > 0 && h('span', {}, lead, joined(own, ', '));
  return h(
    'article',
    { class: 'stack card', 'aria-current': feature === chosen.feature && label === chosen.id && 'true' },
    h('h3', {}, label, ' ', blocking && h('span', 'badge warn', 'blocking')),
    h('p', {}, rich(text)),
    passages.map(({ quote, source }) => quotation(inSentence(quote, sentences), place(source))),
    h('p', 'row note', links('About ', about), links('Holds up ', held)),
  );
}

/** A question may quote a single word, which says little alone. */
function inSentence(quote: string, sentences: string[]): Child {
  const sentence = sentences.find((each) => each !== quote && each.includes(quote));
  if (!sentence) return quote;
  const start = sentence.indexOf(quote);
  return [sentence.slice(0, start), h('mark', {}, quote), sentence.slice(start + quote.length)];
}
