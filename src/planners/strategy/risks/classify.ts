import { identifierWords } from '../../../core/identifiers.js';
import { type Topic, topicsMentionedIn, topicsNamedIn } from '../../../topics/index.js';
import { nameOf, type Unit } from '../reach/units.js';
import type { Area } from '../types.js';
import type { Branch } from './types.js';
import { AMOUNT, CALLER, IDENTITY, OWNED, OWNER_COMPARISON, TURNS_AWAY } from './words.js';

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
];
const AREA_TOPICS = BY_TOPIC.map(([id]) => id);
const ABSENT = /^(?:!|not )[\w$.]+$| (?:===?|is) (?:nil|null|None|undefined|""|'')$/;

export function spelled(...texts: (string | undefined)[]): string {
  return texts.map((text) => identifierWords(text ?? '').join(' ')).join(' | ');
}

/** What the name of a function, or of its file, says of all its branches. */
export function areaNamed(name: string): Area | undefined {
  return areaOf(topicsNamedIn(name, AREA_TOPICS));
}

/** What a condition, an error, a message or a requirement says of itself. */
export function areaMentioned(said: string): Area | undefined {
  return OWNED.test(said) ? 'ownership' : areaOf(topicsMentionedIn(said, AREA_TOPICS));
}

function areaOf(topics: Topic[]): Area | undefined {
  return BY_TOPIC.find(([id]) => topics.some((topic) => topic.id === id))?.[1];
}

/** What the unit's name says of it, else what its file's does. */
function areaOfUnit(unit: Unit): Area | undefined {
  return areaNamed(spelled(nameOf(unit))) ?? areaNamed(spelled(unit.file.split('/').slice(-2).join(' ')));
}

/** What a branch protects, if anything does. `exposure` is how plainly its refusal is seen outside the product. */
export function signOf(branch: Branch, exposure: 'direct' | 'indirect' | undefined): Sign | undefined {
  const { unit, status, error, message, declared, returns, relays } = branch;
  if (relays) return undefined;
  const around = areaOfUnit(unit);
  const own = ownArea(branch, around);
  if (own && (status === 401 || status === 403)) return { area: own, direct: true };
  // That a field is blank matters less than that a credential is wrong.
  const isFormality = (own ?? around) === 'authentication' && isBlankField(branch);
  const isAside = own === 'authentication' && !around;
  if (returns !== undefined) return own && signOfReturn(own, branch, isFormality, isAside);
  if (!isFormality) {
    if (own) return { area: own, direct: !isAside };
    if (looksUpOwn(branch)) return { area: 'ownership', direct: false };
    if (around && (status || message || declared.length > 0 || error !== 'Error'))
      return { area: around, direct: false };
  }
  return exposure && { area: 'contract', direct: exposure === 'direct' };
}

function signOfReturn(
  area: Area,
  { returns = '', condition = '' }: Branch,
  isFormality: boolean,
  isAside: boolean,
): Sign | undefined {
  // Code that sorts errors by their type reports a refusal, and makes none.
  if (/instanceof|isinstance/.test(condition)) return undefined;
  if (area === 'money') return { area, direct: false };
  return TURNS_AWAY.test(returns) && !isFormality ? { area, direct: !isAside && /redirect/i.test(returns) } : undefined;
}

/** It finds a record by the caller's identity and by something else, so another user's record is not found. */
export function looksUpOwn({ status, condition = '', origin }: Branch): boolean {
  const call = origin ?? condition.replace(/^(?:!|not )(?=[\w$.]+\()/, '');
  const given = call.replace(/^[^(]*/, '').replace(/\((?:r|req|request|ctx|c)?\)/g, '');
  const isNegative = origin ? ABSENT.test(condition) : call !== condition;
  return status === 404 && isNegative && CALLER.test(spelled(given)) && /,|\)\.\w+\(/.test(given);
}

function isBlankField({ condition, origin }: Branch): boolean {
  return (
    !origin &&
    !!condition
      ?.split(/ (?:\|\||or) /)
      .every((part) => ABSENT.test(part.replace('?.length', '')) && !IDENTITY.test(spelled(part)))
  );
}

function ownArea(
  { condition = '', origin, error, message, status }: Branch,
  around: Area | undefined,
): Area | undefined {
  const said = spelled(condition, origin?.replace(/\(.*/, ''), error, message);
  const named = areaMentioned(said);
  if (OWNER_COMPARISON.test(condition) && named !== 'authentication') return 'ownership';
  if (named === 'ownership' || (named === 'authentication' && areaMentioned(spelled(condition, message)) === named))
    return named;
  return BY_STATUS[status ?? 0] ?? named ?? (around === 'money' && AMOUNT.test(said) ? 'money' : undefined);
}
