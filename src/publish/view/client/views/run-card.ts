import { capitalise } from '../../../../core/text.js';
import type { PageItem } from '../../data.js';
import { button, fill, h, list, rich, warning } from '../dom.js';
import { type Mark, markOf, storedMarkOf, updateMark, type Verdict } from '../marks.js';
import { groupTitle } from '../model.js';
import { icon } from '../parts/icon.js';
import { historyOf, runList } from '../parts/runs.js';
import { badges, grounds, script, stepText, warnings } from '../parts/script.js';
import { ownRun, resultOf, runsOf, STATE_NAMES } from '../states.js';

export interface RunCard {
  element: HTMLElement;
  /** By key. One that gives `false` had nothing to do, and leaves the key to the browser. */
  actions: Record<string, () => unknown>;
  /** Shows the mark as it is now. */
  refresh(): void;
}

interface Listener {
  /** The mark has changed. */
  changed(): void;
  /** The tester has finished with the item. */
  done(): void;
  /** The tester has left the note. */
  left(): void;
}

const VERDICTS: Verdict[] = ['pass', 'fail', 'blocked'];
const ASKING = 'Another tab has just made this mark. Choose again to replace it.';

/** One case or scenario, with the means to judge it. */
export function runCard(item: PageItem, position: string, listener: Listener): RunCard {
  let step = markOf(item)?.step;
  /** When the last mark that the tester knows of was made. */
  let known = markOf(item)?.at;
  let isAsking = false;
  const steps = item.steps.map((each, index) =>
    button({ class: 'step' }, () => goToStep(step === index + 1 ? 0 : index + 1), stepText(each)),
  );
  const buttons = VERDICTS.map((status) => {
    const key = h('kbd', {}, status.charAt(0).toUpperCase());
    return button(`inline judge ${status}`, () => judge(status), icon(status), capitalise(status), key);
  });
  const note = h('textarea', { rows: 2, 'aria-label': 'Note', placeholder: 'What did you see? Enter moves on.' });
  const said = h('span', 'said');
  const caution = h('div', { role: 'alert' });

  function change(fields: Parameters<typeof updateMark>[1]): void {
    updateMark(item, fields);
    refresh();
    listener.changed();
  }

  /** Stops once where the change would replace a failure or a block that another tab has made meanwhile. */
  function setStatus(status?: Verdict): boolean {
    const mark = storedMarkOf(item);
    isAsking = mark?.at !== known && isBad(mark);
    // A pass is about the whole. Only a failure or a block has a step.
    change(isAsking ? {} : { status, step: isBad({ status }) ? step : undefined });
    known = markOf(item)?.at;
    return !isAsking;
  }

  function refresh(): void {
    const mark = markOf(item);
    if (note.value !== (mark?.note ?? '')) note.value = mark?.note ?? '';
    for (const [index, each] of steps.entries()) each.setAttribute('aria-pressed', String(index + 1 === step));
    for (const [index, each] of buttons.entries())
      each.setAttribute('aria-pressed', String(VERDICTS[index] === mark?.status));
    const undo = button('plain link', clear, 'Clear ', h('kbd', {}, 'U'));
    const canMove = isBad(mark) && step && step !== mark?.step;
    const move = canMove && button('plain link', () => setStatus(mark?.status), `Move to step ${step}`);
    const where = mark?.step && ` at step ${mark.step}`;
    fill(said, mark?.status && [capitalise(STATE_NAMES[mark.status]), where, ' ', move, undo]);
    const words = isAsking ? ASKING : cautionOf(item);
    if (caution.textContent !== words) fill(caution, words && warning(words));
  }

  function goToStep(number: number): boolean {
    const from = step;
    step = Math.min(Math.max(number, 0), steps.length) || undefined;
    if (step === from) return false;
    steps[(step ?? 0) - 1]?.scrollIntoView({ block: 'nearest' });
    refresh();
    return true;
  }

  function judge(status: Verdict): void {
    if (!setStatus(status)) return;
    if (status === 'pass') listener.done();
    else note.focus();
  }

  function clear(): void {
    setStatus(undefined);
    listener.left();
  }

  note.addEventListener('input', () => change({ note: note.value }));
  note.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') listener.left();
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    if (markOf(item)?.status) listener.done();
    else listener.left();
  });

  const earlier = runsOf(item).filter((run) => item.runs.includes(run));
  const whereabouts = h('span', {}, `${position} · `, rich(groupTitle(item)), ` · ${item.label}`);
  const element = h(
    'article',
    'stack card current',
    h('p', 'row spread note', whereabouts, badges(item)),
    h('h2', {}, rich(item.title)),
    warnings(item),
    h('dl', 'stack script', script(item, list('ol', 'bare steps', steps))),
    h('div', 'stack judging screen', caution, h('div', 'row verdicts', buttons, said), note),
    h('dl', 'stack grounds', runList('Earlier', item, earlier), grounds(item), historyOf(item)),
  );
  refresh();
  return {
    element,
    refresh,
    actions: {
      ...Object.fromEntries(VERDICTS.map((status) => [status.charAt(0), () => judge(status)])),
      u: clear,
      n: () => note.focus(),
      arrowdown: () => goToStep((step ?? 0) + 1),
      arrowup: () => goToStep((step ?? 0) - 1),
    },
  };
}

function isBad(mark?: Pick<Mark, 'status'>): boolean {
  return mark?.status === 'fail' || mark?.status === 'blocked';
}

/** Why the mark is not the whole truth. */
function cautionOf(item: PageItem): string {
  const mark = markOf(item);
  const result = resultOf(item);
  if (!mark?.status) return '';
  if (mark.wording !== item.digest) return 'This mark was made on earlier wording. Run the case again.';
  if (result === mark.status) return '';
  return `The case counts as ${STATE_NAMES[result]}, since ${ownRun(item) ? 'this mark does not replace every result' : 'a later result has replaced this mark'}.`;
}
