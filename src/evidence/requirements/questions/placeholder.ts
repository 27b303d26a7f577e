import type { Span } from '../../documents/types.js';
import { anyOf, containing } from '../vocabulary/patterns.js';
import { type Finding, foundAt, inContext, quoted, type Sentence, type Spec, spanOf } from './rule.js';

const CLARIFICATION = /\[NEEDS[ _]CLARIFICATION(?:\s?[:：–—-]\s?(?<note>[^\]]{1,500}))?\]?/i;
const TEMPLATE_WORD = anyOf('insert, describe, specify, fill in, brief, specific, placeholder');
const MARKERS = {
  abbreviation: /(?<![\w/-])(?:TB[DCAR]|tb[dc]|T\.B\.[DC]\.?|FIXME)(?![\w/-])/,
  // As a product's noun the word runs on into the sentence: "a TODO item", "the TODO list".
  todo: /(?:^|(?<=[([]))(?:TODO|@todo)(?=$|[:：)\](.]| [-–—]| \p{Ll}+ (?:the|this|an?)\b)|(?<= )TODO(?=[:：]|\(\w)|(?<=[:：] )TODO$/u,
  english:
    /(?<=(?:^|[,;:(–—-]|\b(?:is|are|yet|still)) ?)\bto be (?:determined|decided|defined|confirmed)(?=[.,;)\]]|$)|\blorem ipsum\b/i,
  otherLanguages:
    /待定|待确认|待確認|待补充|未定(?![义義])|要確認|미정|\b(?:noch (?:zu (?:klären|definieren)|festzulegen)|por (?:definir|determinar|confirmar)(?=[.,;)]|$)|a definir(?=[.,;)]|$))|(?<!\p{L})(?:à (?:définir|confirmer|préciser)|уточняется)(?=[.,;)]|$)/iu,
  blank: /(?<![\w?])(?:\?{3,}|(?:X{1,3}|\?\??|_{2,10}|\[X\])(?= (?:ms|seconds|minutes|hours|days|[KMG]B)\b))/,
  template: new RegExp(String.raw`(?<![\w\]])\[${TEMPLATE_WORD}[ ,][^\]]{1,200}\](?![(\[])`, 'i'),
};
const METADATA = containing(
  `authors?, owners?, reviewers?, approvers?, approved(?: by)?, assignees?, dates?, created, updated, status, version, revision, branch, sponsor, contact,
  (?:tracking |github |jira )?(?:issue|ticket), pr, links?, milestone, eta, due, designers?, implemented, editors?, signature, target release, epic, input`,
);
/** The marker is spoken of, as in "each TBD" or "TBD: to be determined". */
const MENTIONED = /\b(?:the|each|any|no) \[?(?:TBD|NEEDS)|\(TBD\) \w|\bTBD\W{1,4}to be \w+\W?$|\bmark(?:ers?|ed|s)?\b/i;
const MAX_LABEL_LENGTH = 30;
const MAX_PUNCTUATION = 2;

/** Text that the author has yet to write. The markers are the same in any language. */
export function placeholder({ sentences }: Spec): Finding[] {
  return sentences
    .filter((sentence) => sentence.scope !== 'aside' && !isMetadata(sentence))
    .flatMap((sentence) => {
      const requests = clarifications(sentence);
      return requests.length > 0 ? requests : unfilled(sentence);
    });
}

// The note may hold full stops, so it is read from the block and not from the sentence.
function clarifications(sentence: Sentence): Finding[] {
  return [...sentence.prose.matchAll(/\[NEEDS[ _]CLARIFICATION/gi)].flatMap(({ index }) => {
    const match = CLARIFICATION.exec(sentence.block.text.slice(sentence.offset + index, sentence.offset + index + 550));
    const note = match?.groups?.note;
    if (!match || (!note && MENTIONED.test(sentence.prose))) return [];
    const span = { start: index, end: Math.min(index + match[0].length, sentence.text.length) };
    if (!note) return [finding(sentence, span)];
    return [
      {
        ...finding(sentence, span),
        text: `This is marked as needing clarification: ${quoted(note)}. What is the decision?`,
      },
    ];
  });
}

function unfilled(sentence: Sentence): Finding[] {
  for (const [name, marker] of Object.entries(MARKERS)) {
    const match = marker.exec(sentence.prose);
    if (
      !match ||
      (name === 'abbreviation' && MENTIONED.test(sentence.block.kind === 'row' ? sentence.block.text : sentence.prose))
    )
      continue;
    // An author may also use "X days" as a variable.
    return [{ ...finding(sentence, spanOf(match)), ...(name === 'blank' && { blocking: false }) }];
  }
  return [];
}

function isMetadata({ block, requirements }: Sentence): boolean {
  if (requirements.length > 0) return false;
  const labels = block.kind === 'row' ? [block.cells[0], columnOf(block)] : [/^([^:]{1,30}):/.exec(block.text)?.[1]];
  return labels.some((label) => label !== undefined && label.length <= MAX_LABEL_LENGTH && METADATA.test(label));
}

function columnOf({ header, cells }: { header: string[]; cells: string[] }): string | undefined {
  return header[cells.findIndex((cell) => Object.values(MARKERS).some((marker) => marker.test(cell)))];
}

function finding(sentence: Sentence, span: Span): Finding {
  return {
    ...foundAt(sentence, span),
    kind: 'placeholder',
    text: `${subject(sentence, span)} is a placeholder. What belongs there?`,
    blocking: sentence.requirements.length > 0 && !isAfterthought(sentence, span),
  };
}

// A marker that stands alone says nothing of what is missing, but its row or its heading does.
function subject(sentence: Sentence, span: Span): string {
  const { text, block } = sentence;
  const heading = block.section.at(-1);
  const bare = text.length - (span.end - span.start) <= MAX_PUNCTUATION;
  if (bare && block.kind === 'row' && block.cells.some((cell) => cell !== '' && cell !== text))
    return `In ${quoted(block.text)}, ${quoted(text)}`;
  return bare && heading && block.kind !== 'heading'
    ? `Under ${quoted(heading)}, ${quoted(text)}`
    : inContext(sentence, span);
}

/** A marker in a parenthesis, or after a comma, a dash or the full stop, queries a statement that is otherwise whole. */
function isAfterthought({ prose }: Sentence, { start }: Span): boolean {
  return (
    /(?:^|[,;.–—-] ?)$/.test(prose.slice(Math.max(0, start - 3), start)) ||
    prose.lastIndexOf('(', start) > prose.lastIndexOf(')', start)
  );
}
