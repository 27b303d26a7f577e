import { groupBy } from '../../../../core/group-by.js';
import { plain } from '../../../../core/text.js';
import type { PageFeature } from '../../data.js';
import { button, type Child, fill, h, rich, select, shortcutOf, warning } from '../dom.js';
import { data, requirementNamed } from '../model.js';
import { keyHints } from '../parts/keys.js';
import { legend } from '../parts/meter.js';
import { href, type Params, remember } from '../route.js';
import { stateOf } from '../states.js';
import { chip, documentText } from './document.js';
import { requirementPanel } from './requirement.js';
import type { View } from './view.js';

const KEYS = { 'J K': 'next, previous', Enter: 'to its cases', Esc: 'back to the text' };
const MOVES: Record<string, number> = { j: 1, k: -1 };

export function specView(params: Params): View {
  const features = data.features.filter(({ documents }) => documents.length > 0);
  const feature = features.find(({ name }) => name === params.feature) ?? features[0];
  if (!feature) return { element: h('div') };
  const { name, requirements } = feature;
  const documents = feature.documents.map((each) => documentText(name, each));
  const text = h('div', 'text', documents);
  text.append(...unplaced(feature, text));
  if (params.id && !requirementNamed(name, params.id))
    text.prepend(warning(`This plan has no requirement ${params.id}.`));
  const parts = groupBy(text.querySelectorAll<HTMLElement>('[data-of], [data-id]'), idOf);
  const chips = [...text.querySelectorAll<HTMLElement>('[data-id]')];
  const panel = h('aside', { class: 'stack panel screen', 'aria-label': 'Cases of the chosen requirement' });
  const close = button('close', () => panel.classList.remove('raised'), 'Close');
  let chosen = '';

  function choose(id: string, { byReader = true } = {}): void {
    const requirement = requirementNamed(name, id);
    if (!requirement) return;
    for (const part of parts.get(chosen) ?? []) part.removeAttribute('aria-current');
    for (const part of parts.get(id) ?? []) part.setAttribute('aria-current', 'true');
    chosen = id;
    fill(panel, close, requirementPanel(requirement), keyHints(KEYS));
    panel.scrollTop = 0;
    panel.classList.toggle('raised', byReader);
    if (byReader) remember({ feature: name, id });
  }

  function goTo(id: string, block: ScrollLogicalPosition): void {
    choose(id);
    parts.get(id)?.at(-1)?.focus({ preventScroll: true });
    parts.get(id)?.at(-1)?.scrollIntoView({ block });
  }

  text.addEventListener('click', ({ target, detail }) => {
    const part = target instanceof Element ? target.closest<HTMLElement>('[data-of], [data-id]') : null;
    if (part) choose(idOf(part) ?? '');
    // From the keyboard, the cases would otherwise be a whole document of tab stops away.
    if (part && detail === 0) panel.querySelector('summary')?.focus();
  });
  const tools = toolbar(features, feature, (ids) => {
    const inOrder = chips.map((each) => idOf(each) ?? '');
    const at = inOrder.indexOf(chosen) + 1;
    goTo([...inOrder.slice(at), ...inOrder.slice(0, at)].find((id) => ids.has(id)) ?? '', 'center');
  });
  const element = h('div', 'spec', h('h1', 'spoken', rich(feature.title)), tools, text, panel);
  const onKey = (event: KeyboardEvent) => {
    const key = shortcutOf(event) ?? '';
    const next = chips[chips.findIndex((each) => idOf(each) === chosen) + (MOVES[key] ?? Number.NaN)];
    if (next) goTo(idOf(next) ?? '', 'nearest');
    if (key !== 'escape') return;
    goTo(chosen, 'nearest');
    close.click();
  };

  const first = requirements.find((each) => each.counted && each.caseIds.length > 0) ?? requirements[0];
  choose(first?.id ?? '', { byReader: false });
  const shown = () => {
    const words = parts.get(chosen)?.[0];
    if (params.id) goTo(params.id, 'center');
    else if (words && words.getBoundingClientRect().top > innerHeight) words.scrollIntoView({ block: 'center' });
  };
  return { element, shown, onKey };
}

function idOf({ dataset }: HTMLElement): string | undefined {
  return dataset.of ?? dataset.id;
}

/** Requirements whose words were not found again in the text. */
function unplaced({ requirements }: PageFeature, text: HTMLElement): HTMLElement[] {
  const placed = new Set([...text.querySelectorAll<HTMLElement>('[data-id]')].map(idOf));
  const lines = requirements.filter(({ id }) => !placed.has(id)).map((each) => h('p', {}, each.wording, chip(each)));
  return lines.length > 0 ? [h('article', 'document', h('h2', 'place', 'Further requirements'), lines)] : [];
}

function toolbar(
  features: PageFeature[],
  { name, requirements }: PageFeature,
  goToNextOf: (ids: Set<string>) => void,
): Child {
  const titles = features.map((each): [string, string] => [each.name, plain(each.title)]);
  const plans = select('Plan', titles, name);
  plans.addEventListener('change', () => location.assign(href('spec', { feature: plans.value })));
  const sections = [...groupBy(requirements, ({ section }) => section)];
  const places = sections.map(([section, own]): [string, string] => [own[0]?.id ?? '', plain(section)]);
  const jump = select('Go to section', [['', 'Go to section'], ...places], '');
  jump.addEventListener('change', () => {
    goToNextOf(new Set([jump.value]));
    jump.value = '';
  });
  const own = requirements.filter((each) => each.counted);
  const tally = legend(own.map(stateOf), (words, state) => {
    const ids = () => new Set(own.filter((each) => stateOf(each) === state).map(({ id }) => id));
    return button({ class: 'plain', title: 'Go to the next one' }, () => goToNextOf(ids()), words);
  });
  return h('div', 'row tools', h('span', 'row filters screen', features.length > 1 && plans, jump), tally);
}
