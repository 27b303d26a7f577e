import { oneLine } from '../../../core/text.js';
import type { Content } from '../builder.js';
import { readPrinted } from '../lines/flow.js';
import { type Printed, quantile } from '../lines/line.js';
import { Unwrapper } from '../lines/unwrap.js';
import { sectionNumber, startsLowerCase } from '../markers.js';
import { visible } from '../pieces.js';
import { type Baseline, baselinesOf, linesOf } from './baselines.js';
import { columnsOf } from './columns.js';
import { withoutFurniture } from './furniture.js';
import { bandsOf, extendGrid, gridOf, holds } from './grids.js';
import type { Page, Run } from './types.js';

/** What is usual in this document's running text. */
interface Measures {
  size: number;
  leading: number;
  /** From the right edge of the page. */
  margin: number;
  unwrapper: Unwrapper;
}

const MOST_TITLE_LINES = 4;
const USUAL_LEADING = 1.25;
const LEAST_MARGIN_SHARE = 0.7;

export function readPages(all: readonly Page[], file: string): Content {
  const pages = withoutFurniture(all);
  const measures = measure(pages);
  const printed: Printed[] = [];
  for (const page of pages) {
    const parts = layOut(page, measures);
    const [last, first] = [printed.at(-1), parts[0]];
    if (last?.kind === 'grid' && first?.kind === 'grid' && extendGrid(last, first, measures.unwrapper)) parts.shift();
    for (const part of parts) printed.push(part);
  }
  const content = readPrinted(printed, file, measures.size, measures.unwrapper);
  const title = coverTitle(pages[0]?.runs ?? [], measures.size);
  return title ? { ...content, title } : content;
}

function measure(pages: readonly Page[]): Measures {
  const columns = pages.flatMap((page) =>
    columnsOf(page.runs, page.width).map(({ runs }) => ({ page, baselines: baselinesOf(runs) })),
  );
  const baselines = columns.flatMap((column) => column.baselines);
  const texts = linesOf(baselines, 0, 0).map((line) => line.text);
  const sizes = baselines.flatMap(({ size }, index) =>
    Array<number>(Math.ceil((texts[index]?.length ?? 0) / 10)).fill(size),
  );
  const leadings = baselines.flatMap(({ y, size }, index) => {
    const step = (y - (baselines[index - 1]?.y ?? y)) / size;
    return step > 0.9 && step < 2.6 && startsLowerCase(texts[index] ?? '') ? [step] : [];
  });
  const margins = columns.flatMap(({ page, baselines: each }) => each.map((line) => page.width - rightOf(line)));
  return {
    size: quantile(sizes, 0.5) ?? 0,
    leading: quantile(leadings, 0.6) ?? USUAL_LEADING,
    margin: quantile(margins, 0.12) ?? 0,
    unwrapper: new Unwrapper(texts, true),
  };
}

function layOut({ runs, rules, width }: Page, measures: Measures): Printed[] {
  const { leading, unwrapper } = measures;
  const pageMargin = Math.max(width - measures.margin, width * LEAST_MARGIN_SHARE);
  const text = (part: Run[]): Printed[] =>
    columnsOf(part, width).flatMap((column) => linesOf(baselinesOf(column.runs), column.margin ?? pageMargin, leading));
  const printed: Printed[] = [];
  let rest = runs;
  for (const bands of bandsOf(rules)) {
    const grid = gridOf(bands, rest, leading, unwrapper);
    if (grid.rows.length === 0) continue;
    const top = bands[0]?.top ?? 0;
    const outside = rest.filter((run) => !bands.some((band) => holds(band, run)));
    printed.push(...text(outside.filter((run) => run.y <= top)), grid);
    rest = outside.filter((run) => run.y > top);
  }
  return [...printed, ...text(rest)];
}

function rightOf({ runs }: Baseline): number {
  return runs.at(-1)?.right ?? 0;
}

/** The lines in the first page's largest type. */
function coverTitle(runs: readonly Run[], bodySize: number): string | undefined {
  const lines = linesOf(baselinesOf(runs), 0, 0);
  const largest = lines.reduce((size, line) => Math.max(size, line.size), bodySize * 1.3);
  const start = lines.findIndex((line) => line.size >= largest * 0.97);
  const title: string[] = [];
  for (const { text, size } of start === -1 ? [] : lines.slice(start, start + MOST_TITLE_LINES)) {
    const isLinked = startsLowerCase(text) || title.at(-1) === 'for';
    if (size <= bodySize || sectionNumber(text) || (size < largest * 0.9 && !isLinked)) break;
    title.push(text);
  }
  return oneLine(visible(title.join(' '))) || undefined;
}
