// The moves that a case was judged by are kept, so that later runs need no drafter and check the same things.
import { existsSync } from 'node:fs';
import { z } from 'zod';
import { readText } from '../../core/read-text.js';
import { replaceFile } from '../../core/whole-files.js';
import { callsOf } from '../../publish/export/playwright/locator.js';
import { KIND_NAMES, type Move, type Part } from '../../publish/export/playwright/moves.js';
import { besideCase, wordsDigest } from '../scripts.js';
import type { Subject } from '../subjects.js';
import { blocked } from '../verdict.js';

const MOVE = z.strictObject({
  do: z.enum(KIND_NAMES),
  selector: z.string().refine(callsOf).optional(),
  element: z.string().optional(),
  value: z.string().optional(),
  not: z.boolean().optional(),
  stays: z.boolean().optional(),
  guess: z.boolean().optional(),
  changes: z.boolean().optional(),
  at: z.string().optional(),
});
const RECORD = z.object({ case: z.string(), moves: z.record(z.string(), z.array(MOVE)) });

/** By the id of each part. It is empty if the case's words have changed since. */
export function readRecord(subject: Subject): Map<string, Move[]> {
  const path = besideCase(subject, '.json');
  if (!existsSync(path)) return new Map();
  try {
    const record = RECORD.parse(JSON.parse(readText(path)));
    return new Map(record.case === wordsDigest(subject) ? Object.entries(record.moves) : []);
  } catch {
    throw blocked(`scripts/${subject.id}.json, beside the case, is damaged. Restore it, or delete it to start again.`);
  }
}

export function writeRecord(subject: Subject, parts: Part[]): void {
  const moves = Object.fromEntries(parts.map(({ id, moves }) => [id, moves?.map(({ instead: _, ...move }) => move)]));
  replaceFile(besideCase(subject, '.json'), `${JSON.stringify({ case: wordsDigest(subject), moves }, null, 2)}\n`);
}
