import { posix } from 'node:path';
import { groupBy } from '../../../core/group-by.js';
import { memoise, once } from '../../../core/memoise.js';
import type { CodeSymbol, FileFacts, Span } from '../types.js';
import { holding, touching } from './lines.js';

/** Finds symbols by where they stand. */
export class Symbols {
  constructor(readonly files: Map<string, FileFacts>) {}

  factsOf(symbol: CodeSymbol): FileFacts {
    return this.files.get(symbol.file) as FileFacts;
  }

  parentOf(symbol: CodeSymbol): CodeSymbol | undefined {
    return symbol.parent === undefined ? undefined : this.factsOf(symbol).symbols[symbol.parent];
  }

  childrenOf(symbol: CodeSymbol): CodeSymbol[] {
    return this.childrenIn(this.factsOf(symbol)).get(symbol) ?? [];
  }

  /** The names that a function or module declares. */
  readonly namesIn = memoise((scope: CodeSymbol) =>
    groupBy(this.childrenOf(scope), ({ name, owner }) => (owner ? undefined : name)),
  );

  /** The methods and fields of a class or object, which Go and prototypes declare outside it. */
  readonly membersOf = memoise((owner: CodeSymbol) =>
    groupBy([...this.childrenOf(owner), ...this.looseMembersOf(owner)], (one) => (one.owner ? one.name : undefined)),
  );

  /** `membersOf`, as one list. */
  allMembersOf(owner: CodeSymbol): CodeSymbol[] {
    return [...this.membersOf(owner).values()].flat();
  }

  /** Those declared outside it. */
  looseMembersOf(owner: CodeSymbol): CodeSymbol[] {
    return (owner.parent === 0 && this.looseMethods(this.packageOf(this.factsOf(owner))).get(owner.name)) || [];
  }

  /** The class or object that `this` means inside the symbol. */
  ownerOf(symbol: CodeSymbol): CodeSymbol | undefined {
    const parent = this.parentOf(symbol);
    if (!parent) return undefined;
    if (!symbol.owner) return this.ownerOf(parent);
    if (parent.kind !== 'module') return parent;
    return this.topLevel(this.packageOf(this.factsOf(symbol))).get(symbol.owner)?.[0];
  }

  /** The files that share their top-level names with this one, itself included. */
  readonly packageOf = memoise((facts: FileFacts) => this.packages().get(packageKey(facts)) ?? [facts]);

  readonly topLevel = memoise((files: FileFacts[]) =>
    groupBy(
      files.flatMap(({ symbols }) => symbols.filter(({ parent, owner }) => parent === 0 && !owner)),
      ({ name }) => name,
    ),
  );

  at(file: string, line: number): CodeSymbol | undefined {
    const symbols = this.files.get(file)?.symbols;
    return holding(symbols, line).at(-1) ?? symbols?.[0];
  }

  /** The symbols that have code of their own in the span. A line that opens or closes a symbol may hold its parent's too. */
  within(span: Span): CodeSymbol[] {
    const overlapping = touching(this.files.get(span.file)?.symbols, span);
    const holder = overlapping.findLast((symbol) => symbol.line <= span.line && span.endLine <= symbol.endLine);
    const above = new Set<CodeSymbol>();
    for (let outer = holder && this.parentOf(holder); outer; outer = this.parentOf(outer)) above.add(outer);
    return overlapping.filter((symbol) => !above.has(symbol));
  }

  private readonly childrenIn = memoise(({ symbols }: FileFacts) =>
    groupBy(symbols, ({ parent }) => symbols[parent ?? -1]),
  );

  private readonly packages = once(() => groupBy(this.files.values(), packageKey));

  private readonly looseMethods = memoise((files: FileFacts[]) =>
    groupBy(
      files.flatMap(({ symbols }) => symbols.filter(({ parent }) => parent === 0)),
      ({ owner }) => owner,
    ),
  );
}

function packageKey({ file, language, package: name = '' }: FileFacts): string {
  if (language === 'go') return `go ${posix.dirname(file)} ${name}`;
  return language === 'java' ? `java ${name}` : file;
}

export function overlaps(one: Span, other: Span): boolean {
  return one.line <= other.endLine && other.line <= one.endLine;
}

export function isType({ kind }: CodeSymbol): boolean {
  return kind === 'class' || kind === 'interface';
}

/** `Cart.total`. */
export function qualifiedName({ name, owner, file }: Pick<CodeSymbol, 'name' | 'owner' | 'file'>): string {
  return owner && owner !== posix.basename(file) ? `${owner}.${name}` : name;
}
