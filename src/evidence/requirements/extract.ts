import { isEnglish } from '../../language/english.js';
import type { Document, DocumentRole } from '../documents/types.js';
import { findClaimedTests } from './claims.js';
import type { Context, Draft, Reading } from './draft.js';
import { assignIds } from './ids.js';
import { outlineOf, type Part } from './outline.js';
import { scaleOf } from './priorities.js';
import { findQuestions } from './questions/index.js';
import { isFormal, readFormal } from './readers/formal/index.js';
import { mergeRepeats } from './repeats.js';
import { bareTitle } from './sections.js';
import { preparatoryChapters, styleOf } from './style.js';
import type { Extraction } from './types.js';
import { CRITERIA } from './vocabulary/headings.js';
import { readParts } from './walk.js';

/** Where files repeat one another, the earlier role wins. */
const PRECEDENCE: DocumentRole[] = ['primary', 'spec', 'architecture', 'security-review'];
const FEWEST_CHAPTERS = 3;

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

function readDocument(document: Document, all: Document[]): Reading {
  const parts = withoutTitle(outlineOf(document));
  const prose = document.blocks.filter(({ kind }) => kind !== 'code');
  const reading: Reading = {
    role: document.role,
    alone: !all.some(({ role }) => role === 'primary' || role === 'spec'),
    style: styleOf(parts),
    english: isEnglish(prose.map(({ text }) => text).join(' ')),
    scale: scaleOf(document),
    drafts: [],
  };
  const context: Context = {
    reading,
    zone: 'body',
    topic: {},
    kind: document.role === 'security-review' ? 'security' : undefined,
  };
  const chapters = parts.filter(({ kind }) => kind === 'heading');
  const preamble = parts.filter(({ kind }) => kind !== 'heading');
  readParts(preamble, chapters.length < FEWEST_CHAPTERS ? context : { ...context, zone: 'sketch' });
  const preparatory = preparatoryChapters(chapters, reading.style);
  if (preparatory.size === 0) readParts(chapters, context);
  else for (const chapter of chapters) readParts([chapter], { ...context, preparatory: preparatory.has(chapter) });
  return reading;
}

function languageNotice(file: string): string {
  return `${file} is not in English. Its ids, stories, criteria and scenarios were read, but requirements in its plain prose may be missed: a model will do better there.`;
}

export interface ExtractOptions {
  /** Whether to look for questions, which takes half of the time. */
  ask: boolean;
}

/** Finds the testable statements of one feature's documents, and what only their author can settle. */
export function extractRequirements(documents: Document[], { ask }: ExtractOptions = { ask: true }): Extraction {
  const drafts: Draft[][] = [];
  const notices: string[] = [];
  for (const document of PRECEDENCE.flatMap((role) =>
    documents.filter((each) => each.role === role && !isFormal(each)),
  )) {
    const reading = readDocument(document, documents);
    drafts.push(reading.drafts);
    if (!reading.english) notices.push(languageNotice(document.file));
  }
  const formal = readFormal(documents, drafts.flat());
  const { requirements, notices: idNotices } = assignIds([...mergeRepeats(drafts.flat()), ...formal.drafts]);
  const reports = documents.filter(({ role }) => role === 'completion-report');
  return {
    requirements,
    candidates: [],
    questions: ask ? findQuestions(documents, requirements) : [],
    claimedTests: findClaimedTests(reports, requirements),
    notices: [...notices, ...formal.notices, ...idNotices],
  };
}
