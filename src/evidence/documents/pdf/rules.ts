export type Matrix = [number, number, number, number, number, number];

/** A drawn straight line. A level one is `at` a height and runs from left to right. */
export interface Rule {
  level: boolean;
  at: number;
  from: number;
  to: number;
}

type Point = [number, number];

export interface Operators {
  fnArray: number[];
  argsArray: unknown[][];
}

/** Lines nearer than this, in points, are one line. */
export const TOLERANCE = 3;
/** How many numbers follow each step of a PDF.js path: move, line, cubic curve, quadratic curve, close. */
const STEP_LENGTHS = [2, 2, 6, 4, 0];

export function multiply([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix {
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

export function rulesOf({ fnArray, argsArray }: Operators, ops: Record<string, number>, page: Matrix): Rule[] {
  const strokes = [ops.stroke, ops.closeStroke, ops.fillStroke, ops.eoFillStroke, ops.closeFillStroke];
  const saved: Matrix[] = [];
  const rules: Rule[][] = [];
  let matrix = page;
  for (const [index, op] of fnArray.entries()) {
    const args = argsArray[index] ?? [];
    if (op === ops.save || op === ops.paintFormXObjectBegin) saved.push(matrix);
    if (op === ops.restore || op === ops.paintFormXObjectEnd) matrix = saved.pop() ?? page;
    if (op === ops.transform) matrix = multiply(matrix, args as Matrix);
    if (op === ops.paintFormXObjectBegin && args[0]) matrix = multiply(matrix, args[0] as Matrix);
    if (op === ops.constructPath && args[0] !== ops.endPath) rules.push(drawn(args, matrix, strokes));
  }
  return merge(rules.flat());
}

function drawn(args: unknown[], matrix: Matrix, strokes: readonly unknown[]): Rule[] {
  const [paint, [path]] = args as [number, [ArrayLike<number> | null]];
  return shapesOf(path ?? [], matrix).flatMap(strokes.includes(paint) ? edgesOf : asRule);
}

function shapesOf(path: ArrayLike<number>, [a, b, c, d, e, f]: Matrix): Point[][] {
  const shapes: Point[][] = [];
  for (let index = 0; index < path.length; ) {
    const step = path[index] ?? 0;
    const length = STEP_LENGTHS[step] ?? 0;
    index += length + 1;
    if (step === 0) shapes.push([]);
    const shape = shapes.at(-1) ?? [];
    const [x = 0, y = 0] = [path[index - 2], path[index - 1]];
    shape.push(length === 0 && shape[0] ? shape[0] : [a * x + c * y + e, b * x + d * y + f]);
  }
  return shapes;
}

function edgesOf(shape: readonly Point[]): Rule[] {
  return shape.slice(1).flatMap((point, index) => asRule([shape[index] ?? point, point]));
}

/** Word processors draw a line as a thin filled box. */
function asRule(shape: readonly Point[]): Rule[] {
  const [left, right] = extent(shape.map(([x]) => x));
  const [top, bottom] = extent(shape.map(([, y]) => y));
  const [flat, narrow] = [bottom - top < TOLERANCE, right - left < TOLERANCE];
  if (flat === narrow) return [];
  return flat
    ? [{ level: true, at: (top + bottom) / 2, from: left, to: right }]
    : [{ level: false, at: (left + right) / 2, from: top, to: bottom }];
}

function extent(values: readonly number[]): Point {
  return values.reduce<Point>(
    ([low, high], value) => [Math.min(low, value), Math.max(high, value)],
    [Infinity, -Infinity],
  );
}

/** Joins the pieces of each line. The result is in order of `at`. */
function merge(rules: Rule[]): Rule[] {
  const order = (a: Rule, b: Rule): number => Number(a.level) - Number(b.level) || a.at - b.at || a.from - b.from;
  let anchor: Rule | undefined;
  for (const rule of rules.sort(order)) {
    if (anchor?.level === rule.level && rule.at - anchor.at < TOLERANCE) rule.at = anchor.at;
    else anchor = rule;
  }
  const merged: Rule[] = [];
  for (const rule of rules.sort(order)) {
    const last = merged.at(-1);
    const touches = last?.level === rule.level && last.at === rule.at && rule.from <= last.to + 2 * TOLERANCE;
    if (touches) last.to = Math.max(last.to, rule.to);
    else merged.push(rule);
  }
  return merged;
}
