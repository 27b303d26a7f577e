import { STRING, stringsIn } from '../../trace/identifiers.js';
import { isEnglishCatalogue, PROSE } from '../../trace/labels.js';
import type { Site } from '../../trace/types.js';
import { excerpt, quote, targetName } from '../wording.js';
import type { Finding, Rule, Trial } from './finding.js';

const LITERAL = new RegExp(`${STRING.source}|(?<![\\w.])\\d[\\d_]*(?:\\.\\d+)?\\b|\\b(?:[tT]rue|[fF]alse)\\b`, 'g');

/** A line of code that differs in one literal and in nothing else. Conditions and labels have rules of their own. */
export const changedValues: Rule = (site, { entries }) => {
  if (!site.symbol || site.comparers.length > 0 || isEnglishCatalogue(site.path)) return [];
  if (entries.some(({ file }) => file === site.path)) return [];
  return site.edits.flatMap(({ old, now }) =>
    old.length === now.length ? now.flatMap((line, at) => findingOf(old[at] ?? '', line, site)) : [],
  );
};

function findingOf(old: string, now: string, site: Site): Finding[] {
  if (old.replace(LITERAL, '#') !== now.replace(LITERAL, '#') || /<\/?[A-Za-z]/.test(now)) return [];
  const [olds, nows] = [old.match(LITERAL) ?? [], now.match(LITERAL) ?? []];
  const [change, second] = nows.flatMap((value, at) => (value === olds[at] ? [] : [[olds[at] ?? '', value] as const]));
  if (!change || second) return [];
  const isInBranch = site.now.branches.some(
    ({ condition, refusal }) => condition.includes(change[1]) || refusal?.exit.includes(change[1]),
  );
  // A string with a placeholder is not itself the value.
  if (isInBranch || /[`{%]/.test(change.join())) return [];

  const line = excerpt(now, now.indexOf(change[1]));
  return [
    {
      title: `A value in ${targetName(site)} has changed`,
      why: `In ${targetName(site)}, ${excerpt(old, old.indexOf(change[0]))} became ${line}.`,
      explains: [old, now],
      priority: 'P2',
      trials: [trialOf(change[0], change[1], line)],
    },
  ];
}

function trialOf(old: string, now: string, line: string): Trial {
  const [before = '', after = ''] = [old, now].flatMap(stringsIn);
  if ([before, after].every((text) => PROSE.test(text) && /^.\p{Ll}* /u.test(text)))
    return {
      given: ` so that it gives the text that read ${quote(before)}, on the screen or in the log`,
      outcome: `It reads ${quote(after)}.`,
    };
  return {
    given: `, and observe what depends on ${line}`,
    outcome: `The value in use is ${excerpt(now)}, unless a setting or an argument overrides it.`,
    before: `It was ${excerpt(old)}.`,
  };
}
