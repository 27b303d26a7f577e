import { counted } from '../../../../core/text.js';
import type { PageBlock, PageDocument, PageRequirement, Piece } from '../../data.js';
import { append, type Child, h, rich, table } from '../dom.js';
import { casesNamed, questionsAbout, requirementNamed } from '../model.js';
import { icon } from '../parts/icon.js';
import { resultOf, STATE_NAMES, stateOf } from '../states.js';

const HEADINGS = ['h3', 'h4', 'h5', 'h6'] as const;
const DEEPEST = 6;

/** A document's text. Each requirement's words carry its id in `data-of`, and end in a button with its `data-id`. */
export function documentText(feature: string, { file, blocks }: PageDocument): HTMLElement {
  // A document may skip heading levels, and a page's outline should not.
  const open: number[] = [];
  const headingOf = (level: number) => {
    while ((open.at(-1) ?? 0) >= level) open.pop();
    return HEADINGS[open.push(level) - 1] ?? 'h6';
  };
  const element = (block: PageBlock): HTMLElement => {
    if (block.kind === 'table') {
      const columns = block.header.map((cell) => cell && rich(cell));
      const rows = block.rows.map((cells) => cells.map((cell) => h('td', {}, marked(feature, cell))));
      return h('div', { class: 'scroller', tabindex: 0 }, table('', columns, rows));
    }
    if (block.kind === 'code') return h('pre', {}, marked(feature, block.text, String));
    const text = marked(feature, block.text);
    if (block.kind === 'heading') return h(headingOf(block.level), {}, text);
    const paragraph = h('p', { class: block.aside && 'aside', 'data-marker': block.marker }, text);
    if (block.depth !== undefined) paragraph.style.setProperty('--depth', String(Math.min(block.depth + 1, DEEPEST)));
    return paragraph;
  };
  return h('article', 'document', h('h2', 'place', file), blocks.map(element));
}

function marked(feature: string, pieces: Piece[], render: (text: string) => Child = rich): Child[] {
  const nodes: Child[] = [];
  let words: HTMLElement | undefined;
  for (const { text, strong, of, ends = [] } of pieces) {
    const node = strong ? h('strong', {}, render(text)) : render(text);
    const requirement = requirementNamed(feature, of ?? '');
    if (words?.dataset.of !== of) {
      words = requirement && h('span', { class: `words ${stateOf(requirement)}`, 'data-of': of });
      nodes.push(words);
    }
    if (words) append(words, node);
    else nodes.push(node);
    nodes.push(ends.flatMap((id) => requirementNamed(feature, id) ?? []).map(chip));
    if (ends.length > 0) words = undefined;
  }
  return nodes;
}

export function chip(requirement: PageRequirement): Child {
  const { id, caseIds } = requirement;
  const state = stateOf(requirement);
  const cases = casesNamed(caseIds);
  const alike = cases.filter((item) => resultOf(item) === state).length;
  const share = alike < cases.length ? `${alike} of ` : '';
  const isAsked = questionsAbout(requirement).length > 0;
  const isStale = cases.some(({ review }) => review);
  const result = cases.length > 0 ? `${share}${counted(cases.length, 'case')} ${STATE_NAMES[state]}` : 'no case';
  const label = `${id}: ${[result, isAsked && 'open question', isStale && 'stale'].filter(Boolean).join(', ')}`;
  return h(
    'button',
    { type: 'button', class: `inline chip ${state}`, 'data-id': id, 'aria-label': label, title: label },
    icon(state),
    cases.length > 0 ? [share, cases.length, share && ` ${STATE_NAMES[state]}`] : 'no case',
    isStale && ' stale',
    isAsked && icon('question'),
  );
}
