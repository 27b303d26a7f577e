// Which names are those of secrets, and which of their values are plainly none.

import { identifierWords } from '../identifiers.js';

/** Finds every name that `secretName` could accept. */
export const HINT = /pass|pw|secret|token|cred|key|dsn|salt|pepper|auth|pin/gi;

const words = (list: string) => new Set(list.trim().split(/\s+/));
const SECRET_WORD =
  /(?:passw(?:or)?d|passphrase|passcode|secret|token|credential|(?:api|access|private|auth|signing|encryption|secret|master)key)s?$|^(?:(?:db|admin|user|root|smtp|require)?(?:pass|pwd)|creds|dsn|salt|pepper)$/;
/** These name a secret only as a name's last word. */
const LAST_WORD = words('auth authorization pin pw key');
const KINDS_OF_KEY =
  words(`api secret access private priv auth signing sign encryption encrypt crypto cipher master license
  licence app client consumer account shared hmac jwt aes ssh deploy admin service subscription webhook write`);
/** After the secret's word, these make the name one of something about it, as in `PASSWORD_MIN_LENGTH`. */
const ABOUT =
  words(`length len size count limit limits min max age ttl timeout lifetime expiry expires expire expiration
  at minutes seconds hours days ms attempts rounds cost url uri endpoint path file dir route link page view template form
  field fields input button label title text hint help placeholder description message msg error errors subject name names
  type types kind header prefix suffix param column table class regex regexp pattern policy rule rules strength format
  algorithm method mode provider scope scopes ref env var id ids user username email enabled required status state
  hashers validators classes backends model chars charset selector icon version usage`);
/** Anywhere in the name, these do the same. */
const QUALIFIES = words('max min num is has show hide invalid missing wrong err error label msg forgot');
const NO_VALUE = words(`true false yes no on off null nil none undefined string str number boolean required optional
  include omit same-origin inherit read write bearer basic utf8 utf-8 hex base64`);
const PLACEHOLDER =
  /\$[{(]|#\{|\{\{|\{%|\{\}|<%|<\?|^(?:\w+ )?(?:\$[A-Z_][A-Z_\d]*|\$[A-Za-z_]+|\$\d|\{[\w.]*\}|<[^<>]*>|%(?:\(\w+\))?[a-z]|%\w+%|@[\w.]+@)$/;
/** One character, a small number, or the version of a package such as `jsonwebtoken`. */
const TOO_PLAIN = /^(?:.|\d{1,3}|[~^=<>v ]{0,3}\d{1,3}\.\d{1,3}(?:\.[\dx*]{1,3}(?:-[\w.]{1,20})?)?)$/;
const KEY_LIKE = /^(?=(?:\D*\d){3})(?=.*[A-Za-z]\d|.*\d[A-Za-z])[\w+/=-]{9,500}$/;
const MESSAGE =
  /^\p{Lu}\p{Ll}*(?= ).*\b(?:must|should|cannot|not|required|invalid|incorrect|wrong|expired|missing|too|least)\b|^(?:Your|Please|Enter|Invalid|Confirm|New|Current|Change|Reset|Forgot|Must|The) /u;

export interface SecretName {
  words: string[];
  /** The word that makes it one. */
  word: string;
  /** It ends in that word, and names one secret. Only then can a number be its value. */
  isExact: boolean;
}

export function secretName(name: string): SecretName | undefined {
  const all = wordsIn(name);
  const named = all.findLastIndex(
    (word, index) => SECRET_WORD.test(word) || (/^keys?$/.test(word) && KINDS_OF_KEY.has(all[index - 1] ?? '')),
  );
  const at = named === -1 && LAST_WORD.has(all.at(-1) ?? '') ? all.length - 1 : named;
  const word = all[at];
  if (!word || all.slice(at + 1).some((one) => ABOUT.has(one))) return undefined;
  // The last part of a path speaks of the value: `secrets.stripe` is one, and `tokenRequest.body` is not.
  const last = wordsIn(name.slice(name.lastIndexOf('.') + 1));
  if (last.some((one) => QUALIFIES.has(one)) || at < all.length - last.length - 1) return undefined;
  if (word === 'token' && !last.includes(word) && last.join() !== 'value') return undefined;
  const isLast = at === all.length - 1;
  if (word === 'pass' && at === 0 && !isLast) return undefined;
  return { words: all, word, isExact: isLast && !/(?<!s)s$/.test(word) };
}

/** Whether a literal under that name may be the secret itself. In doubt it is. */
export function mayBeSecret(value: string, { words: own, word }: SecretName): boolean {
  if (!/(?<!\\)[\p{L}\p{N}]/u.test(value) || NO_VALUE.has(value.toLowerCase().trim()) || PLACEHOLDER.test(value))
    return false;
  if (TOO_PLAIN.test(value) && !word.includes('passw')) return false;
  // Most keys are those of maps and lists.
  if (word === 'key' && !KINDS_OF_KEY.has(own.at(own.lastIndexOf(word) - 1) ?? '')) return KEY_LIKE.test(value);
  // `auth` and `pin` also name modes and places.
  const isSetting = isPlainName(value) || /^\.{0,2}\/|^(?!bearer |basic |token )\S+ /i.test(value);
  if (/^(?:auth|authorization|pin)$/.test(word) && isSetting) return false;
  // A constant that spells its own name, a label, or a label's key such as `form.password`.
  const isOwnName = !/\d/.test(value) && wordsIn(value.replace(/^[a-z]+\./, '')).join() === own.join();
  if (isOwnName && (own.length > 1 || /^\p{Lu}|\./u.test(value))) return false;
  return /secret|key|phrase|salt/.test(word) || !MESSAGE.test(value);
}

/** Reads like the name of a field, a flag or a variable. */
export function isPlainName(value: string): boolean {
  return /^-{0,2}(?:[A-Z]?[a-z]+(?:[_.-][a-z]+|-?[A-Z][a-z]+)*|[A-Z]+(?:_[A-Z]+)*|[A-Z])$/.test(value);
}

function wordsIn(name: string): string[] {
  return identifierWords(name).filter((word) => !/^\d/.test(word));
}
