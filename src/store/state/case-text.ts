// The parts of a case file that proofplan keeps current, and the hash that tells whether a person changed the rest.

import { digest } from '../../core/digest.js';
import { escapeText, unescapeText } from '../../core/markdown.js';
import { formatSource, type Source } from '../../core/source.js';
import { oneLine, plain } from '../../core/text.js';
import type { ParsedCase } from '../cases/types.js';
import type { CaseEntry } from '../ledger/schema.js';

export const EVIDENCE_LABEL = 'Evidence';
export const QUESTION_LABEL = 'Open question';

const SOURCE_LINE = /^([-*+] )([^`]{1,200}), `[^`]+`: (.*)$/;
const QUESTION_LINE = /^[-*+] Open question, `[^`]+`: “.*”\s*$/;
const KEPT_FIELD = /^\*\*(?:Status|Traces to):\*\*/;
const BEGUN = /^\*\*Status:\*\*(?![ \t]*(?:pending)?[ \t]*\r?$)/im;
const REVIEW_LINE = /^\*\*Review:\*\* (?:stale|orphaned) — .* --accept \S+`\.$/;
const OWN_REVIEW = /^(?:stale|orphaned) — .* --accept \S+`\.\s*/;

/** An item of the Source list. */
export function sourceItem(label: string, source: Source, quote: string): string {
  return `${pointer(label, source)}“${oneLine(plain(quote))}”`;
}

/** A line of the Source list, as far as it is still laid out as we wrote it. */
export function readSourceLine(line: string): { label: string; quoted: string } | undefined {
  const [, , label, rest = ''] = SOURCE_LINE.exec(line) ?? [];
  if (label === undefined) return undefined;
  return { label: unescapeText(label), quoted: unescapeText(rest.slice(rest.indexOf('“') + 1, rest.lastIndexOf('”'))) };
}

/** The line with another label and place, and with another quote if one is given. What a person added stays. */
export function repoint(line: string, label: string, source: Source, quote?: string): string {
  const [, bullet = '', , rest = ''] = SOURCE_LINE.exec(line) ?? [];
  if (quote === undefined) return `${bullet}${escapeText(pointer(label, source))} ${rest}`;
  return bullet + escapeText(sourceItem(label, source, quote)) + rest.slice(rest.lastIndexOf('”') + 1);
}

export function isQuestionLine(line: string): boolean {
  return QUESTION_LINE.test(line);
}

/** A review note or a question as a rerun wrote it, and would again. */
export function isRerunsLine(line: string): boolean {
  return REVIEW_LINE.test(line) || isQuestionLine(line);
}

export function withoutPlace(line: string): string {
  return line.replace(SOURCE_LINE, '$1$2: $3');
}

export function fieldOf({ fields }: ParsedCase, name: string): string | undefined {
  return fields.find((field) => field.name.toLowerCase() === name.toLowerCase())?.value;
}

/** What `Traces to` lists. People write it as a field or as a list. */
export function tracesText(content: ParsedCase): string {
  const section = content.sections.find(({ name }) => name.toLowerCase() === 'traces to');
  return fieldOf(content, 'Traces to') ?? section?.items.join(', ') ?? '';
}

/** The Review field less the note that we put in it. */
export function ownReview(content: ParsedCase): string {
  return (fieldOf(content, 'Review') ?? '').replace(OWN_REVIEW, '');
}

/** Blind to line endings, blank lines, the status and all that a rerun patches. */
export function hashCase(text: string): string {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .filter((line) => line && !KEPT_FIELD.test(line) && !isRerunsLine(line))
    .map((line) => line.replace(SOURCE_LINE, '$3'));
  return digest(lines.join('\n'));
}

/** Whether the file is still as it was generated, and nobody has begun work on it. */
export function isUntouched({ hash }: CaseEntry, text: string): boolean {
  return hashCase(text) === hash && !BEGUN.test(text);
}

function pointer(label: string, source: Source): string {
  return `${label}, \`${plain(formatSource(source))}\`: `;
}
