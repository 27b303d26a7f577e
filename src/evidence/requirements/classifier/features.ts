import { stemmer } from 'stemmer';
import type { PlacedSentence } from './sentences.js';
import { headingClasses, sentenceClasses } from './word-classes.js';

/** Features are hashed into this many slots, so the weights hold no phrase of any document. */
export const SLOTS = 2 ** 18;

/** A sparse vector. A slot may occur more than once. */
export interface Features {
  slots: number[];
  values: number[];
}

/** What a sentence says, and where it stands. */
export interface SentenceFeatures {
  wording: Features;
  setting: Features;
}

/** A heading, lead-in or column name, which many sentences share. */
interface Phrase {
  stems: string[];
  asHeading: string[];
  asSentence: string[];
}

/** The opening of a passage says what kind it is, and the limit bounds the work for each sentence. */
const MAX_CHARACTERS = 500;
const MAX_CONTEXT_CHARACTERS = 160;
const MAX_COLUMNS = 8;
const MAX_BOLD_RUNS = 20;
const MAX_LABEL_WORDS = 6;
const CLASS_WEIGHT = 0.2;
const TOKEN = /`[^`]*`|https?:\/\/\S+|\p{L}[\p{L}'’]*|\d[\d.,]*\d|\d|[^\s\p{L}]/gu;
const LABEL = /^[^:.]{1,40}:\s+(?=\S)/;

export function featuresOf(sentences: PlacedSentence[]): SentenceFeatures[] {
  const stem = remembered(normalised);
  const tokenise = (text: string): string[] => (text.match(TOKEN) ?? []).map(stem);
  const phrase = remembered((text): Phrase => {
    const words = wordsOf(text);
    return { stems: words.map(stem), asHeading: headingClasses(words), asSentence: sentenceClasses(words) };
  });
  const phraseOf = (text = ''): Phrase => phrase(text.slice(0, MAX_CONTEXT_CHARACTERS));
  return sentences.map((sentence, index) => ({
    wording: wordingOf(sentence, tokenise),
    setting: settingOf(sentence, index / sentences.length, phraseOf),
  }));
}

function wordingOf(sentence: PlacedSentence, tokenise: (text: string) => string[]): Features {
  const features: Features = { slots: [], values: [] };
  const text = sentence.text.slice(0, MAX_CHARACTERS);
  const tokens = tokenise(text);
  const label = LABEL.exec(text)?.[0] ?? '';
  const labelTokens = tokenise(label);
  const body = tokens.slice(labelTokens.length);
  const words = wordsOf(text);
  const classes = sentenceClasses(words);
  const length = Math.round(2 * Math.log2(1 + words.length));
  const ending = /[\p{L}\p{N}]$/u.test(sentence.text) ? 'word' : sentence.text.slice(-1);
  add(features, 'word', tokens, 1);
  add(features, 'pair', pairs(['^', ...tokens]), 1);
  add(features, 'form', words, 0.7);
  add(features, 'inflection', pairs(words.map(inflection)), 0.7);
  addEach(features, 'class', classes);
  add(features, 'class pair', pairs(['^', ...classes]), 0.5);
  add(features, 'label', labelTokens, 0.3);
  add(features, 'opening', [`1 ${body[0]}`, `2 ${body[0]} ${body[1]}`, `second ${body[1]}`], 0.5);
  add(
    features,
    'shape',
    [
      `length ${length}`,
      `ends ${ending}`,
      `ends ${ending} ${length >> 1}`,
      `label ${label !== ''}`,
      `starts ${text
        .slice(0, 2)
        .replace(/\p{Lu}/gu, 'A')
        .replace(/\p{Ll}/gu, 'a')
        .replace(/\d/g, '0')}`,
      `first ${inflection(words[0] ?? '')}`,
      `capitals ${Math.round((4 * (text.match(/(?<!\p{L})\p{Lu}/gu)?.length ?? 0)) / (words.length + 1))}`,
    ],
    0.7,
  );
  return features;
}

function settingOf(sentence: PlacedSentence, position: number, phraseOf: (text?: string) => Phrase): Features {
  const features: Features = { slots: [], values: [] };
  const { block, before, after, ordinal, start, end } = sentence;
  const heading = phraseOf(block.section.at(-1));
  // The outermost heading is usually the title, which names the product and not the kind of section.
  const above = block.section.slice(1, -1).map((text) => phraseOf(text));
  const leadIn = phraseOf(sentence.leadIn);
  const columns = block.kind === 'row' ? block.header.slice(0, MAX_COLUMNS).map((text) => phraseOf(text)) : [];
  const isLast = end === block.text.length;
  const isBold = block.strong.slice(0, MAX_BOLD_RUNS).some((run) => run.start <= start && run.end >= end - 1);
  const stemsOf = (phrases: Phrase[]): string[] => phrases.flatMap(({ stems }) => stems);
  add(features, 'heading', [...heading.stems, ...pairs(heading.stems)], 0.5);
  add(features, 'headings', stemsOf([heading, ...above]), 0.6);
  add(features, 'lead-in', leadIn.stems, 0.4);
  add(features, 'columns', stemsOf(columns), 0.5);
  if (ordinal > 0) add(features, 'block opening', phraseOf(block.text).stems.slice(0, 3), 0.2);
  addEach(features, 'heading class', heading.asHeading);
  addEach(
    features,
    'outer heading class',
    above.flatMap(({ asHeading }) => asHeading),
  );
  addEach(features, 'lead-in class', leadIn.asSentence);
  if (leadIn.stems.length <= MAX_LABEL_WORDS) addEach(features, 'label class', leadIn.asHeading);
  add(
    features,
    'place',
    [
      `kind ${block.kind} ${Math.min(ordinal, 2)}`,
      `kind ${block.kind} bold ${isBold}`,
      `between ${block.kind} ${isLast && after?.kind}`,
      `after ${block.kind} ${ordinal === 0 && before?.kind}`,
      `item ${block.kind === 'item' && [Math.min(block.depth, 2), block.marker !== undefined, block.checked !== undefined]}`,
      `aside ${block.kind === 'paragraph' && block.aside}`,
      `level ${Math.min(block.section.length, 4)}`,
      `tenth ${Math.floor(position * 10)}`,
    ],
    0.5,
  );
  return features;
}

/** The names of one kind share its weight, so a long sentence does not shout. */
function add(features: Features, kind: string, names: string[], weight: number): void {
  const slots = slotsOf(kind, names);
  append(features, slots, weight / Math.sqrt(slots.size + 1));
}

/** Classes are few, and each counts in full. */
function addEach(features: Features, kind: string, classes: string[]): void {
  append(features, slotsOf(kind, classes), CLASS_WEIGHT);
}

function append(features: Features, slots: Set<number>, value: number): void {
  for (const slot of slots) {
    features.slots.push(slot);
    features.values.push(value);
  }
}

function slotsOf(kind: string, names: string[]): Set<number> {
  const seed = hash(kind, 0x811c9dc5);
  return new Set(names.map((name) => (hash(name, seed) >>> 8) % SLOTS));
}

/** FNV-1a. */
function hash(text: string, seed: number): number {
  let state = seed;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  return Math.imul(state ^ (state >>> 15), 0x85ebca6b);
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

function normalised(token: string): string {
  if (token.length > 1 && token.startsWith('`')) return '<code>';
  if (/^\d/.test(token)) return '<number>';
  if (token.includes('://')) return '<address>';
  if (/^["“”]$/.test(token)) return '"';
  return stemmer(token.toLowerCase().replaceAll('’', "'"));
}

/** A short word whole, and a longer one by its ending: a rough stand-in for its part of speech. */
function inflection(word: string): string {
  return word.length <= 4 ? word : `-${/(?:ing|ed|ly|ion|s)$/.exec(word.slice(-3))?.[0] ?? ''}`;
}

function pairs(tokens: string[]): string[] {
  return tokens.slice(1).map((token, index) => `${tokens[index]} ${token}`);
}

function remembered<T>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (!known.has(text)) known.set(text, compute(text));
    return known.get(text) as T;
  };
}
