import { z } from 'zod';
import type { Task } from './job.js';

export interface Brief {
  instructions: string;
  evidence: object;
  /** The JSON Schema of a draft. */
  schema: object;
  /** A small valid draft that changes nothing. */
  draft: unknown;
}

const LONGEST_LINE = 1000;

export function briefOf<Draft>(task: Task<Draft>): Brief {
  return {
    instructions: task.instructions,
    evidence: task.evidence(),
    schema: jsonSchemaOf(task.schema),
    draft: task.builtIn(),
  };
}

/** The schema as a drafter is shown it. That a list left out is empty, a flag false and a value null goes without saying. */
export function jsonSchemaOf(schema: z.ZodType): object {
  return z.toJSONSchema(schema, {
    io: 'input',
    override({ jsonSchema }) {
      if (['[]', 'null', 'false', '""'].includes(JSON.stringify(jsonSchema.default))) delete jsonSchema.default;
    },
  });
}

/** JSON with as few bytes as lines that a viewer shows whole allow: only what is long is spread over lines. */
export function formatBrief(value: unknown): string {
  const compact = JSON.stringify(value);
  if (compact.length <= LONGEST_LINE || typeof value !== 'object' || value === null) return compact;
  if (Array.isArray(value)) return `[\n${value.map(formatBrief).join(',\n')}\n]`;
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  return `{\n${entries.map(([key, each]) => `${JSON.stringify(key)}:${formatBrief(each)}`).join(',\n')}\n}`;
}
