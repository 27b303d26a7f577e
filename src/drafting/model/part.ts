// Drafts one brief, and sends the draft's problems back until it holds.
import { counted } from '../../core/text.js';
import { readShape } from '../accept.js';
import type { DraftProblem, Task } from '../job.js';
import { describeProblem } from '../rejected.js';
import { withoutItems } from '../verify/items.js';
import { badOutput } from './ask.js';
import { isTooLarge, type Prompt } from './channel.js';
import { countItems, isPatchable, itemsAtFault, withItems } from './items.js';
import { type Faulty, promptFor, readObject } from './prompt.js';
import type { Session } from './session.js';

const REPAIRS = 2;
/** The sound items of a longer answer are not worth writing again. */
const LONG_ANSWER = 6000;

export interface DraftedPart<Draft> {
  /** It passes the task's verifier. */
  draft: Draft;
  /** How many items the answer had, and how many of them hold. */
  written: number;
  accepted: number;
  /** What no repair mended. */
  problems: DraftProblem[];
  /** Unset where the task has no review. */
  isReviewed?: boolean;
}

interface Round<Draft> extends Faulty {
  prompt: Prompt;
  /** Absent where the answer is no draft, even without its malformed items. `unverified` has paths into its `draft`. */
  usable?: DraftedPart<Draft> & { unverified: DraftProblem[] };
}

/**
 * The best of an answer and its repairs, less what still fails. With `start`, the first call is a repair of that.
 * `label` opens each line of progress.
 */
export async function draftPart<Draft>(
  task: Task<Draft>,
  session: Session,
  label: string,
  start?: Faulty,
): Promise<DraftedPart<Draft>> {
  const rounds: Round<Draft>[] = [];
  while (rounds.length <= REPAIRS && rounds.at(-1)?.problems.length !== 0) {
    const last = rounds.at(-1) ?? start;
    if (last) session.report(`${label}sending ${counted(last.problems.length, 'problem')} back for repair.`);
    try {
      rounds.push(await nextRound(task, session, rounds.length, last?.answer ? last : (start ?? last)));
    } catch (error) {
      if (!isTooLarge(error) || !rounds.some(({ usable }) => usable)) throw error;
      session.report(`${label}the repair failed, so an earlier answer is used. ${error.message}`);
      break;
    }
  }
  // A repair can make a draft worse.
  const merit = ({ accepted, problems }: DraftedPart<Draft>) => accepted - problems.length;
  const usable = rounds.flatMap((round) => round.usable ?? []);
  const best = usable.sort((a, b) => merit(a) - merit(b)).at(-1);
  if (!best) {
    for (const [round, { prompt }] of rounds.entries()) session.discard(prompt, round);
    throw badOutput(session, rounds.length, rounds.at(-1)?.problems.map(describeProblem)[0]);
  }
  const { draft, written, accepted, problems, unverified } = best;
  session.report(`${label}${accepted} of ${counted(written, 'item')} accepted.`);
  for (const problem of problems) session.report(`${label}not mended: ${describeProblem(problem)}`);
  return { ...best, draft: unverified.length > 0 ? task.salvage(draft, unverified) : draft };
}

async function nextRound<Draft>(
  task: Task<Draft>,
  session: Session,
  round: number,
  last?: Faulty,
): Promise<Round<Draft>> {
  const { answer: earlier = {}, problems = [] } = last ?? {};
  // The last repair asks for the whole draft, since adding items cannot mend a problem such as too many of them.
  const isPatch = round < REPAIRS && JSON.stringify(earlier).length > LONG_ANSWER && isPatchable(earlier, problems);
  const prompt = promptFor(task, last, isPatch ? 'items' : 'whole');
  const given = readObject(await session.ask(prompt, round));
  return { prompt, ...judge(task, isPatch ? withItems(earlier, itemsAtFault(problems), given ?? {}) : given) };
}

function judge<Draft>(task: Task<Draft>, answer: object | undefined): Omit<Round<Draft>, 'prompt'> {
  if (!answer) return { problems: [{ path: '', message: 'The answer was not a JSON object' }] };
  const { draft: whole, problems: malformed } = readShape(task.schema, answer);
  const draft = whole ?? readShape(task.schema, withoutItems(answer, itemsAtFault(malformed))).draft;
  if (draft === undefined) return { answer, problems: malformed };
  const unverified = task.verify(draft);
  const accepted = countItems(draft) - itemsAtFault(unverified).size;
  const usable = { draft, unverified, written: countItems(answer), accepted, problems: [...malformed, ...unverified] };
  return { answer, problems: whole ? unverified : malformed, usable };
}
