import { quantile } from '../lines/line.js';
import { baselinesOf } from './baselines.js';
import type { Run } from './types.js';

interface Column {
  runs: Run[];
  /** Set where the text wraps short of the page's margin. */
  margin?: number;
}

const LEAST_LINES = 5;
const GUTTER_PLACES = [0.5, 0.49, 0.51, 0.48, 0.52, 0.46, 0.54, 0.44, 0.56];

/** The parts of a page in reading order. A line across the gutter, such as a title, ends the columns above it. */
export function columnsOf(runs: Run[], pageWidth: number): Column[] {
  const gutter = GUTTER_PLACES.map((share) => share * pageWidth).find((x) => isGutter(runs, x, pageWidth));
  if (gutter === undefined) return [{ runs }];
  const parts: { across: boolean; runs: Run[] }[] = [];
  for (const baseline of baselinesOf(runs)) {
    const across = baseline.runs.some((run) => crosses(run, gutter));
    const last = parts.at(-1);
    if (last?.across === across) last.runs.push(...baseline.runs);
    else parts.push({ across, runs: baseline.runs });
  }
  return parts.flatMap((part): Column[] => {
    if (part.across) return [{ runs: part.runs }];
    return sidesOf(part.runs, gutter).map((side) => {
      const edges = baselinesOf(side).map((baseline) => baseline.runs.at(-1)?.right ?? 0);
      return { runs: side, margin: quantile(edges, 0.9) };
    });
  });
}

/** Both sides are filled with prose. The cells of a table are shorter. */
function isGutter(runs: readonly Run[], x: number, pageWidth: number): boolean {
  const across = new Set(
    baselinesOf(runs).flatMap((line) => (line.runs.some((run) => crosses(run, x)) ? line.runs : [])),
  );
  const beside = runs.filter((run) => !across.has(run));
  return sidesOf(beside, x).every((side) => {
    const widths = baselinesOf(side).map((line) => line.runs.reduce((sum, run) => sum + run.right - run.left, 0));
    const filled = widths.filter((width) => width > pageWidth * 0.25).length;
    return filled >= LEAST_LINES && filled >= widths.length * 0.4;
  });
}

function sidesOf(runs: readonly Run[], x: number): Run[][] {
  return [runs.filter((run) => run.left < x), runs.filter((run) => run.left >= x)];
}

function crosses({ left, right, size }: Run, x: number): boolean {
  return left < x + size * 0.35 && right > x - size * 0.35;
}
