import { ProofplanError } from '../../core/errors.js';
import { frontMatterOf } from '../../core/front-matter.js';
import { CONFLICT_MARKER } from '../files.js';

export interface Line {
  /** Without its line ending. */
  text: string;
  /** 1-based. */
  number: number;
  /** The offset of `text` in the file. */
  start: number;
}

/** A `**Label:**` line or a heading, with the lines under it. */
export interface Block {
  name: string;
  /** The name in lower case, with the usual other spellings of the four main sections mapped to one. */
  key: string;
  /** The heading's level, or 0 for a label. */
  level: number;
  line: Line;
  /** The column at which the label ends, and the trimmed Markdown after it. */
  labelEnd: number;
  value: string;
  /** Without comments and fenced code. */
  body: Line[];
}

export interface Outline {
  title: Line;
  blocks: Block[];
  lines: Line[];
  /** Those inside fences. */
  code: Line[];
  /** The file's own line ending. */
  eol: string;
}

/** Replaces the text between two offsets of a file. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

export class MalformedCaseError extends ProofplanError {
  constructor(
    readonly reason: string,
    readonly line?: number,
    file = 'The case file',
  ) {
    super(
      'MALFORMED_CASE',
      `${file} cannot be read${line ? ` at line ${line}` : ''}: ${reason}.`,
      'Mend the file by hand, or restore it from version control.',
    );
  }
}

export const MAIN_SECTIONS = ['preconditions', 'steps', 'expected result', 'test data'];
const SPELLINGS = new Map([
  ['precondition', 'preconditions'],
  ['pre-conditions', 'preconditions'],
  ['postcondition', 'postconditions'],
  ['post-conditions', 'postconditions'],
  ['test steps', 'steps'],
  ['expected results', 'expected result'],
]);

const LINE_ENDING = /\r\n|\n|\r/;
const HEADING = /^ {0,3}(#{1,6})\s+(?=\S)/;
const LABEL = /^( {0,3}|[-*+] )\*\*([^*:\\`]{1,60})(?::\s?\*\*|\*\*\s?:|\*\*(?=\s*$))/;
const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})/;
const LATER_STEP = /^(?!1[.)])\d+[.)]\s/;

export function keyOf(name: string): string {
  const key = name
    .trim()
    .toLowerCase()
    .replace(/\s\s+|[^\S ]/g, ' ');
  return SPELLINGS.get(key) ?? key;
}

/** Finds where everything stands in a case file. Reading and patching both start here, so they cannot disagree. */
export function outline(text: string): Outline {
  const lines = splitLines(text);
  const conflict = lines.find((line) => CONFLICT_MARKER.test(line.text));
  if (conflict) throw new MalformedCaseError('it holds a merge conflict', conflict.number);

  let title: Line | undefined;
  const blocks: Block[] = [];
  const { visible, code } = sortLines(belowFrontMatter(lines, text));
  for (const line of visible) {
    const open = blocks.at(-1);
    const block = headingAt(line, open) ?? labelAt(line, open);
    if (!block) open?.body.push(line);
    else if (!title && block.level > 0 && !MAIN_SECTIONS.includes(block.key)) title = line;
    else blocks.push(block);
  }
  rejoinSteps(blocks);
  if (title) return { title, blocks, lines, code, eol: LINE_ENDING.exec(text)?.[0] ?? '\n' };
  throw new MalformedCaseError(text.trim() ? 'it has no heading such as "# login-TC-001: Title"' : 'it is empty');
}

export function endOf(line: Line): number {
  return line.start + line.text.length;
}

export function splice(text: string, change: Splice): string {
  return text.slice(0, change.start) + change.text + text.slice(change.end);
}

function splitLines(text: string): Line[] {
  let next = 0;
  return text.split(LINE_ENDING).map((content, index) => {
    const line = { text: content, number: index + 1, start: next };
    next += content.length + (text.startsWith('\r\n', next + content.length) ? 2 : 1);
    return line;
  });
}

// A `**Note:**` or a `### Part two` between steps does not end them while their numbers go on.
function rejoinSteps(blocks: Block[]): void {
  const at = blocks.findIndex(({ key }) => key === 'steps');
  const steps = blocks[at];
  if (!steps) return;
  for (const block of blocks.slice(at + 1)) {
    const first = block.body.find((line) => line.text.trim());
    if (MAIN_SECTIONS.includes(block.key) || (first && !LATER_STEP.test(first.text))) return;
    if (first) for (const line of block.body.splice(0)) steps.body.push(line);
  }
}

// A pasted log or a commented-out line may look like a field.
function sortLines(lines: Line[]): { visible: Line[]; code: Line[] } {
  const code: Line[] = [];
  let closes: ((text: string) => boolean) | undefined;
  let opener: Line | undefined;
  const visible = lines.filter((line) => {
    if (closes) {
      if (closes(line.text)) closes = undefined;
      else if (FENCE.test(opener?.text ?? '')) code.push(line);
      return false;
    }
    opener = line;
    const fence = FENCE.exec(line.text)?.[1];
    if (fence) closes = (text) => text.trimStart().startsWith(fence);
    if (!line.text.startsWith('<!--')) return !fence;
    if (!line.text.includes('-->')) closes = (text) => text.includes('-->');
    return false;
  });
  if (closes) throw new MalformedCaseError('a code fence or comment opens here and never closes', opener?.number);
  return { visible, code };
}

/** A field of the front matter is no label, and a comment in it no heading. */
function belowFrontMatter(lines: Line[], text: string): Line[] {
  const found = frontMatterOf(text);
  if (!found?.startsWithField) return lines;
  const { end } = found;
  if (end === undefined) throw new MalformedCaseError('its front matter has no closing "---"', 1);
  return lines.filter(({ start }) => start > end);
}

function headingAt(line: Line, open?: Block): Block | undefined {
  const match = HEADING.exec(line.text);
  if (!match) return undefined;
  const level = match[1]?.length ?? 1;
  const name = line.text.slice(match[0].length).replaceAll('**', '').trim().replace(/:$/, '');
  const key = keyOf(name);
  const isSubheading = open && open.level > 0 && level > open.level && !MAIN_SECTIONS.includes(key);
  return isSubheading ? undefined : { name, key, level, line, labelEnd: line.text.length, value: '', body: [] };
}

function labelAt(line: Line, open?: Block): Block | undefined {
  const [label, prefix = '', name = ''] = LABEL.exec(line.text) ?? [];
  if (!label) return undefined;
  const key = keyOf(name);
  if (!label.includes(':') && !MAIN_SECTIONS.includes(key)) return undefined;
  // Under a section, an indented or bulleted label belongs to an item.
  if (prefix && open && expectsItems(open, prefix)) return undefined;
  const value = line.text.slice(label.length).trim();
  return { name: name.trim(), key, level: 0, line, labelEnd: label.length, value, body: [] };
}

function expectsItems(open: Block, prefix: string): boolean {
  if (open.level > 0) return MAIN_SECTIONS.includes(open.key);
  return !open.line.text.startsWith(`${prefix}**`) && (!open.value || MAIN_SECTIONS.includes(open.key));
}
