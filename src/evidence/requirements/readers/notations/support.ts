import { plain } from '../../../../core/text.js';
import type { Support } from '../../notations.js';
import { containing } from '../../vocabulary/patterns.js';
import { runsOf } from './mentions.js';

const ABOUT_SUPPORT = containing(
  'supported, compatibility, (?:browser|platform|device|os|language|locale) (?:support|matrix|requirements), support matrix, cross-(?:browser|platform)',
  'target (?:browsers?|platforms?|devices?), operating (?:environment|systems?), locali[sz]ation, ^(?:[\\d.]+ )?(?:browsers|platforms|devices|locales)$',
);
const DENIES = /\b(?:no|not|never|except|only|unsupported|planned|future|later|drop\w*|deprecated)\b|n['’]t\b/i;
const RULES_OUT = /\b(?:not (?:be )?support(?:ed)?|unsupported)\b/i;
const LABEL = /^(?:[\w ]{1,30}: ?)?$/;
const CLAIM = /^(?:[\w-]+ ){0,4}(?:supports?|(?:works?|runs?) (?:on|in)|compatible with):? $/i;
const END = /^\)?(?: \([^()]{0,60}\))?(?: (?:browsers|platforms|devices|languages))?\.?$/;
const LONGEST_STATEMENT = 400;

/** Reads names that stand alone under a `title` about support, or that follow "supports" and end their sentence. */
export function supportOf(statement: string, title: string): Support[] {
  const [run, second] = statement.length > LONGEST_STATEMENT ? [] : runsOf(plain(statement));
  const words = `${title} ${statement.replace(/ (?:or|and) later/g, '')}`;
  if (!run || second || !END.test(run.after) || DENIES.test(words)) return [];
  const isListed = ABOUT_SUPPORT.test(title) && LABEL.test(run.before);
  const isClaimed = CLAIM.test(run.before) && run.settings.length > 1;
  return isListed || isClaimed ? run.settings.map((setting) => ({ setting, supported: true })) : [];
}

/** What a denial names is not taken as promised: two kinds of name as pairs, and one kind by itself. */
export function exclusionsOf(statement: string): Support[] {
  const [run, second] = RULES_OUT.test(statement) ? runsOf(plain(statement.slice(0, LONGEST_STATEMENT))) : [];
  if (!run) return [];
  const others = second?.settings.filter(({ dimension }) => dimension !== run.settings[0]?.dimension) ?? [];
  if (others.length > 0)
    return run.settings.flatMap((setting) => others.map((other) => ({ setting, other, supported: false })));
  return !second && !/\p{L}/u.test(run.before) ? run.settings.map((setting) => ({ setting, supported: false })) : [];
}
