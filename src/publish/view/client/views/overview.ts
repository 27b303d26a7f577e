import { PRIORITIES } from '../../../../core/priority.js';
import { counted, listed } from '../../../../core/text.js';
import type { PageItem } from '../../data.js';
import { type Child, h, joined, rich } from '../dom.js';
import { TRAITS } from '../filter.js';
import { markedItems } from '../marks.js';
import { cases, currentScenarios, data, items } from '../model.js';
import { legend, meter } from '../parts/meter.js';
import { href, listHref } from '../route.js';
import { resultOf, stateOf } from '../states.js';
import { attention, problems, topRisks } from './attention.js';
import { sections } from './sections.js';
import type { View } from './view.js';

export function overview(): View {
  const head = h('div', 'spread', h('div', {}, h('h1', {}, rich(data.title)), h('p', 'quiet', origin())), start());
  const gauges = h('div', 'gauges', coverage(), progress('case', cases), progress('scenario', currentScenarios));
  return {
    element: h('div', 'page', head, gauges, items.length > 0 && attention(), problems(), sections(), topRisks()),
  };
}

function coverage(): Child {
  const requirements = data.features.flatMap((feature) => feature.requirements.filter((each) => each.counted));
  const states = requirements.map(stateOf);
  const covered = states.filter((state) => state !== 'no-case').length;
  const inferred = requirements.filter(({ inferredOnly }) => inferredOnly).length;
  const listed = requirements.filter(({ checklistOnly }) => checklistOnly).length;
  const notes = [listed > 0 && `${listed} on the checklist`, inferred > 0 && `${inferred} inferred only`].filter(
    Boolean,
  );
  const words = `requirements have a case${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  return states.length > 0 && gauge(`${covered} of ${states.length}`, words, meter(states), legend(states));
}

/** Before anything has run, what there is to run says more than that none has passed. */
function progress(kind: PageItem['kind'], own: PageItem[]): Child {
  if (own.length === 0) return undefined;
  const states = own.map(resultOf);
  const noun = own.length === 1 ? kind : `${kind}s`;
  if (states.some((state) => state !== 'not-run')) {
    const passed = states.filter((state) => state === 'pass').length;
    const links = legend(states, (words, result) => h('a', { href: listHref(kind, { result }) }, words));
    return gauge(`${passed} of ${own.length}`, `${noun} passed`, meter(states), links);
  }
  const levels = PRIORITIES.map((priority) => {
    const { length } = own.filter((item) => item.priority === priority);
    return length > 0 && h('a', { href: listHref(kind, { priority }) }, `${priority}: ${length}`);
  });
  return gauge(`${own.length}`, `${noun} to run`, meter(states), h('span', 'legend', levels));
}

function gauge(figure: string, words: string, ...below: Child[]): HTMLElement {
  return h('div', 'gauge', h('p', {}, h('strong', {}, figure), ` ${words}`), below);
}

function origin(): Child {
  const date = new Date(data.madeAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const marks = markedItems().filter(({ mark }) => mark.status).length;
  const reports = data.reports.length > 3 ? [counted(data.reports.length, 'file')] : data.reports;
  const sources = [...reports, ...(marks > 0 ? [`${counted(marks, 'mark')} of your run`] : [])];
  return joined(
    [`Test plan as of ${date}`, sources.length > 0 ? `results from ${listed(sources)}` : 'no results yet'],
    ' · ',
  );
}

function start(): Child {
  const smoke = cases.filter((each) => TRAITS.smoke?.has(each)).length;
  const [params, words] = smoke > 0 ? [{ only: 'smoke' }, `Run the smoke set (${smoke})`] : [{}, 'Start a run'];
  return items.length > 0 && h('a', { class: 'button primary screen', href: href('run', params) }, words);
}
