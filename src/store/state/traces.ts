import { groupBy } from '../../core/group-by.js';
import { overlap, sharedTerms, terms } from '../../language/terms.js';
import type { StoredCase } from '../cases/types.js';
import { bareStatement, idsIn, traits, wordingHash } from '../identity/wording.js';
import type { RequirementEntry, Trace } from '../ledger/schema.js';
import { readSourceLine, tracesText } from './case-text.js';
import type { Gathered } from './gathered.js';

/** The share of their terms that a quote and its rewording need in common, and what the same id adds to it. */
const REWORDED = 0.5;
const SAME_ID = 0.3;

/** Returns a function that reads a file's `Traces to`. `remembered` is what its ids meant when it was last seen. */
export function traceReader({ feature, byId, byKey }: Gathered): (file: StoredCase, remembered: Trace[]) => Trace[] {
  const entries = feature.ledger?.requirements.toReversed() ?? [];
  const planned = new Map(entries.map((entry): [string, RequirementEntry] => [entry.id.toLowerCase(), entry]));
  const current = new Map([...byId].map(([id, tracked]) => [id.toLowerCase(), tracked]));
  let byWords: Map<string, { key: string }[]> | undefined;

  const rewordedTo = (id: string, wording: string): string | undefined => {
    const old = traits(wording);
    const scored = [...byKey.values()].map(({ key, wording: now, requirement }) => ({
      key,
      score: overlap(old, traits(now)) + (requirement.id === id ? SAME_ID : 0),
    }));
    return scored.filter(({ score }) => score >= REWORDED).sort((a, b) => b.score - a.score)[0]?.key;
  };

  // A generated file that the ledger does not know, as after a merge, still quotes its requirements.
  const byQuote = (id: string, { text }: StoredCase): Trace | undefined => {
    const lines = text.split(/\r?\n/).map(readSourceLine);
    const wording = lines.find((line) => line?.label === id)?.quoted;
    if (wording === undefined) return undefined;
    byWords ??= groupBy(byKey.values(), (tracked) => bareStatement(tracked.wording));
    const twins = byWords.get(bareStatement(wording)) ?? [];
    const match = twins.find(({ key }) => key === byId.get(id)?.key) ?? twins[0];
    return { key: match?.key ?? rewordedTo(id, wording) ?? wordingHash(wording), id, wording };
  };

  // Between two plans an id may pass to another requirement. The case's own words say which one its author meant.
  const byMeaning = (id: string, { content }: StoredCase): Trace | undefined => {
    const [then, now] = [planned.get(id.toLowerCase()), current.get(id.toLowerCase())];
    const said = () => [content.title, ...content.steps.map(({ text }) => text), ...content.expectedResult].join(' ');
    const fit = ({ wording }: { wording: string }) => sharedTerms(terms(wording), terms(said())).length;
    const isNow = !then || (now && then.key !== now.key && (then.removed || fit(now) > fit(then)));
    const meant = isNow ? now : then;
    return meant && { key: meant.key, id, wording: meant.wording };
  };

  return (file, remembered) => {
    const text = tracesText(file.content);
    if (text === remembered.map(({ id }) => id).join(', ')) return remembered;
    return idsIn(text).flatMap(
      (id) => remembered.find((trace) => trace.id === id) ?? byQuote(id, file) ?? byMeaning(id, file) ?? [],
    );
  };
}
