import type { Step } from '../../../store/cases/types.js';
import { isInferred } from '../../../store/state/inferred.js';
import { callsOf } from './locator.js';
import { type Move, type Part, takesElement } from './moves.js';
import { readResult, readStep } from './sentences.js';

/** A case's steps and results in order, each with the move that its words give, if they give one. */
export function partsOf(steps: Step[], results: string[]): Part[] {
  const resultPart = (id: string, written: string, step?: number): Part => {
    const text = isInferred(written) ? written.replace(/\s*\(inferred\b[^()]*\)/i, '') : written;
    return { kind: 'result', id, text, step, inferred: text !== written, moves: only(readResult(text)) };
  };
  return [
    ...steps.flatMap(({ number, text, selector, expected }): Part[] => {
      const move = readStep(text);
      const placed = move && selector && takesElement(move) && callsOf(selector) ? { ...move, selector } : move;
      const own: Part = { kind: 'step', id: `step ${number}`, text, step: number, moves: only(placed) };
      return expected ? [own, resultPart(`result of step ${number}`, expected, number)] : [own];
    }),
    ...results.map((text, index) => resultPart(`result ${index + 1}`, text, steps.at(-1)?.number)),
  ];
}

/** A test that does not begin by going somewhere begins at `address`. */
export function startingAt(address: string, parts: Part[]): Part[] {
  const [first] = parts.filter(({ moves }) => moves?.length !== 0);
  if (first?.moves?.[0]?.do === 'goto') return parts;
  return [{ kind: 'given', id: 'start', text: '', moves: [{ do: 'goto', value: address }] }, ...parts];
}

function only(move: Move | undefined): Move[] | undefined {
  return move && [move];
}
