import { groupBy } from '../../../core/group-by.js';
import type { ChangedFile } from '../../../evidence/git/types.js';
import type { ChangeHunk } from '../types.js';
import { conditionKey } from './conditions.js';
import type { Bounder } from './constants.js';
import { unique, without } from './identifiers.js';
import type { Condition, Side, Site } from './types.js';
import { NO_USERS } from './users.js';
import { type Declaration, declarationsAt, type Version } from './version.js';

export type Versions = Record<'old' | 'now', Version>;

interface ChangedLine {
  hunk: ChangeHunk;
  side: keyof Versions;
  line: number;
  text: string;
  owner?: Declaration;
}

export const SAYS_NOTHING =
  /^\s*(?:\/\/|\/\*|\*(?:\s|\/|$)|#(?:\s|$)|--\s|<!--|import\b|from \S+ import\b|package\b|using\b|use [\w\\]+[:\\]|require ['"]|end$|[\s\])}({;,]*$)/;
/** A longer declaration is not shown whole. */
const MAX_DECLARATION = 250;
const OTHER_SIDE = { old: 'now', now: 'old' } as const;

/** A file's hunks by the declaration that they change. Their users are not known yet. */
export function sitesOf(file: ChangedFile, hunks: ChangeHunk[], versions: Versions, bound: Bounder): Site[] {
  const namesOn = (side: keyof Versions) => new Set(versions[side].declarations.map(({ name }) => name));
  const names = { old: namesOn('old'), now: namesOn('now') };
  // The innermost declaration. Inside one that is new or gone as a whole, the outermost such, but a method stays apart.
  const ownerAt = (side: keyof Versions, line: number) => {
    const holders = declarationsAt(versions[side], line);
    const isData = holders.every(({ kind }) => kind === 'class' || kind === 'field');
    const isLone = ({ kind, name }: Declaration) => (isData || kind !== 'class') && !names[OTHER_SIDE[side]].has(name);
    return holders.find(isLone) ?? holders.at(-1);
  };
  const linesOn = (side: keyof Versions): ChangedLine[] => {
    const imports = new Set(versions[side].facts?.imports.map(({ line }) => line));
    return hunks
      .flatMap((hunk) => {
        const [first, texts] = linesOf(hunk, side);
        return texts.map((_, at) => ({
          hunk,
          side,
          line: first + at,
          text: versions[side].lines[first + at - 1] ?? '',
        }));
      })
      .filter(({ line, text }) => !imports.has(line) && !SAYS_NOTHING.test(text))
      .map((one) => ({ ...one, owner: ownerAt(side, one.line) }));
  };
  const conditionsOn = (side: keyof Versions) =>
    groupBy(versions[side].conditions, ({ line }) => ownerAt(side, line)?.name ?? '');
  const conditions = { old: conditionsOn('old'), now: conditionsOn('now') };

  return [...groupBy([...linesOn('now'), ...linesOn('old')], ({ owner }) => owner?.name ?? '')]
    .filter(([, own]) => !file.path.endsWith('.d.ts') && !own.every(onlyDeclares))
    .map(([name, own]): Site => {
      const sideOf = (side: keyof Versions): Side => {
        const changed = own.filter((one) => one.side === side);
        // Other hunks of the declaration may be planned already.
        const isTouched = ({ line, endLine }: Condition) =>
          own.some(({ hunk }) => {
            const [first, texts] = linesOf(hunk, side);
            return first <= endLine && line <= first + texts.length;
          });
        const [all = [], others = []] = [conditions[side].get(name), conditions[OTHER_SIDE[side]].get(name)];
        return {
          lines: changed.map(({ text }) => text.trim()),
          text: versions[side].lines
            .slice(Math.max((changed[0]?.line ?? 0) - 2, 0), (changed.at(-1)?.line ?? -1) + 1)
            .join('\n'),
          conditions: without(all, others, conditionKey)
            .filter(isTouched)
            .map((one) => bound(one, versions[side], side)),
        };
      };
      const isOn = (side: keyof Versions) => (name ? names[side].has(name) : versions[side].lines.length > 0);
      return {
        ...NO_USERS,
        ...placeIn(versions.now, name, own),
        file,
        path: file.path,
        hunks: unique(own.map(({ hunk }) => hunk)),
        symbol: name || undefined,
        status: isOn('old') ? (isOn('now') ? 'changed' : 'removed') : 'added',
        old: sideOf('old'),
        now: sideOf('now'),
        constantUses: [],
        related: [],
      };
    });
}

/** A hunk's first line on one side, and its lines there. */
function linesOf(hunk: ChangeHunk, side: keyof Versions): [number, string[]] {
  return side === 'old' ? [hunk.oldLine, hunk.removed] : [hunk.line, hunk.added];
}

/** Where a site is in the new file. One that only lost lines is where they were. */
function placeIn({ path, declarations }: Version, name: string, own: ChangedLine[]): Pick<Site, 'line' | 'span'> {
  const lines = own.map(({ side, line, hunk }) => (side === 'now' ? line : hunk.line));
  const [first = 1] = lines;
  // Overloads share a name.
  const namesakes = declarations.filter((one) => one.name === name);
  const whole = namesakes.findLast((one) => one.line <= first) ?? namesakes[0];
  const line = whole ? Math.min(Math.max(first, whole.line), whole.endLine) : first;
  const isShort = whole && whole.endLine - whole.line <= MAX_DECLARATION;
  const endLine = lines.reduce((last, one) => Math.max(last, one));
  return { line, span: { file: path, line: isShort ? whole.line : line, endLine: isShort ? whole.endLine : endLine } };
}

/** A type, a name in a list of exports, or a field without a value does nothing until other changed code uses it. */
function onlyDeclares({ text, owner }: ChangedLine): boolean {
  if (owner?.kind === 'class') return !/[=(`]/.test(text);
  return (
    owner?.kind === 'interface' ||
    /^export .* from |^\} from |^(?:export )?type \w+ = /.test(text) ||
    (!owner && /^\s*(?:type )?\w+,$/.test(text))
  );
}

/** A condition that only moved from one site to another is neither lost nor gained. */
export function dropMovedConditions(sites: Site[]): void {
  const [olds, nows] = [sites.flatMap(({ old }) => old.conditions), sites.flatMap(({ now }) => now.conditions)];
  const gained = new Set(nows.map(conditionKey));
  const moved = new Set(olds.map(conditionKey).filter((key) => gained.has(key)));
  for (const side of sites.flatMap(({ old, now }) => [old, now]))
    side.conditions = side.conditions.filter((one) => !moved.has(conditionKey(one)));
}
