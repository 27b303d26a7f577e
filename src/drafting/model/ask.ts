import { ProofplanError } from '../../core/errors.js';
import { readShape } from '../accept.js';
import { describeProblem } from '../rejected.js';
import type { Tokens } from './channel.js';
import type { ModelOptions } from './options.js';
import { promptOf, type Query, readObject } from './prompt.js';
import { openSession, type Session } from './session.js';

const TRIES = 2;

/** A model or agent that answers queries, each on its own. Nothing is cached. */
export interface Asker {
  name: string;
  /** The cost so far. */
  used: Readonly<Tokens>;
  ask<Answer>(query: Query<Answer>): Promise<Answer>;
  /** Reports the cost through `onProgress`. */
  close(): Promise<void>;
}

/** None if the options name neither a model nor an agent. */
export async function openAsker(options: ModelOptions): Promise<Asker | undefined> {
  const session = await openSession(options);
  return (
    session && {
      name: session.channel.name,
      used: session.used,
      ask: (query) => askFor(query, session, { isCached: false }),
      close: () => session.close(),
    }
  );
}

/** An answer that fits the query's schema. One that does not goes back once, with its problems. */
export async function askFor<Answer>(
  query: Query<Answer>,
  session: Session,
  { isCached = true } = {},
): Promise<Answer> {
  let prompt = promptOf(query, 'Give your answer.');
  for (let round = 0; ; round++) {
    const answer = readObject(await (isCached ? session.ask(prompt, round) : session.askAnew(prompt)));
    const { draft, problems } = readShape(query.schema, answer);
    if (draft !== undefined) return draft;
    session.discard(prompt, round);
    if (round + 1 === TRIES) throw badOutput(session, TRIES, answer && problems.map(describeProblem)[0]);
    prompt = promptOf({ ...query, data: { ...query.data, answer, problems } }, 'Give your whole answer again, mended.');
  }
}

export function badOutput({ channel }: Session, tries: number, fault = 'it was not a JSON object'): ProofplanError {
  return new ProofplanError(
    'MODEL_BAD_OUTPUT',
    `${channel.name} gave no answer of the right shape in ${tries} tries (${fault}).`,
    "Choose a stronger model. An agent's command must read the prompt from standard input, and print only the answer.",
  );
}
