import { listed } from '../../../../core/text.js';
import { without } from '../../trace/identifiers.js';
import { hasMarkup, isEnglishCatalogue, labelsIn, readCatalogue } from '../../trace/labels.js';
import type { Site, Trace } from '../../trace/types.js';
import type { Finding, Visit } from '../visits.js';
import { excerpt, quote, someOf, targetName, useAt } from '../wording.js';

const MAX_SHOWN = 4;

/** Words that join a piece of markup or leave it, and English translations that are reworded. */
export function changedLabels({ site, place }: Visit, trace: Trace): Finding[] {
  const finding = (action: string, outcome: string, before: string | null = null): Finding => ({
    title: `Changed text in ${targetName(site)}`,
    priority: 'P3',
    steps: [{ action, outcome, inferred: false, before }],
    sites: [site],
    place,
  });
  if (isEnglishCatalogue(site.path)) {
    const old = readCatalogue(site.path, site.file.before ?? '');
    const reworded = [...readCatalogue(site.path, site.file.after ?? '')].filter(
      ([key, text]) => (old.get(key) ?? text) !== text,
    );
    return reworded
      .slice(0, MAX_SHOWN)
      .map(([key, text]) =>
        finding(
          `In English, look for the text that read ${quote(old.get(key) ?? '')}.`,
          `Wherever the key ${excerpt(key)} is shown, it reads ${quote(text)}.`,
        ),
      );
  }
  const [fresh, gone] = [onlyOn('now', site, trace), onlyOn('old', site, trace)];
  if (fresh.length + gone.length === 0 || site.status === 'removed') return [];
  const outcome = listed([
    ...(fresh.length > 0 ? [`has ${someOf(fresh.map(quote), MAX_SHOWN)}`] : []),
    ...(gone.length > 0 ? [`no longer has ${someOf(gone.map(quote), MAX_SHOWN)}`] : []),
  ]);
  return [
    finding(
      `${useAt([site], place)}, and look for the changed text of ${targetName(site)}.`,
      `Its markup ${outcome}. A text may show only in some states.`,
    ),
  ];
}

/** The labels at one side's changed lines that the other side has neither in that file nor at its own changed lines. */
function onlyOn(side: 'old' | 'now', site: Site, { labels, sites }: Trace): string[] {
  const { before = '', after = '' } = site.file;
  const own = hasMarkup(site.file) ? labelsIn(site[side].text, labels) : [];
  if (own.length === 0) return [];
  const other = [side === 'old' ? after : before, ...sites.map((one) => one[side === 'old' ? 'now' : 'old'].text)].join(
    '\n',
  );
  // A text that leaves the markup may now come from a translation.
  const translated = side === 'old' ? [...labels.values()] : [];
  return without(own, [...labelsIn(other, labels), ...translated]).filter((label) => !other.includes(label));
}
