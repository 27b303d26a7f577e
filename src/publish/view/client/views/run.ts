import { groupBy } from '../../../../core/group-by.js';
import { counted, plain } from '../../../../core/text.js';
import type { PageItem } from '../../data.js';
import { button, fill, h, shortcutOf, warning } from '../dom.js';
import { filterItems } from '../filter.js';
import { saveFindings } from '../findings.js';
import { clearMarks, markedItems, marksAreKept } from '../marks.js';
import { data, groupKey, items } from '../model.js';
import { buildField, buildNotices, testerField } from '../parts/build.js';
import { filterBar, focusSearch, leaveMenusAfterChoice } from '../parts/filter-bar.js';
import { keyHints } from '../parts/keys.js';
import { legend, meter } from '../parts/meter.js';
import { currentRoute, type Params, remember } from '../route.js';
import { type RunCard, runCard } from './run-card.js';
import { queueList, runState } from './run-queue.js';
import { runSummary } from './run-summary.js';
import type { View } from './view.js';

const KEYS = { '↓ ↑': 'step', '→ ←': 'next, previous', N: 'note', S: 'save' };

const LEFT = new Map(data.release?.left.map((id, index) => [id, index]));

function urgencyOf({ id }: PageItem): number {
  return LEFT.get(id) ?? LEFT.size;
}

export function runView(params: Params): View {
  const ofKind = items.filter(({ kind }) => !params.kind || kind === params.kind);
  const all = [...groupBy(ofKind, groupKey).values()].flatMap((own) => own.toSorted((a, b) => a.order - b.order));
  const progress = h('div', 'stack progress');
  const side = h('nav', { class: 'queue screen', 'aria-label': 'This run' });
  const stage = h('div');
  const announcer = h('p', { class: 'spoken', role: 'status' });
  let queue: PageItem[] = [];
  let current = 0;
  let card: RunCard | undefined;

  const isOpen = (item: PageItem) => runState(item) === 'not-run';
  const takeFocus = () => element.focus({ preventScroll: true });

  function refresh(): void {
    const states = queue.map(runState);
    const risk = !marksAreKept() && warning('This browser keeps no marks. Save the findings before you leave.');
    fill(progress, meter(states), legend(states), risk, buildNotices());
    fill(side, queueList(queue, current, moveTo));
    save.disabled = reset.disabled = markedItems().length === 0;
  }

  /** One past the last item is the summary. */
  function show(index: number): void {
    current = Math.min(Math.max(index, 0), queue.length);
    const item = queue[current];
    const position = `${current + 1} of ${queue.length}`;
    card = item && runCard(item, position, { changed: refresh, done: advance, left: takeFocus });
    fill(stage, card?.element ?? runSummary(queue, moveTo));
    fill(announcer, item ? `${position}: ${plain(item.title)}` : 'The end of the run');
    remember({ id: item?.id });
    refresh();
  }

  function moveTo(index: number): void {
    show(index);
    takeFocus();
    if (stage.getBoundingClientRect().top < 0) scrollTo(0, 0);
  }

  function advance(): void {
    const next = [queue.findIndex((item, index) => index > current && isOpen(item)), queue.findIndex(isOpen)];
    moveTo(next.find((index) => index >= 0) ?? queue.length);
  }

  function apply(filter: Params): void {
    queue = filterItems(all, filter);
    if (filter.only === 'left') queue.sort((a, b) => urgencyOf(a) - urgencyOf(b));
    const start = [queue.findIndex(({ id }) => id === filter.id), queue.findIndex(isOpen)];
    show(start.find((index) => index >= 0) ?? queue.length);
  }

  function startOver(): void {
    const marks = counted(markedItems().length, 'mark');
    if (!confirm(`Clear ${marks}, with any notes? Save the findings first to keep them.`)) return;
    clearMarks();
    moveTo(0);
  }

  const save = button('primary', saveFindings, 'Save findings');
  const reset = button({}, startOver, 'Start over');
  const [next, previous] = [() => moveTo(current + 1), () => moveTo(current - 1)];
  const pages = h('span', 'row filters', button({}, previous, 'Previous'), button({}, next, 'Next'));
  const pager = h('p', 'row spread screen', keyHints(KEYS), pages);
  const build = buildField(() => apply({ ...currentRoute().params, id: undefined }));
  const fields = [h('label', {}, 'Build ', build), h('label', {}, 'Tester ', testerField())];
  const filters = filterBar(all, params, apply);
  leaveMenusAfterChoice(filters, takeFocus);
  const element = h(
    'div',
    'stack page',
    h('div', 'row spread', h('h1', {}, 'Run'), h('div', 'row filters screen', fields, reset, save)),
    filters,
    progress,
    h('div', 'run', h('div', 'stack', stage, pager), side),
    announcer,
  );
  const moves = { j: next, arrowright: next, k: previous, arrowleft: previous };
  const tools = { s: () => save.click(), '/': () => focusSearch(element) };
  // The second click of a double one would land on the next case.
  for (const type of ['mousedown', 'click'] as const) {
    const dropSecond = (event: MouseEvent) => {
      if (event.detail < 2 || !(event.target instanceof Element && event.target.closest('.verdicts'))) return;
      event.preventDefault();
      event.stopPropagation();
    };
    stage.addEventListener(type, dropSecond, { capture: true });
  }
  const onKey = (event: KeyboardEvent) => {
    const actions: RunCard['actions'] = { ...card?.actions, ...moves, ...tools };
    const key = shortcutOf(event) ?? '';
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement) takeFocus();
    // A held key must not judge a run of cases.
    const isHeld = event.repeat && key.length === 1 && !(key in moves);
    if (actions[key] && (isHeld || actions[key]() !== false)) event.preventDefault();
  };
  const marksChanged = () => {
    if (!card) return show(current);
    card.refresh();
    refresh();
  };
  apply(params);
  return { element, onKey, marksChanged };
}
