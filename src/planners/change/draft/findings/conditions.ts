import { listed } from '../../../../core/text.js';
import { compact, without } from '../../trace/identifiers.js';
import { labelsIn } from '../../trace/labels.js';
import type { Clause, Condition, Place, Target, Trace } from '../../trace/types.js';
import type { Finding, Visit } from '../visits.js';
import { excerpt, inferredStep, quote, targetName, useAt } from '../wording.js';
import { type Case, holding, limitCases, movedBounds } from './limits.js';

type Told = Omit<Finding, 'sites'>;

/** Go passes on a failure that a tester cannot bring about from its condition alone. */
const PASSES_ERROR = /^(?:.*; )?\w*[eE]rr [!=]= nil$/;

/** Limits and checks that are new, different or gone. */
export function changedConditions({ site, place }: Visit, trace: Trace): Finding[] {
  const lost = new Set(site.old.conditions.filter(isTriable));
  const gained = site.now.conditions.filter(isTriable).flatMap((now) => {
    const old = [...lost].find((one) => isSameCheck(one, now) || movedBounds(one, now).length > 0);
    if (old) lost.delete(old);
    return tried(old, now, site, place, trace);
  });
  const ofConstants = site.constantUses.flatMap((use) => {
    const own = use.places.find(({ name }) => name === place?.name) ?? use.places[0];
    return tried(use.old, use.now, use, own, trace);
  });
  const gone = site.status === 'changed' ? [...lost].flatMap((old) => lostCheck(old, site, place, trace)) : [];
  return [...ofConstants, ...gone, ...gained].map((finding) => ({ ...finding, sites: [site] }));
}

export function isTriable({ text, refusal }: Condition): boolean {
  const status = refusal?.status ?? 0;
  return status < 500 && (!PASSES_ERROR.test(text) || (status >= 400 && text.includes(';')));
}

function isSameText(old: Condition, now: Condition): boolean {
  return compact(old.text) === compact(now.text);
}

function isSameCheck(old: Condition, now: Condition): boolean {
  if (!old.refusal || !now.refusal) return false;
  return isSameText(old, now) || compact(old.refusal.exit) === compact(now.refusal.exit);
}

/** A step's case is one at the condition itself, since earlier code may keep a run from coming to it. */
function tried(
  old: Condition | undefined,
  now: Condition,
  target: Target,
  place: Place | undefined,
  trace: Trace,
): Told[] {
  const bounds = old || now.body ? movedBounds(old, now) : [];
  if (bounds.length === 0 && !now.refusal) return [];
  // A message that has moved into a variable may be the same one.
  if (old && bounds.length === 0 && isSameText(old, now) && !(answerOf(old, trace) && answerOf(now, trace))) return [];
  const owner = targetName(target);
  const noun = now.refusal ? 'check' : 'condition';
  const steps = (bounds.length > 0 ? limitCases(bounds, now) : checkCases(old, now)).map(({ facts, holdsIn }) => {
    const [holds = false, held] = [holdsIn(now), old && holdsIn(old)];
    const isDifferent = held !== holds || (holds && answerOf(old, trace) !== answerOf(now, trace));
    return {
      action: `${useAt([target], place)} so that ${listed(facts)} at the ${noun} in ${owner}.`,
      outcome: effectOf(now, holds, false, trace),
      inferred: false,
      before: old && held !== undefined && isDifferent ? effectOf(old, held, true, trace) : null,
    };
  });
  const subject = bounds[0] ? `limit on ${excerpt(bounds[0].subject)}` : 'check';
  const isReworded = old && !isSameText(old, now);
  const why = isReworded ? `had ${excerpt(old.text)}, and now has` : `has the ${noun}`;
  return [
    {
      title: `${old ? 'A changed' : 'A'} ${subject} in ${owner}`,
      priority: old || now.refusal ? 'P1' : 'P2',
      why: `${owner} ${why} ${excerpt(now.text)}.`,
      steps,
      target,
      place,
    },
  ];
}

/** Where one condition is the other with one more clause, the case in which that clause alone decides. Else both ways. */
function checkCases(old: Condition | undefined, now: Condition): Case[] {
  const whole = (holds: boolean): Case => ({
    facts: [holding(now.text, holds)],
    holdsIn: (condition) => (isSameText(condition, now) ? holds : undefined),
  });
  if (!old || isSameText(old, now)) return [whole(true)];
  const keyOf = ({ text }: Clause) => compact(text);
  const [short, long] = old.clauses.length < now.clauses.length ? [old, now] : [now, old];
  const [extra, second] = without(long.clauses, short.clauses, keyOf);
  const isAlike = short.negated === long.negated && (short.clauses.length === 1 || short.joint === long.joint);
  if (!extra || second || !isAlike || without(short.clauses, long.clauses, keyOf).length > 0)
    return [whole(true), whole(false)];
  const neutral = long.joint === 'and';
  const facts = long.clauses.map((clause) => holding(clause.text, (clause === extra) !== neutral));
  return [{ facts, holdsIn: (condition) => ((condition === long) !== neutral) !== condition.negated }];
}

/** Other code may now refuse the same case, so the outcome is only what a tester would hope for. */
function lostCheck(old: Condition, target: Target, place: Place | undefined, trace: Trace): Told[] {
  const remains = (text?: string) => text && trace.sites.some(({ now }) => compact(now.text).includes(compact(text)));
  if (!old.refusal || remains(old.text) || remains(old.refusal.message)) return [];
  const owner = targetName(target);
  const refused = limitCases(movedBounds(old, undefined), old).filter(({ holdsIn }) => holdsIn(old));
  const steps = (refused.length > 0 ? refused : checkCases(undefined, old)).map(({ facts }) =>
    inferredStep(
      `${useAt([target], place)} with a case in which, on the base version, ${listed(facts)} in ${owner}.`,
      'It is still refused, unless the author meant to allow it.',
      effectOf(old, true, true, trace),
    ),
  );
  const priority = old.refusal.status === 401 || old.refusal.status === 403 ? 'P0' : 'P1';
  return [{ title: `${owner} no longer has the condition ${excerpt(old.text)}`, priority, steps, place }];
}

/** What one condition does when a run comes to it. Other code may still refuse, catch or hide. */
function effectOf(condition: Condition, holds: boolean, isPast: boolean, trace: Trace): string {
  const say = (now: string, past: string) => (isPast ? past : now);
  const body = condition.refusal?.exit ?? condition.body;
  const answer = answerOf(condition, trace);
  // Without a status, it is not known that a user ever sees the error.
  const reader = isPast || condition.refusal?.status ? '' : ' The calling code may show that error, or only log it.';
  if (answer && holds) return `The check ${say('refuses', 'refused')} it, with ${answer}.${reader}`;
  if (answer) return `It ${say('passes', 'passed')} the check that ${say('refuses', 'refused')} others with ${answer}.`;
  if (!body) return `${excerpt(condition.text)} ${say('is', 'was')} ${holds}.`;
  const [label] = labelsIn(body, trace.labels);
  const text = label ? `, which has the text ${quote(label)}` : '';
  return `The code ${holds ? say('runs', 'ran') : say('skips', 'skipped')} ${excerpt(body)}${text}.`;
}

/** Empty where neither a status nor a message is known. A single word may be a key or a code, so it counts only once translated. Text that is filled in or joined to more is not the message. */
function answerOf(condition: Condition | undefined, { labels }: Trace): string {
  const { status, message = '' } = condition?.refusal ?? {};
  const text = labels.get(message) ?? (message.trim().includes(' ') && !/[{%]|^\s|\s$/.test(message) ? message : '');
  if (status) return `status ${status}${text && ` and ${quote(text)}`}`;
  return text && `the error ${quote(text)}`;
}
