import { boldRuns, type Excerpt, slice } from './excerpt.js';
import { OBLIGATION } from './forms.js';

/** A line taken apart: `FR-7 **Lockout**: five failures lock the account. (Validates: 1.2)`. */
export interface Marked {
  id?: string;
  label?: string;
  /** The label and the body. */
  labelled: Excerpt;
  body: Excerpt;
  refines: string[];
}

const CODED_ID = String.raw`(?:[A-Z]{1,8}|[a-z]?[A-Z][A-Za-z]{1,7}(?=[-_.][A-Z\d])|[a-z][A-Z]{2,6})(?:[-_.][A-Z][A-Za-z]{0,11}){0,3}[-_.]?\d{1,6}(?:[-_.]\d{1,4}){0,4}[a-z]?`;
const OUTLINE_ID = String.raw`\d{1,3}(?:\.\d{1,3}){1,6}`;
const ID = new RegExp(`^(?:${CODED_ID}|${OUTLINE_ID})$`);
const LEADING_ID = new RegExp(
  String.raw`^(?<open>[[(\x60])?(?<id>${CODED_ID}|${OUTLINE_ID})(?![\p{L}\p{N}])[\])\x60]?(?<gap>\s?[:：.)–—-](?!\d)\s*|\s+|$|(?=[(（]))`,
  'u',
);
const TRAILING_ID = new RegExp(String.raw`\s[[(](${CODED_ID})[\])]\.?$`);
/** An id in the middle of a paragraph starts a new entry when the paragraph itself starts with one. */
export const INNER_ID = new RegExp(String.raw`(?<=\s)${CODED_ID}\s?[:：]`, 'g');
/** Names of standards, formats and priorities that are shaped like ids. */
const NOT_AN_ID =
  /^(?:RFC|ISO|IEEE|UTF|SHA|MD|AES|RSA|HTTP|TLS|SSL|IPv|CVE|CWE|WCAG|OAuth|HTML|CSS|ES|EC|COVID|Covid|Win|Base|KEP|PEP)[-_.]?\d|^(?:P\d|S3|V\d[\d.]*)$/;
const NUMBERED_TITLE =
  /^(?<noun>user story|story|use case|requirement|req|property|anforderung|exigence|requisito|用户故事|需求|要件|요구사항)\s?#?(?<number>\d{1,4}(?:\.\d{1,3}){0,4})(?![\p{L}\p{N}])[\s:：.–—-]*/iu;
const TITLE_PREFIXES: Record<string, string> = {
  'user story': 'US',
  story: 'US',
  用户故事: 'US',
  'use case': 'UC',
  property: 'Property-',
};
const DECORATION = /^(?:\[[ xX]?\]|#\w{1,12}#|(?:\p{Extended_Pictographic}|•|\uFE0F)+)\s*/u;
const PLAIN_LABEL =
  /^\p{Lu}[\p{L}\p{N}'’/&()-]*(?: [\p{L}\p{N}'’/&()-]+){0,3}(?=\s?:(?:\s|$))|^[\p{L}\p{N} ]{1,12}(?=：)/u;
const CLAUSE_WORD = /\b(?:if|when|while|is|are|has|have|can|will|following|includes?|given)\b/i;
const LABEL_GAP = /^\s?(?:[:：]|[–—-]\s)\s*/;
const REFINES =
  /[([]?\b(?:(?:validates|implements|refines|satisfies|traces to|covers|derived from)\s?:(?: requirements?)?|requirements?\s?:) (?<ids>[\w.-]{0,20}\d(?:(?:,| and|, and) [\w.-]{0,20}\d){0,40})[)\]]?\.?$/i;

export function isId(text: string): boolean {
  return ID.test(text) && !NOT_AN_ID.test(text);
}

/** A bare number is no such id, since authors number prose too. Nor is that of a decision, risk, task or question. */
export function namesRequirement(id: string | undefined): boolean {
  return id !== undefined && !/^(?:\d|T\d|(?:ADR|DEC|DD|RISK|RSK|TASK|O?Q|ASM|MS|PR|ACT)[-_.]?\d)/i.test(id);
}

function takeId(line: Excerpt): { id?: string; rest: Excerpt } {
  const titled = NUMBERED_TITLE.exec(line.text);
  if (titled?.groups && !/^\p{Ll}/u.test(line.text.slice(titled[0].length))) {
    const { noun = '', number } = titled.groups;
    return { id: `${TITLE_PREFIXES[noun.toLowerCase()] ?? ''}${number}`, rest: slice(line, titled[0].length) };
  }
  const leading = LEADING_ID.exec(line.text);
  const { id = '', open, gap = '' } = leading?.groups ?? {};
  if (leading && isId(id)) {
    const rest = slice(line, leading[0].length);
    const setApart = (open && open !== '`') || gap.trim() || !/^\p{Ll}/u.test(rest.text);
    // The number of a heading numbers a section, unless the heading is itself the statement.
    const numbersSection =
      /^(?:[A-Z]\.)?\d/.test(id) && (line.block.kind === 'heading' || /^\D/.test(id)) && !OBLIGATION.test(rest.text);
    if (setApart) return numbersSection ? takeId(rest) : { id, rest };
  }
  const trailing = TRAILING_ID.exec(line.text);
  return trailing?.[1] && isId(trailing[1])
    ? { id: trailing[1], rest: slice(line, 0, trailing.index) }
    : { rest: line };
}

function labelLength(line: Excerpt): number {
  const [bold] = boldRuns(line);
  if (
    !line.text.startsWith('(') &&
    bold?.start === 0 &&
    bold.end < 80 &&
    !OBLIGATION.test(line.text.slice(0, bold.end).replace(/\w+[- ]have/i, ''))
  ) {
    const end = line.text.slice(0, bold.end).replace(/[:：]$/, '').length;
    if (LABEL_GAP.test(line.text.slice(end))) return end;
  }
  const label = PLAIN_LABEL.exec(line.text)?.[0] ?? '';
  return OBLIGATION.test(label) || CLAUSE_WORD.test(label) ? 0 : label.length;
}

export function readMarkers(line: Excerpt): Marked {
  const refined = REFINES.exec(line.text);
  const { id, rest } = takeId(slice(line, DECORATION.exec(line.text)?.[0].length ?? 0, refined?.index));
  const length = labelLength(rest);
  const gap = length ? (LABEL_GAP.exec(rest.text.slice(length))?.[0].length ?? 0) : 0;
  return {
    id,
    label: rest.text.slice(0, length) || undefined,
    labelled: rest,
    body: slice(rest, length + gap),
    refines: refined?.groups?.ids?.split(/, and |, | and /) ?? [],
  };
}
