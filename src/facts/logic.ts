import { masked, splitOutside, wordsOutside } from '../language/masked.js';
import { STOP_WORDS } from '../language/stop-words.js';
import { isAuxiliary, mayBeFinite } from '../language/verbs.js';
import type { Logic } from './types.js';

const JOINT = /,? (?:and|or) |, /gi;
/** After one of these, an "and" or an "or" may belong to an inner clause or phrase. */
const EMBEDS = /\b(?:that|which|who|whose|where|when|if|whether|neither|nor|both|between|but|unless|except|because)\b/i;
const DETERMINER = /^(?:the|an?|no|any|its|their|this|each|every|all|some)$/i;
const COPULA = /^(?<head>.{1,80}? (?:is|are)) (?<rest>.+)$/;
const KIND = /^an? [\p{L}_-]+(?: [\p{L}_-]+)?$/u;
const STATE = /^[\p{L}_-]+$/u;
const DEGREE = /^(?:more|less|fewer|equal|above|below|\p{L}+er|zero|one|two|three)$/iu;

/** Whether the words have a subject and then a verb. Where that is not plain, they have not. */
export function isClause(text: string): boolean {
  const words = wordsOutside(text);
  const [first = ''] = words;
  if (/^there$/i.test(first)) return isAuxiliary(words[1] ?? '');
  const isDetermined = DETERMINER.test(first);
  if (mayBeFinite(first) || (!isDetermined && STOP_WORDS.has(first.toLowerCase()))) return false;
  const verb = words.findIndex((word, at) => at > (isDetermined ? 1 : 0) && mayBeFinite(word));
  // In "settings of a team they do not lead", the verb is that of an inner clause.
  if (words.slice(1, verb).some((word) => /^(?:I|you|he|she|we|they)$/.test(word))) return false;
  // "The search updates" may be a thing, but "the request fails" and "the user opens it" are not.
  const word = words[verb] ?? '';
  return (
    verb !== -1 &&
    (verb < words.length - 1 ||
      /^(?:fails|expires|occurs|exists|succeeds|arrives|loads|opens|closes|completes|finishes)$/.test(word))
  );
}

/** The clauses of a condition and how they join, or the condition whole where that is not certain. */
export function logicOf(text: string): Logic {
  if (EMBEDS.test(masked(text))) return text;
  const [before = '', after, more] = splitOutside(text, /(?:^|,? and )either /gi);
  if (after === undefined) return joined(text) ?? alternatives(text) ?? text;
  const [rest, choice] = [before && (joined(before) ?? before), joined(after)];
  if (more !== undefined || !choice || !('any' in choice)) return text;
  if (rest === '') return choice;
  if (typeof rest === 'string') return isClause(rest) ? { all: [rest, choice] } : text;
  return 'all' in rest ? { all: [...rest.all, choice] } : text;
}

function conjunctionOf(text: string): string | undefined {
  const joints = (masked(text).match(JOINT) ?? []).map((joint) => joint.replace(/[, ]/g, '').toLowerCase());
  const last = joints.at(-1);
  return last && joints.every((joint) => joint === '' || joint === last) ? last : undefined;
}

function joined(text: string): Exclude<Logic, string> | undefined {
  const conjunction = conjunctionOf(text);
  const parts = splitOutside(text, JOINT);
  if (!conjunction || !parts.every(isClause)) return undefined;
  return conjunction === 'and' ? { all: parts } : { any: parts };
}

/** "The user is an owner or an admin", and "the code is empty or expired". */
function alternatives(text: string): Logic | undefined {
  const groups = COPULA.exec(masked(text))?.groups;
  if (!groups?.head || groups.head.search(JOINT) !== -1 || /\b(?:no|none|all|every)\b/i.test(groups.head))
    return undefined;
  const [head, rest] = [text.slice(0, groups.head.length), text.slice(groups.head.length + 1)];
  const values = splitOutside(rest, JOINT);
  const areAll = (pattern: RegExp): boolean => values.every((value) => pattern.test(masked(value)));
  const isChoice = areAll(KIND) || (areAll(STATE) && !values.some((value) => DEGREE.test(value)));
  return conjunctionOf(rest) === 'or' && isChoice ? { any: values.map((value) => `${head} ${value}`) } : undefined;
}

export function clausesOf(logic: Logic): string[] {
  if (typeof logic === 'string') return [logic];
  return ('all' in logic ? logic.all : logic.any).flatMap(clausesOf);
}
