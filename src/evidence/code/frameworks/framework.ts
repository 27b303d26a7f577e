import type { Syntax } from '../facts/syntax.js';
import type { Call } from '../facts/walker.js';
import type { CodeSymbol, EntryPoint, FileFacts, Language, Mount, Span } from '../types.js';

/** One walked file, and where a framework reports what it finds in it. */
export interface Source {
  facts: FileFacts;
  root: Syntax;
  calls: Call[];
  callAt(node: Syntax | undefined): Call | undefined;
  decoratorsOf(symbol: CodeSymbol | undefined): Call[];
  nodeOf(symbol: CodeSymbol): Syntax | undefined;
  /** The first part of an imported module's name that matches. */
  imported(module: RegExp): string | undefined;
  /** A route or page needs no name: it is named after its whole path once that is known. */
  add(place: Pick<Span, 'line' | 'endLine'>, entry: Omit<EntryPoint, keyof Span | 'name'> & { name?: string }): void;
  mount(mount: Mount): void;
}

export interface Framework {
  languages: Language[];
  read(source: Source): void;
}

export const SCRIPTS: Language[] = ['typescript', 'javascript'];

/** A call's own lines, without those of the calls that it is chained to; or all of what it decorates. */
export function placeOf({ node, args, receiver, decorates }: Call): Pick<Span, 'line' | 'endLine'> {
  if (decorates) return decorates;
  const isChained = receiver !== undefined && receiver.endLine > node.line - 1 && receiver.text.endsWith(')');
  return { line: isChained ? (args[0] ?? node).line : node.line, endLine: node.endLine };
}

/** The calls that are chained after this one, nearest first. */
export function chainedAfter(call: Call, source: Source): Call[] {
  const { parent } = call.node;
  const next = source.callAt(parent) ?? source.callAt(parent?.parent);
  return next?.receiver === call.node ? [next, ...chainedAfter(next, source)] : [];
}
