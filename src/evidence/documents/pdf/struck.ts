import { type Rule, TOLERANCE } from './rules.js';
import type { Run } from './types.js';

/** The height of a striking line above the baseline, in units of the font size. */
const THROUGH = { least: 0.15, most: 0.45 };

/**
 * A PDF strikes text by drawing a line over it, which begins and ends in the text. One that reaches further belongs to a
 * table or a drawing. `widthOf` gives a character's width in a run's font, in any unit.
 */
export function withoutStruck(
  runs: Run[],
  rules: readonly Rule[],
  widthOf: (character: string, run: Run) => number,
): Run[] {
  const crosses = ({ level, at }: Rule, { y, size }: Run) =>
    level && y - at > size * THROUGH.least && y - at < size * THROUGH.most;
  const isInText = (rule: Rule, x: number) =>
    runs.some((run) => crosses(rule, run) && x > run.left - 2 * TOLERANCE && x < run.right + 2 * TOLERANCE);
  const strikes = rules.filter((rule) => isInText(rule, rule.from) && isInText(rule, rule.to));
  return runs.flatMap((run) => {
    const own = strikes.filter((rule) => crosses(rule, run));
    if (own.length === 0) return run;
    const scale = (run.right - run.left) / [...run.text].reduce((sum, character) => sum + widthOf(character, run), 0);
    let x = run.left;
    const text = run.text.replace(/./gu, (character) => {
      const width = widthOf(character, run) * scale;
      const middle = x + width / 2;
      x += width;
      return character !== ' ' && own.some(({ from, to }) => middle > from && middle < to) ? '' : character;
    });
    return text.trim() ? { ...run, text } : [];
  });
}
