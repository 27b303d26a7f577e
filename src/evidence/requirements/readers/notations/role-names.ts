import { isPerson } from '../../../../language/people.js';
import { containing } from '../../vocabulary/patterns.js';

const SIGNED_OUT = containing(
  'anonymous, anon, unauthenticated, unregistered, (?:signed|logged)[- ]out, not (?:signed|logged)[- ]in, ^public(?: users?)?$',
);
const LONGEST_NAME = 4;

export function isRoleName(name: string): boolean {
  const words =
    name
      .replace(/\([^()]*\)/g, '')
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
      .match(/\p{L}+/gu) ?? [];
  const head = words.at(-1) ?? '';
  return words.length <= LONGEST_NAME && (isPerson(head) || isPerson(head.replace(/s$/i, '')) || SIGNED_OUT.test(name));
}
