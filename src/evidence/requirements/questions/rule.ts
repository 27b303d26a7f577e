import type { Source } from '../../../core/source.js';
import { oneLine, plain } from '../../../core/text.js';
import type { Block, Span } from '../../documents/types.js';
import type { Question, Requirement } from '../types.js';

/** A sentence of a document, or of one cell of a table. */
export interface Sentence {
  text: string;
  /** `text` with code spans and quoted strings masked, offset for offset. */
  prose: string;
  source: Source;
  block: Block;
  /** Where `text` starts in the block. */
  offset: number;
  /** `open` is a section of unsettled points. `aside` is non-goals, future work, background and boilerplate. */
  scope: 'body' | 'open' | 'aside';
  /** The requirements that it states, or is a part of. */
  requirements: Requirement[];
  /** What spells it out: its scenarios, list entries and example, and the sentence after it. */
  details(): string[];
}

/** What is known of a sentence without its document. */
export type Worded = Pick<Sentence, 'text' | 'prose' | 'source' | 'requirements' | 'details'>;

export interface Spec {
  sentences: Sentence[];
  /** Code blocks included, in reading order. */
  blocks: Block[];
}

export interface Finding extends Question {
  /** The words at fault. Of two findings on the same words, the earlier rule's stands. */
  at?: { sentence: Sentence; span: Span };
}

export type Rule = (spec: Spec) => Finding[];

const WORDS_BEFORE = 8;
const WORDS_OF_A_SHORT_SENTENCE = 24;
const WORDS_AFTER = 6;
const MAX_QUOTED_WORDS = 45;

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** The fields that every finding on some words of a sentence has. */
export function foundAt(sentence: Sentence, span: Span): Pick<Finding, 'source' | 'quote' | 'requirementIds' | 'at'> {
  return { ...placeOf(sentence, span), at: { sentence, span } };
}

export function placeOf(sentence: Worded, span: Span): Pick<Question, 'source' | 'quote' | 'requirementIds'> {
  return {
    source: sentence.source,
    quote: plain(sentence.text.slice(span.start, span.end)),
    requirementIds: sentence.requirements.map(({ id }) => id),
  };
}

/** The author's words in quotation marks, cut short if they run long. */
export function quoted(text: string): string {
  const words = oneLine(plain(text))
    .replace(/^\(([^()]*)\)$/, '$1')
    .replace(/[,.;:]…$/, '…')
    .split(' ');
  const kept = words.length > MAX_QUOTED_WORDS ? `${words.slice(0, MAX_QUOTED_WORDS).join(' ')}…` : words.join(' ');
  return `"${kept.replace(/[.,;:。]$/, '').replaceAll('"', "'")}"`;
}

/** `In "… results appear quickly", "quickly"`: the subject of a question that is read away from its document. */
export function inContext({ text }: Worded, { start, end }: Span): string {
  const before = text.slice(0, start).split(' ');
  const after = text.slice(end).split(' ');
  const long = before.length + after.length > WORDS_OF_A_SHORT_SENTENCE;
  const head =
    long && before.length > WORDS_BEFORE + 4 ? `…${before.slice(-WORDS_BEFORE - 1).join(' ')}` : before.join(' ');
  const tail =
    long && after.length > WORDS_AFTER + 4 ? `${after.slice(0, WORDS_AFTER + 1).join(' ')}…` : after.join(' ');
  const words = quoted(text.slice(start, end));
  const excerpt = quoted(head + text.slice(start, end) + tail);
  return excerpt === words ? words : `In ${excerpt}, ${words}`;
}
