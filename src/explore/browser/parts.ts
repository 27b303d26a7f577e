import { isCheck, type Move, type Part, takesElement } from '../../publish/export/playwright/moves.js';
import { partsOf } from '../../publish/export/playwright/parts.js';
import { readStep } from '../../publish/export/playwright/sentences.js';
import { CONTEXT_LABEL } from '../../store/cases/types.js';
import type { Secrets } from '../secrets.js';
import type { Subject } from '../subjects.js';
import { UNOBSERVABLE } from '../verdict.js';

/** The parts of a case, with the moves that its own words give. */
export function readParts({ preconditions, steps, results, planned }: Subject, secrets: Secrets): Part[] {
  const named = (text: string) => secrets.named(text);
  const givens = preconditions.map(named).map((text, index): Part => {
    const move = readStep(text);
    const moves = move
      ? [{ ...move, ...(isCheck(move) && { stays: true }) }]
      : text.startsWith(CONTEXT_LABEL)
        ? []
        : undefined;
    return { kind: 'given', id: `given ${index + 1}`, text, moves };
  });
  const setup: Part = { kind: 'given', id: 'setup', text: '', moves: [] };
  if (steps.length === 0)
    return [setup, ...givens, { kind: 'checklist', id: 'checklist', text: results.map(named).join(' ') }];
  const own = partsOf(
    steps.map((step) => ({ ...step, text: named(step.text), expected: step.expected && named(step.expected) })),
    results.map(named),
  );
  const hasResults = own.some(({ kind }) => kind === 'result');
  for (const part of own) {
    part.inferred ||= planned?.testCase.basis === 'inferred';
    if (part.kind === 'result' && part.inferred && UNOBSERVABLE.test(part.text)) part.moves = [];
    // Where results give the proof, a step that only looks need not see a change.
    for (const move of part.kind === 'step' && hasResults ? (part.moves ?? []) : [])
      if (isCheck(move)) move.stays = true;
  }
  return [setup, ...givens, ...own];
}

/** The parts with the moves of an earlier run. A selector that has since been put in the case file wins. */
export function withRecord(parts: Part[], record: Map<string, Move[]>): Part[] {
  return structuredClone(parts).map((part) => {
    const moves = structuredClone(record.get(part.id));
    const written = part.kind === 'step' && part.moves?.[0]?.selector;
    const main = moves && mainMove(moves);
    if (written && main) main.selector = written;
    return moves ? { ...part, moves } : part;
  });
}

/** The move whose selector a step's slot holds. */
export function mainMove(moves: Move[]): Move | undefined {
  const placed = moves.filter((move) => takesElement(move) && move.selector);
  return placed.findLast((move) => !isCheck(move)) ?? placed[0];
}
