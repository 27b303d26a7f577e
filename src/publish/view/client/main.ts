import { plain } from '../../../core/text.js';
import { button, fill, h, openNow } from './dom.js';
import { watchMarks } from './marks.js';
import { cases, data, items, questions, risks } from './model.js';
import { currentEntry, type Position, positionIn, returnTo } from './position.js';
import { currentRoute, href, type Params } from './route.js';
import { themeButton } from './theme.js';
import { listView } from './views/list.js';
import { noSuchPlan } from './views/missing.js';
import { overview } from './views/overview.js';
import { questionsView } from './views/questions.js';
import { risksView } from './views/risks.js';
import { runView } from './views/run.js';
import { specView } from './views/spec.js';
import type { View } from './views/view.js';

interface Tab {
  label: string;
  /** A tab with nothing to show is left out. */
  size: number;
  showsSize?: boolean;
  render(params: Params): View;
}

const OVERVIEW: Tab = { label: 'Overview', size: 1, render: overview };
const TABS = [
  OVERVIEW,
  { label: 'Spec', size: data.features.flatMap(({ documents }) => documents).length, render: specView },
  { label: 'Cases', size: cases.length, showsSize: true, render: (params: Params) => listView('case', params) },
  { label: 'Questions', size: questions.length, showsSize: true, render: questionsView },
  { label: 'Risks', size: risks.length, showsSize: true, render: risksView },
  {
    label: 'Changes',
    size: data.scenarios.length,
    showsSize: true,
    render: (params: Params) => listView('scenario', params),
  },
  { label: 'Run', size: items.length, render: runView },
].filter(({ size }) => size > 0);

const nav = h('nav', { 'aria-label': 'Views' });
const main = h('main');
const positions = new Map<number, Position>();
let view: View;
let entry = currentEntry();

function navigate(): void {
  positions.set(entry, positionIn(view));
  entry = currentEntry();
  show(positions.get(entry));
}

function show(position?: Position): void {
  const { view: name, params } = currentRoute();
  const tab = TABS.find(({ label }) => label.toLowerCase() === name) ?? OVERVIEW;
  const links = TABS.map(({ label, size, showsSize }) => {
    const attributes = {
      class: 'inline',
      href: href(label.toLowerCase()),
      'aria-current': label === tab.label && 'page',
    };
    return h('a', attributes, label, showsSize && [' ', h('span', 'count', size)]);
  });
  fill(nav, links);
  view = noSuchPlan(name, params) ?? tab.render(params);
  document.title = `${plain(data.title)} · ${tab.label}`;
  fill(main, view.element);
  scrollTo(0, 0);
  view.element.tabIndex = -1;
  view.element.focus({ preventScroll: true });
  view.shown?.();
  if (position) returnTo(position, view);
}

const skip = button('skip', () => view.element.focus(), 'Skip to the content');
const home = h('a', { class: 'name cut', href: href('overview') }, plain(data.title));
document.body.append(h('header', 'bar', skip, home, nav, themeButton()), main);
history.scrollRestoration = 'manual';
addEventListener('hashchange', navigate);
addEventListener('keydown', (event) => view.onKey?.(event));
watchMarks(() => (view.marksChanged ? view.marksChanged() : show(positionIn(view))));
addEventListener('beforeprint', () => {
  view.grow?.(Number.POSITIVE_INFINITY);
  for (const details of main.querySelectorAll<HTMLDetailsElement>('details:not([open])')) {
    openNow(details);
    addEventListener('afterprint', () => details.removeAttribute('open'), { once: true });
  }
});
show();
