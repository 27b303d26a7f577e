import { memoise } from '../../../core/memoise.js';
import { statusNamed } from '../../../evidence/code/facts/statuses.js';
import { lastName } from '../../../evidence/code/facts/values.js';
import type { CodeSymbol, Failure, Guard } from '../../../evidence/code/types.js';
import type { Repository } from '../evidence.js';

export interface Declared {
  status?: number;
  /** The text that the guard puts in a variable before it throws. */
  message?: string;
  messages: string[];
  bases: string[];
}

const SENTENCE = /(?<!["'])(["'`])([^"'`\n]*\w [^\n]*?)\1(?!["'])/g;
const STATUS = /status\w*\W{1,5}([45]\d\d)\b|super\(([45]\d\d)\b|\b[hH]ttpStatus\.(\w+)/i;
const ASSIGNS_MESSAGE = /\b(?:msg|message|detail|reason|text) *:?= /i;
const CONSTRUCTOR = /^(?:constructor|__init__)$/;
const MOST_LINES = 60;
const NOTHING: Declared = { messages: [], bases: [] };

/** What an error's own class or constant says of it, for a `throw` that gives no message itself. */
export function errorReader({
  code,
  linesOf,
}: Pick<Repository, 'code' | 'linesOf'>): (file: string, failure: Failure & Partial<Guard>) => Declared {
  const basesOf = memoise(
    ({ file, line, bases = [] }: CodeSymbol): string[] =>
      bases.flatMap((base) => [lastName(base), ...code.resolve(file, line, base).flatMap(basesOf)]),
    [],
  );
  const read = memoise((symbol: CodeSymbol): Declared => {
    const { file, line, endLine, name: owner } = symbol;
    // Its other methods print any error of the class, and say nothing of one.
    const method = code.files
      .get(file)
      ?.symbols.find(
        (one) =>
          one.kind === 'method' &&
          one.owner === owner &&
          one.line > line &&
          !CONSTRUCTOR.test(one.name) &&
          one.name !== owner,
      );
    const text = linesOf(file)
      .slice(line - 1, Math.min(endLine, (method?.line ?? Infinity) - 1, line + MOST_LINES))
      .join('\n');
    const [, number, passed, name] = STATUS.exec(text) ?? [];
    return {
      status: name ? statusNamed(name, true) : Number(number ?? passed) || undefined,
      messages: sentencesIn(text),
      bases: basesOf(symbol),
    };
  });
  return (file, { line, endLine = line, error, message, status, outcome }) => {
    const body = message || outcome !== 'throw' ? [] : linesOf(file).slice(line, endLine);
    const [own] = body.some((text) => ASSIGNS_MESSAGE.test(text)) ? sentencesIn(body.join('\n')) : [];
    const [symbol] = error && /^[\w$.]+$/.test(error) && !status ? code.resolve(file, line, error) : [];
    const declared = symbol?.kind === 'class' || symbol?.kind === 'constant' ? read(symbol) : NOTHING;
    return message || own ? { ...declared, message: own, messages: [] } : declared;
  };
}

function sentencesIn(text: string): string[] {
  return [...text.matchAll(SENTENCE)].map(([, , sentence = '']) => sentence);
}
