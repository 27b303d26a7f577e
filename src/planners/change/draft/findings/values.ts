import { STRING, stringsIn } from '../../trace/identifiers.js';
import { isEnglishCatalogue, PROSE } from '../../trace/labels.js';
import type { Site } from '../../trace/types.js';
import { excerpt, quote, targetName } from '../wording.js';
import type { Finding, Rule, Trial } from './finding.js';

const LITERAL = new RegExp(`${STRING.source}|(?<![\\w.[])\\d[\\d_]*(?:\\.\\d+)?\\b|\\b(?:[tT]rue|[fF]alse)\\b`, 'g');

/** What stands before the number in `max_length=9`, `{ min: 1 }`, `.max(9)` and `@Max(9)`. */
const DECLARES_LIMIT =
  /(?<![\w-])(max|min)_?(?:length|value)?(?:: ?|=)\{?$|(?:(?<!Math|np)\.|@)(max|min)(?:Length)?\($/i;

/** A line of code that differs in one literal and in nothing else. Conditions and labels have rules of their own. */
export const changedValues: Rule = (site, { entries }) => {
  if (site.comparers.length > 0 || isEnglishCatalogue(site.path) || entries.some(({ file }) => file === site.path))
    return [];
  return site.edits.flatMap(({ old, now }) =>
    shapeOf(old) === shapeOf(now) ? now.flatMap((line, at) => findingOf(old[at] ?? '', line, site)) : [],
  );
};

/** Where other code changes beside a literal, the two lines may no longer stand for the same case. */
function shapeOf(lines: string[]): string {
  return lines.map((line) => line.replace(LITERAL, '#')).join('\n');
}

function findingOf(old: string, now: string, site: Site): Finding[] {
  const olds = [...old.matchAll(LITERAL)];
  const [change, second] = [...now.matchAll(LITERAL)].flatMap(({ 0: after, index }, at) =>
    after === olds[at]?.[0] ? [] : { before: olds[at]?.[0] ?? '', after, index },
  );
  if (!change || second) return [];
  const { before, after, index } = change;
  if (site.now.branches.some(({ condition, refusal }) => condition.includes(after) || refusal?.exit.includes(after)))
    return [];
  const name = targetName(site);
  const line = excerpt(now, index);
  const told = { why: `In ${name}, ${excerpt(old, index)} became ${line}.`, explains: [old, now] };
  const limit = declaredLimitTrials(now.slice(0, index), after, line);
  if (limit) return [{ ...told, title: `A limit in ${name} has changed`, priority: 'P1', trials: limit }];
  // Markup has its labels, and a string with a placeholder is not itself the value.
  if (!site.symbol || /<\/?[A-Za-z]/.test(now) || /[`{%$]/.test(before + after)) return [];
  return [{ ...told, title: `A value in ${name} has changed`, priority: 'P2', trials: [trialOf(before, after, line)] }];
}

/** Validators and fields include the number that they are given. The code does not show that, so it is inferred. */
function declaredLimitTrials(lead: string, literal: string, line: string): Trial[] | undefined {
  const [, option, method] = DECLARES_LIMIT.exec(lead) ?? [];
  const side = (option ?? method)?.toLowerCase();
  const value = Number(/^["']?(\d+)["']?$/.exec(literal)?.[1]);
  if (!side || Number.isNaN(value)) return undefined;
  const trial = (size: number, outcome: string) => ({
    given: ` so that the value, length or count that ${line} limits is ${size}`,
    outcome,
    inferred: true,
  });
  const [inside, outside] = ['The limit allows it.', 'It is refused, or brought within the limit.'];
  if (side === 'max') return [trial(value, inside), trial(value + 1, outside)];
  return [...(value > 0 ? [trial(value - 1, outside)] : []), trial(value, inside)];
}

function trialOf(old: string, now: string, line: string): Trial {
  const [before = '', after = ''] = [old, now].flatMap(stringsIn);
  if ([before, after].every((text) => PROSE.test(text) && /^.\p{Ll}* /u.test(text)))
    return {
      given: `, and look for the text that read ${quote(before)}, on the screen or in the log`,
      outcome: `Wherever that line's text appears, it reads ${quote(after)}.`,
    };
  return {
    given: `, and look for what depends on ${line}`,
    outcome: `It is in keeping with ${excerpt(now)}, unless a setting or an argument overrides that.`,
    inferred: true,
    before: `The line had ${excerpt(old)}.`,
  };
}
