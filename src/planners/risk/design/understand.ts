import { groupBy } from '../../../core/group-by.js';
import { capitalise, plain } from '../../../core/text.js';
import { wordCount } from '../../../evidence/documents/markers.js';
import type { Document } from '../../../evidence/documents/types.js';
import { extractRequirements } from '../../../evidence/requirements/extract.js';
import type { Question, Requirement } from '../../../evidence/requirements/types.js';
import { isEnglish } from '../../../language/english.js';
import type { FeatureType } from '../questions.js';
import { BUDGET, MILESTONE, PLATFORMS, SCHEDULE_COLUMN, TYPE_SIGNS } from './design-words.js';
import { cleanTitle, openingOf, type Remark, readRemarks } from './remarks.js';
import type { Part } from './section-words.js';
import { type Warning, warningsOf } from './warnings.js';

/** What the documents say, before any risk is drawn from it. */
export interface Design {
  /** The leading one first. */
  documents: Document[];
  remarks: Remark[];
  /** The remarks that say what will be built: not background, alternatives or future work. */
  body: Remark[];
  requirements: Requirement[];
  questions: Question[];
  warnings: Warning[];
  english: boolean;
  /** The opening of its summary, else of its first prose. */
  purpose?: string;
  platforms: string[];
  phases: string[];
  /** Sentences with a figure for speed, capacity, availability or resources. */
  targets: Remark[];
  likelyType: FeatureType;
}

const BODY: Part[] = ['design', 'risks', 'consequences', 'criteria'];
const PURPOSE_SENTENCES = 2;
const PURPOSE_WORDS = { fewest: 8, most: 60 };
const FEWEST_GAME_WORDS = 3;
const MOST_PHASES = 4;
const LONGEST_NAME = 50;

export function understand(documents: Document[]): Design {
  const { requirements, questions } = extractRequirements(documents);
  const remarks = readRemarks(documents);
  const body = remarks.filter(({ part, text }) => BODY.includes(part) && !text.endsWith('?'));
  const whole = remarks
    .filter(({ part }) => part !== 'aside')
    .map(({ text }) => text)
    .join(' ');
  return {
    documents,
    remarks,
    body,
    requirements,
    questions,
    warnings: warningsOf(remarks),
    english: isEnglish(whole),
    purpose: purposeOf(remarks),
    platforms: [...new Set(body.flatMap(({ text }) => text.match(PLATFORMS) ?? []))],
    phases: phasesOf(remarks),
    targets: [...remarks.filter(({ part }) => part === 'summary'), ...body].filter(({ text }) => BUDGET.test(text)),
    likelyType: typeOf(whole),
  };
}

function purposeOf(remarks: Remark[]): string | undefined {
  const telling = remarks.filter(
    ({ text, block }) =>
      block.kind !== 'row' &&
      block.text.startsWith(text) &&
      wordCount(text) >= PURPOSE_WORDS.fewest &&
      /[.!。]$/.test(text),
  );
  const first =
    telling.find(({ part }) => part === 'summary') ??
    telling.find(({ part, block }) => block.kind === 'paragraph' && (part === 'design' || part === 'motivation'));
  return first && openingOf(remarks.slice(remarks.indexOf(first)).slice(0, PURPOSE_SENTENCES), PURPOSE_WORDS.most);
}

// "Beta" or "phase 2" in running text is as often another product's or a later one, so those count only in a schedule.
function phasesOf(remarks: Remark[]): string[] {
  const opener = (text: string) =>
    [...plain(text).matchAll(MILESTONE)].filter(({ index }) => index === 0).map(([name]) => name);
  const scheduled = remarks
    .filter(({ part }) => part === 'milestones')
    .flatMap(({ trail, block }) =>
      block.kind === 'row' && SCHEDULE_COLUMN.test(block.header[0] ?? '')
        ? block.cells.slice(0, 1).filter((name) => name !== '' && name.length <= LONGEST_NAME)
        : [...trail.map(cleanTitle), block.text].flatMap(opener),
    );
  return [...groupBy(scheduled, milestoneKey).values()].map(([name = '']) => capitalise(name)).slice(0, MOST_PHASES);
}

/** Equal for `Phase 1` and `phase one`, and for `v2` and `version 2`. */
export function milestoneKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/\b(?:one|two|three|four|five)\b/, (word) =>
      String(['one', 'two', 'three', 'four', 'five'].indexOf(word) + 1),
    )
    .replace(/^(?:v|version |release )(?=\d)/, '')
    .replace('general availability', 'ga')
    .replaceAll(' ', '');
}

// A game's design also speaks of servers and buttons, so a few of its own words settle it.
function typeOf(text: string): FeatureType {
  const words = groupBy(text.toLowerCase().match(/\w+/g) ?? [], (word) => word);
  const mentions = (sign: string) => ['', 's', 'ed', 'ing'].flatMap((ending) => words.get(sign + ending) ?? []).length;
  const countsOf = (type: FeatureType) => TYPE_SIGNS[type].split(' ').map(mentions).filter(Boolean);
  if (countsOf('seasonal').length >= FEWEST_GAME_WORDS && ['player', 'game', 'gameplay'].some(mentions))
    return 'seasonal';
  const score = (type: FeatureType) => countsOf(type).reduce((sum, count) => sum + Math.log1p(count), 0);
  const types = (['infrastructure', 'ux', 'content'] as const).filter((type) => countsOf(type).length > 1);
  return types.sort((a, b) => score(b) - score(a))[0] ?? 'infrastructure';
}
