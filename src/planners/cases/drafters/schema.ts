import { z } from 'zod';
import { CASE_TYPES } from '../../../core/case-type.js';
import { PRIORITIES } from '../../../core/priority.js';
import type { Category } from '../../../techniques/case.js';

const CATEGORIES = ['E2E', 'Integration', 'Unit'] as const satisfies Category[];

const texts = z.array(z.string());
const reason = z.string().describe('One sentence that a reader of the plan can judge.');
const quote = z.string().describe('One unbroken passage of the documents, word for word.');

const writtenCase = z.strictObject({
  replaces: texts.describe('The refs of the cases that this one rewrites or merges. Empty for a new case.'),
  requirementIds: texts.describe('The requirement that it belongs to, then any others that it proves.'),
  title: z.string().describe('The situation and its outcome.'),
  preconditions: texts,
  steps: texts.describe('One action each, with concrete values.'),
  expectedResult: texts.describe('What a tester can observe, one fact each.'),
  testData: texts.describe('"Name: value" lines.'),
  evidence: texts.describe('Quotes of other passages that give a value, status, message or label used here.'),
  basis: z.enum(['stated', 'inferred']),
  priority: z.enum(PRIORITIES),
  smoke: z.boolean(),
  type: z.enum(CASE_TYPES),
  category: z.enum(CATEGORIES),
  errorPath: z.boolean().describe('Whether it tests a refusal or a failure.'),
  boundary: z
    .strictObject({ value: z.number(), unit: z.string(), accepted: z.boolean().nullable() })
    .nullable()
    .describe(
      "The value tried at a limit, in the document's unit. `accepted` is null where the limit switches behaviour.",
    ),
});

export const planDraftSchema = z.strictObject({
  addRequirements: z.array(
    z.strictObject({ id: z.string().describe('Your label for it in this draft, such as NEW-1.'), quote }),
  ),
  dismiss: z.array(z.strictObject({ requirementIds: texts, reason })),
  keep: z.array(
    z.strictObject({
      refs: texts.describe('Built-in cases to keep as they are worded.'),
      priority: z.enum(PRIORITIES).nullable().describe('null leaves each its own.'),
      smoke: z.boolean().nullable().describe('null leaves each its own.'),
    }),
  ),
  drop: z.array(z.strictObject({ refs: texts.describe('Of cases or questions.'), reason })),
  cases: z.array(writtenCase),
  gaps: z.array(z.strictObject({ requirementId: z.string(), reason })),
  questions: z.array(
    z.strictObject({
      text: z.string(),
      quote,
      conflictsWith: z.string().nullable().describe('For a contradiction, a quote of its other side.'),
      requirementIds: texts,
      blocking: z.boolean().describe('True if their cases can neither pass nor fail until it is answered.'),
    }),
  ),
});

/** What a model or an agent hands back for `plan`. */
export type PlanDraft = z.infer<typeof planDraftSchema>;
export type WrittenCase = z.infer<typeof writtenCase>;

export function emptyDraft(): PlanDraft {
  return { addRequirements: [], dismiss: [], keep: [], drop: [], cases: [], gaps: [], questions: [] };
}
