import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, parse } from 'node:path';
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { CASE_TYPES } from '../core/case-type.js';
import { badConfig, configuredPath, readConfig } from '../core/config/index.js';
import { ProofplanError } from '../core/errors.js';
import { PRIORITIES } from '../core/priority.js';
import { readText } from '../core/read-text.js';
import type { Topic } from './types.js';

// The build parses the shipped topics ahead, since that would take a sixth of a plan's time.
const BUILT = new URL('topics.json', import.meta.url);

/** By a file's name and text, so that an edit is always seen. */
export const parsedTopics = new Map<string, Topic>(existsSync(BUILT) ? JSON.parse(readFileSync(BUILT, 'utf8')) : []);
let shipped: Topic[] | undefined;

/** The topics that ship with proofplan, and the workspace's own. One of those replaces a shipped one of its id. */
export function allTopics(workspace?: string): Topic[] {
  shipped ??= readTopics(join(createRequire(import.meta.url).resolve('proofplan/package.json'), '../topics'));
  const own = workspace === undefined ? [] : teamTopics(workspace);
  return [...new Map([...shipped, ...own].map((topic) => [topic.id, topic])).values()];
}

function teamTopics(workspace: string): Topic[] {
  const { topics } = readConfig(workspace);
  if (topics === undefined) return [];
  const folder = configuredPath(workspace, topics);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return readTopics(folder);
  throw badConfig([`"topics": there is no folder "${topics}".`]);
}

/** In order of id. */
export function readTopics(folder: string): Topic[] {
  return readdirSync(folder)
    .filter((name) => /\.ya?ml$/i.test(name))
    .map((name) => join(folder, name))
    .sort()
    .map((path) => {
      const text = readText(path);
      const topic = parsedTopics.get(basename(path) + text) ?? parseTopic(path, text);
      parsedTopics.set(basename(path) + text, topic);
      return topic;
    });
}

let schema: ReturnType<typeof topicSchema> | undefined;

function parseTopic(path: string, text: string): Topic {
  const document = parseDocument(text);
  if (document.errors[0]) throw invalid(path, document.errors[0].message);
  schema ??= topicSchema();
  const { data, error } = schema.safeParse(document.toJS());
  if (data) return { id: parse(path).name, ...data };
  throw invalid(path, error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`).join('; '));
}

function topicSchema() {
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
    'Mend the file as docs/topics.md describes.',
  );
}
