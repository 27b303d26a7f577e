import type { Tree } from 'web-tree-sitter';
import type { ChangedFile } from '../../git/types.js';
import { readFacts } from '../facts/read.js';
import { qualifiedName } from '../graph/symbols.js';
import { dialectOf, languageOf, withTree } from '../parser.js';
import type { Codebase, CodeSymbol, FileFacts, Span } from '../types.js';
import { fileStep, importersOf } from './files.js';
import { type Lead, lineSpan, wholeFile } from './lead.js';

/** Directives, such as Go's build tags and embeds, are comments that do something. */
const LOOKS_LIKE_COMMENT = /^\s*(?:\/\/(?!go:)|#(?!!)|\/?\*)/;

const numbers = (lines: string[], first: number) => lines.map((_, at) => first + at);

/** Tells whether a line is more than a blank or a comment. Only the parser can tell `* rate` from a comment's line. */
async function codeFinder(path: string, text = '', changed: string[] = []): Promise<(line: number) => boolean> {
  const lines = text.split('\n');
  const commentsIn = ({ rootNode }: Tree) =>
    lines.map((line, row) => {
      const ends = LOOKS_LIKE_COMMENT.test(line) ? [line.search(/\S/), line.trimEnd().length - 1] : undefined;
      return ends?.every((column) => rootNode.descendantForPosition({ row, column })?.type.endsWith('comment'));
    });
  const comments = changed.some((line) => LOOKS_LIKE_COMMENT.test(line)) ? await withTree(path, text, commentsIn) : [];
  return (line) => lines[line - 1]?.trim() !== '' && !comments?.[line - 1];
}

/** The changed lines of an analysed file, and the code that named what the change took away. */
export async function changeImpact(code: Codebase, changed: ChangedFile): Promise<{ spans: Span[]; leads: Lead[] }> {
  const { path, oldPath, hunks, before, after, status } = changed;
  const now = code.files.get(path);
  const earlier = before === undefined ? undefined : await readFacts(oldPath ?? path, before);
  const gone = status === 'deleted' ? path : oldPath;
  const leads = gone ? importersOf(code, gone, [fileStep(gone)]) : [];
  if (!now || !earlier || oldPath) {
    const removed = earlier?.symbols.slice(1) ?? [];
    return { spans: now ? [wholeFile(path)] : [], leads: [...leads, ...usersOfRemoved(code, removed)] };
  }

  const isCode = await codeFinder(
    path,
    after,
    hunks.flatMap(({ added }) => added),
  );
  const wasCode = await codeFinder(
    path,
    before,
    hunks.flatMap(({ removed }) => removed),
  );
  const spans = hunks
    .flatMap(({ added, line }) => numbers(added, line).filter(isCode))
    .map((one) => lineSpan(path, one));
  const removed = new Set<CodeSymbol>();
  for (const hunk of hunks) {
    for (const line of numbers(hunk.removed, hunk.oldLine).filter(wasCode)) {
      const symbol = earlier.symbols.findLast((one) => one.line <= line && line <= one.endLine);
      const survivor = symbol && survivorOf(symbol, earlier, now);
      if (symbol && survivor?.name !== symbol.name) removed.add(symbol);
      if (survivor) spans.push(lineSpan(path, nearestOwnLine(code, survivor, hunk.line)));
    }
  }
  return { spans, leads: usersOfRemoved(code, [...removed]) };
}

/** The same symbol after the change, else what held it. A top-level one that is gone leaves only its users. */
function survivorOf(symbol: CodeSymbol, earlier: FileFacts, now: FileFacts): CodeSymbol | undefined {
  const namesakes = (facts: FileFacts) => facts.symbols.filter((one) => qualifiedName(one) === qualifiedName(symbol));
  const same = namesakes(now)[namesakes(earlier).indexOf(symbol)];
  const parent = earlier.symbols[symbol.parent ?? -1];
  const isRegistered = symbol.decorators !== undefined || symbol.owner !== undefined || symbol.name === 'init';
  return same ?? (parent && (parent.kind !== 'module' || isRegistered) ? survivorOf(parent, earlier, now) : undefined);
}

function nearestOwnLine(code: Codebase, symbol: CodeSymbol, line: number): number {
  return [line, line - 1].find((one) => code.symbolAt(symbol.file, one) === symbol) ?? symbol.line;
}

function usersOfRemoved(code: Codebase, removed: CodeSymbol[]): Lead[] {
  const [first] = removed;
  if (!first) return [];
  const byName = new Map(removed.map((symbol) => [symbol.name, symbol]));
  const dialect = dialectOf(languageOf(first.file) ?? 'javascript');
  return [...code.files.values()]
    .filter(({ language }) => dialectOf(language) === dialect)
    .flatMap(({ file, references, imports }) =>
      [...references, ...imports.map(({ name = '', line }) => ({ target: name, line }))].flatMap(({ target, line }) => {
        const symbol = target
          .split(/[.(){}@]+/)
          .map((name) => byName.get(name))
          .find(Boolean);
        if (!symbol) return [];
        const steps = [{ file: symbol.file, line: symbol.line, symbol: qualifiedName(symbol) }];
        return {
          span: lineSpan(file, line),
          widened: `it names \`${symbol.name}\`, which was removed or moved`,
          steps,
        };
      }),
    );
}
