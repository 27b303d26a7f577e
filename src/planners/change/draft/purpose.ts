import { listedFirst } from '../../../core/lists.js';
import { capitalise, oneLine } from '../../../core/text.js';
import { sharedTerms, terms } from '../../../language/terms.js';
import { unique } from '../trace/identifiers.js';
import type { ChangeEvidence } from '../types.js';
import { quote } from './wording.js';

const NEEDED_FIRST = /\b(?:sign(?:ed)? in|log(?:ged)? ?in|accounts?|https?:\/\/|localhost)/i;
const TAGS = /^(?:\[\w+\] ?|[a-z]+(?:\([^)]*\))?!?: )| ?\(#\d+\)|\.$/g;
/** A line such as `Signed-off-by: …`, or a rule of dashes. */
const TRAILER = /^\w+(?:-\w+)+: .*|^-{3,}$/gm;
const MAX_HEADLINE = 120;
const MAX_BODY = 600;
const MAX_CONTEXT_LINES = 3;
const MAX_SUBJECTS = 4;

/** What the author says the change is for: the intent, else the commits' subjects. */
export function subjectsOf({ intent, commits }: ChangeEvidence): string[] {
  return unique(intent ? [intent] : commits.map(({ message }) => message.split('\n', 1).join())).map(oneLine);
}

/** The one thing that the author says of the change, without a prefix such as `fix(api):` or a pull request's number. */
export function headlineOf(evidence: ChangeEvidence): string | undefined {
  const [subject = '', second] = subjectsOf(evidence);
  const words = subject.length <= MAX_HEADLINE ? subject.replace(TAGS, '') : '';
  return !second && terms(words).size > 1 ? capitalise(words) : undefined;
}

export function purposeOf(evidence: ChangeEvidence): string[] {
  const subjects = subjectsOf(evidence).map(quote);
  const source = evidence.commits.length === 1 ? 'The commit says' : 'The commits say';
  return subjects.length > 0
    ? [`${evidence.intent ? 'The intent is' : source} ${listedFirst(subjects, MAX_SUBJECTS)}.`]
    : [];
}

/** What the message of a lone commit says below its subject. */
export function commitBody({ commits: [only, second] }: ChangeEvidence): string[] {
  const body = only && !second ? oneLine(only.message.replace(/.*/, '').replace(TRAILER, '')) : '';
  const shown = body.length > MAX_BODY ? `${body.slice(0, body.lastIndexOf(' ', MAX_BODY))} …` : body;
  return body.includes(' ') ? [`The commit's message goes on: ${quote(shown)}`] : [];
}

/** The outcome of a step that runs code whose meaning only its author knows. New code has no earlier result to compare. */
export function intendedOutcome(evidence: ChangeEvidence, isNew = false): string {
  const headline = headlineOf(evidence);
  // A subject may name the fault as well as the cure, so it only names the change.
  const change = headline ? `the change ${quote(headline)}` : 'this change';
  return `${isNew ? 'The result' : 'Any difference between the two'} is one that the author meant by ${change}.`;
}

/** The lines of the app context that say how to get in, or that share most words with a scenario. */
export function contextFor({ appContext = '' }: ChangeEvidence, scenario: string): string[] {
  const wanted = terms(scenario);
  return appContext
    .split(/\n|(?<=[.!?])\s+(?=\p{Lu})/u)
    .filter((line) => !line.startsWith('#'))
    .map((line) => oneLine(line).replace(/^(?:[-*]|\d+\.) /, ''))
    .map((line) => ({ line, score: sharedTerms(terms(line), wanted).length + Number(NEEDED_FIRST.test(line)) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_CONTEXT_LINES)
    .map(({ line }) => `From the app context: ${line}`);
}
