import { fold } from '../../../core/fold.js';
import { groupBy } from '../../../core/group-by.js';
import { wordCount } from '../../../evidence/documents/markers.js';
import { sentenceSpans } from '../../../language/sentences.js';
import { sharedTerms, terms } from '../../../language/terms.js';
import type { Remark } from '../design/remarks.js';
import { EMPTY_BOX, LEANING } from '../design/section-words.js';
import type { Evidence } from '../evidence.js';
import type { Concern } from '../hazards/concern.js';
import { excerpt } from '../hazards/excerpt.js';
import { sight } from '../hazards/signs.js';
import type { DraftLine, RiskDraft } from '../schema.js';

export interface Placed extends Concern {
  /** The leading passage's first. */
  areas: string[];
}

/** A lead-in, a question, a note of the authors' own doings, or a step of a procedure. */
const NOT_A_RULE = /[:?]$|^(?:We|I|Now|Add|Create|Delete|Disable|Enable|Run|Set|Note|See)\b/;
const USUAL_ITEMS = 3;
const WHOLE_ITEM = 30;
const LONGEST_ITEM = 40;
const FEWEST_SHARED = 3;
/** The share of a design's sentences up to which a word still marks a subject. */
const RARE = 0.1;

/** An area is the design's own heading over a risk's passage. Where there is none, the hazard names it. */
export function placeInAreas(concerns: Concern[]): Placed[] {
  const spellings = new Map<string, string>();
  const spelt = (name: string) => {
    if (!spellings.has(fold(name))) spellings.set(fold(name), name);
    return spellings.get(fold(name)) ?? name;
  };
  return concerns.map((concern) => {
    const names = concern.remarks.map((remark) => areaOf(remark, concern));
    return { ...concern, areas: [...new Set((names.length > 0 ? names : [concern.hazard.area]).map(spelt))] };
  });
}

function areaOf({ topic }: Remark, { hazard }: Concern): string {
  return topic ?? hazard.area;
}

/** Each area lists its risks' passages, then the other rules under its heading or in the same words. */
export function inScopeOf({ design, code }: Evidence, concerns: Placed[]): RiskDraft['inScope'] {
  const closeTo = ruleFinder(design.remarks);
  const shown = new Set(concerns.flatMap(({ remarks }) => remarks.map(({ passage }) => passage)));
  const itemsOf = (area: string, concern: Placed): DraftLine[] => {
    if (concern.constraint) return [{ text: `Whatever this affects: “${concern.constraint}”`, quote: null }];
    if (concern.code) {
      const findings = code.filter(({ id }) => concern.code?.includes(id));
      return findings.map(({ symbol, source }) => ({ text: `\`${symbol}\` in ${source.file}`, quote: null }));
    }
    if (concern.remarks.length === 0) return concern.quotes.map(itemOf);
    return concern.remarks
      .filter((remark) => fold(areaOf(remark, concern)) === fold(area))
      .map(({ passage }) => itemOf(passage));
  };
  return [...new Set(concerns.flatMap(({ areas }) => areas))].map((area) => {
    const own = concerns.filter(({ areas }) => areas.includes(area));
    const items = withoutRepeats(own.flatMap((concern) => itemsOf(area, concern)));
    const beside = design.body.filter((remark) => remark.topic === area && isRule(remark));
    const alike = closeTo(own.flatMap(({ quotes, constraint }) => constraint ?? quotes).join(' '));
    const related = (
      beside.length > 0 ? beside : alike.filter(({ topic }) => topic === undefined || own[0]?.constraint)
    )
      .filter(({ text }) => ![...shown].some((passage) => passage.includes(text)))
      .slice(0, Math.max(0, USUAL_ITEMS - items.length));
    for (const { text } of related) shown.add(text);
    return { area, items: [...items, ...related.map(({ text }) => itemOf(text))] };
  });
}

/** A sentence is not listed again beside the passage that holds it. */
function withoutRepeats(items: DraftLine[]): DraftLine[] {
  const distinct = [...new Map(items.map((item) => [item.text, item])).values()];
  return distinct.filter(
    (item) => !distinct.some((other) => other !== item && item.quote !== null && other.text.includes(item.quote)),
  );
}

function itemOf(text: string): DraftLine {
  const short =
    wordCount(text) > WHOLE_ITEM && sentenceSpans(text).length === 1 ? excerpt(text, sight(text)?.at) : text;
  return { text: `“${(short.endsWith('…') ? text : short).replace(EMPTY_BOX, '')}”`, quote: text };
}

function ruleFinder(remarks: Remark[]): (subject: string) => Remark[] {
  const all = remarks.map((remark) => ({ remark, words: terms(remark.text) }));
  const uses = groupBy(
    all.flatMap(({ words }) => [...words]),
    (word) => word,
  );
  const isRare = (word: string) => (uses.get(word)?.length ?? 0) <= Math.max(FEWEST_SHARED, all.length * RARE);
  const rules = all.filter(({ remark }) => isRule(remark));
  return (subject) => {
    const wanted = terms(subject);
    return rules
      .map(({ remark, words }) => ({
        remark,
        shared: sharedTerms(words, wanted).filter(isRare).length,
        size: words.size,
      }))
      .filter(({ shared, size }) => shared >= FEWEST_SHARED && shared >= size / 4)
      .sort((a, b) => b.shared / b.size - a.shared / a.size)
      .map(({ remark }) => remark);
  };
}

function isRule({ part, requirements, text, passage }: Remark): boolean {
  const stands = passage === text && !LEANING.test(text) && !NOT_A_RULE.test(text) && wordCount(text) <= LONGEST_ITEM;
  return stands && requirements.length > 0 && ['design', 'tests', 'criteria'].includes(part);
}
