import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { CASE_TYPES } from '../core/case-type.js';
import { ProofplanError } from '../core/errors.js';
import { PRIORITIES } from '../core/priority.js';
import type { Topic } from './types.js';

// The parser and the validator are required on first use, so that a command that meets no topic never loads them.
const require = createRequire(import.meta.url);

let shipped: Topic[] | undefined;

/** The topics that ship with proofplan, in order of id. */
export function allTopics(): Topic[] {
  shipped ??= readTopics(join(require.resolve('proofplan/package.json'), '../topics'));
  return shipped;
}

export function readTopics(folder: string): Topic[] {
  const { parseDocument }: typeof import('yaml') = require('yaml');
  const schema = topicSchema();
  return readdirSync(folder)
    .filter((name) => name.endsWith('.yaml'))
    .sort()
    .map((name) => {
      const path = join(folder, name);
      const document = parseDocument(readFileSync(path, 'utf8'));
      if (document.errors[0]) throw invalid(path, document.errors[0].message);
      const { data, error } = schema.safeParse(document.toJS());
      if (data) return { id: basename(name, '.yaml'), ...data };
      throw invalid(path, error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`).join('; '));
    });
}

function topicSchema() {
  const { z }: typeof import('zod') = require('zod');
  const text = z.string().trim().min(1);
  const sentence = text.regex(/[.?]$/, 'write whole sentences, with a full stop');
  const cue = z.coerce
    .string()
    .regex(
      /^[a-z\d]+\*?(?:(?:[ /]| \.\.\. )[a-z\d]+\*?)*$/,
      'a cue is lower-case words and digits, with only "/", "*" and " ... "',
    );
  const phrases = z.array(cue).default([]);
  const cues = z.strictObject({ titles: phrases, sure: phrases, supporting: phrases, except: phrases });
  const level = z.enum(['Low', 'Medium', 'High']);
  return z.strictObject({
    name: text,
    about: z.enum(['product', 'project']).default('product'),
    priority: z.enum(PRIORITIES),
    type: z.enum(CASE_TYPES),
    prose: cues.extend({ subject: phrases }),
    code: cues.prefault({}),
    mission: sentence,
    ideas: z.array(z.strictObject({ try: sentence, expect: sentence, when: phrases })).min(1),
    risk: z.strictObject({
      title: text,
      whys: z.tuple([sentence, sentence, sentence]),
      likelihood: level,
      severity: level,
      testing: z.enum(['checklist', 'exploratory', 'perfMem', 'playtest']),
      mitigation: sentence,
      activity: text,
      entry: sentence,
      exit: sentence,
    }),
  });
}

function invalid(path: string, problem: string): ProofplanError {
  return new ProofplanError(
    'INVALID_TOPIC',
    `${path} is not a valid topic. ${problem}`,
    'Mend the file as docs/topics.md describes, or install proofplan again.',
  );
}
