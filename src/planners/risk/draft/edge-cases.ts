import { fold } from '../../../core/fold.js';
import { wordCount } from '../../../evidence/documents/markers.js';
import { containing, opening } from '../../../evidence/requirements/vocabulary/patterns.js';
import { overlap, terms } from '../../../language/terms.js';
import type { Remark } from '../design/remarks.js';
import type { Design } from '../design/understand.js';
import type { Concern } from '../hazards/concern.js';
import { askedIn, type EdgeCase, situationIn, stated } from './situations.js';

const UNUSUAL = containing(
  `not, no, never, \\w+n't, cannot, only, fail\\w*, errors?, invalid, unavailable, missing, empty, expire\\w*, exceed\\w*, already, additional, another, second, two, both, same, too, zero, negative, longer, lost, dead,
  time[sd]? ?out, interrupt\\w*, cancel\\w*, redirect\\w*, disabled?, non-\\w+, while, passed, duplicate, unknown, ends, offline, leaves?, early, after, spans?, without, \\w+er than, destroyed, full, last, 4\\d\\d, 5\\d\\d`,
);
const EDGE_HEADING = containing('edge cases?, corner cases?, error handling, failure modes?');
const INTEGRATION_HEADING = opening('interactions? with, integrations? with, compatibility with');
const MOST_EDGE_CASES = 12;
const MOST_INTEGRATIONS = 3;
const LONGEST = 60;
const REPEAT = 0.6;

/** The unusual conditions whose outcome the design states, and the systems that it meets. */
export function edgeCasesOf({ remarks }: Design, concerns: Concern[]): EdgeCase[] {
  const risky = new Set(concerns.flatMap((concern) => concern.remarks.map(({ block }) => block)));
  const own = remarks.filter(
    ({ part, text }) => ['design', 'risks', 'tests', 'consequences'].includes(part) && wordCount(text) <= LONGEST,
  );
  const scored = own.flatMap((remark) => {
    const listed = EDGE_HEADING.test(remark.trail.at(-1) ?? '');
    const edgeCase = (listed && askedIn(remark)) || situationIn(remark);
    if (!edgeCase) return [];
    const score =
      Number(listed) * 3 +
      Number(UNUSUAL.test(edgeCase.situation)) * 2 +
      Number(risky.has(remark.block)) +
      Number(/^i[fn] /i.test(edgeCase.situation)) * 2;
    const situation =
      remark.topic && !listed && !remark.topic.includes('(')
        ? `${remark.topic}: ${edgeCase.situation}`
        : edgeCase.situation;
    return score > 1 ? [{ edgeCase: { ...edgeCase, situation }, score, words: terms(remark.text) }] : [];
  });
  const best: typeof scored = [];
  for (const each of scored.toSorted((a, b) => b.score - a.score)) {
    const repeats = (other: typeof each) =>
      fold(other.edgeCase.situation) === fold(each.edgeCase.situation) || overlap(other.words, each.words) > REPEAT;
    if (best.length < MOST_EDGE_CASES && !best.some(repeats)) best.push(each);
  }
  return [...scored.filter((each) => best.includes(each)).map(({ edgeCase }) => edgeCase), ...integrations(own)];
}

function integrations(remarks: Remark[]): EdgeCase[] {
  const topics = new Set(remarks.flatMap(({ topic }) => (topic && INTEGRATION_HEADING.test(topic) ? [topic] : [])));
  return [...topics].slice(0, MOST_INTEGRATIONS).flatMap((topic) => {
    const rule = remarks.findLast(
      (remark) =>
        remark.topic === topic &&
        remark.binding &&
        remark.passage === remark.text &&
        !situationIn(remark) &&
        /\.$/.test(remark.text),
    );
    return rule ? [stated(topic, rule.text, rule.text)] : [];
  });
}
