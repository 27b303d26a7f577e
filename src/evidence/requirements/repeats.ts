import type { Draft } from './draft.js';
import { wordsOf } from './excerpt.js';

/** Words that a restatement changes freely. Negations, numbers and "only" are not among them. */
const INCIDENTAL = new Set('a an the shall must should will is are be system then'.split(' '));
const FEWEST_WORDS = 3;

function gistOf({ text, scenario, items = [] }: Draft): string[] {
  const stated = scenario ? [...scenario.given, ...scenario.when, ...scenario.outcomes] : [text, ...items];
  const comparisons = stated.join(' ').match(/[<>≤≥]=?/g) ?? [];
  const words = wordsOf(stated.join(' ')).filter((word) => !INCIDENTAL.has(word));
  return [...words.map((word) => word.replace(/(?<=\p{L}{3})s$/u, '')), ...comparisons];
}

function absorb(kept: Draft, repeat: Draft): void {
  kept.alsoAt.push(repeat.source);
  kept.excerpts = [...(kept.excerpts ?? []), ...(repeat.excerpts ?? [])];
  kept.authorId ??= repeat.authorId;
  kept.priority ??= repeat.priority;
  kept.refines = [...new Set([...kept.refines, ...repeat.refines])];
}

/**
 * Keeps the first of the statements that files repeat, so the file that wins must come first. Within one file the
 * same words under two headings or stories are two requirements, because each speaks of its own subject.
 */
export function mergeRepeats(drafts: Draft[]): Draft[] {
  const byGist = new Map<string, Draft[]>();
  const byId = new Map<string, Draft>();
  const mergedInto = new Map<Draft, Draft>();
  for (const draft of drafts) {
    const gist = gistOf(draft);
    const key = gist.join(' ');
    const { file } = draft.source;
    const earlier = byGist.get(key) ?? [];
    const twin = gist.length < FEWEST_WORDS ? undefined : earlier.find((other) => isOpenTo(other, file));
    const namesake = byId.get(draft.authorId ?? '');
    const kept =
      twin ?? (namesake && isOpenTo(namesake, file) && overlaps(gistOf(namesake), gist) ? namesake : undefined);
    if (kept) {
      absorb(kept, draft);
      mergedInto.set(draft, kept);
      continue;
    }
    earlier.push(draft);
    byGist.set(key, earlier.slice(-20));
    if (draft.authorId && !namesake) byId.set(draft.authorId, draft);
  }
  const kept = drafts.filter((draft) => !mergedInto.has(draft));
  for (const draft of kept) {
    draft.parent &&= mergedInto.get(draft.parent) ?? draft.parent;
    if (typeof draft.under === 'object') draft.under = mergedInto.get(draft.under) ?? draft.under;
  }
  return kept;
}

function isOpenTo({ source, alsoAt }: Draft, file: string): boolean {
  return [source, ...alsoAt].every((place) => place.file !== file);
}

/** One id on two statements that share most words is a rewording. A changed number or negation is a conflict to show. */
function overlaps(first: string[], second: string[]): boolean {
  const decisive = (words: string[]): string =>
    words.filter((word) => /\d|^(?:not|no|never|only|cannot)$/.test(word)).join();
  const known = new Set(first);
  const shared = second.filter((word) => known.has(word)).length;
  return decisive(first) === decisive(second) && shared * 2 >= Math.max(first.length, second.length);
}
