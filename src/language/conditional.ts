// Cuts a sentence into its condition and its outcome, where keywords and punctuation leave one way to do so.
import { masked, splitOutside, wordsOutside } from './masked.js';
import { STOP_WORDS } from './stop-words.js';
import { isAuxiliary, mayBeFinite } from './verbs.js';

export interface Premise {
  /** In lower case, such as `when`, `while`, `unless` or `only if`. */
  keyword: string;
  text: string;
}

export interface Conditional {
  premises: Premise[];
  outcome: string;
  /** What follows an "otherwise" or an "else". */
  otherwise?: string;
}

const KEYWORDS = 'whenever|when|if|while|where|once|after|as soon as|unless';
const OPENING = new RegExp(`^(${KEYWORDS}) `, 'i');
const NEXT_PREMISE = new RegExp(`(?:,? and |, )(?=(?:${KEYWORDS}) )`, 'gi');
const NEXT_CAPITAL_PREMISE = / (?=(?:WHEN|IF|WHILE|WHERE) )/g;
const MODAL = / (?:shall|must|should|will|may)\b/i;
const OBLIGATION = / (?:shall|must|should|will)\b/i;
const OTHERWISE = /[,;] (?:[Oo]therwise|[Ee]lse),? | (?:OTHERWISE|ELSE),? /g;
const TRAILING = /,? (only (?:if|when|while)|unless|whenever|when|if|while) /i;
const ANY_CONDITION = /\b(?:when|whenever|if|unless|while|otherwise|else|except)\b/i;
const LONGEST_SENTENCE = 1000;
const LONGEST_SUBJECT = 8;

export function splitConditional(sentence: string): Conditional | undefined {
  if (sentence.length > LONGEST_SENTENCE) return undefined;
  const text = sentence.replace(/[.;,]$/, '');
  if (/[:?]$/.test(text)) return undefined;
  return OPENING.test(text) ? leading(text) : trailing(text);
}

function leading(text: string): Conditional | undefined {
  const cut = boundaryOf(masked(text));
  if (!cut) return undefined;
  const premises = splitOutside(text.slice(0, cut.start), NEXT_PREMISE)
    .flatMap((piece) => splitOutside(piece, NEXT_CAPITAL_PREMISE))
    .map((piece) => {
      const [opening = '', keyword = ''] = OPENING.exec(piece) ?? [];
      return { keyword: keyword.toLowerCase(), text: piece.slice(opening.length).replace(/,$/, '') };
    });
  const [outcome = '', otherwise, more] = splitOutside(text.slice(cut.end), OTHERWISE).map((piece) => piece.trim());
  if (!outcome || more !== undefined || premises.some((premise) => !premise.text)) return undefined;
  // Premises are taken to hold together, which those of "when A, or when B" need not.
  if (premises.some((premise) => /\b(?:or|but)$/i.test(masked(premise.text)))) return undefined;
  // "If A, B; if C, D" is two rules, and D does not follow from A.
  if (/; (?:but |and )?(?:if|when|unless) |, (?:but|and) (?:if|when) /i.test(masked(outcome))) return undefined;
  if (otherwise === undefined) return { premises, outcome };
  return ANY_CONDITION.test(masked(`${outcome} ${otherwise}`)) ? undefined : { premises, outcome, otherwise };
}

interface Cut {
  start: number;
  end: number;
}

function cutAt(match: RegExpExecArray | null | undefined): Cut | undefined {
  return match ? { start: match.index, end: match.index + match[0].length } : undefined;
}

function boundaryOf(text: string): Cut | undefined {
  const capital = cutAt(/(?:,? |， ?)THEN,? /.exec(text));
  if (capital) return capital;
  const modal = MODAL.exec(text)?.index;
  const head = text.slice(0, modal);
  if (head.includes(';')) return modal === undefined ? boundaryOf(head.slice(0, head.indexOf(';'))) : undefined;
  const joints = [...head.matchAll(/,? (?<!and )then,? |[,:] | (?:→|->|=>) /g)];
  if (modal === undefined) return firstJoint(text, joints);
  const named = cutAt(/(?:,? |， ?)(?=THE [^,]+$)|(?<!,|then) (?=the (?:system|application|app)$)/.exec(head));
  const last = joints.at(-1);
  const cut = named ?? cutAt(last);
  if (!cut) return undefined;
  // What stands before the modal must be its subject alone, and the commas before that must belong to the condition.
  const subject = wordsOutside(head.slice(cut.end));
  const isSubject =
    subject.length > 0 &&
    subject.length <= LONGEST_SUBJECT &&
    !subject.some((word) => isAuxiliary(word) || /^(?:which|who|that|but|so|if|when)$/i.test(word)) &&
    !/^(?:and|or)$/i.test(subject[0] ?? '');
  const earlier = joints.filter(({ index }) => index < cut.start);
  const mayBeListed = earlier.length > 0 && !named && subject.some((word) => /^(?:and|or)$/i.test(word));
  return isSubject && !mayBeListed && (named || continuesCondition(head.slice(0, cut.start), earlier))
    ? cut
    : undefined;
}

/** Commas inside a condition bring a further keyword, or part a list that ends in "and" or "or". */
function continuesCondition(condition: string, commas: RegExpExecArray[]): boolean {
  const last = commas.findLast(({ 0: joint, index }) => !OPENING.test(condition.slice(index + joint.length)));
  return !last || (last[0] === ', ' && /\b(?:and|or) /i.test(condition.slice(last.index)));
}

/** With no modal to anchor it, the condition ends at a "then", or at a first joint that cannot be part of a list. */
function firstJoint(text: string, joints: RegExpExecArray[]): Cut | undefined {
  const [first, ...later] = joints;
  if (!first) return undefined;
  if (first[0] !== ', ') return cutAt(first);
  const after = ({ 0: joint, index }: RegExpExecArray): string => text.slice(index + joint.length);
  const last = joints.at(-1) ?? first;
  const closesList = /\b(?:and|or) /.test(text.slice(joints.at(-2)?.index ?? last.index, last.index));
  const outcome = wordsOutside(after(last));
  const isClause = /^(?:the|an?)$/i.test(outcome[0] ?? '') && outcome.slice(2).some(mayBeFinite);
  const listsValues = / or /.test(text.slice(first.index, last.index)) && later.every(({ 0: joint }) => joint === ', ');
  if (closesList && listsValues && isClause && !wordsOutside(text.slice(first.index, last.index)).some(mayBeFinite))
    return cutAt(last);
  const goesOn = later.every((joint) => joint[0] === ': ' || /^(?:and|but|which|so) /.test(after(joint)));
  const isList = /^(?:[^ ]+ ){0,2}(?:and|or) /.test(after(first));
  return goesOn && !isList && !OPENING.test(after(first)) ? cutAt(first) : undefined;
}

/**
 * A condition at the end could belong to any verb before it, or be an object ("record when it was sent"). So the rest
 * must be one plain clause.
 */
function trailing(text: string): Conditional | undefined {
  const blanked = masked(text);
  const joint = TRAILING.exec(blanked);
  if (!joint) return undefined;
  const keyword = joint[1]?.toLowerCase() ?? '';
  const end = joint.index + joint[0].length;
  const [main, condition] = [blanked.slice(0, joint.index), blanked.slice(end)];
  const modal = OBLIGATION.exec(main);
  const isExclusive = keyword === 'unless' || keyword.startsWith('only');
  const predicate = wordsOutside(main.slice(modal ? modal.index + modal[0].length : 0));
  const last = predicate.at(-1)?.toLowerCase() ?? '';
  const isPlain =
    predicate.length > 1 &&
    !/[,;:—–]| - |\b(?:and|or|but|that|which|who|only|so|can|may|able|allows?|lets?|about|whether)\b/i.test(main) &&
    !/ to (?!the |an? |_)/.test(main) &&
    !STOP_WORDS.has(last) &&
    (!/(?:ed|ing|^made|^sent|^shown|^taken|^written)$/.test(last) || /\b(?:be|is|are)(?: \w+){1,2}$/.test(main)) &&
    !/^(?:even|except|especially|date|time|timestamp|day|moment|period|cases?)$/.test(last) &&
    !/\b(?:check|ask|determine|detect|verify|indicate|record|track|know|see|tell|decide|specify)s?(?: the \w+)?$/i.test(
      main,
    );
  const commasList = !condition.includes(',') || /^[^,]*, (?!and |or ).*\b(?:and|or) [^,]*$/.test(condition);
  const goesOn = /[;:—–]| - |\b(?:but|so|which|because|by|then)\b| to (?!the |an? |_)/i.test(condition);
  const isAlone =
    commasList && !goesOn && endsAtTheEnd(condition) && !MODAL.test(condition) && !ANY_CONDITION.test(condition);
  if (!(modal || isExclusive) || !isPlain || !isAlone) return undefined;
  return { premises: [{ keyword, text: text.slice(end) }], outcome: text.slice(0, joint.index) };
}

/** In "shall stop when the link is lost and show an error", the words after "and" are no part of the condition. */
export function endsAtTheEnd(closingCondition: string): boolean {
  const [, ...later] = closingCondition.split(/ and (?![$€£]?\d)/i);
  return later.every((part) => wordsOutside(part).some(mayBeFinite));
}
