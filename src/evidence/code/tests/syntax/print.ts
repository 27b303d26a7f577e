import { hashOf } from '../../../../core/cache.js';
import type { Syntax } from '../../facts/syntax.js';
import { STRINGS } from '../../facts/values.js';

const COMMENTS = ['comment', 'line_comment', 'block_comment'];
const VERBATIM = [...STRINGS, 'regex', 'jsx_text', 'rune_literal', 'character_literal'];
const LAYOUT = /[\s;]+/g;
const TRAILING_COMMA = /,(?=[)\]}])/g;
const SIMPLE_STRING = /^'([^'"\\]*)'$/;
// Such comments are instructions to a runner or a compiler.
const DIRECTIVE = /@ts-|-environment|output:/i;

/** Equal for code that differs only in layout, comments and quotes. The tree's shape keeps Python's indentation. */
export function printOf(nodes: Syntax[]): string {
  return hashOf(nodes.map((node) => `${shapeOf(node)} ${tokensOf(node)}`).join('\0'));
}

function shapeOf({ type, children }: Syntax): string {
  let shape = `(${type}`;
  for (const child of children) shape += `${child.role ?? ''}${shapeOf(child)}`;
  return `${shape})`;
}

function tokensOf(node: Syntax): string {
  const { text } = node;
  const squeezed = (from: number, to?: number) => text.slice(from, to).replace(LAYOUT, '').replace(TRAILING_COMMA, '');
  let tokens = '';
  let done = 0;
  for (const inner of node.ofType([...VERBATIM, ...COMMENTS])) {
    const start = inner.start - node.start;
    if (start < done) continue;
    tokens += squeezed(done, start);
    done = inner.end - node.start;
    const kept = text.slice(start, done);
    if (inner.type === 'string') tokens += kept.replace(SIMPLE_STRING, '"$1"');
    else if (!COMMENTS.includes(inner.type) || DIRECTIVE.test(kept)) tokens += kept;
  }
  return tokens + squeezed(done);
}
