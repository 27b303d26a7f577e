import { PRIORITIES } from '../../../../core/priority.js';
import { counted, listed } from '../../../../core/text.js';
import { LEVELS } from '../../../../store/risk-plans/types.js';
import type { PageItem } from '../../data.js';
import { type Child, h, joined, link, rich } from '../dom.js';
import { TRAITS } from '../filter.js';
import { markedItems, PAGE_BUILD, runBuild } from '../marks.js';
import { cases, currentScenarios, data, items, requirements, risks } from '../model.js';
import { buildNotices } from '../parts/build.js';
import { legend, meter } from '../parts/meter.js';
import { dateText } from '../parts/runs.js';
import { href, listHref } from '../route.js';
import { isLeft, resultOf, stateOf } from '../states.js';
import { attention, problems, topRisks } from './attention.js';
import { sections } from './sections.js';
import { verdict } from './verdict.js';
import type { View } from './view.js';

export function overview(): View {
  const title = h('div', {}, h('h1', {}, rich(data.title)), h('p', 'quiet', origin()));
  const gauges = [coverage(), progress('case', cases), progress('scenario', currentScenarios), severities()];
  const element = h(
    'div',
    'stack page',
    h('div', 'row spread', title, start()),
    buildNotices(),
    data.release ? verdict(data.release) : noVerdict(),
    h('div', 'gauges', gauges),
    items.length > 0 && attention(),
    problems(),
    sections(),
    topRisks(),
  );
  return { element };
}

function coverage(): Child {
  const own = requirements.filter((each) => each.counted);
  const states = own.map(stateOf);
  const covered = states.filter((state) => state !== 'no-case').length;
  const inferred = own.filter(({ inferredOnly }) => inferredOnly).length;
  const listed = own.filter(({ checklistOnly }) => checklistOnly).length;
  const notes = joined([listed > 0 && `${listed} on the checklist`, inferred > 0 && `${inferred} inferred only`], ', ');
  const words = `requirements have a case${notes.length > 0 ? ` (${notes.join('')})` : ''}`;
  return states.length > 0 && gauge(`${covered} of ${states.length}`, words, meter(states), legend(states));
}

/** Before anything has run, what there is to run says more than that none has passed. */
function progress(kind: PageItem['kind'], own: PageItem[]): Child {
  if (own.length === 0) return undefined;
  const states = own.map(resultOf);
  const noun = own.length === 1 ? kind : `${kind}s`;
  if (states.some((state) => state !== 'not-run')) {
    const passed = states.filter((state) => state === 'pass').length;
    const links = legend(states, (words, result) => link(listHref(kind, { result }), words));
    return gauge(`${passed} of ${own.length}`, `${noun} passed`, meter(states), links);
  }
  const levels = PRIORITIES.map((priority) => {
    const { length } = own.filter((item) => item.priority === priority);
    return length > 0 && link(listHref(kind, { priority }), `${priority}: ${length}`);
  });
  return gauge(`${own.length}`, `${noun} to run`, meter(states), h('span', 'row note', levels));
}

function severities(): Child {
  const levels = [...LEVELS.toReversed(), undefined].map((level) => {
    const { length } = risks.filter(({ severity }) => severity === level);
    return length > 0 && link(href('risks'), `${level ? `${level} severity` : 'Not rated'}: ${length}`);
  });
  const words = `${risks.length === 1 ? 'risk' : 'risks'} in ${counted(data.riskPlans.length, 'risk plan')}`;
  return data.riskPlans.length > 0 && gauge(`${risks.length}`, words, h('span', 'row note', levels));
}

function noVerdict(): Child {
  const words = 'There is no verdict until results are stored with `proofplan record <results> --build <name>`.';
  return cases.length > 0 && h('p', 'note screen', rich(words));
}

function gauge(figure: string, words: string, ...below: Child[]): HTMLElement {
  return h('div', 'stack gauge', h('p', {}, h('strong', {}, figure), ` ${words}`), below);
}

function origin(): Child {
  const date = dateText(data.madeAt);
  const marks = markedItems().filter(({ mark }) => mark.status).length;
  const reports = data.reports.length > 3 ? [counted(data.reports.length, 'file')] : data.reports;
  const isRecorded = reports.length === 0 && runBuild() === PAGE_BUILD && data.release?.builds.at(-1)?.recordedAt;
  const sources = [...(isRecorded ? [`build ${PAGE_BUILD}`] : reports)];
  if (marks > 0) sources.push(`${counted(marks, 'mark')} of your run`);
  return `Test plan as of ${date} · ${sources.length > 0 ? `results from ${listed(sources)}` : 'no results yet'}`;
}

function start(): Child {
  const left = cases.filter(isLeft).length;
  const smoke = cases.filter((each) => TRAITS.smoke?.has(each)).length;
  const run = (only: string, words: string) =>
    h('a', { class: 'button primary screen', href: href('run', { only }) }, words);
  if (left > 0 && (data.release || left < cases.length)) return run('left', `Run what is left (${left})`);
  if (smoke > 0 && left > 0) return run('smoke', `Run the smoke set (${smoke})`);
  return items.length > 0 && run('', 'Start a run');
}
