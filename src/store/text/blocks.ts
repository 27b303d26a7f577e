// A document's text in the form that the ledger keeps: its words and their structure, and no line numbers.

import type { Source } from '../../core/source.js';
import { oneLine } from '../../core/text.js';
import { CELL_SEPARATOR } from '../../evidence/documents/builder.js';
import { sourceOf } from '../../evidence/documents/locate.js';
import { type Entry, list, members, parseData, textOf } from '../../evidence/documents/openapi/tree.js';
import type { Block, Document, SheetRow } from '../../evidence/documents/types.js';
import type { TextEntry } from '../ledger/schema.js';

export interface TextBlock {
  entry: TextEntry;
  /** The place of `text.slice(start, end)`. Only the documents as they are now have one. */
  sourceAt?(start: number, end: number): Source;
  /** The headings above it, as the reader gives them. */
  section?: string[];
}

export function textBlocks(documents: Document[]): TextBlock[] {
  return documents.flatMap((document): TextBlock[] => {
    const { file, blocks, frontMatter = [], api, feature, rows } = document;
    const own = api
      ? apiBlocks(document)
      : feature
        ? featureBlocks(document)
        : (rows?.flatMap(rowBlocks) ?? proseBlocks(blocks));
    const fields = frontMatter.map(
      ({ quote, source }): TextBlock => ({ entry: { kind: 'note', text: quote }, sourceAt: () => source }),
    );
    return [{ entry: { kind: 'file', text: file } }, ...fields, ...own];
  });
}

/**
 * The title and opening prose of a sheet's row are one heading, over the rest of that row. So all its cases rest on
 * them, and the order of the rows does not count.
 */
function rowBlocks({ title, statement, description, criteria, section }: SheetRow): TextBlock[] {
  const own = [...title, ...statement, ...description];
  const listed = own.findIndex(({ kind }) => kind !== 'paragraph' && kind !== 'heading');
  const all = [...own, ...criteria];
  const head = all.splice(0, Math.max(1, listed === -1 ? own.length : listed));
  const entry: TextEntry = { kind: 'heading', level: 0, text: head.map(({ text }) => text).join('\n') };
  return [...head.slice(0, 1).map(({ source }) => ({ entry, section, sourceAt: () => source })), ...proseBlocks(all)];
}

function proseBlocks(blocks: Block[]): TextBlock[] {
  const markers = new Set(blocks.map((block) => (block.kind === 'item' ? Number(block.marker) : 0)));
  // A sentence that wraps before its last number looks like a list's entry, but that number is in no series.
  const isValue = (number: number) => number > 1 && !markers.has(number - 1) && !markers.has(number + 1);
  return blocks.flatMap((block, index): TextBlock[] => {
    const own = entriesOf(block, blocks[index - 1]);
    if (block.kind !== 'item' || !isValue(Number(block.marker))) return own;
    return [{ entry: { kind: 'note', text: block.marker ?? '' }, sourceAt: () => block.source }, ...own];
  });
}

function entriesOf(block: Block, above: Block | undefined): TextBlock[] {
  const { kind, text, section } = block;
  const located = { section, sourceAt: (start: number, end: number) => sourceOf(block, start, end) };
  switch (block.kind) {
    case 'heading':
      return [{ ...located, entry: { kind, level: block.level, text } }];
    case 'item':
      return [{ ...located, entry: { kind, level: block.depth, numbered: block.marker ? true : undefined, text } }];
    case 'paragraph':
      return [{ ...located, entry: { kind, level: block.depth, text } }];
    case 'code':
      return [{ ...located, entry: { kind, text } }];
    case 'row': {
      const row = { ...located, entry: { kind, text } };
      if (above?.kind === 'row' && above.table === block.table) return [row];
      const header: TextEntry = { kind: 'table', text: block.header.join(CELL_SEPARATOR) };
      return [{ entry: header, section, sourceAt: () => block.source }, row];
    }
  }
}

/** Whether it is of an OpenAPI or a Gherkin file. A `contract` block is part of what their requirements say; a `note` is not. */
export function isFormal({ entry }: TextBlock): boolean {
  return entry.kind === 'contract' || entry.kind === 'note';
}

const DESCRIBES = /^(?:description|summary|title|examples?|externalDocs|info|servers|tags|x-.*)$/;

/** A block for each value, named by its keys, so that the file's layout and order do not count. */
function apiBlocks({ file, blocks: [whole] }: Document): TextBlock[] {
  const blocks: TextBlock[] = [];
  const seen = new Set<Entry['node']>();
  const visit = (entry: Entry, keys: string[]): void => {
    // An alias is not expanded, so that a small file cannot become a huge one.
    const isAlias = seen.has(entry.node);
    seen.add(entry.node);
    const children = isAlias ? [] : [...members(entry), ...list(entry).map((item) => [nameOf(item), item] as const)];
    for (const [key, child] of children) visit(child, key ? [...keys, key] : keys);
    if (children.length > 0) return;
    const line = entry.file.lines.linePos(entry.start).line + (whole?.source.line ?? 1) - 1;
    const text = oneLine(`${keys.join(' > ')}: ${isAlias ? `*${entry.node.anchor}` : textOf(entry)}`);
    blocks.push(blockAt(file, line, text, !keys.some((key) => DESCRIBES.test(key))));
  };
  const root = parseData(whole?.text ?? '', file);
  if (root) visit(root, []);
  return blocks;
}

function nameOf(item: Entry): string {
  return textOf(members(item).get('name'));
}

/** A block for each line. */
function featureBlocks({ file, blocks: [whole], feature }: Document): TextBlock[] {
  const scenarios = feature?.scenarios ?? [];
  const steps = new Set(scenarios.flatMap(({ runs }) => runs.flatMap((run) => run.steps.map(({ text }) => text))));
  const inScenario = new Set(
    scenarios.flatMap(({ source: { line = 0, endLine = line } }) =>
      Array.from({ length: endLine - line }, (_, index) => line + index + 1),
    ),
  );
  return (whole?.text ?? '').split('\n').flatMap((written, index) => {
    const [line, text] = [index + (whole?.source.line ?? 1), oneLine(written)];
    const isStep = inScenario.has(line) || text.startsWith('|') || steps.has(text.replace(/^\S+ /, ''));
    return text ? blockAt(file, line, text, isStep && !text.startsWith('#')) : [];
  });
}

function blockAt(file: string, line: number, text: string, isContract: boolean): TextBlock {
  return { entry: { kind: isContract ? 'contract' : 'note', text }, sourceAt: () => ({ file, line, endLine: line }) };
}
