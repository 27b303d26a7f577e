// A case's results: on this build, and on the builds before it.
import { capitalise, plain } from '../../../../core/text.js';
import { type CaseRun, hasFailed, RESULT_NAMES, untagged } from '../../../results/verdict.js';
import type { PageItem } from '../../data.js';
import { type Child, h, joined, list } from '../dom.js';
import { data } from '../model.js';
import { few } from './few.js';
import { icon } from './icon.js';
import { field } from './script.js';

/** Besides the first, so many of the latest builds have their names in a history. */
const NAMED_BUILDS = 4;

export function dateText(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

export function runList(label: string, item: PageItem, runs: CaseRun[]): Child {
  const lines = runs.map((run) => runLines(item, run));
  return runs.length > 0 && field(label, list('ul', 'bare', lines));
}

/** Its result on each build, then the failures of earlier builds and the runs that retests replaced. */
export function historyOf(item: PageItem): Child {
  const { history, past = [] } = item;
  const builds = data.release?.builds ?? [];
  if (!history || (builds.length === 1 && past.length === 0)) return undefined;
  const marks = history.map((result, index) => {
    const name = builds[index]?.name;
    const isNamed = index === 0 || index >= history.length - NAMED_BUILDS;
    const words = [
      h('span', 'spoken', capitalise(RESULT_NAMES[result])),
      h('span', isNamed ? 'named' : 'spoken', ` ${name}`),
    ];
    return h('span', { title: `Build ${name}: ${RESULT_NAMES[result]}` }, icon(result), words);
  });
  return field('History', [
    list('ol', 'bare row history', marks),
    past.length > 0 && few(past, (run) => runLines(item, run)),
  ]);
}

function runLines({ title }: PageItem, run: CaseRun & { build?: string }): Child {
  const { name, outcome, project, message, manual, build, by, at, screenshot } = run;
  const test = untagged(name);
  const said = [
    ` ${capitalise(RESULT_NAMES[outcome])}`,
    build && ` on build ${build}`,
    test !== plain(title) && `: ${test}`,
  ];
  const origin = joined([project, by, at && dateText(at)], ' · ');
  return [
    h('p', {}, icon(outcome), said, ' ', origin.length > 0 && h('span', 'note', '· ', origin), ' ', wordingBadge(run)),
    message && h('p', manual ? 'message' : 'message log', message),
    screenshot && picture(screenshot, build === undefined),
  ];
}

function wordingBadge(run: CaseRun): Child {
  const title = hasFailed(run) ? 'It stands until the case is run again.' : 'It no longer counts.';
  return run.earlierWording !== undefined && h('span', { class: 'badge warn', title }, 'made on earlier wording');
}

/** A later run may have written another picture to the file of an earlier one. */
function picture(file: string, isCurrent: boolean): HTMLElement {
  const src = isCurrent && Object.hasOwn(data.screenshots, file) && data.screenshots[file];
  return h('p', 'message', src && h('img', { src, alt: 'The screen at that moment' }), h('span', 'place', file));
}
