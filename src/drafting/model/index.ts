import pLimit from 'p-limit';
import { counted } from '../../core/text.js';
import type { Drafted, Job, Split, Task } from '../job.js';
import { describeProblem } from '../rejected.js';
import { isTooLarge } from './channel.js';
import { itemsAtFault } from './items.js';
import type { ModelOptions } from './options.js';
import { type DraftedPart, draftPart } from './part.js';
import { promptFor } from './prompt.js';
import { reviewPart } from './review.js';
import { openSession, type Session } from './session.js';

// A token is three characters at worst, and the answer needs two fifths of the context.
const BRIEF_CHARACTERS_PER_TOKEN = 1.8;
// Briefs that shrink less than this are not worth another try.
const LEAST_SHRINK = 0.9;

/** A draft that passes the job's verifier, by the model or agent that the options name. It writes only its cache. */
export async function draftWithModel<Draft>(
  job: Job<Draft, unknown>,
  options: ModelOptions,
): Promise<Drafted<Draft> | undefined> {
  const session = await openSession(options);
  if (!session) return undefined;
  try {
    return await draftSplit(job, divide(job, session.channel.contextSize * BRIEF_CHARACTERS_PER_TOKEN), session);
  } finally {
    await session.close();
  }
}

function divide<Draft>(job: Job<Draft, unknown>, maxCharacters: number): Split<Draft> {
  return job.split?.(Math.floor(maxCharacters)) ?? { parts: [job], join: ([draft]) => draft as Draft };
}

async function draftSplit<Draft>(
  job: Job<Draft, unknown>,
  split: Split<Draft>,
  session: Session,
): Promise<Drafted<Draft>> {
  const { name } = session.channel;
  const { parts } = split;
  if (parts.length === 0) session.report(`Nothing is new for ${name} to draft.`);
  else session.report(`Drafting with ${name}${parts.length > 1 ? `, in ${parts.length} parts` : ''}.`);
  try {
    const drafted = await draftParts(parts, session);
    const reviews = drafted.flatMap(({ isReviewed }) => isReviewed ?? []);
    const isReviewed = reviews.length > 0 ? reviews.every(Boolean) : undefined;
    return { draft: joinParts(job, split, drafted, session), drafter: name, isReviewed };
  } catch (error) {
    if (!isTooLarge(error)) throw error;
    const largest = largestBrief(split);
    const smaller = divide(job, largest / 2);
    if (largestBrief(smaller) > largest * LEAST_SHRINK) throw error;
    session.report(`${error.message} Dividing the work again.`);
    return draftSplit(job, smaller, session);
  }
}

/** After a failure no part starts. Those under way are paid for, so they finish and are cached. */
async function draftParts<Draft>(parts: Task<Draft>[], session: Session): Promise<DraftedPart<Draft>[]> {
  const drafted: DraftedPart<Draft>[] = [];
  const failures: unknown[] = [];
  await pLimit(session.channel.concurrency).map(parts, async (part, index) => {
    if (failures.length > 0) return;
    const label = parts.length > 1 ? `Part ${index + 1} of ${parts.length}: ` : 'Draft: ';
    try {
      drafted[index] = await reviewPart(part, await draftPart(part, session, label), session, label);
    } catch (error) {
      failures.push(error);
    }
  });
  if (failures.length > 0) throw failures[0];
  return drafted;
}

// Parts that each hold may still repeat one another.
function joinParts<Draft>(job: Task<Draft>, split: Split<Draft>, parts: DraftedPart<Draft>[], session: Session): Draft {
  const joined = split.join(parts.map((part) => part.draft));
  const problems = job.verify(joined);
  for (const problem of problems) session.report(`Joined parts: not mended: ${describeProblem(problem)}`);
  const written = parts.reduce((sum, part) => sum + part.written, 0);
  const accepted = Math.max(0, parts.reduce((sum, part) => sum + part.accepted, 0) - itemsAtFault(problems).size);
  if (parts.length > 1) session.report(`In all: ${accepted} of ${counted(written, 'item')} accepted.`);
  if (accepted < written) {
    session.report(`Dropped ${counted(written - accepted, 'item')}. Built-in ones stand in where needed, marked so.`);
  } else if (parts.some((part) => part.problems.length > 0)) {
    session.report(`Built-in items stand in for what ${session.channel.name} left out, marked so.`);
  }
  return problems.length > 0 ? job.salvage(joined, problems) : joined;
}

function largestBrief<Draft>({ parts }: Split<Draft>): number {
  const sizes = parts.map((part) => promptFor(part)).map(({ system, user }) => system.length + user.length);
  return Math.max(...sizes);
}
