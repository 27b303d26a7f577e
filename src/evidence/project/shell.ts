import { within } from './project.js';

/** One simple command of a script. */
export interface ShellCommand {
  folder: string;
  words: string[];
  /** It is followed by `|| true` or the like. */
  forgiven: boolean;
}

const TOKEN = /\$\{\{[^}]{0,300}\}\}|"(?:[^"\\]|\\.)*"|'[^']*'|&&|\|\||[;|\n]|[^\S\n]+|[^\s"';|&$]+|./gs;
const SEPARATORS = ['&&', '||', ';', '|', '\n'];
const FORGIVING = /^(?:true|:|echo|exit 0)(?: |$)/;

/** Splits a script into commands and follows its `cd`s. Nothing is expanded. */
export function shellCommands(script: string, start: string): ShellCommand[] {
  const commands: ShellCommand[] = [];
  let folder = start;
  let words: string[] = [];
  let word = '';
  let after = '';
  const text = script.replace(/^[ \t]*#.*/gm, '').replaceAll('\\\n', ' ');
  for (const token of `${text}\n`.match(TOKEN) ?? []) {
    const separates = SEPARATORS.includes(token);
    if (!separates && token.trim()) {
      word += /^["']./s.test(token) ? token.slice(1, -1) : token;
      continue;
    }
    if (word) words.push(word.replace(/^\(/, ''));
    word = '';
    if (!separates) continue;
    const previous = commands.at(-1);
    if (previous && after === '||' && FORGIVING.test(words.join(' '))) previous.forgiven = true;
    if (words[0] === 'cd') folder = within(folder, words[1] ?? '');
    else if (words.length > 0) commands.push({ folder, words, forgiven: false });
    [words, after] = [[], token];
  }
  return commands;
}

/** The values given to a flag, as `--flag value`, `--flag=value` or `-fvalue`. */
export function flagValues(args: string[], ...flags: string[]): string[] {
  return args.flatMap((word, index) => {
    if (flags.includes(word)) return args[index + 1] ?? [];
    if (flags.some((flag) => word.startsWith(`${flag}=`))) return word.slice(word.indexOf('=') + 1);
    return flags.includes(word.slice(0, 2)) ? word.slice(2) : [];
  });
}

/** The arguments that are neither flags nor the values of those that `takesValue` matches. */
export function operands(args: string[], takesValue: RegExp): string[] {
  return args.filter(
    (word, index) =>
      !/^(?:-|\d?>)/.test(word) && !takesValue.test(args[index - 1] ?? '') && !/^\d?>+$/.test(args[index - 1] ?? ''),
  );
}

export function shellQuote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
