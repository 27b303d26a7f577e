import type { Source } from '../../../core/source.js';
import type { Document } from '../../documents/types.js';
import type { Question, Requirement } from '../types.js';
import { openQuestion } from './open-question.js';
import { placeholder } from './placeholder.js';
import type { Finding, Rule, Sentence } from './rule.js';
import { readSentences } from './sentences.js';
import { twoValues } from './two-values.js';
import { vague } from './vague.js';

/** Where two rules fault the same words, the earlier one asks. */
const RULES: Rule[] = [twoValues, placeholder, openQuestion, vague];

/** Faults this few characters apart are one phrase, as in "easy and intuitive". */
const SAME_PHRASE = 8;

/** What only the author can settle, one question a fault, in reading order. */
export function findQuestions(documents: Document[], requirements: Requirement[]): Question[] {
  const spec = {
    sentences: readSentences(documents, requirements),
    blocks: documents.flatMap(({ blocks }) => blocks),
  };
  const files = documents.map(({ file }) => file);
  const sections = new Map(spec.blocks.map(({ source }, index) => [source.section, index]));
  const place = ({ line, page, section }: Source): number => line ?? page ?? sections.get(section) ?? 0;
  return mergeRepeats(dropOverlaps(RULES.flatMap((rule) => rule(spec)))).sort(
    ({ source: a }, { source: b }) => files.indexOf(a.file) - files.indexOf(b.file) || place(a) - place(b),
  );
}

// A placeholder already asks for the value that its sentence lacks.
function dropOverlaps(findings: Finding[]): Finding[] {
  const asked = new Map<Sentence, Finding[]>();
  return findings.filter((finding) => {
    if (!finding.at) return true;
    const { sentence, span } = finding.at;
    const earlier = asked.get(sentence) ?? [];
    const covered = earlier.some(
      ({ kind, at }) =>
        (kind === 'placeholder' && finding.kind !== kind) ||
        (at && at.span.start < span.end + SAME_PHRASE && span.start < at.span.end + SAME_PHRASE),
    );
    if (!covered) asked.set(sentence, [...earlier, finding]);
    return !covered;
  });
}

function mergeRepeats(findings: Finding[]): Question[] {
  const questions = new Map<string, { question: Question; ids: Set<string> }>();
  for (const { at: _at, ...question } of findings) {
    const key = question.text;
    const merged = questions.get(key) ?? { question, ids: new Set() };
    merged.question.blocking ||= question.blocking;
    for (const id of question.requirementIds) merged.ids.add(id);
    questions.set(key, merged);
  }
  return [...questions.values()].map(({ question, ids }) => ({ ...question, requirementIds: [...ids] }));
}
