import type { Task } from '../../../drafting/job.js';
import type { Baseline } from './baseline.js';
import { DraftEffect } from './effect.js';
import { evidenceOf, type Part } from './evidence.js';
import { INSTRUCTIONS } from './instructions.js';
import { salvageDraft } from './salvage.js';
import { emptyDraft, type FullDraft, planDraftSchema } from './schema.js';
import { claimsOf, markInferred } from './support.js';
import { verifyDraft } from './verify.js';

/** Without a part, the whole of the documents. */
export function planTask(baseline: () => Baseline, part?: Part): Task<FullDraft> {
  const scope = part?.ids;
  return {
    instructions: INSTRUCTIONS,
    schema: planDraftSchema,
    evidence: () => evidenceOf(baseline(), part),
    builtIn: emptyDraft,
    verify: (draft) => verifyDraft(new DraftEffect(draft, baseline()), scope),
    salvage: (draft, problems) => salvageDraft(draft, problems, baseline(), scope),
    review: { claims: (draft) => claimsOf(new DraftEffect(draft, baseline())), doubt: markInferred },
  };
}
