import { identifierWords } from '../../../core/identifiers.js';
import { type Topic, topicsMentionedIn, topicsNamedIn } from '../../../topics/index.js';
import type { Branch } from '../proof/branch.js';
import { nameOf, type Unit } from '../reach/units.js';
import type { Area } from '../types.js';

/** `direct` is false where only the name of the function or its file speaks for the area. */
export interface Sign {
  area: Area;
  direct: boolean;
}

const BY_STATUS: Record<number, Area> = { 401: 'authentication', 402: 'money', 403: 'authorization' };
/** The first that fits wins. */
const BY_TOPIC: [topic: string, Area][] = [
  ['permissions', 'authorization'],
  ['money', 'money'],
  ['sign-in', 'authentication'],
  ['sessions', 'authentication'],
  ['secrets', 'authentication'],
  ['deletion', 'deletion'],
];
const AREA_TOPICS = BY_TOPIC.map(([id]) => id);
/** Whose a record is shows in what the condition compares, and in no word: `getOwnedGames` guards nothing. */
const OWNER_COMPARISON =
  /\b(?:user|owner|author|creator|tenant|account|customer|organi[sz]ation)(?:[._]?id)?\b[^!&|]*(?:!==?|\bis not\b)[^&|]*(?:user|owner|tenant|principal)|^!.*equals?\(.*\buser\??\.(?:get)?id\b|(?:!==?)[^&|]*\b(?:user|owner|author|creator|tenant)[._]?id\b/i;
const ONLY_ABSENT = /^(?:!|not )[\w$.]+$|^[\w$.]+ (?:===?|is) (?:nil|null|None|undefined|""|'')$/;

export function spelled(...texts: (string | undefined)[]): string {
  return texts.map((text) => identifierWords(text ?? '').join(' ')).join(' | ');
}

/** What the name of a function, or of its file, says of all its branches. */
export function areaNamed(name: string): Area | undefined {
  return areaOf(topicsNamedIn(spelled(name), AREA_TOPICS));
}

/** What a condition, an error, a message or a requirement says of itself. */
export function areaMentioned(...texts: (string | undefined)[]): Area | undefined {
  return areaOf(topicsMentionedIn(spelled(...texts), AREA_TOPICS));
}

function areaOf(topics: Topic[]): Area | undefined {
  return BY_TOPIC.find(([id]) => topics.some((topic) => topic.id === id))?.[1];
}

function areaOfUnit(unit: Unit): Area | undefined {
  return areaNamed(nameOf(unit)) ?? areaNamed(unit.file.split('/').slice(-2).join(' '));
}

/** What a branch protects, if anything does. `exposure` is how plainly its refusal is seen outside the product. */
export function signOf(branch: Branch, exposure: 'direct' | 'indirect' | undefined): Sign | undefined {
  const { unit, condition = '', status, error, message, returns, relays } = branch;
  if (relays) return undefined;
  const named = areaMentioned(condition, error, message);
  const isOwnership = named !== 'authentication' && OWNER_COMPARISON.test(condition);
  const own = isOwnership ? 'ownership' : (BY_STATUS[status ?? 0] ?? named);
  if (returns !== undefined)
    return own && (own === 'money' || /redirect|^return false/i.test(returns))
      ? { area: own, direct: false }
      : undefined;
  if (own && BY_STATUS[status ?? 0]) return { area: own, direct: true };
  const around = areaOfUnit(unit);
  // That a value is missing matters less than that it is wrong.
  const isFormality = ONLY_ABSENT.test(condition);
  if (own) return { area: own, direct: own !== 'authentication' || (!!around && !isFormality) };
  if (around && !isFormality) return { area: around, direct: false };
  return exposure && { area: 'contract', direct: exposure === 'direct' };
}
