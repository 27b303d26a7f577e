import { stemmer } from 'stemmer';
import { remembering } from '../../../language/remembering.js';
import type { PlacedSentence } from './sentences.js';
import { addClasses, addShared, hash, pairs, type Vector } from './vector.js';
import { headingClasses, sentenceClasses } from './word-classes.js';

/** What a sentence says, and where it stands. */
export interface SentenceFeatures {
  wording: Vector;
  setting: Vector;
}

/** A heading, lead-in or column name. */
interface Phrase {
  stems: number[];
  asHeading: number[];
  asSentence: number[];
}

// The opening of a passage says what kind it is, and these limits bound the work for each sentence.
const MAX_CHARACTERS = 500;
const MAX_PHRASE_CHARACTERS = 160;
const MAX_COLUMNS = 8;
const MAX_BOLD_RUNS = 20;
/** A lead-in this short is read as a heading too. */
const MAX_LABEL_WORDS = 6;

const TOKEN = /`[^`]*`|https?:\/\/\S+|\p{L}[\p{L}'’]*|\d[\d.,]*\d|\d|[^\s\p{L}]/gu;
const LABEL = /^[^:.]{1,40}:\s+(?=\S)/;
const START = hash('^');

export function featuresOf(sentences: PlacedSentence[]): SentenceFeatures[] {
  return sentences.map((sentence, index) => ({
    wording: wordingOf(sentence),
    setting: settingOf(sentence, index / sentences.length),
  }));
}

function wordingOf(sentence: PlacedSentence): Vector {
  const vector: Vector = { slots: [], values: [] };
  const text = sentence.text.slice(0, MAX_CHARACTERS);
  const tokens = (text.match(TOKEN) ?? []).map(tokenOf);
  const labelLength = LABEL.exec(text)?.[0].match(TOKEN)?.length ?? 0;
  const [first = 0, second = 0] = tokens.slice(labelLength, labelLength + 2);
  const words = wordsOf(text).map(wordOf);
  const forms = words.map(({ form }) => form);
  const inflections = words.map(({ inflection }) => inflection);
  const classes = words.flatMap((word) => word.classes);
  const shape = shapeOf(text, words.length, sentence.text.slice(-1));
  addShared(vector, 'token', tokens, 1);
  addShared(vector, 'token pair', pairs([START, ...tokens]), 1);
  addShared(vector, 'form', forms, 0.7);
  addShared(vector, 'inflection pair', pairs([START, ...inflections]), 0.7);
  addClasses(vector, 'class', classes);
  addShared(vector, 'class pair', pairs([START, ...classes]), 0.5);
  addShared(vector, 'label', tokens.slice(0, labelLength), 0.3);
  addShared(vector, 'opening', [second, ...pairs([START, first, second])], 0.5);
  addShared(vector, 'shape', [...shape, `label ${labelLength > 0}`].map(hash), 0.7);
  return vector;
}

function shapeOf(text: string, words: number, lastCharacter: string): string[] {
  const length = Math.round(2 * Math.log2(1 + words));
  const ending = /[\p{L}\p{N}]/u.test(lastCharacter) ? 'word' : lastCharacter;
  const opening = text.slice(0, 2).replace(/[A-Z]/g, 'A').replace(/[a-z]/g, 'a').replace(/\d/g, '0');
  const capitals = text.match(/\b[A-Z]/g)?.length ?? 0;
  return [
    `length ${length}`,
    `ends ${ending}`,
    `ends ${ending} ${length >> 1}`,
    `starts ${opening}`,
    `capitals ${Math.round((4 * capitals) / (words + 1))}`,
    `identifier ${/^[A-Z][A-Z-]{0,15}\d/.test(text)}`,
  ];
}

function settingOf(sentence: PlacedSentence, position: number): Vector {
  const vector: Vector = { slots: [], values: [] };
  const { block, ordinal } = sentence;
  const heading = phrase(block.section.at(-1));
  // The outermost heading is usually the title, which names the product and not the kind of section.
  const outer = joined(block.section.slice(1, -1).map(phrase));
  const leadIn = phrase(sentence.leadIn);
  const columns = joined(block.kind === 'row' ? block.header.slice(0, MAX_COLUMNS).map(phrase) : []);
  addShared(vector, 'heading', [...heading.stems, ...pairs(heading.stems)], 0.5);
  addShared(vector, 'headings', [...heading.stems, ...outer.stems], 0.6);
  addShared(vector, 'lead-in', leadIn.stems, 0.4);
  addShared(vector, 'columns', columns.stems, 0.5);
  if (ordinal > 0) addShared(vector, 'block opening', phrase(block.text).stems.slice(0, 3), 0.2);
  addClasses(vector, 'heading class', heading.asHeading);
  addClasses(vector, 'outer heading class', outer.asHeading);
  addClasses(vector, 'lead-in class', leadIn.asSentence);
  if (leadIn.stems.length <= MAX_LABEL_WORDS) addClasses(vector, 'label class', leadIn.asHeading);
  addShared(vector, 'place', [...placeOf(sentence), `tenth ${Math.floor(position * 10)}`].map(hash), 0.5);
  return vector;
}

function placeOf({ block, before, after, ordinal, start, end }: PlacedSentence): string[] {
  const isBold = block.strong.slice(0, MAX_BOLD_RUNS).some((run) => run.start <= start && run.end >= end - 1);
  const item = block.kind === 'item' ? block : undefined;
  return [
    `${block.kind} sentence ${Math.min(ordinal, 2)}`,
    `${block.kind} bold ${isBold}`,
    `${block.kind} before ${end === block.text.length && after?.kind}`,
    `${block.kind} after ${ordinal === 0 && before?.kind}`,
    `item ${item && [Math.min(item.depth, 2), item.marker !== undefined, item.checked !== undefined]}`,
    `aside ${block.kind === 'paragraph' && block.aside}`,
    `level ${Math.min(block.section.length, 4)}`,
  ];
}

const tokenOf = remembering((text) => hash(normalised(text)));

const wordOf = remembering((text) => ({
  form: hash(text),
  inflection: hash(inflectionOf(text)),
  classes: sentenceClasses([text]).map(hash),
}));

const phraseOf = remembering((text): Phrase => {
  const words = wordsOf(text);
  return {
    stems: words.map(tokenOf),
    asHeading: headingClasses(words).map(hash),
    asSentence: sentenceClasses(words).map(hash),
  };
});

function phrase(text = ''): Phrase {
  return phraseOf(text.slice(0, MAX_PHRASE_CHARACTERS));
}

function joined(phrases: Phrase[]): Pick<Phrase, 'stems' | 'asHeading'> {
  return { stems: phrases.flatMap(({ stems }) => stems), asHeading: phrases.flatMap(({ asHeading }) => asHeading) };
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
function inflectionOf(word: string): string {
  return word.length <= 4 ? word : `-${/(?:ing|ed|ly|ion|s)$/.exec(word.slice(-3))?.[0] ?? ''}`;
}
