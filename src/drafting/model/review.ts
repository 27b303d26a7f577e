import { z } from 'zod';
import { ProofplanError } from '../../core/errors.js';
import { counted, oneLine } from '../../core/text.js';
import type { Claim, DraftProblem, Task } from '../job.js';
import { askFor } from './ask.js';
import { countItems } from './items.js';
import { type DraftedPart, draftPart } from './part.js';
import type { Session } from './session.js';

const CLAIMS = `You review the expected results of a test plan that someone else wrote. Each claim in <claims> has a \
situation, a result, and the quotes from the specification that are said to give that result. Judge each claim by its \
own quotes alone, not by what such a product usually does. Work out what the quotes say happens in that situation, and \
only then compare the result. Mind negations, who may do what, the order of events, and which side of a limit a value is on.
- "stated": the quotes give this result, in other words or by plain arithmetic.
- "contradicted": the quotes give another result.
- "not-stated": the result may be sensible, but the quotes do not give it.
Give a verdict for every claim.`;

const GAPS = `You review a test plan that someone else drafted. <evidence> has the sources, and the cases that stand \
already. <plan> has what the drafter added. Name what neither tests, and a QA lead would not ship without: a stated \
behaviour, the refusal that a rule implies, a limit, a failure, or two rules that meet. Name at most 8, the most \
costly first. Leave out rewordings, matters of taste, and whatever the sources put out of scope. If the plan misses \
nothing that matters, give an empty list.`;

const gapsSchema = z.object({
  missing: z.array(
    z.object({
      test: z.string().describe('The situation to test, in one sentence.'),
      quote: z.string().default('').describe("The sources' words that call for it."),
    }),
  ),
});

const verdictSchema = z.object({
  id: z.number(),
  reason: z.string().default('').describe('What the quotes say happens in this situation, in one short sentence.'),
  verdict: z.enum(['stated', 'contradicted', 'not-stated']),
});
type Verdict = z.infer<typeof verdictSchema>;

const MENDS = {
  contradicted: 'Its quotes give another result. Correct it, or cite the passage that gives yours.',
  'not-stated': 'Its quotes do not give it. Cite the passage that does, or mark it inferred.',
};

const MOST_GAPS = 8;
const MOST_CLAIMS_A_CALL = 60;
const TOKENS_A_CLAIM = 400;

/**
 * A second pass over a verified draft. What it doubts or misses goes back for repair once. After that, a result that
 * the quotes do not give is marked inferred, and one that they contradict costs its item. A draft is worth having
 * without a review, so no failure here loses the draft.
 */
export async function reviewPart<Draft>(
  task: Task<Draft>,
  part: DraftedPart<Draft>,
  session: Session,
  label: string,
): Promise<DraftedPart<Draft>> {
  const { review } = task;
  if (!review) return part;
  const verdicts = new Map<string, Verdict>();
  let isReviewed = true;
  const passOver = (error: unknown): [] => {
    if (!(error instanceof ProofplanError)) throw error;
    session.report(`${label}not reviewed. ${error.message}`);
    isReviewed = false;
    return [];
  };

  const first = review.claims(part.draft);
  const stated = first.filter(({ isInferred }) => !isInferred);
  session.report(`${label}reviewing ${counted(stated.length, 'stated result')}, and what is missing.`);
  await judge(stated, verdicts, session).catch(passOver);
  const gaps = isReviewed ? await gapsIn(task, part.draft, session).catch(passOver) : [];
  const problems = [...doubts(stated, verdicts), ...gaps].map(({ path, message }) => ({ path, message }));
  if (problems.length === 0) return { ...part, isReviewed };

  const draft = await repaired(task, part.draft, problems, session, label);
  // A repair must not save a contradicted result by calling it inferred, so what it has marked so is judged too.
  const assumed = new Set(first.filter(({ isInferred }) => isInferred).map(wordsOf));
  const claims = review.claims(draft).filter((claim) => !claim.isInferred || !assumed.has(wordsOf(claim)));
  await judge(claims, verdicts, session).catch(passOver);
  const left = doubts(claims, verdicts);
  for (const { result, isContradicted } of left)
    session.report(
      `${label}${isContradicted ? 'contradicted, so its case is dropped' : 'marked inferred'}: "${result}"`,
    );
  const marked = review.doubt(
    draft,
    left.map(({ path }) => path),
  );
  const contradicted = left.filter(({ isContradicted }) => isContradicted);
  return { ...part, draft: contradicted.length > 0 ? task.salvage(marked, contradicted) : marked, isReviewed };
}

/** Adds the verdicts that are missing. They are kept by a claim's words, so after a repair only changed ones are asked for. */
async function judge(all: Claim[], known: Map<string, Verdict>, session: Session): Promise<void> {
  const waiting = all.filter((claim) => !known.has(wordsOf(claim)));
  const size = Math.min(MOST_CLAIMS_A_CALL, Math.ceil(session.channel.contextSize / TOKENS_A_CLAIM));
  while (waiting.length > 0) {
    const batch = waiting.splice(0, size);
    const claims = batch.map(({ situation, result, quotes }, index) => ({ id: index + 1, situation, quotes, result }));
    const isWhole = (given: Verdict[]) => claims.every((claim) => given.some(({ id }) => id === claim.id));
    const schema = z.object({ verdicts: z.array(verdictSchema).refine(isWhole, 'Some claims have no verdict') });
    const { verdicts } = await askFor({ instructions: CLAIMS, data: { claims }, schema }, session);
    for (const verdict of verdicts) {
      const claim = batch[verdict.id - 1];
      if (claim) known.set(wordsOf(claim), verdict);
    }
  }
}

function doubts(claims: Claim[], verdicts: Map<string, Verdict>) {
  return claims.flatMap((claim) => {
    const { path, result, isInferred } = claim;
    const { verdict = 'stated', reason = '' } = verdicts.get(wordsOf(claim)) ?? {};
    if (verdict === 'stated' || (verdict === 'not-stated' && isInferred)) return [];
    const message = oneLine(`A reviewer doubts "${result}". ${reason} ${MENDS[verdict]}`);
    return { path, message, result, isContradicted: verdict === 'contradicted' };
  });
}

function wordsOf({ situation, result, quotes }: Claim): string {
  return JSON.stringify([situation, result, quotes]);
}

async function gapsIn<Draft>(task: Task<Draft>, plan: Draft, session: Session): Promise<DraftProblem[]> {
  const data = { evidence: task.evidence(), plan };
  const { missing } = await askFor({ instructions: GAPS, data, schema: gapsSchema }, session);
  return missing.slice(0, MOST_GAPS).map(({ test, quote }) => ({
    path: '',
    message: oneLine(
      `A reviewer misses a test: ${test} ${quote && `("${quote}")`} Add it, if the sources call for it.`,
    ),
  }));
}

/** The draft stays as it is if the repair cannot be used, or would lose some of its items. */
async function repaired<Draft>(
  task: Task<Draft>,
  draft: Draft,
  problems: DraftProblem[],
  session: Session,
  label: string,
): Promise<Draft> {
  try {
    const { draft: mended } = await draftPart(task, session, label, { answer: draft as object, problems });
    if (countItems(mended) >= countItems(draft)) return mended;
    session.report(`${label}the repair lost items, so the earlier draft is used.`);
  } catch (error) {
    if (!(error instanceof ProofplanError)) throw error;
    session.report(`${label}the repair failed, so the earlier draft is used. ${error.message}`);
  }
  return draft;
}
