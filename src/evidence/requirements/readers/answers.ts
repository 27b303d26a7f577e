import { addDraft, fitsOneStatement, type Reader } from '../draft.js';
import { flatten, type Part } from '../outline.js';
import { stepText } from './steps.js';

const QUESTION_THEN_ANSWER =
  /^(?:Q\s?[:：]\s*)?(?<question>[^?？]{4,400})[?？](?![`"”\w])\s*(?:(?:→|->|=>|[–—-])\s*)?(?:A(?:nswer)?\s?[:：]\s*)?(?<answer>.*)$/;
const CONDITION_THEN_RESULT = /^(?<question>[^→]{4,300}?)\s?(?:→|->|=>)\s?(?<answer>[^→]+)$/;
const ASKS_WHAT_HAPPENS =
  /^(?:what (?:happens|should happen|occurs)(?: to .{1,60}?)? (?:when|if)|what if|how (?:does|do|should|will) .{1,60}? (?:handle|behave (?:when|if)|(?:respond|react) (?:to|when|if))) /i;
const NO_ANSWER = /^\W*$|[?？]\W*$|^\W*(?:needs clarification|tb[dc]|todo|unknown|n\/a|yes\W*$|no\W*$)/i;

/** spec-kit records its decisions as "Q: … → A: …". Other questions with answers are a FAQ. */
function recordsDecision({ labelled: { text, block } }: Part): boolean {
  return /^Q\s?[:：]/.test(text) && (text.includes('→') || block.section.some((title) => /clarification/i.test(title)));
}

/** An edge case that is written as a question with its answer, or as a condition, an arrow and a result. */
export const readAnswer: Reader = (parts, at, context) => {
  const part = parts[at];
  if (!part || (part.kind !== 'item' && part.kind !== 'paragraph') || context.zone === 'motivation') return 0;
  const isEdgeCase = context.kind === 'edge-case' || context.kind === 'error-handling';
  const { text } = part.labelled;
  const asked = QUESTION_THEN_ANSWER.exec(text)?.groups;
  const { question = '', answer = '' } =
    asked ?? (isEdgeCase ? CONDITION_THEN_RESULT.exec(text)?.groups : undefined) ?? {};
  const conditional = ASKS_WHAT_HAPPENS.test(question);
  if (!question || /[.。] /.test(question) || !(isEdgeCase || conditional || recordsDecision(part))) return 0;
  const nested = flatten(part.children).filter(({ kind }) => kind === 'item' || kind === 'paragraph');
  const lines = nested.map(({ line }) => line);
  const outcomes = [answer, ...nested.map(({ line }) => line.text.replace(/^(?:→|A(?:nswer)?:)\s*/, ''))]
    .filter((outcome) => !NO_ANSWER.test(outcome))
    .map((outcome) => stepText(outcome.replace(/^[(（](.*)[)）]\.?$/, '$1')));
  if (outcomes.length === 0) return 1;
  if (!fitsOneStatement([part.labelled, ...lines])) return 0;
  const condition = question.replace(ASKS_WHAT_HAPPENS, '');
  const isScenario = conditional || !asked;
  addDraft([part.labelled, ...lines], context, {
    authorId: part.id,
    text: isScenario ? undefined : outcomes.join('; '),
    name: isScenario ? undefined : `${question}?`,
    kind: conditional ? 'edge-case' : undefined,
    scenario: isScenario
      ? { given: asked ? [condition] : [], when: asked ? [] : [condition], outcomes, isSketch: !asked }
      : undefined,
  });
  return 1;
};
