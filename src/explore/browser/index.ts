import { ProofplanError } from '../../core/errors.js';
import { isCheck, type Part, takesElement } from '../../publish/export/playwright/moves.js';
import type { Session } from '../session.js';
import { type Subject, wordsOf } from '../subjects.js';
import { blocked, type Verdict } from '../verdict.js';
import { acceptDraft, type DraftContext, DraftProblem } from './accept.js';
import { briefOf, DRAFT, INSTRUCTIONS } from './brief.js';
import { Exploration } from './exploration.js';
import { readParts, withRecord } from './parts.js';
import { readRecord } from './record.js';
import type { Run } from './run.js';

const MOST_DRAFTS = 6;

/** `hasPassed` says that a script of the case's present words exists. */
export async function inBrowser(subject: Subject, session: Session, hasPassed: boolean): Promise<Verdict> {
  const { asker, options, site } = session;
  const { secrets } = site;
  const read = readParts(subject, secrets);
  const record = readRecord(subject);
  const exploration = new Exploration(subject, session, hasPassed);
  let parts = withRecord(read, record);
  if (!asker && !options.drafts) return exploration.alone(parts);

  const kept = new Map([...record].map(([id, moves]) => [id, moves.filter(isCheck)]));
  const context: DraftContext = { read, kept, words: secrets.named(wordsOf(subject).join('\n')), secrets };
  let run: Run | undefined;
  /** Runs a draft. The verdict has a brief if another draft may get further. */
  const turn = async (draft: unknown): Promise<Verdict> => {
    try {
      if (draft !== undefined) parts = acceptDraft(draft, parts, context);
    } catch (error) {
      if (!(error instanceof DraftProblem)) throw error;
      const message = `The draft was not run. ${error.message}`;
      return { result: 'blocked', message, brief: briefOf(subject, parts, secrets, run, message) };
    }
    run = await exploration.attempt(draft === undefined ? untilFirstPress(parts) : parts, true);
    const { verdict, stoppedAt } = run;
    if (verdict.result === 'fail' || verdict.script) return verdict;
    const isOpen = stoppedAt !== undefined && !stoppedAt.moves;
    return { ...verdict, brief: briefOf(subject, parts, secrets, run, isOpen ? undefined : verdict.message) };
  };

  let verdict = await turn(options.drafts?.[subject.id]);
  if (!asker) return verdict;
  for (let drafts = 0; verdict.brief && drafts < MOST_DRAFTS; drafts++) {
    const query = { instructions: INSTRUCTIONS, data: { brief: verdict.brief }, schema: DRAFT };
    verdict = await turn(await asker.ask(query).catch(unusable));
  }
  return { ...verdict, brief: undefined };
}

/** Nothing is pressed before the drafter has had the chance to make the case's names unique. */
function untilFirstPress(parts: Part[]): Part[] {
  const open = parts.find(({ moves }) => !moves);
  const at = parts.findIndex(({ moves }) => !moves || moves.some(takesElement));
  return open ? [...parts.slice(0, at), open] : parts;
}

/** One answer of the wrong shape is no reason to give up the other cases. */
function unusable(error: unknown): never {
  throw error instanceof ProofplanError && error.code === 'MODEL_BAD_OUTPUT' ? blocked(error.message) : error;
}
