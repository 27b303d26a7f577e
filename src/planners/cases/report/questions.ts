import { escapeText } from '../../../core/markdown.js';
import type { Gathered } from '../../../store/state/gathered.js';
import type { NumberedQuestion } from '../../../store/state/questions.js';
import { bullets, idRanges, paragraphs, quoted, sourceLink } from './markup.js';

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
