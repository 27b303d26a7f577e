import { escapeText } from '../../../core/markdown.js';
import type { Question } from '../../../evidence/requirements/types.js';
import type { Proof } from '../../../store/state/coverage.js';
import type { Gathered } from '../../../store/state/gathered.js';
import type { PlannedCase } from '../../../store/state/view.js';
import { bullets, idRanges, paragraphs, quoted, sourceLink } from './markup.js';

export interface NumberedQuestion {
  /** `Q1` and so on, those that block a P0 case first. */
  label: string;
  question: Question;
  blocks: PlannedCase[];
  isUrgent: boolean;
}

export function numberQuestions(questions: Question[], proof: Proof): NumberedQuestion[] {
  return questions
    .map((question) => {
      const blocks = question.blocking ? [...new Set(question.requirementIds.flatMap((id) => proof.ownCases(id)))] : [];
      return { question, blocks, isUrgent: blocks.some(({ priority }) => priority === 'P0') };
    })
    .sort(
      (a, b) => Number(b.isUrgent) - Number(a.isUrgent) || Number(b.question.blocking) - Number(a.question.blocking),
    )
    .map((each, index) => ({ ...each, label: `Q${index + 1}` }));
}

export function questionSection(heading: string, questions: NumberedQuestion[], gathered: Gathered): string {
  if (questions.length === 0) return '';
  const items = questions.map(({ label, question, blocks }) => {
    const { text, quote, source, conflictsWith, requirementIds } = question;
    const passages = [{ quote, source }, ...(conflictsWith ? [conflictsWith] : [])].map((passage) =>
      [sourceLink(passage.source, gathered), !text.includes(passage.quote) && quoted(passage.quote)]
        .filter(Boolean)
        .join(' '),
    );
    const about = requirementIds.length > 0 ? ` (${escapeText(requirementIds.join(', '))})` : '';
    const blocked = blocks.length > 0 ? ` Blocks ${idRanges(blocks)}.` : '';
    return [`**${label}**${about} ${escapeText(text)}${blocked}`, ...passages].join('\n  - ');
  });
  return paragraphs(`## ${heading}`, bullets(items));
}
