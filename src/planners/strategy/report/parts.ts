import { escapeText } from '../../../core/markdown.js';

export const BASES = { code: 'Read from the code', run: 'Seen in a run' };

/** Lines that are `false` are left out. */
export function bullets(lines: (string | false | undefined)[], indent = ''): string[] {
  return lines.flatMap((line) => (line ? `${indent}- ${escapeText(line)}` : []));
}

/** A heading with its lines, or nothing where there are none. */
export function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [`### ${title}`, '', ...lines, ''] : [];
}

export function sentence(text: string): string {
  return /[.?!]$/.test(text) ? text : `${text}.`;
}
