import { fold, keptCharacters } from '../../core/fold.js';
import type { Passage, Source } from '../../core/source.js';
import { oneLine, plain } from '../../core/text.js';
import { sourceOf } from '../../evidence/documents/locate.js';
import type { Document } from '../../evidence/documents/types.js';
import { type SentenceSpan, sentenceSpans } from '../../language/sentences.js';

/** A stretch of text that can be quoted: a block of a document, a hunk, a test. */
interface SourceText {
  text: string;
  /** The place of `text.slice(start, end)`. */
  sourceOf(start: number, end: number): Source;
}

const ID_MARK = /⟦[^⟦⟧]{1,200}⟧/g;
const LINK_TARGET = /\]\([^()\s]{0,500}\)/g;
const TAG = /<\/?[a-z][^<>]{0,200}>/gi;
/** A line's place in a brief, and a list's number, letter or check box. */
const LINE_OPENER = /^(?:p?\d+\| )? *(?:(?:[\d.]{1,12}|[a-z]|[ivx]{2,4})[.)] |[-*+] \[[ x]\] )?/gim;
const SPACED_SCRIPT = '[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\p{N}]';
/** A cut, marked by NUL, inside a word or a number. */
const WORD_JOINT = new RegExp(`${SPACED_SCRIPT}\\0${SPACED_SCRIPT}|\\d\\0[.,]\\d|\\d[.,]\\0\\d`, 'u');
const OPENERS = /["“‘'`([]+$/;
const CLOSERS = /^["”’'`)\].!?。]+/;

export function documentTexts(documents: readonly Document[]): SourceText[] {
  return documents.flatMap(({ blocks }) =>
    blocks.map((block) => ({
      text: block.text,
      sourceOf: (start: number, end: number) => sourceOf(block, start, end),
    })),
  );
}

/** Finds quotes whatever their wrapping, markup, punctuation and letter case. A quote may run over adjacent texts. */
export class Quotes {
  private readonly starts: number[] = [];
  private readonly folded: string;
  private readonly kept = new Map<SourceText, { start: number; end: number }[]>();

  constructor(private readonly texts: readonly SourceText[]) {
    let length = 0;
    const parts = texts.map(({ text }) => {
      const part = fold(text);
      this.starts.push(length);
      length += part.length;
      return part;
    });
    this.folded = parts.join('');
  }

  /** The source's own words and their place. Of several places, the one closest to `near`, else the first. */
  find(quote: string, near?: Source): Passage | undefined {
    return this.locate(quote, near, false);
  }

  /** As `find`, widened to whole sentences or lines, so that a quote cannot leave out a "not" or an "unless". */
  sentences(quote: string, near?: Source): Passage | undefined {
    return this.locate(quote, near, true);
  }

  private locate(quote: string, near: Source | undefined, whole: boolean): Passage | undefined {
    const unmarked = quote.replace(ID_MARK, '').replace(LINK_TARGET, '').replace(TAG, '').replace(LINE_OPENER, '');
    const exact = this.placesOf(fold(quote), whole);
    const places = exact.length > 0 ? exact : this.placesOf(fold(unmarked), whole);
    return near ? places.sort((a, b) => distance(a.source, near) - distance(b.source, near))[0] : places[0];
  }

  private placesOf(wanted: string, whole: boolean): Passage[] {
    const places: Passage[] = [];
    for (let at = wanted ? this.folded.indexOf(wanted) : -1; at !== -1; at = this.folded.indexOf(wanted, at + 1)) {
      const passage = this.passageAt(at, at + wanted.length - 1, whole);
      if (passage) places.push(passage);
    }
    return places;
  }

  private keptOf(unit: SourceText): { start: number; end: number }[] {
    const kept = this.kept.get(unit) ?? keptCharacters(unit.text);
    this.kept.set(unit, kept);
    return kept;
  }

  private passageAt(first: number, last: number, whole: boolean): Passage | undefined {
    const from = this.starts.findLastIndex((start) => start <= first);
    const to = this.starts.findLastIndex((start) => start <= last);
    const units = this.texts.slice(from, to + 1);
    const [head, tail] = [units[0], units.at(-1)];
    if (!head || !tail) return undefined;
    const opening = this.keptOf(head)[first - (this.starts[from] ?? 0)]?.start ?? 0;
    const closing = this.keptOf(tail)[last - (this.starts[to] ?? 0)]?.end ?? 0;
    if (splitsWord(head.text, opening) || splitsWord(tail.text, closing)) return undefined;
    const start = (whole ? sentenceAt(head.text, opening)?.start : undefined) ?? withOpeners(head.text, opening);
    const end = (whole ? sentenceAt(tail.text, closing - 1)?.end : undefined) ?? withClosers(tail.text, closing);
    const words = units.map(({ text }, index) =>
      text.slice(index === 0 ? start : 0, index === to - from ? end : undefined),
    );
    const source = head.sourceOf(start, from === to ? end : head.text.length);
    const ending = from === to ? source : tail.sourceOf(0, end);
    if (ending.file !== source.file) return undefined;
    const endLine = ending.endLine === undefined ? {} : { endLine: ending.endLine };
    return { quote: oneLine(plain(words.join(' '))), source: { ...source, ...endLine } };
  }
}

function sentenceAt(text: string, at: number): SentenceSpan | undefined {
  // No sentence runs over a line, so a long code block is not read whole.
  const from = text.lastIndexOf('\n', at) + 1;
  const to = text.indexOf('\n', at);
  const span = sentenceSpans(text.slice(from, to === -1 ? undefined : to)).find(({ end }) => from + end > at);
  return span && { start: from + span.start, end: from + span.end };
}

function withOpeners(text: string, at: number): number {
  return at - (OPENERS.exec(text.slice(Math.max(0, at - 2), at))?.[0].length ?? 0);
}

function withClosers(text: string, at: number): number {
  return at + (CLOSERS.exec(text.slice(at, at + 4))?.[0].length ?? 0);
}

function splitsWord(text: string, at: number): boolean {
  const around = `${text.slice(Math.max(0, at - 2), at)}\0${text.slice(at, at + 2)}`;
  return WORD_JOINT.test(around);
}

function distance(a: Source, b: Source): number {
  if (a.file !== b.file) return Number.MAX_SAFE_INTEGER;
  return Math.abs((a.line ?? a.page ?? 0) - (b.line ?? b.page ?? 0)) + (a.section === b.section ? 0 : 1);
}
