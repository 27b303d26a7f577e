import { plain } from '../../core/text.js';
import { remembering } from '../../language/remembering.js';
import {
  APPARATUS,
  CRITERIA,
  DISCLAIMED,
  MOTIVATION,
  NORMATIVE,
  REASONS,
  SCENARIO_TITLE,
  UNSETTLED,
} from './vocabulary/headings.js';

/**
 * What a section is for.
 * - `excluded`: non-goals, alternatives, rationale, future work, glossaries and other apparatus. It holds no requirement.
 * - `unsettled`: the author's open questions.
 * - `motivation`: background, which tells how things stand. Only a story, "shall" or an RFC keyword is sure there.
 * - `body`: any other section.
 * - `normative`: one that is titled as requirements or criteria.
 */
export type Zone = 'excluded' | 'unsettled' | 'motivation' | 'body' | 'normative';

const NUMBERING =
  /^(?:(?:appendix|annex|section|chapter) \w{1,4}\b|[a-z]?[\d.]*\d|[ivx]{1,4}(?=\.)|[a-z](?=\.))[\s.:)–—-]+/;
const REMARK = /\s?[(（[][^()（）[\]]{0,80}[)）\]]/g;
const CONJUNCTION = /,? and |, | ?[&/] ?/;
const TITLES_ONE_REQUIREMENT = /^(?:requirement|user story|story|property|use case)\b ?[\d.]*\s?[:–—-]/;
const LONGEST_TITLE = 200;

/** Lower case, without numbering, decoration or a remark in brackets. */
export const bareTitle = remembering((title) =>
  plain(title.slice(0, LONGEST_TITLE))
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/^[^\p{L}\p{N}]+/u, '')
    .replace(NUMBERING, '')
    .replace(REMARK, '')
    .replace(/[^\p{L}\p{N}]+$/u, ''),
);

/** `null` where the title does not say. */
const zoneOfTitle = remembering((title): Zone | null => {
  const bare = bareTitle(title);
  if (TITLES_ONE_REQUIREMENT.test(bare) || SCENARIO_TITLE.test(bare) || CRITERIA.test(bare)) return 'normative';
  const remarks = title.slice(0, LONGEST_TITLE).match(REMARK) ?? [];
  if (remarks.some((remark) => DISCLAIMED.test(remark) || /^\W*(?:future|removed|deferred)\W*$/i.test(remark))) {
    return 'excluded';
  }
  if (APPARATUS.test(bare) || REASONS.test(bare)) return 'excluded';
  if (remarks.some((remark) => /^\W*(?:informative|non-normative|stakeholders)\W*$/i.test(remark))) return 'motivation';
  if (UNSETTLED.test(bare)) return 'unsettled';
  const zones = bare.split(CONJUNCTION).map(zoneOfTopic);
  if (zones.includes('normative')) return 'normative';
  // "Goals and Non-Goals" and "Design and rationale" hold both kinds.
  if (zones.includes(undefined)) return null;
  return zones.includes('motivation') ? 'motivation' : 'excluded';
});

function zoneOfTopic(topic: string): Zone | undefined {
  if (DISCLAIMED.test(topic) || APPARATUS.test(topic) || REASONS.test(topic)) return 'excluded';
  if (MOTIVATION.test(topic)) return 'motivation';
  return NORMATIVE.test(topic) ? 'normative' : undefined;
}

/** Nothing in such a zone is a requirement, whatever its wording. */
export function isSetAside(zone: Zone): boolean {
  return zone === 'excluded' || zone === 'unsettled';
}

/** The zone under a title that stands in the zone `outer`. */
export function zoneUnder(outer: Zone, title: string): Zone {
  if (isSetAside(outer)) return outer;
  if (outer === 'motivation' && SCENARIO_TITLE.test(bareTitle(title))) return outer;
  return zoneOfTitle(title) ?? outer;
}

/** The zone of a block's `section`. */
export function zoneOf(section: readonly string[]): Zone {
  return section.reduce<Zone>(zoneUnder, 'body');
}
