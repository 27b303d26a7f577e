import { type Baseline, baselinesOf } from './baselines.js';
import { bandsOf, holds } from './grids.js';
import type { Page, Run } from './types.js';

const PAGE_NUMBER = /^(?:page)?[-–(]?(?:\d{1,4}|[ivx]{1,6})(?:(?:of|\/|-)\d{1,4})?[-–)]?$/i;
/** The share of a page's height, at each end, in which headers and footers stand. */
const EDGE = 0.14;
const MOST_LINES = 4;

/** Drops page numbers, and the lines that recur at the same height near the edge of the pages. */
export function withoutFurniture(pages: readonly Page[]): Page[] {
  const edges = pages.map(edgesOf);
  const seen = new Map<string, Set<number>>();
  for (const [index, ends] of edges.entries()) {
    for (const key of ends.flat().map(keyOf)) seen.set(key, (seen.get(key) ?? new Set<number>()).add(index));
  }
  const recurs = (baseline: Baseline, index: number): boolean => {
    const on = seen.get(keyOf(baseline)) ?? new Set();
    const inARow = [-2, -1, 0].some((start) => [0, 1, 2].every((step) => on.has(index + start + step)));
    return inARow || on.size >= Math.max(2, pages.length * 0.35);
  };
  return pages.map((page, index) => {
    const dropped = new Set<Run>();
    for (const end of edges[index] ?? []) {
      const body = end.findIndex(
        (line, depth) => !recurs(line, index) && !(depth === 0 && PAGE_NUMBER.test(textOf(line))),
      );
      for (const run of end.slice(0, body === -1 ? undefined : body).flatMap(({ runs }) => runs)) dropped.add(run);
    }
    return { ...page, runs: page.runs.filter((run) => !dropped.has(run)) };
  });
}

/** The outermost lines at the top and at the bottom, from the edge inwards. A long table's header row is not one. */
function edgesOf(page: Page): Baseline[][] {
  const tables = bandsOf(page.rules).filter((bands) => bands.length > 3);
  const inTable = ({ runs }: Baseline): boolean => tables.flat().some((band) => runs.every((run) => holds(band, run)));
  const baselines = baselinesOf(page.runs);
  const top = baselines.slice(0, MOST_LINES).filter(({ y }) => y < page.height * EDGE);
  const bottom = baselines.slice(-MOST_LINES).filter(({ y }) => y > page.height * (1 - EDGE));
  return [top, bottom.reverse()].map((end) => end.filter((baseline) => !inTable(baseline)));
}

function textOf({ runs }: Baseline): string {
  return runs.map((run) => run.text.replace(/\s/g, '')).join('');
}

function keyOf(baseline: Baseline): string {
  const text = textOf(baseline).replace(/\d+(?:[ivx]{1,6}$)?|(?<=page|-)[ivx]{1,6}$/gi, '#');
  return `${Math.round(baseline.y / 4)} ${text}`;
}
