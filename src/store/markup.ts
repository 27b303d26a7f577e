import { basename, relative, resolve, sep } from 'node:path';
import { escapePipes, escapeText, tableLines } from '../core/markdown.js';
import { formatSource, type Source } from '../core/source.js';
import { oneLine, plain } from '../core/text.js';

/** Where a link is written: a workspace, and the folder of the file that holds the link. */
export interface LinkBase {
  workspace: string;
  folder: string;
}

const UNSAFE_IN_URL = /[^\p{L}\p{M}\p{N}/._~-]/gu;

/** Cells are finished Markdown. */
export function table(header: string[], rows: string[][]): string {
  return tableLines(
    header.map(escapePipes),
    rows.map((cells) => cells.map(escapePipes)),
  ).join('\n');
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function bullets(items: string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

/** The author's words, cut at a word where they would swamp a row. */
export function quoted(text: string, limit = 240): string {
  const words = oneLine(plain(text));
  if (words.length <= limit) return `“${escapeText(words)}”`;
  const lastSpace = words.lastIndexOf(' ', limit);
  return `“${escapeText(words.slice(0, lastSpace > limit / 2 ? lastSpace : limit).replace(/\p{Cs}$/u, ''))} …”`;
}

export function linkTo(source: Source, base: LinkBase): string {
  const label = escapeText(formatSource({ ...source, file: basename(source.file) })).replace(/(?<!\\)[[\]]/g, '\\$&');
  return `[${label}](${addressOf(source, base)})`;
}

/** GitHub shows the lines of a Markdown file only in its plain view. */
export function addressOf({ file, line, page }: Source, base: LinkBase): string {
  const view = /\.(?:md|markdown|mdx)$/i.test(file) ? '?plain=1' : '';
  return href(file, base) + ((line && `${view}#L${line}`) || (page && `#page=${page}`) || '');
}

export function href(file: string, { workspace, folder }: LinkBase): string {
  const path = relative(folder, resolve(workspace, file)).split(sep).join('/');
  return path.replace(UNSAFE_IN_URL, (mark) => Buffer.from(mark).toString('hex').toUpperCase().replace(/../g, '%$&'));
}
