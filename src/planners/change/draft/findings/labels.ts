import { listed } from '../../../../core/text.js';
import { without } from '../../trace/identifiers.js';
import { isEnglishCatalogue, labelsIn, readCatalogue } from '../../trace/labels.js';
import type { Site, Trace } from '../../trace/types.js';
import { excerpt, quote, someOf, targetName } from '../wording.js';
import { wayTo } from './effects.js';
import type { Finding, Rule } from './finding.js';

const HAS_MARKUP = /<\/[A-Za-z]|\/>/;
const MAX_SHOWN = 4;

/** Words that join a piece of markup or leave it, and translations that are reworded. */
export const changedLabels: Rule = (site, trace) => {
  if (isEnglishCatalogue(site.path)) return reworded(site);
  const [added, removed] = [onlyOn('now', site, trace), onlyOn('old', site, trace)];
  const [fresh, gone] = [added.map(quote), removed.map(quote)];
  if (fresh.length + gone.length === 0 || site.status === 'removed') return [];
  const name = targetName(site);
  const way = wayTo(site);
  const given = `, and look for the changed text of ${name}${way.length > 0 ? ` where ${listed(way)}` : ''}`;
  const outcome = listed([
    ...(fresh.length > 0 ? [`has ${someOf(fresh, MAX_SHOWN)}`] : []),
    ...(gone.length > 0 ? [`no longer has ${someOf(gone, MAX_SHOWN)}`] : []),
  ]);
  const title = `Changed text in ${name}`;
  return [
    {
      title,
      priority: 'P3',
      trials: [{ given, outcome: `Wherever the changed markup is shown, it ${outcome}.` }],
      explains: [...added, ...removed],
    },
  ];
};

/** The labels on one side's changed lines that the other side of the change has nowhere. */
function onlyOn(side: 'old' | 'now', site: Site, { labels, sites }: Trace): string[] {
  const { lines, text } = site[side];
  if (!HAS_MARKUP.test(text)) return [];
  // A label's own line may change without the tags around it.
  const changed = lines.join('\n');
  const inChanged = labelsIn(changed, labels);
  const own = labelsIn(text, labels).filter((label) => changed.includes(label) || inChanged.includes(label));
  if (own.length === 0) return [];
  const other = sites.map((one) => one[side === 'old' ? 'now' : 'old'].text).join('\n');
  const whole = site.file[side === 'old' ? 'after' : 'before'] ?? '';
  return without(own, labelsIn(other, labels)).filter((label) => !whole.includes(label));
}

function reworded({ file: { path, before = '', after = '' } }: Site): Finding[] {
  const old = readCatalogue(path, before);
  return [...readCatalogue(path, after)]
    .filter(([key, text]) => old.has(key) && old.get(key) !== text)
    .slice(0, MAX_SHOWN)
    .map(([key, text]) => {
      const action = `In English, look for the text that read ${quote(old.get(key) ?? '')}`;
      return {
        title: `A text now reads ${quote(text)}`,
        priority: 'P3',
        trials: [{ action, outcome: `Wherever the key ${excerpt(key)} is shown, it reads ${quote(text)}.` }],
        explains: [text, old.get(key) ?? text],
      };
    });
}
