import { escapeText } from '../../core/markdown.js';
import type { Question } from '../../evidence/requirements/types.js';
import { removeField, setField } from '../cases/edit.js';
import { parseCase } from '../cases/parse.js';
import { replaceIds, sameWords } from '../identity/wording.js';
import type { CaseEntry, Citation, Trace } from '../ledger/schema.js';
import {
  EVIDENCE_LABEL,
  fieldOf,
  isQuestionLine,
  ownReview,
  QUESTION_LABEL,
  readSourceLine,
  repoint,
  sourceItem,
} from './case-text.js';
import { explainChanges } from './explain.js';
import type { Gathered } from './gathered.js';
import { REMOVED_MARK, reviewOf } from './review.js';

interface Repointing {
  /** The whole id, such as `login-TC-001`. */
  id: string;
  /** What the file says now, and what it is to say. */
  before: CaseEntry;
  after: CaseEntry;
  /** What takes the place of each passage that `before` cites. Absent, they stay. */
  cited?: (Citation | undefined)[];
  /** The questions that block the case. Absent, those in the file stay. */
  questions?: Question[];
  /** Nothing has happened that could answer a question, so one that only another version asks stays. */
  isUnanswered?: boolean;
}

const STARTS_PART = /^(?:[-*+] )?\*\*[^*]+(?::\*\*|\*\*:)|^#{1,6} /;

/** The traces under the ids that their requirements have now, also where their words name an id. */
export function withCurrentIds(traces: Trace[], { byKey, byId, text }: Gathered): Trace[] {
  return traces.map((trace) => {
    const last = trace.id.replace(REMOVED_MARK, '');
    const now = byKey.get(trace.key);
    const id = now?.requirement.id ?? (byId.has(last) ? last + REMOVED_MARK : last);
    const isRenumbered = now && !sameWords(trace.wording, now.wording) && text.edits.alike(trace.wording, now.wording);
    return { ...trace, id, wording: isRenumbered ? now.wording : trace.wording };
  });
}

export function questionItems(questions: Question[]): string[] {
  return questions.map(({ text, source }) => sourceItem(QUESTION_LABEL, source, text));
}

/** Patches the ids and locations that a case points at, and its Review field. Every other byte stays. */
export function patchPointers(text: string, change: Repointing, gathered: Gathered, content = parseCase(text)): string {
  // Even indexes hold the lines, odd ones their endings.
  const parts = text.split(/(\r\n?|\n)/);
  const linesOf = (name: string): number[] => {
    const label = content.lines.get(name);
    const found = label === undefined ? [] : [2 * (label - 1)];
    for (let at = (found[0] ?? Infinity) + 2; at < parts.length && !STARTS_PART.test(parts[at] ?? ''); at += 2) {
      found.push(at);
    }
    return found;
  };

  const next = new Map(change.after.traces.map((trace) => [trace.key, trace]));
  const ids = new Map(
    change.before.traces.map(({ key, id }) => [id, next.get(key)?.id ?? id.replace(REMOVED_MARK, '') + REMOVED_MARK]),
  );
  const traceLines = linesOf('traces to').slice(0, fieldOf(content, 'Traces to') ? 1 : undefined);
  for (const at of traceLines) parts[at] = replaceIds(parts[at] ?? '', ids);

  const sourceLines = linesOf('source').filter((at) => readSourceLine(parts[at] ?? ''));
  for (const at of sourceLines) parts[at] = patchSourceLine(parts[at] ?? '', change, gathered);
  if (change.questions) replaceQuestions(parts, sourceLines, change.questions, change.isUnanswered);

  const review = reviewOf(change.after, gathered);
  const note =
    review &&
    `${review.kind} — ${explainChanges(review.changes)}. Once reviewed: \`proofplan check --accept ${change.id}\`.`;
  const value = [note, ownReview(content)].filter(Boolean).join(' ');
  const patched = parts.join('');
  if (value === (fieldOf(content, 'Review') ?? '')) return patched;
  return value ? setField(patched, 'Review', value) : removeField(patched, 'Review');
}

function patchSourceLine(
  line: string,
  { before, after, cited = before.evidence }: Repointing,
  { byKey, passages }: Gathered,
): string {
  const { label, quoted } = readSourceLine(line) ?? {};
  if (label === EVIDENCE_LABEL) {
    const citation = cited?.[before.evidence?.findIndex(({ quote }) => quote === quoted) ?? -1];
    const source = citation && passages.locate(citation);
    return source ? repoint(line, label, source, citation.quote === quoted ? undefined : citation.quote) : line;
  }
  const was = before.traces.find(({ id }) => id === label);
  const trace = after.traces.find(({ key }) => key === was?.key);
  if (!was || !trace) return line;
  const now = byKey.get(trace.key);
  if (!now) return line.replace(escapeText(was.id), () => escapeText(trace.id));
  return repoint(line, trace.id, now.requirement.source, trace.wording === was.wording ? undefined : trace.wording);
}

function replaceQuestions(parts: string[], sourceLines: number[], questions: Question[], isUnanswered = false): void {
  const kept = sourceLines.filter((at) => !isQuestionLine(parts[at] ?? ''));
  const last = kept.at(-1);
  if (last === undefined) return;
  // A question that someone answered in place is theirs now, and is not asked again.
  const answered = kept.map((at) => parts[at] ?? '').join('\n');
  const lines = questionItems(questions).map((item) => `- ${escapeText(item)}`);
  const wordsOf = (line = '') => line.slice(line.indexOf('“')).trimEnd();
  const added = lines.filter((line) => !answered.includes(wordsOf(line)));
  const old = sourceLines.filter((at) => !kept.includes(at));
  if (old.map((at) => parts[at]?.trimEnd()).join() === added.join()) return;
  if (isUnanswered && old.some((at) => !added.map(wordsOf).includes(wordsOf(parts[at])))) return;
  for (const at of old) parts.fill('', at - 1, at + 1);
  parts[last] += added.map((line) => (parts[1] ?? '\n') + line).join('');
}
