import { listedFirst } from '../../core/lists.js';
import { reportProgress } from '../../core/progress.js';
import type { Passage } from '../../core/source.js';
import { counted } from '../../core/text.js';
import { isEnglish } from '../../language/english.js';
import type { Document, DocumentRole } from '../documents/types.js';
import { findClaimedTests } from './claims.js';
import { type ScoredSentence, scoreFinder, scoreSentences, thresholds } from './classifier/index.js';
import type { Context, Draft, Reading } from './draft.js';
import { assignIds } from './ids.js';
import { outlineOf, type Part } from './outline.js';
import { scaleOf } from './priorities.js';
import { findQuestions } from './questions/index.js';
import { isFormal, readFormal } from './readers/formal/index.js';
import { readSheetRows } from './readers/sheet.js';
import { mergeRepeats } from './repeats.js';
import { bareTitle } from './sections.js';
import type { Extraction } from './types.js';
import { CRITERIA } from './vocabulary/headings.js';
import { readParts } from './walk.js';

/** Where files repeat one another, the earlier role wins. */
const PRECEDENCE: DocumentRole[] = ['primary', 'spec', 'architecture', 'security-review'];
const MOST_SENTENCES_IN_A_NOTE = 12;
const FEWEST_SHALLS_IN_A_CONTRACT = 8;
const LEAST_SHARE_OF_SHALLS = 0.3;
const MOST_NAMED = 8;

/** The title names the product, so its words say nothing about the statements under it. */
function withoutTitle(outline: Part[]): Part[] {
  const title = outline.find(({ kind }) => kind === 'heading');
  const chapters = title?.children.filter(({ kind }) => kind === 'heading') ?? [];
  const block = title?.line.block;
  if (!title || title !== outline.at(-1) || chapters.length === 0 || block?.kind !== 'heading' || block.level > 1)
    return outline;
  const namesOneStory = title.id && chapters.some(({ line }) => CRITERIA.test(bareTitle(line.text)));
  return namesOneStory ? outline : [...outline.slice(0, -1), ...title.children];
}

function isContract(scored: ScoredSentence[]): boolean {
  const stated = scored.filter(({ score }) => score >= thresholds().requirement);
  const shalls = stated.filter(({ text }) => /\bshall\b/i.test(text)).length;
  return shalls >= FEWEST_SHALLS_IN_A_CONTRACT && shalls >= stated.length * LEAST_SHARE_OF_SHALLS;
}

function readDocument(document: Document, all: Document[], notices: string[]): Reading {
  const scored = scoreSentences(document);
  const prose = document.blocks.filter(({ kind }) => kind !== 'code');
  const reading: Reading = {
    role: document.role,
    scoreOf: scoreFinder(scored),
    isNote: scored.length <= MOST_SENTENCES_IN_A_NOTE,
    isContract: isContract(scored),
    supplements: document.role === 'architecture' && all.some(({ role }) => role === 'primary' || role === 'spec'),
    english: isEnglish(prose.map(({ text }) => text).join(' ')),
    scale: scaleOf(document),
    drafts: [],
    candidates: [],
    withdrawn: [],
  };
  // A review's findings say what the product does wrong, in the same words as a requirement.
  const context: Context =
    document.role === 'security-review'
      ? { reading, topic: {}, trail: [], zone: 'motivation', kind: 'security' }
      : { reading, topic: {}, trail: [], zone: 'body' };
  if (document.rows) notices.push(...readSheetRows(document, reading));
  else readParts(withoutTitle(outlineOf(document)), context);
  return reading;
}

function withdrawnNotice(file: string, names: string[]): string {
  return `Left out ${counted(names.length, 'entry', 'entries')} that ${file} marks as no longer required: ${listedFirst(names, MOST_NAMED)}.`;
}

function languageNotice(file: string): string {
  return `${file} is not in English. Its ids, stories, criteria and scenarios were read, but requirements in its plain prose may be missed: a model will do better there.`;
}

export interface ExtractOptions {
  /** Whether to look for questions. */
  ask: boolean;
}

/** Finds the testable statements of one feature's documents, and what only their author can settle. */
export function extractRequirements(documents: Document[], { ask }: ExtractOptions = { ask: true }): Extraction {
  const drafts: Draft[][] = [];
  const candidates: Passage[][] = [];
  const notices: string[] = [];
  for (const document of PRECEDENCE.flatMap((role) =>
    documents.filter((each) => each.role === role && !isFormal(each)),
  )) {
    reportProgress('Reading requirements', drafts.length, documents.length);
    const reading = readDocument(document, documents, notices);
    candidates.push(reading.candidates);
    if (reading.withdrawn.length > 0) notices.push(withdrawnNotice(document.file, reading.withdrawn));
    drafts.push(reading.drafts);
    if (!reading.english) notices.push(languageNotice(document.file));
  }
  const formal = readFormal(documents, drafts.flat());
  const { requirements, notices: idNotices } = assignIds([...mergeRepeats(drafts.flat()), ...formal.drafts]);
  const quotes = new Set(requirements.map(({ quote }) => quote));
  const reports = documents.filter(({ role }) => role === 'completion-report');
  return {
    requirements,
    candidates: candidates.flat().filter(({ quote }) => !quotes.has(quote)),
    questions: ask ? findQuestions(documents, requirements) : [],
    claimedTests: findClaimedTests(reports, requirements),
    notices: [...notices, ...formal.notices, ...idNotices],
  };
}
