import type { Tree } from 'web-tree-sitter';
import { countLeading } from '../../../core/lists.js';
import { oneLine } from '../../../core/text.js';
import type { Chain } from '../types.js';

/** The walk is recursive. What lies deeper is one node of the type `TOO_DEEP`, whose words are read as text. */
const MAX_DEPTH = 400;
export const TOO_DEEP = 'too_deep';
const PUNCTUATION = /^(?:[(){}[\],;.:'"`]|=>)$/;

/** A named node, copied out of the parser's memory, where every step costs a call into WebAssembly. */
export class Syntax {
  readonly children: Syntax[] = [];
  /** With the comments, keywords and operators between them, if the tree was copied with its tokens. */
  written = this.children;
  /** What the expression means, once it has been walked. */
  chain: Chain = '?';
  /** Index of the symbol around it, once it has been walked. */
  from = 0;
  /** For a name: the expression that this file gave it. */
  value: Syntax | undefined;
  readonly previous: Syntax | undefined;

  constructor(
    readonly type: string,
    readonly role: string | null,
    readonly start: number,
    readonly end: number,
    readonly parent: Syntax | undefined,
    private readonly source: { text: string; lineAt(offset: number): number },
  ) {
    this.previous = parent?.children.at(-1);
  }

  get text(): string {
    return this.source.text.slice(this.start, this.end);
  }

  get line(): number {
    return this.source.lineAt(this.start);
  }

  lineAt(offset: number): number {
    return this.source.lineAt(this.start + offset);
  }

  get endLine(): number {
    return this.source.lineAt(Math.max(this.start, this.end - 1));
  }

  field(role: string): Syntax | undefined {
    return this.children.find((child) => child.role === role);
  }

  fields(role: string): Syntax[] {
    return this.children.filter((child) => child.role === role);
  }

  child(type: string): Syntax | undefined {
    return this.children.find((child) => child.type === type);
  }

  /** Those of these types among itself and all that is written in it, in source order. */
  ofType(types: string | string[]): Syntax[] {
    const wanted = typeof types === 'string' ? [types] : types;
    const found: Syntax[] = [];
    const visit = (node: Syntax) => {
      if (wanted.includes(node.type)) found.push(node);
      for (const child of node.written) visit(child);
    };
    visit(this);
    return found;
  }

  add(child: Syntax, isToken: boolean): void {
    if (isToken && this.written === this.children) this.written = [...this.children];
    if (!isToken) this.children.push(child);
    if (this.written !== this.children) this.written.push(child);
  }

  /** The text on one line, cut to a length that a report can show. */
  excerpt(limit = 300): string {
    const text = oneLine(this.text.slice(0, limit * 10).replaceAll('\\\n', ''));
    return text.length > limit ? `${text.slice(0, limit - 1)}…` : text;
  }

  /** Itself and everything in it, in source order, without entering the nodes that `skip` accepts. */
  descendants(skip?: (node: Syntax) => boolean): Syntax[] {
    const found: Syntax[] = [];
    const pending: Syntax[] = [this];
    for (let node = pending.pop(); node; node = pending.pop()) {
      found.push(node);
      for (const child of node.children.toReversed()) if (!skip?.(child)) pending.push(child);
    }
    return found;
  }
}

/** Leaves out punctuation, and unless `withTokens` is set, also comments, keywords and operators. */
export function copyTree(tree: Tree, text: string, withTokens: boolean): Syntax {
  const source = { text, lineAt: lineFinder(text) };
  const kinds: { type: string; isToken: boolean; isKept: boolean }[] = [];
  const cursor = tree.walk();
  const root = new Syntax(cursor.nodeType, null, 0, text.length, undefined, source);
  const kindHere = () => {
    const type = cursor.nodeType;
    const isToken = !cursor.nodeIsNamed || type.endsWith('comment') || type === 'line_continuation';
    return { type, isToken, isKept: !isToken || (withTokens && !PUNCTUATION.test(type)) };
  };
  let parent = root;
  let depth = 0;
  for (let more = cursor.gotoFirstChild(); more; ) {
    const id = cursor.nodeTypeId;
    kinds[id] ??= kindHere();
    const { type, isToken, isKept } = kinds[id];
    if (isKept) {
      const kind = depth < MAX_DEPTH ? type : TOO_DEEP;
      const node = new Syntax(kind, cursor.currentFieldName, cursor.startIndex, cursor.endIndex, parent, source);
      parent.add(node, isToken);
      if (!isToken && kind !== 'identifier' && kind !== TOO_DEEP && cursor.gotoFirstChild()) {
        parent = node;
        depth++;
        continue;
      }
    }
    while (more && !cursor.gotoNextSibling()) {
      more = cursor.gotoParent() && parent !== root;
      parent = parent.parent ?? root;
      depth--;
    }
  }
  cursor.delete();
  return root;
}

export function lineFinder(text: string): (offset: number) => number {
  const starts = [0];
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return (offset) => countLeading(starts, (start) => start <= offset);
}
