import type { PageItem } from '../../data.js';
import { button, type Child, h, joined, list, rich } from '../dom.js';
import { markOf, runBuild } from '../marks.js';
import { icon } from '../parts/icon.js';
import { runState } from './run-queue.js';

/** The end of a run: what went wrong or was noted, and where the findings go. */
export function runSummary(queue: PageItem[], goTo: (index: number) => void): Child {
  if (queue.length === 0) return h('p', 'empty', 'Nothing matches. Try fewer words, or another filter.');
  const open = queue.filter((item) => runState(item) === 'not-run').length;
  const noted = queue.flatMap((item, index) => finding(item, () => goTo(index)));
  const command = (text: string) => h('code', {}, `proofplan ${text}`);
  const hasScenarios = queue.some(({ kind }) => kind === 'scenario');
  const next = [
    ['Save the findings, and store them with ', command(`record findings.json --build ${runBuild() || '<name>'}`), '.'],
    hasScenarios && [' For a report of the scenarios, run ', command('diff report findings.json'), '.'],
  ];
  return h(
    'article',
    'stack card current',
    h('h2', {}, open === 0 ? 'That is all of them' : `The end, with ${open} of ${queue.length} still to run`),
    noted.length > 0 && list('ul', 'bare stack noted', noted),
    h('p', 'screen', next),
  );
}

function finding(item: PageItem, reopen: () => void): Child[] {
  const { status = 'pass', step, note = '' } = markOf(item) ?? {};
  if (status === 'pass' && !note) return [];
  const title = [icon(runState(item), { named: true }), ` ${item.label}: `, rich(item.title)];
  return [[button('plain', reopen, title), h('p', 'message quiet', joined([step && `Step ${step}`, note], ': '))]];
}
