import type { Block } from '../../documents/types.js';
import { bareTitle } from '../sections.js';
import { UNSETTLED } from '../vocabulary/headings.js';
import { containing } from '../vocabulary/patterns.js';
import { type Finding, foundAt, quoted, type Sentence, type Spec } from './rule.js';

const EDGE_CASES =
  /edge.?cases?|corner.?cases?|边界|边缘|エッジケース|randfälle|grenzfälle|cas limites|casos (?:límite|extremos|de borda)/i;
const QUESTION = /[?？]["”)]?$/;
const ANSWER =
  /(?:^|[?？)] |[-–—] |[([])(?:(?:A|answer|resolution|decision|resolved|answered|decided|closed|done)\b ?[:.)\]–—-]|(?:yes|no)\b[.,:])|[?？] ?(?:→|->|=>)|✅|\bRESOLVED\b/i;
const ANSWER_COLUMN = containing('answer, resolution, decision, outcome, response');
const CLOSED = /^(?:resolved|answered|closed|done|decided)$/i;
const NOTHING_OPEN =
  /^\W*(?:none|n\/?a|no(?:ne)? (?:\w+ ){0,2}(?:questions|issues)|nothing|there are no|all (?:\w+ ){0,3}(?:resolved|answered))\b/i;
/** What the templates of design proposals ask of every author. */
const TEMPLATE_QUESTION = containing(
  `what parts of the design, what related issues, \\[(?:boundary condition|error scenario)\\], list (?:any|the|all) (?:\\w+ )?questions, below is a list of questions`,
);
const UNDECIDED = containing(
  `(?:must|needs? to|has to|should|remains? to|yet to|still to) be (?:checked|decided|clarified|seen|investigated|discussed|evaluated) (?:whether|if|how),
  (?:not yet|not been|yet to be) (?:decided|determined|agreed|settled|finali[sz]ed), (?:we|I) (?:still )?(?:need|have) to (?:decide|figure out|work out),
  (?:we|I) (?:haven't|have not) (?:yet )?decided, (?:is|are|remains?) (?:still )?(?:undecided|an open (?:question|issue|point)|under discussion|up for (?:debate|discussion)),
  (?:it is|it's) (?:still )?(?:unclear|not clear) (?:whether|if|how), (?:I'm|I am|we're|we are) (?:not sure|unsure), open question(?=:),
  (?:subject to|pending) (?:further |legal |a )?(?:discussion|confirmation|decision|feasibility)`,
);

/** What the author says is still open. */
export function openQuestion({ sentences, blocks }: Spec): Finding[] {
  const byBlock = new Map<Block, Sentence[]>();
  for (const sentence of sentences)
    byBlock
      .set(sentence.block, byBlock.get(sentence.block) ?? [])
      .get(sentence.block)
      ?.push(sentence);
  return blocks.flatMap((block, index) => {
    const own = byBlock.get(block) ?? [];
    const next = blocks[index + 1];
    const [first] = own;
    if (!first || first.scope === 'aside' || TEMPLATE_QUESTION.test(block.text)) return [];
    if (first.scope === 'open') return isAnswered(block, next) ? [] : listedPoint(own, block);
    if (block.section.some((heading) => EDGE_CASES.test(heading))) return edgeCase(own, block, next);
    return own
      .filter(({ prose }) => UNDECIDED.test(prose))
      .map((sentence) => ask(sentence, `${quoted(sentence.text)} leaves a point open. What was decided?`));
  });
}

function listedPoint(sentences: Sentence[], block: Block): Finding[] {
  const question = sentences.find(({ text }) => QUESTION.test(text));
  if (question)
    return [
      ask(
        question,
        `The author lists this as open: ${quoted(block.kind === 'row' ? question.text : upTo(question))} What was decided?`,
      ),
    ];
  const [first] = sentences;
  // Under "Risks and open points", or a subheading, a statement may be anything.
  const listed = block.kind === 'row' || (block.kind === 'item' && block.depth === 0);
  const title = bareTitle(block.section.at(-1) ?? '');
  const isPoint = (listed && UNSETTLED.exec(title)?.[0] === title) || UNDECIDED.test(block.text);
  if (!first || !isPoint || NOTHING_OPEN.test(block.text)) return [];
  return [ask(first, `The author lists this as open: ${quoted(block.text)}. What was decided?`)];
}

/** A question such as "Is that enough?" needs the sentences that lead to it. */
function upTo({ block, offset, text }: Sentence): string {
  return offset > 160 ? text : block.text.slice(0, offset + text.length);
}

function edgeCase(sentences: Sentence[], block: Block, next: Block | undefined): Finding[] {
  const last = sentences.at(-1);
  if (!last || !/[?？]$/.test(last.text) || block.kind === 'heading' || hasReply(block, next)) return [];
  return [ask(last, `This edge case has no answer: ${quoted(block.text)} What is the expected result?`)];
}

function isAnswered(block: Block, next: Block | undefined): boolean {
  if (block.kind === 'item' && block.checked) return true;
  if (block.kind === 'row') {
    return block.cells.some(
      (cell, at) => CLOSED.test(cell) || (ANSWER_COLUMN.test(block.header[at] ?? '') && cell.length > 3),
    );
  }
  return (
    ANSWER.test(block.text) ||
    (next !== undefined && next.kind !== 'heading' && !/[?？]/.test(next.text) && ANSWER.test(next.text))
  );
}

function hasReply(block: Block, next: Block | undefined): boolean {
  if (!next || next.kind === 'heading' || QUESTION.test(next.text)) return false;
  if (block.kind !== 'item') return true;
  return next.kind === 'item' ? next.depth > block.depth : next.kind === 'paragraph' && next.depth !== undefined;
}

function ask(sentence: Sentence, text: string): Finding {
  return {
    ...foundAt(sentence, { start: 0, end: sentence.text.length }),
    kind: 'open-question',
    text,
    blocking: false,
  };
}
