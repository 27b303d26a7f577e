import type { Grid, Line } from '../lines/line.js';
import { continues } from '../lines/paragraphs.js';
import type { Unwrapper } from '../lines/unwrap.js';
import { endsSentence, startsLowerCase } from '../markers.js';
import { NEWLINE, type Piece, textOf } from '../pieces.js';
import { baselinesOf, linesOf } from './baselines.js';
import { type Rule, TOLERANCE } from './rules.js';
import type { Run } from './types.js';

/** One row of a ruled table. */
interface Band {
  top: number;
  bottom: number;
  /** The upright rules that cross it, from left to right. */
  walls: number[];
}

/** The rows of each ruled table. A row without an inner wall is a title or a frame, and is read as text. */
export function bandsOf(rules: readonly Rule[]): Band[][] {
  const uprights = rules.filter((rule) => !rule.level);
  const meets = (rule: Rule, x: number): boolean =>
    Math.abs(rule.from - x) < 2 * TOLERANCE || Math.abs(rule.to - x) < 2 * TOLERANCE;
  // An underline is level too, but ends at no wall.
  const levels = rules.filter((rule) => rule.level && uprights.some(({ at }) => meets(rule, at)));
  const heights = [...new Set(levels.map((rule) => rule.at))];
  const tables: Band[][] = [];
  for (const [index, bottom] of heights.slice(1).entries()) {
    const top = heights[index] ?? bottom;
    const crossing = uprights.filter(({ from, to }) => from < top + 2 * TOLERANCE && to > bottom - 2 * TOLERANCE);
    const walls = crossing.map((rule) => rule.at);
    const [left = 0, right = 0] = [walls[0], walls.at(-1)];
    const spans = ({ at, from, to }: Rule): boolean =>
      (at === top || at === bottom) && from < left + 2 * TOLERANCE && to > right - 2 * TOLERANCE;
    const table = tables.at(-1);
    const adjoins = table?.at(-1)?.bottom === top;
    if (walls.length < 3 || !(adjoins || levels.some(spans))) continue;
    if (adjoins) table.push({ top, bottom, walls });
    else tables.push([{ top, bottom, walls }]);
  }
  return tables;
}

export function holds({ top, bottom, walls }: Band, { left, right, y, size }: Run): boolean {
  const [x, middle] = [(left + right) / 2, y - size * 0.3];
  return middle >= top && middle < bottom && x > (walls[0] ?? 0) && x < (walls.at(-1) ?? 0);
}

export function gridOf(bands: readonly Band[], runs: readonly Run[], leading: number, unwrapper: Unwrapper): Grid {
  const rows = bands.map((band) => {
    const inside = runs.filter((run) => holds(band, run)).flatMap((run) => splitAtWalls(run, band.walls));
    return band.walls.slice(1).map((right, column) => {
      const left = band.walls[column] ?? 0;
      const cell = inside.filter((run) => (run.left + run.right) / 2 >= left && (run.left + run.right) / 2 < right);
      return cellOf(linesOf(baselinesOf(cell), right - 2 * TOLERANCE, leading), unwrapper);
    });
  });
  return { kind: 'grid', rows: rows.filter((row) => row.flat().length > 0) };
}

/** PDF.js joins the words of neighbouring cells when they are close. The nearest space is where they part. */
function splitAtWalls(run: Run, walls: readonly number[]): Run[] {
  const wall = walls.find((x) => x > run.left + run.size / 2 && x < run.right - run.size / 2);
  if (wall === undefined) return [run];
  const expected = (run.text.length * (wall - run.left)) / (run.right - run.left);
  const spaces = Array.from(run.text.matchAll(/ /g), ({ index }) => index);
  const [cut] = spaces.sort((a, b) => Math.abs(a - expected) - Math.abs(b - expected));
  if (cut === undefined) return [run];
  const rest = { ...run, text: run.text.slice(cut + 1), left: wall };
  return [{ ...run, text: run.text.slice(0, cut), right: wall }, ...splitAtWalls(rest, walls)];
}

function cellOf(lines: readonly Line[], unwrapper: Unwrapper): Piece[] {
  const pieces: Piece[] = [];
  let paragraph: Line[] = [];
  for (const line of lines) {
    if (continues(paragraph, line)) unwrapper.append(pieces, line.pieces);
    else {
      pieces.push(NEWLINE, ...line.pieces);
      paragraph = [];
    }
    paragraph.push(line);
  }
  return pieces;
}

/** Adds the part of a table that is on the next page, with the rest of a row that the page break cut. */
export function extendGrid(grid: Grid, next: Grid, unwrapper: Unwrapper): boolean {
  const last = grid.rows.at(-1);
  if (!last || last.length !== next.rows[0]?.length) return false;
  const textsOf = (row: Piece[][] = []): string[] => row.map((cell) => textOf(cell).trim());
  const rows = next.rows.slice(textsOf(next.rows[0]).join() === textsOf(grid.rows[0]).join() ? 1 : 0);
  const [before, after] = [textsOf(last), textsOf(rows[0])];
  const goesOn = after.some((text, column) => startsLowerCase(text) && !endsSentence(before[column] ?? ''));
  if (after[0] === '' || (goesOn && after.includes(''))) {
    for (const [column, cell] of (rows.shift() ?? []).entries()) {
      if (cell.length > 0) unwrapper.append(last[column] ?? [], cell.slice(1));
    }
  }
  grid.rows.push(...rows);
  return true;
}
