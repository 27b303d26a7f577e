import { lineSpan } from '../../../evidence/code/impact/lead.js';
import { isTestPath } from '../../../evidence/code/paths.js';
import type { Span } from '../../../evidence/code/types.js';
import { identifiersIn, unique } from './identifiers.js';
import type { Graph, Site } from './types.js';

const KEY = /^["']?([A-Za-z_]\w*)["']?(?:\??:| =| +[\w*[])/;
const OPENS_LITERAL = /= *[{[]$/;
const HOLDS_CODE = /=>|\b(?:function|func|lambda)\b/;
/** A form or a schema is used whole, in a place or two. */
const FEW_USERS = 3;

/**
 * For a change to some keys of a table or some fields of a class that much code uses: the lines that name those keys.
 * The other users of the whole do not reach the change.
 */
export function readersOfKeys({ path, line, old, now }: Site, { code, linesOf }: Graph): Span[] | undefined {
  const symbol = code.symbolAt(path, line);
  const holder = symbol?.kind === 'field' ? code.files.get(path)?.symbols[symbol.parent ?? 0] : symbol;
  if (!holder || holder.line >= line) return undefined;
  const lines = linesOf(path).slice(holder.line - 1, holder.endLine);
  const isTable = holder.kind === 'constant' && (OPENS_LITERAL.test(lines[0] ?? '') || !HOLDS_CODE.test(lines.join()));
  if (!isTable && holder.kind !== 'class') return undefined;
  const usesAt = (at: number) =>
    code.usesOf([lineSpan(path, at)], { maxDepth: 1, certain: true }).filter(({ depth }) => depth === 1);
  const uses = [...usesAt(holder.line), ...(holder === symbol ? [] : usesAt(line))];
  const others = uses.filter((use) => use.symbol !== holder && !isTestPath(use.symbol.file));
  // Handlers without a name share the symbol of their file.
  const users = unique(others, (use) => (use.symbol.kind === 'module' ? use : use.symbol));
  if (users.length <= FEW_USERS) return undefined;
  const keys =
    symbol?.kind === 'field'
      ? [symbol.name]
      : [...old.lines, ...now.lines].flatMap((text) => KEY.exec(text)?.[1] ?? []);
  return uses
    .filter((use) => identifiersIn(linesOf(use.symbol.file)[use.line - 1] ?? '').some((name) => keys.includes(name)))
    .map((use) => lineSpan(use.symbol.file, use.line));
}
