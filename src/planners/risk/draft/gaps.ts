import { groupBy } from '../../../core/group-by.js';
import { listed, plain } from '../../../core/text.js';
import type { Question } from '../../../evidence/requirements/types.js';
import type { Subject } from '../../../topics/index.js';
import { MOST_QUOTES, said } from '../concerns/concern.js';
import { cleanTitle, type Remark } from '../design/remarks.js';
import { NO_ANSWER, type Part } from '../design/section-words.js';
import type { Design } from '../design/understand.js';
import type { DraftLine } from '../schema.js';

const MOST_QUESTIONS = 6;
const ALL_QUESTIONS = 'There are more questions like these. `proofplan requirements` lists them all.';

/** The parts that a test plan draws on, and how a gap names each. */
const NEEDED: [parts: Part[], name: string][] = [
  [['risks', 'consequences'], 'risks'],
  [['non-goals', 'future'], 'exclusions'],
  [['tests', 'criteria', 'milestones'], 'testing'],
];

/**
 * The questions, blocking ones first. Then the passages that may or may
 * not hold a risk, and the sections that are empty or absent.
 */
export function gapsOf({ remarks, questions, warnings, english }: Design, mentioned: Subject<Remark>[]): DraftLine[] {
  const asked = questions.toSorted((a, b) => Number(b.blocking) - Number(a.blocking));
  const sections = groupBy(remarks, ({ part, block }) =>
    part === 'risks' || part === 'tests' ? block.section.at(-1) : undefined,
  );
  const unanswered = [...sections].flatMap(([title, [only, ...others]]) =>
    only && others.length === 0 && NO_ANSWER.test(only.text)
      ? [{ text: `“${cleanTitle(title)}” says only “${only.text}”`, quote: null }]
      : [],
  );
  const absent = NEEDED.filter(([parts]) => english && !remarks.some(({ part }) => parts.includes(part))).map(
    ([, name]) => name,
  );
  return [
    ...asked
      .slice(0, MOST_QUESTIONS)
      .map((question) => ({ text: question.text, quote: sentenceOf(question, remarks) })),
    ...(asked.length > MOST_QUESTIONS ? [{ text: ALL_QUESTIONS, quote: null }] : []),
    ...warnings
      .filter(({ isRisk }) => !isRisk)
      .map(({ name, quotes }) => ({
        text: `Ask whether this note on risks or drawbacks needs a test: ${name && !quotes[0]?.includes(name) ? `${said(name)} ` : ''}${quotes.slice(0, MOST_QUOTES).map(said).join(' ')}`,
        quote: quotes[0] ?? null,
      })),
    ...mentioned.slice(0, 1).map(({ sentences: [first] }) => ({
      text: `The design also uses words of these topics, which have no risk here. Ask whether the work bears on them: ${mentioned.map(({ topic }) => topic.name).join('; ')}.`,
      quote: first?.text ?? null,
    })),
    ...unanswered,
    ...(absent.length > 0
      ? [{ text: `No heading was recognised as opening a section on ${listed(absent, 'or')}.`, quote: null }]
      : []),
  ];
}

/** A question quotes as little as one word, which would be cited wherever it first stands. */
function sentenceOf({ source: { file, line, page }, quote }: Question, remarks: Remark[]): string | null {
  const found = remarks.find(
    ({ source, text }) =>
      source.file === file && source.line === line && source.page === page && plain(text).includes(quote),
  );
  return found?.text.includes(' ') ? found.text : null;
}
