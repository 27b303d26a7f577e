import { groupBy } from '../../../core/group-by.js';
import type { CodeSymbol } from '../../../evidence/code/types.js';
import { terms } from '../../../language/terms.js';
import type { Remark } from '../design/remarks.js';
import type { Design } from '../design/understand.js';

/** Existing code that the design speaks of. */
export interface Touched {
  symbol: CodeSymbol;
  remark: Remark;
  /** By its identifier or its file, rather than in ordinary words. */
  named: boolean;
}

const CODE_SPAN = /`([^`]{1,200})`/g;
const IDENTIFIER = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const COMPOUND = /\p{Ll}\p{Lu}|\p{L}_\p{L}/u;
const FILE_NAME = /[\w./-]{1,200}\.[a-z]{1,4}\b/g;
const PLUMBING = terms(
  'get set use is has make create new init handle handler run do to from on with util helper storage store service manager',
);
/** A name that more symbols than this share, such as `close`, points at none of them. */
const AMBIGUOUS = 2;
const FROM_A_FILE = 2;
const CLAUSE_END = /[,;:] | (?:when|if|and|or|but|so|that|which|while|until|because) /i;
const WORDS_BETWEEN = 1;

export function touchedBy({ remarks }: Design, symbols: CodeSymbol[]): Touched[] {
  const own = remarks.filter(({ part }) => ['design', 'summary', 'risks', 'consequences'].includes(part));
  const byName = groupBy(symbols, ({ name }) => name);
  const byFile = groupBy(
    symbols.toSorted((a, b) => b.complexity - a.complexity),
    ({ file }) => file,
  );
  const named = own.flatMap((remark) => {
    const inCode = [...remark.text.matchAll(CODE_SPAN)].flatMap(([, code = '']) => code.match(IDENTIFIER) ?? []);
    const names = new Set([...inCode, ...(remark.text.match(IDENTIFIER) ?? []).filter((word) => COMPOUND.test(word))]);
    const ofNames = [...names]
      .filter((name) => !remark.text.includes(`\`${name}.`))
      .flatMap((name) => {
        const all = byName.get(name) ?? [];
        const owned = all.filter(({ owner }) => owner !== undefined && names.has(owner));
        const qualified = owned.filter(({ owner }) => remark.text.includes(`${owner}.${name}`));
        if (owned.length > 0) return qualified.length > 0 ? qualified : owned;
        return all.length > AMBIGUOUS ? [] : all.filter(({ owner }) => owner === undefined || COMPOUND.test(name));
      });
    const ofFiles = (remark.text.match(FILE_NAME) ?? []).flatMap((name) => {
      const files = [...byFile].filter(([file]) => `/${file}`.endsWith(`/${name}`));
      return files.length === 1 ? (files[0]?.[1].slice(0, FROM_A_FILE) ?? []) : [];
    });
    return [...ofNames, ...ofFiles].map((symbol) => ({ symbol, remark, named: true }));
  });
  const found = [...named, ...inOrdinaryWords(own, symbols)];
  return [...groupBy(found, ({ symbol }) => symbol).values()].flatMap((same) => same.slice(0, 1));
}

/** `applyDiscount` is meant by "discounts are applied": the words of its name stand close together in one clause. */
function inOrdinaryWords(remarks: Remark[], symbols: CodeSymbol[]): Touched[] {
  const clauses = remarks.flatMap((remark) =>
    remark.text
      .replace(CODE_SPAN, ', ')
      .split(CLAUSE_END)
      .map((clause) => ({ remark, words: [...terms(clause)] })),
  );
  const byWord = groupBy(
    clauses.flatMap((clause) => clause.words.map((word) => ({ word, clause }))),
    ({ word }) => word,
  );
  return symbols.flatMap((symbol) => {
    const name = [...terms(symbol.name)].filter((word) => !PLUMBING.has(word));
    const knowsOwner =
      !symbol.owner || [...terms(symbol.owner)].every((word) => byWord.has(word) || PLUMBING.has(word));
    if (!symbol.exported || name.length < 2 || !knowsOwner) return [];
    const use = byWord.get(name[0] ?? '')?.find(({ clause }) => {
      const places = name.map((word) => clause.words.indexOf(word));
      return !places.includes(-1) && Math.max(...places) - Math.min(...places) < name.length + WORDS_BETWEEN;
    });
    return use ? [{ symbol, remark: use.clause.remark, named: false }] : [];
  });
}
