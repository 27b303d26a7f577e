import type { Mark } from './facts.js';

const COMMENT_MARK = /^(?:\/\/+|\/?\*+|#+|[rR]?"""|[rR]?''')\s*/;
const DOCSTRING = /^[rR]?(?:"""|''')/;
const ANNOTATION = /^@.*[^};]$/;
const STARTS_WITH_A_CASE_TAG = /^@[^\s@]{1,200}-TC-\d/i;

/**
 * The lines that begin with a case's tag in the comments just above a declaration, or in its docstring. A comment that
 * mentions a case further along may mean anything.
 */
export function tagComments(lines: string[], line: number): Mark[] {
  const texts: string[] = [];
  for (let above = line - 2; above >= 0; above--) {
    const text = lines[above]?.trim() ?? '';
    if (COMMENT_MARK.test(text) && !DOCSTRING.test(text)) texts.push(text);
    else if (!ANNOTATION.test(text)) break;
  }
  return [...texts, ...docstring(lines, line)]
    .map((text) => text.replace(COMMENT_MARK, '').replace(/"""|'''|\*\//, ''))
    .filter((text) => STARTS_WITH_A_CASE_TAG.test(text))
    .map((text) => ({ name: 'comment', text, values: [] }));
}

function docstring(lines: string[], line: number): string[] {
  const first = lines[line]?.trim() ?? '';
  const quotes = DOCSTRING.exec(first)?.[0].slice(-3);
  if (!quotes) return [];
  if (first.split(quotes).length > 2) return [first];
  const last = lines.findIndex((text, index) => index > line && text.includes(quotes));
  return lines.slice(line, last + 1).map((text) => text.trim());
}
