import { cellText } from '../../publish/export/cells.js';
import { testLines } from '../../publish/export/playwright/lines.js';
import { isCheck, movesOf, type Part, takesElement } from '../../publish/export/playwright/moves.js';
import { startingAt } from '../../publish/export/playwright/parts.js';
import { CONTEXT_LABEL } from '../../store/cases/types.js';
import type { Session } from '../session.js';
import { isSignedIn } from '../site.js';
import type { Subject } from '../subjects.js';
import { passed, passedOnce, quoting, REPEAT_ADVICE, SIGNED_IN, type Verdict } from '../verdict.js';
import { mainMove } from './parts.js';
import { writeRecord } from './record.js';
import { type Run, runParts } from './run.js';

/** What the look before the action would show to be untrue. */
const NOT_YET_THERE = /^(?:there is )?no\b.*["“`]/i;

/** The runs of one case, and what they add up to. */
export class Exploration {
  constructor(
    private readonly subject: Subject,
    private readonly session: Session,
    private readonly hasPassed: boolean,
  ) {}

  /** With no drafter, a precondition that is not a step is the user's to set up. */
  async alone(parts: Part[]): Promise<Verdict> {
    const taken = parts.map((part) => (part.kind === 'given' ? { ...part, moves: part.moves ?? [] } : part));
    const open = taken.find(({ moves }) => !moves);
    const advice = ' Pass --model or --agent, or word it with names and values in quotes.';
    if (open && open === taken.find(({ moves }) => moves?.length !== 0)) {
      const message = `“${open.text}” needs a drafter, as it names no element or value for certain.${advice}`;
      return { result: 'blocked', step: open.step, message };
    }
    const assumed = parts.filter(({ kind, moves }) => kind === 'given' && !moves);
    const { verdict, stoppedAt } = await this.attempt(taken, false, assumed);
    return stoppedAt && !stoppedAt.moves ? { ...verdict, message: verdict.message + advice } : verdict;
  }

  /** Runs the parts, and if they pass, runs the script that they make. */
  async attempt(given: Part[], hasDrafter: boolean, assumed: Part[] = []): Promise<Run> {
    const { subject, session } = this;
    const { pathname, search, hash } = session.site.url;
    const parts = startingAt(pathname + search + hash, given);
    const first = await runParts(parts, session, hasDrafter);
    const doubt = this.doubtOf(first, assumed);
    if (doubt) return { ...first, verdict: { ...first.verdict, result: 'blocked', message: doubt } };
    const selectors = selectorsOf(first, subject);
    const keep = ({ parts, reached }: Run) =>
      writeRecord(
        subject,
        parts.filter((part) => reached.has(part) && part.id !== 'start' && !assumed.some(({ id }) => id === part.id)),
      );
    if (first.verdict.result === 'fail' && hasDrafter && !this.hasPassed) keep(first);
    if (first.verdict.result !== 'pass') return { ...first, verdict: { ...first.verdict, selectors } };

    const verdict = { ...passOf(first.parts), selectors };
    const isProven = this.hasPassed && !first.isProvisional && JSON.stringify(first.parts) === JSON.stringify(parts);
    let second = isProven ? first : await runParts(first.parts, session, hasDrafter);
    // What the first run left behind may show only now that a check needs a look of its own.
    if (second.isProvisional && second.verdict.result === 'pass')
      second = await runParts(second.parts, session, hasDrafter);
    if (second.verdict.result === 'pass') {
      keep(second);
      const body = testLines(second.parts, ({ id, text }) => (text ? [`${id}: ${cellText(text)}`] : []));
      return { ...second, verdict: { ...verdict, script: { body } } };
    }
    if (!first.isProvisional) return { ...second, verdict: passedOnce(verdict, second.verdict) };
    const message = `What was seen may have been on that page before, and a second run did not settle it. ${REPEAT_ADVICE} The second run: ${second.verdict.message}`;
    return { ...second, verdict: { result: 'blocked', step: second.verdict.step, message, selectors } };
  }

  /** Why a pass or a failure cannot be trusted. */
  private doubtOf({ verdict, parts, reached }: Run, assumed: Part[]): string | undefined {
    const { site, options } = this.session;
    const tested = parts.filter(({ kind }) => kind !== 'given');
    const hasActed = movesOf(tested.filter((part) => reached.has(part))).some(
      (move) => !isCheck(move) && takesElement(move),
    );
    const isLikely = ({ text }: Part) =>
      SIGNED_IN.test(text) ? isSignedIn(site) || hasActed : NOT_YET_THERE.test(text);
    const unknown = options.reset ? undefined : assumed.find((part) => !isLikely(part));
    const unmet = unknown && `Nothing set up “${unknown.text}”: pass --model, --agent or --reset.`;
    if (verdict.result === 'fail')
      return unmet && !this.hasPassed ? `${unmet} Without it: ${verdict.message}` : undefined;
    if (verdict.result !== 'pass') return undefined;
    const checks = movesOf(tested).filter(isCheck);
    if (checks.length === 0) return 'Nothing was checked, as no expected result has a check.';
    return unmet && checks.every(({ changes, not, stays }) => !changes && (not || stays))
      ? `${unmet} What was seen may hold without it.`
      : undefined;
  }
}

function passOf(parts: Part[]): Verdict {
  const idle = parts.filter(({ text, moves }) => text && moves?.length === 0 && !text.startsWith(CONTEXT_LABEL));
  const texts = (wanted: string) => idle.filter(({ kind }) => kind === wanted).map(({ text }) => text);
  return passed(quoting('Taken as given', texts('given')), texts('result'));
}

function selectorsOf({ reached }: Run, { steps }: Subject): Map<number, string> {
  const pairs = [...reached].flatMap(({ kind, step, moves = [] }): [number, string][] => {
    const selector = mainMove(moves)?.selector ?? 'n/a';
    const written = steps.find(({ number }) => number === step)?.selector;
    return kind === 'step' && step && selector !== written && (selector !== 'n/a' || written === null)
      ? [[step, selector]]
      : [];
  });
  return new Map(pairs);
}
