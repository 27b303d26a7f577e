import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument, visit } from 'yaml';
import { ProofplanError } from '../../../core/errors.js';
import type { Passage } from '../../../core/source.js';
import { oneLine } from '../../../core/text.js';
import type { Json } from './types.js';

/** A value of a YAML or JSON file that knows its place. An alias shares its target, so none is ever expanded. */
export interface Entry {
  file: DataFile;
  node: Node;
  /** Where its key begins, or the value itself in a list. */
  start: number;
  /** Where its own text ends, which for an alias is the alias. */
  end: number;
}

export interface DataFile {
  name: string;
  text: string;
  lines: LineCounter;
  targets: Map<Node, Node>;
  members: Map<Node, Map<string, Entry>>;
}

const LONGEST_QUOTE = 160;
const MOST_VALUES = 500;

export function parseData(saved: string, name: string): Entry | undefined {
  // The parser takes no lone carriage return for a line's end.
  const text = saved.replace(/\r(?!\n)/g, '\n');
  const lines = new LineCounter();
  const { contents, errors } = parseDocument(text, { lineCounter: lines, prettyErrors: false });
  const bad = (offset: number, cause: string): ProofplanError =>
    new ProofplanError(
      'BAD_SYNTAX',
      `${name}:${lines.linePos(offset).line} is not valid YAML or JSON: ${cause}.`,
      'Correct that line and try again.',
    );
  const [error] = errors;
  if (error) throw bad(error.pos[0], error.code === 'MULTIPLE_DOCS' ? 'a second document begins' : error.message);
  const anchors = new Map<string, Node>();
  const targets = new Map<Node, Node>();
  visit(contents, {
    Node(_, node) {
      if (node.anchor) anchors.set(node.anchor, node);
      if (!isAlias(node)) return;
      const target = anchors.get(node.source);
      if (!target) throw bad(node.range?.[0] ?? 0, `no anchor is named ${node.source}`);
      targets.set(node, target);
    },
  });
  return contents ? entryOf({ name, text, lines, targets, members: new Map() }, contents) : undefined;
}

function entryOf(file: DataFile, node: Node, key: Node = node): Entry {
  return { file, node: file.targets.get(node) ?? node, start: key.range?.[0] ?? 0, end: node.range?.[1] ?? 0 };
}

/** The members of a map, with those that `<<` merges in. */
export function members(entry: Entry | undefined): Map<string, Entry> {
  const known = entry?.file.members.get(entry.node);
  if (known || !entry || !isMap(entry.node)) return known ?? new Map();
  const found = new Map<string, Entry>();
  entry.file.members.set(entry.node, found);
  for (const { key, value } of entry.node.items) {
    if (isScalar(key) && isNode(value)) found.set(key.source ?? String(key.value), entryOf(entry.file, value, key));
  }
  const merged = found.get('<<');
  found.delete('<<');
  for (const [name, member] of [merged, ...list(merged)].flatMap((base) => [...members(base)])) {
    if (!found.has(name)) found.set(name, member);
  }
  return found;
}

export function get(entry: Entry | undefined, name: string): Entry | undefined {
  return members(entry).get(name);
}

export function list(entry: Entry | undefined): Entry[] {
  return entry && isSeq(entry.node) ? entry.node.items.filter(isNode).map((item) => entryOf(entry.file, item)) : [];
}

export function scalar(entry: Entry | undefined): unknown {
  return isScalar(entry?.node) ? entry.node.value : undefined;
}

/** A scalar as it is written, so that `3.0` stays `3.0`. */
export function textOf(entry: Entry | undefined): string {
  return isScalar(entry?.node) ? (entry.node.source ?? '') : '';
}

/** Undefined for a value too large to put in a test, which an alias bomb is. */
export function jsonOf(root: Entry | undefined): Json | undefined {
  let left = MOST_VALUES;
  const convert = (entry: Entry): Json => {
    if (--left < 0) return null;
    if (isSeq(entry.node)) return list(entry).map(convert);
    if (isMap(entry.node)) return Object.fromEntries([...members(entry)].map(([key, each]) => [key, convert(each)]));
    const value = scalar(entry);
    return typeof value === 'number' || typeof value === 'boolean' || value === null ? value : textOf(entry);
  };
  const json = root && convert(root);
  return left < 0 ? undefined : json;
}

/** The file's own words from the entry's key to the end of `last`, cut at a space if they are long. */
export function passageOf({ file, start, end }: Entry, last: { end: number } = { end }): Passage {
  const whole = file.text.slice(start, Math.min(last.end, start + LONGEST_QUOTE));
  const words = (last.end - start > LONGEST_QUOTE ? whole.replace(/\s\S*$/, '') : whole).trimEnd();
  const line = (offset: number): number => file.lines.linePos(offset).line;
  return {
    quote: oneLine(words),
    source: { file: file.name, line: line(start), endLine: line(start + Math.max(0, words.length - 1)) },
  };
}
