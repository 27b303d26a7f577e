import type { Setting } from '../../notations.js';
import { ENVIRONMENTS } from './environments.js';

/** Values of one dimension that a text lists together. */
interface Run {
  settings: Setting[];
  /** The words between it and its neighbours, or the ends of the text. */
  before: string;
  after: string;
}

const KNOWN = new Map(
  Object.entries(ENVIRONMENTS).flatMap(([dimension, list]) =>
    list
      .split(/,\s+/)
      .flatMap((entry) => entry.split('|').map((name, _, [family = name]) => [name, { dimension, family }] as const)),
  ),
);
const NUMBER = String.raw`(?:v?\d{1,4}(?:\.(?:\d{1,3}|x)){0,2}(?![\d%]| ?(?:px|x|×|versions?))|XP|Vista)`;
const ONWARDS = String.raw`(?:\+| (?:or|and) (?:later|newer|above|higher|up))`;
const VERSIONS = String.raw`(?::? ?\(?(?:version )?(?<floor>>= ?|≥ ?)?(?<versions>${NUMBER}${ONWARDS}?(?:(?:, | ?/ ?|,? and |,? or )${NUMBER}${ONWARDS}?){0,8}))?`;
const NAMES = [...KNOWN.keys()].sort((a, b) => b.length - a.length).join('|');
const MENTION = new RegExp(
  String.raw`(?<![\p{L}_.-])(?:(?<name>${NAMES})|(?<tag>[a-z]{2}[-_][A-Z]{2}))(?![\p{L}_-]| [Cc]ases?\b| support for\b)${VERSIONS}`,
  'gu',
);
const VERSION = new RegExp(`(?<number>${NUMBER})(?<onwards>${ONWARDS})?`, 'g');
const JOINT = /^\)?(?: ?\([^()]{0,60}\))?\s?(?:[,;/&]\s?)?(?:(?:and|or|as well as) )?(?:(?:on|in) )?$/;

function settingsOf({ name = '', tag, versions = '', floor }: Record<string, string | undefined>): Setting[] {
  const { dimension, family } = KNOWN.get(name) ?? { dimension: 'Language', family: tag ?? name };
  const numbered = dimension === 'Language' ? [] : [...versions.matchAll(VERSION)];
  const labels = numbered.map(({ groups }) => `${family} ${groups?.number}${groups?.onwards || floor ? '+' : ''}`);
  return (labels.length > 0 ? labels : [family]).map((label) => ({ dimension, family, label }));
}

/** The browsers, platforms, devices and languages that a text names, in order. */
export function runsOf(text: string): Run[] {
  const runs: Run[] = [];
  let end = 0;
  for (const match of text.matchAll(MENTION)) {
    const settings = settingsOf(match.groups ?? {});
    const gap = text.slice(end, match.index);
    const last = runs.at(-1);
    end = match.index + match[0].length;
    if (last && last.settings[0]?.dimension === settings[0]?.dimension && JOINT.test(gap)) {
      last.settings.push(...settings);
      continue;
    }
    if (last) last.after = gap;
    runs.push({ settings, before: gap, after: '' });
  }
  const last = runs.at(-1);
  if (last) last.after = text.slice(end);
  return runs;
}
