// The only two changes that are made to an author's clause. Where either is not certain, the clause stays as it is.
import { capitalise } from '../core/text.js';
import { masked, splitOutside, wordsOutside } from '../language/masked.js';
import { isPerson } from '../language/people.js';
import { STOP_WORDS } from '../language/stop-words.js';
import {
  actionOfGerund,
  actionOfThirdPerson,
  isAction,
  isAuxiliary,
  isVerb,
  mayBeFinite,
  thirdPerson,
} from '../language/verbs.js';

type BaseOf = (word: string) => string | undefined;

const SHOUTED = /\b(?:THE|THEN|AND(?= [a-z]| SHALL| THE)|SHALL(?: NOT)?|MUST(?: NOT)?|SHOULD(?: NOT)?|MAY)\b/g;
const OWN_PRONOUN = /\b(?:they|their|them|themselves|he|his|she|her|I|my|me|myself)\b/i;
const RANK = /^ with(?:out)? (?:[\w-]+ ){1,3}(?:role|permissions?|rights|privileges|access)\b/;
const STATE =
  /^there (?:is|are)\b|^(?:[\w'’-]+ ){1,5}(?:is|are|has|have) (?!(?:\w+ )?(?:\w+(?:ed|en)|sent|made|set|run|shown)\b)/i;
const DUTY = /^(?<subject>(?:[\w-]+ ){1,4}?)(?:shall|must) (?<not>not )?(?<predicate>[a-z].*)$/;
const VERB =
  /^(?<adverb>(?:also|always|never|still|first|then|(?!(?:app|rep|supp|comp|re|multip|tal)ly)[a-z]+ly) )?(?<verb>[a-z]+)(?= |$)/;
const NO_SINGULAR = /(?:s|[dD]ata|children|people|staff|criteria|media)$/;
/** After "and", what opens like this is no second verb. */
const NO_VERB = /^(?:(?:the|an?|its|their|all|any|no) |[A-Z\d_]|[a-z]+(?:[^sua]s|[^e]ed|tion|ment)\b)/;

/** The clause less its closing mark. EARS writes keywords in capitals, which mean nothing outside the sentence. */
export function asPhrase(clause: string): string {
  const text = clause.trim().replace(/(?<!\.|etc)[.,;]$/, '');
  const blanked = masked(text);
  return text
    .replace(SHOUTED, (word, at: number) => (blanked[at] === '_' ? word : word.toLowerCase()))
    .replace(/^(?:The|An?) (?!is |and |or |has )/, (article) => article.toLowerCase());
}

export function asLine(clause: string): string {
  return capitalise(asPhrase(clause));
}

/** "The user clicks Save" becomes "Click Save", and "an admin opens the log" "As an admin, open the log". */
export function asCommand(clause: string): string | undefined {
  const { role, words, baseOf } = actorOf(asPhrase(clause)) ?? {};
  if (!words || !baseOf) return undefined;
  const actions = splitOutside(words, /,? and (?:then )?/gi).map((action) => {
    const [word = '', ...rest] = action.split(' ');
    const verb = baseOf(word);
    const object = masked(rest.join(' '));
    const isSure =
      // In "user requests exceed the quota" and "the admin reviews page loads", the verb comes later.
      !isVerb(rest[0] ?? '') &&
      !(rest.length > 1 && !/^(?:the|an?|to|all) /.test(object) && mayBeFinite(rest.at(-1) ?? '')) &&
      !OWN_PRONOUN.test(object) &&
      !/[,;]|\b(?:or|but|then|while|when)\b/i.test(object) &&
      !wordsOutside(object.replace(/\b(?:that|which|who|whose|where) .*/, '')).some(isAuxiliary);
    return verb && isSure ? [verb, ...rest].join(' ') : undefined;
  });
  return actions.includes(undefined) ? undefined : capitalise(`${role ? `as ${role}, ` : ''}${actions.join(' and ')}`);
}

/** `role` is absent for whoever runs the test. */
function actorOf(text: string): { role?: string; words: string; baseOf: BaseOf } | undefined {
  const [first = '', second = ''] = masked(text).split(' ');
  if (/^(?:I|you|they|users)$/i.test(first))
    return { words: text.slice(first.length + 1), baseOf: (word) => (isAction(word) ? word : undefined) };
  // "Uploading fails" and "opening the file fails" have the gerund as their subject.
  if (actionOfGerund(first))
    return /^(?:the|an?|to|on|in|with|for|_+)$/.test(second) && !/ (?:fails|would|\w+s)$/.test(masked(text))
      ? { words: text, baseOf: actionOfGerund }
      : undefined;
  const words = text.split(' ', 4);
  const head = words.findIndex((word, at) => isPerson(word) && !isPerson(words[at + 1] ?? ''));
  const names = words.slice(/^(?:the|an?)$/.test(first) ? 1 : 0, head + 1);
  if (head === -1 || names.some((word) => STOP_WORDS.has(word.toLowerCase()) || /s$/.test(word))) return undefined;
  const subject = words.slice(0, head + 1).join(' ');
  const rank = RANK.exec(masked(text).slice(subject.length))?.[0].length ?? 0;
  const role = text.slice(0, subject.length + rank);
  const isAnyone = /^user$/i.test(names.join(' ')) && rank === 0;
  return { ...(!isAnyone && { role }), words: text.slice(role.length + 1), baseOf: actionOfThirdPerson };
}

/** Whether a person does something in the clause, also where its verb is not one that can be made a command. */
export function isPersonsAction(clause: string): boolean {
  const phrase = asPhrase(clause);
  const { words = '', baseOf } = actorOf(phrase) ?? {};
  const [verb = '', next = '', ...rest] = words.replace(/^[a-z]+ly (?=[a-z]+s\b)/, '').split(' ');
  if (/^(?:with|without|who)$/.test(verb)) return rest.some(actionOfThirdPerson);
  const isVerbForm = baseOf?.(verb) !== undefined || (/^[a-z-]+[^su]s$/.test(verb) && !isAuxiliary(verb));
  // In "user sessions expire" and "the admin pages are shown", the verb comes later. After "a", no plural can stand.
  return isVerbForm && (/^an? /.test(phrase) || (!isVerb(next) && !mayBeFinite(next)));
}

export function asSituation(clause: string): string {
  return asCommand(clause) ?? (isPersonsAction(clause) ? asLine(clause) : `Set up this situation: ${asPhrase(clause)}`);
}

/** The trigger of a sentence. Where no person acts in it, the tester must bring it about. */
export function asEvent(clause: string): string {
  const isEvent = !STATE.test(masked(clause)) && !asCommand(clause) && !isPersonsAction(clause);
  return isEvent ? `Make this happen: ${asPhrase(clause)}` : asSituation(clause);
}

/** A step that the author wrote as one. An event that is nobody's action stays a statement of what happens. */
export function asStep(clause: string): string {
  return STATE.test(masked(clause)) ? asSituation(clause) : (asCommand(clause) ?? asLine(clause));
}

/** "The system shall save it" becomes "the system saves it", where the subject is singular and has one verb. */
export function withoutShall(clause: string): string {
  const phrase = asPhrase(clause);
  const { subject = '', not, predicate = '' } = DUTY.exec(phrase)?.groups ?? {};
  const [article, ...name] = subject.trim().split(' ');
  const isSingular =
    /^(?:system|it) $/i.test(subject) ||
    (article === 'the' && name.every((word) => !NO_SINGULAR.test(word) && !STOP_WORDS.has(word)));
  const [first = '', ...others] = splitOutside(predicate, /(?<= and )/g);
  const verb = not ? denied(first) : inflected(first);
  const isPlain =
    others.every((part) => NO_VERB.test(masked(part))) &&
    !/[;,]|\b(?:or|but|then|than|shall|must)\b/i.test(masked(predicate));
  return isSingular && isPlain && verb ? subject + verb + others.join('') : phrase;
}

function inflected(predicate: string): string | undefined {
  const { 0: opening = '', groups } = VERB.exec(predicate) ?? {};
  const { adverb = '', verb = '' } = groups ?? {};
  // "Rollback" and "login" are two words once they take an ending.
  if (!verb || /(?:back|out|[^aeo]in|[^o]up)$/.test(verb) || (STOP_WORDS.has(verb) && !/^(?:be|have|do)$/.test(verb)))
    return undefined;
  const rest = predicate.slice(opening.length);
  return verb === 'be' ? `is ${adverb}${rest.trimStart()}` : `${adverb}${thirdPerson(verb)}${rest}`;
}

function denied(predicate: string): string | undefined {
  if (!/^(?:\w+ )?be /.test(predicate)) return `does not ${predicate}`;
  return predicate.startsWith('be ') ? `is not ${predicate.slice(3)}` : undefined;
}

export function asResult(clause: string): string {
  return capitalise(withoutShall(clause));
}
