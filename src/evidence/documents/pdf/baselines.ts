import { type Line, lineOf, type Segment } from '../lines/line.js';
import type { Run } from './types.js';

/** The runs that stand side by side, from left to right. */
export interface Baseline {
  y: number;
  size: number;
  runs: Run[];
}

/** In units of the font size. */
const WORD_GAP = 0.12;
const COLUMN_GAP = 1.3;

export function baselinesOf(runs: readonly Run[]): Baseline[] {
  const baselines: Baseline[] = [];
  for (const run of runs.toSorted((a, b) => a.y - b.y)) {
    const last = baselines.at(-1);
    if (last && run.y - last.y < 0.55 * Math.max(run.size, last.size)) last.runs.push(run);
    else baselines.push({ y: run.y, size: run.size, runs: [run] });
  }
  return baselines.map((baseline) => {
    const main = baseline.runs.reduce((a, b) => (b.text.length > a.text.length ? b : a));
    const sorted = baseline.runs.sort((a, b) => a.left - b.left);
    return { y: main.y, size: main.size, runs: sorted.filter((run, index) => !overprints(run, sorted[index - 1])) };
  });
}

/** Some writers make bold by printing the text twice. */
function overprints(run: Run, previous: Run | undefined): boolean {
  return run.text === previous?.text && run.left - previous.left < run.size * 0.1;
}

/** `leading` is the distance between two lines of one paragraph, in units of the font size. */
export function linesOf(baselines: readonly Baseline[], margin: number, leading: number): Line[] {
  return baselines.map((baseline, index) => {
    const previous = baselines[index - 1];
    const { size } = baseline;
    const spaced = previous && baseline.y - previous.y > (leading + 0.22) * Math.max(size, previous.size);
    const above = spaced ? 'space' : 'nothing';
    return lineOf(segmentsOf(baseline), { size, margin, above: previous ? above : 'turn' });
  });
}

function segmentsOf({ runs, y, size }: Baseline): Segment[] {
  const segments: Segment[] = [];
  for (const run of runs) {
    const { strong, page, left, right } = run;
    const last = segments.at(-1);
    const gap = last ? left - last.right : Infinity;
    const raised = run.size < size * 0.85 && run.y < y - size * 0.15 && /^\d+$/.test(run.text) && gap < size;
    const text = raised ? `^${run.text}` : run.text;
    if (!last || gap > size * COLUMN_GAP) segments.push({ pieces: [{ text, strong, page }], left, right });
    else {
      // A raised number after a word is a footnote mark. After a digit it is an exponent.
      const isMark = raised && !/\d$/.test(last.pieces.at(-1)?.text ?? '');
      if (!isMark) extend(last, gap > size * WORD_GAP ? ` ${text}` : text, run);
      last.right = Math.max(last.right, right);
    }
  }
  return segments;
}

function extend({ pieces }: Segment, text: string, { strong, page }: Run): void {
  const last = pieces.at(-1);
  if (last?.strong === strong) last.text += text;
  else pieces.push({ text, strong, page });
}
