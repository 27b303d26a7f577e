/** Letters, digits, and the signs that change what a statement means. */
const KEPT = /[\p{L}\p{N}\p{M}\p{Sc}<>=≤≥≠%+]|!(?==)|(?<=\d)\.(?=\d)/gu;

/** Equal for two texts that differ only in spacing, markup, punctuation and letter case. */
export function fold(text: string): string {
  return (text.normalize('NFC').match(KEPT) ?? []).map(foldCharacter).join('');
}

/** For each code unit of `fold(text)`, where it came from. */
export function keptCharacters(text: string): { start: number; end: number }[] {
  return [...text.matchAll(KEPT)].flatMap(({ 0: character, index }) =>
    Array.from({ length: foldCharacter(character).length }, () => ({ start: index, end: index + character.length })),
  );
}

/** Runs of three characters, which compare texts of any language. */
export function shingles(text: string): Set<string> {
  const folded = fold(text);
  return new Set(Array.from({ length: Math.max(1, folded.length - 2) }, (_, at) => folded.slice(at, at + 3)));
}

/** From 0 to 1. */
export function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const shingle of a) if (b.has(shingle)) shared++;
  return (2 * shared) / (a.size + b.size);
}

function foldCharacter(character: string): string {
  return (character < '\u0080' ? character : character.normalize('NFKC')).toLowerCase();
}
