import { groupByEach } from '../../../core/group-by.js';
import { memoise } from '../../../core/memoise.js';
import { oneLine } from '../../../core/text.js';
import type { Branch } from './branch.js';

const BLANK = /\$?\{[^}]*\}|%[-+#\d.]*[a-zA-Z]|%\(\w+\)\w/;
/** What a pattern or a string's own quoting adds to its text. */
const ESCAPES = /\\[a-zA-Z]|\\|^\/\^?|^\^|\$?\/[gimsu]*$|\$$/g;
/** A pair of words that so many messages share tells none apart. */
const MOST_WITH_A_PAIR = 400;

const bare = (text: string) => oneLine(text.replace(ESCAPES, (found) => (/\\\w/.test(found) ? ' ' : '')));
const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function runsOf(words: string[], length: number): string[] {
  const size = Math.max(1, Math.min(length, words.length));
  return words.slice(size - 1).map((_, at) => words.slice(at, at + size).join(' '));
}

/** The branches that a test's string may be about. */
export interface Quoted {
  /** It holds all the fixed text of their message, letter for letter. */
  whole: Branch[];
  /** It is two or more words of their message, letter for letter. */
  part: Branch[];
  /** It shares three words in a row with their message, or all its own. These include the others. */
  alike: Branch[];
}

export function messageFinder(branches: Branch[]): (text: string) => Quoted {
  const entries = branches.flatMap((branch) =>
    (branch.message ? [branch.message] : branch.declared).map((message) => ({
      branch,
      parts: message
        .split(BLANK)
        .map(bare)
        .filter((part) => wordsOf(part).length > 0),
    })),
  );
  const byPair = groupByEach(entries, ({ parts }) => [...new Set(parts.flatMap((part) => runsOf(wordsOf(part), 2)))]);
  return memoise((written: string) => {
    const text = bare(written);
    const words = wordsOf(text);
    const sharing = runsOf(words, 2).map((pair) => byPair.get(pair) ?? []);
    const candidates = [...new Set(sharing.filter(({ length }) => length <= MOST_WITH_A_PAIR).flat())];
    const held = candidates.filter(({ parts }) => parts.every((one) => text.includes(one)));
    // Of `Bad name` and `Bad name length`, a text that holds both is the longer.
    const most = Math.max(...held.map(({ parts }) => parts.join('').length));
    const whole = held.filter(({ parts }) => parts.join('').length === most);
    const isPhrase = words.filter(({ length }) => length > 2).length > 1;
    const part = candidates.filter(
      (entry) => isPhrase && !whole.includes(entry) && entry.parts.some((one) => one.includes(text)),
    );
    const runs = runsOf(words, 3);
    const alike = candidates.filter(({ parts }) =>
      parts.some((one) => runs.some((run) => wordsOf(one).join(' ').includes(run))),
    );
    const of = (found: typeof entries) => [...new Set(found.map(({ branch }) => branch))];
    return { whole: of(whole), part: of(part), alike: of([...whole, ...part, ...alike]) };
  });
}
