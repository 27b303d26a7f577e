// OpenAPI and Gherkin files as blocks. A `contract` block is part of what their requirements say; a `note` is not.
import { oneLine } from '../../core/text.js';
import { type Entry, list, members, parseData, textOf } from '../../evidence/documents/openapi/tree.js';
import type { Document } from '../../evidence/documents/types.js';
import type { TextBlock } from './blocks.js';

const DESCRIBES = /^(?:description|summary|title|examples?|externalDocs|info|servers|tags|x-.*)$/;

/** A block for each value, named by its keys, so that the file's layout and order do not count. */
export function apiBlocks({ file, blocks: [whole] }: Document): TextBlock[] {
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
export function featureBlocks({ file, blocks: [whole], feature }: Document): TextBlock[] {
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
