// Whether the build can ship, as `release` says it, and how the builds compare.
import { counted } from '../../../../core/text.js';
import type { AppliedWaiver, Reason } from '../../../release/verdict.js';
import { hasFailed, RESULT_NAMES, RESULTS } from '../../../results/verdict.js';
import type { PageRelease } from '../../data.js';
import { type Child, disclosure, h, joined, link, list, rich, warning } from '../dom.js';
import { PAGE_BUILD, runBuild } from '../marks.js';
import { casesNamed, data, items } from '../model.js';
import { few } from '../parts/few.js';
import { icon } from '../parts/icon.js';
import { shares } from '../parts/meter.js';
import { dateText } from '../parts/runs.js';
import { itemLink } from '../parts/source.js';
import { href } from '../route.js';
import { ownRun } from '../states.js';

/** How many of the cases that changed are named beside their count. */
const NAMED = 3;
/** Of a long name the trend shows the end, which tells builds apart. Names that do not fit side by side are turned. */
const NAME_LENGTH = 10;
const TREND_LETTERS = 36;
const OF_FILES = 'The cases below show the results of files, which count in the verdict only once they are recorded.';

export function verdict(release: PageRelease): HTMLElement {
  const { build, feature, reasons, waivers, remarks, builds } = release;
  const state = release.verdict === 'GO' ? 'pass' : 'fail';
  const { recordedAt, commits = [] } = builds.at(-1) ?? {};
  const waived = waivers.length > 0 && `, with ${counted(waivers.length, 'waiver')}`;
  const subject = h('span', {}, `Build ${build}`, feature && ` of ${feature}`, waived);
  const hashes = commits.map((each) => each.slice(0, 7)).join(', ');
  const remarkList = () => list('ul', 'bare', remarks.map(rich));
  const main = [
    h('h2', 'row', h('strong', {}, icon(state), release.verdict), ' ', subject),
    h('p', 'note', joined([recordedAt && `First recorded ${dateText(recordedAt)}`, hashes], ' · ')),
    unrecordedMarks(),
    data.reports.length > 0 && warning(OF_FILES),
    reasons.length > 0 && [h('h3', {}, 'Reasons'), reasonList(reasons)],
    reasons.length + waivers.length === 0 && h('p', {}, 'Every release criterion is met.'),
    waivers.length > 0 && [h('h3', {}, 'Waivers'), list('ul', 'bare', waivers.map(waiverEntry))],
    remarks.length > 0 && disclosure('more remarks', `Also worth knowing (${remarks.length})`, remarkList),
  ];
  const side = (builds.length > 1 || release.flaky.length > 0) && h('div', 'stack', trend(release), changes(release));
  return h('section', `stack card release ${state}`, h('div', 'stack', main), side);
}

/** The verdict is that of `release`, which knows only what is recorded. */
function unrecordedMarks(): Child {
  const marks = (runBuild() === PAGE_BUILD ? items : []).flatMap((item) => {
    const run = ownRun(item);
    return run && !item.past?.some(({ at }) => at === run.at) ? run : [];
  });
  const failed = marks.filter(hasFailed).length;
  const count = `${counted(marks.length, 'mark')} of your run${failed > 0 ? `, ${failed} of them failed` : ''}`;
  const next = [link(href('run'), 'Save the findings'), ', record them, and write the page again.'];
  return marks.length > 0 && warning(`Not in this verdict: ${count}. `, next);
}

/** The cases that have not run share an entry. */
function reasonList(reasons: Reason[]): Child {
  const unrun = reasons.filter(({ kind }) => kind === 'notRun');
  if (unrun.length < 2) return few(reasons, linked);
  const together = [
    link(href('cases', { only: 'left' }), `${unrun.length} cases`),
    ' must run on this build, and have not.',
  ];
  const others = reasons.filter(({ kind }) => kind !== 'notRun');
  return few([...others, undefined], (reason) => (reason ? linked(reason) : together));
}

function linked({ message, caseId = '' }: Pick<Reason, 'message' | 'caseId'>): Child {
  const [item] = casesNamed([caseId]);
  const at = message.indexOf(caseId);
  return item && at >= 0
    ? [message.slice(0, at), itemLink(item), rich(message.slice(at + caseId.length))]
    : rich(message);
}

function waiverEntry({ subject, reason, author, at, waives }: AppliedWaiver): Child {
  const head = linked({ message: `${subject}, waived by ${author} on ${dateText(at)}: `, caseId: subject });
  return [h('p', {}, head, h('b', {}, reason)), waives.map(({ message }) => h('p', 'note', rich(message)))];
}

function changes({ since, regressed, fixed, flaky }: PageRelease): Child {
  const line = (only: string, state: 'fail' | 'pass' | 'flaky', ids: string[]) => {
    const words = [icon(state), ' ', h('b', {}, ids.length), ` ${only}`];
    if (ids.length === 0) return h('p', 'clear quiet', words);
    const links = casesNamed(ids.slice(0, NAMED)).map((item) =>
      itemLink(item, data.features[1] ? item.id : item.label),
    );
    return h(
      'p',
      'row change',
      joined([link(href('cases', { only }), words), ...links, ids.length > NAMED && '…'], ' '),
    );
  };
  const sinceLines = [line('regressed', 'fail', regressed), line('fixed', 'pass', fixed)];
  return [
    since !== null && [h('h3', {}, `Since build ${since}`), sinceLines],
    flaky.length > 0 && [h('h3', {}, 'Across builds'), line('flaky', 'flaky', flaky)],
  ];
}

function trend({ builds }: PageRelease): Child {
  if (builds.length < 2) return undefined;
  const isCrowded = builds.some(({ name }) => Math.min(name.length, NAME_LENGTH) * builds.length > TREND_LETTERS);
  const bars = builds.map(({ name, counts }) => {
    const results = RESULTS.filter((result) => counts[result] > 0);
    const label = `Build ${name}: ${results.map((result) => `${counts[result]} ${RESULT_NAMES[result]}`).join(', ')}`;
    const column = [
      h('span', 'failures', counts.fail > 0 && counts.fail),
      shares(results.map((result) => [result, counts[result]])),
      h('span', 'name cut quiet', name.length > NAME_LENGTH ? `…${name.slice(1 - NAME_LENGTH)}` : name),
    ];
    return [
      h('span', 'spoken', label),
      h('span', { class: 'stack column', title: label, 'aria-hidden': 'true' }, column),
    ];
  });
  const heading = h('h3', {}, 'Trend by build ', h('span', 'note', 'with the number that failed'));
  return [heading, list('ol', isCrowded ? 'bare trend crowded' : 'bare trend', bars)];
}
