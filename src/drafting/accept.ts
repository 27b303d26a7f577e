import { z } from 'zod';
import { readInput } from '../core/read-text.js';
import type { DraftProblem, Task } from './job.js';
import { DraftRejected } from './rejected.js';

const MISSING = 'It is missing, and the schema requires it.';

/** The submitted data as a draft, if it has the schema's shape and passes the task's verifier. */
export function acceptDraft<Draft>(task: Task<Draft>, submitted: unknown): Draft {
  // Every key may be left out, but a program that gives none has failed to draft.
  if (JSON.stringify(submitted) === '{}') throw new DraftRejected([{ path: '', message: 'The draft is empty.' }]);
  const { draft, problems: malformed } = readShape(task.schema, submitted);
  if (draft === undefined) throw new DraftRejected(malformed);
  const problems = task.verify(draft);
  if (problems.length > 0) throw new DraftRejected(problems);
  return draft;
}

/** The draft, or what keeps the data from having the schema's shape. */
export function readShape<Draft>(
  schema: z.ZodType<Draft>,
  submitted: unknown,
): { draft?: Draft; problems: DraftProblem[] } {
  const { data, error } = schema.safeParse(submitted, {
    error: ({ input }) => (input === undefined ? MISSING : undefined),
  });
  return {
    draft: data,
    problems: error?.issues.map(({ path, message }) => ({ path: z.core.toDotPath(path), message })) ?? [],
  };
}

/** The JSON in a file, or on standard input for `-`. */
export async function readDraft(file: string): Promise<unknown> {
  const text = await readInput(file);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new DraftRejected([{ path: '', message: `It is not valid JSON: ${(error as Error).message}.` }]);
  }
}
