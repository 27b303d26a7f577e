import { listed, plain } from '../../../../core/text.js';
import type { TableRow } from '../../../documents/types.js';
import type { Setting, Support } from '../../notations.js';
import { containing } from '../../vocabulary/patterns.js';
import { type Entry, markReader } from './marks.js';
import { runsOf } from './mentions.js';
import { ABOUT_SUPPORT, supportOf } from './support.js';

const VERSION_COLUMN = containing('versions?, minimum, min');
const VERDICT_COLUMN = containing('support(?:ed)?, status');
const VERSION = /^(?:[≥>]=? ?|v)?\d/;
const REFUSAL = containing('not, no, unsupported, planned, dropped');
const LONGEST_CELL = 300;

function settingsIn(cell = ''): Setting[] {
  const [run] = runsOf(plain(cell.slice(0, LONGEST_CELL)));
  return run && !/\p{L}/u.test(run.before) ? run.settings : [];
}

/** One dimension down the side and another across the top. */
function matrixFacts(rows: TableRow[], across: Setting[][]): Support[][] {
  const markOf = markReader(rows.flatMap(({ cells }) => cells.slice(1)));
  return rows.map(({ cells }) =>
    across.flatMap((others, at) => {
      const { verdict, note } = markOf(cells[at]);
      const supported = verdict === 'yes' || (verdict === 'words' && VERSION.test(note));
      if (at === 0 || (verdict === 'words' && !supported)) return [];
      return settingsIn(cells[0]).flatMap((setting) =>
        others
          .filter(({ dimension }) => dimension !== setting.dimension)
          .map((other): Support => ({ setting, other, supported })),
      );
    }),
  );
}

/** A value in each row, perhaps with its versions, a verdict, or the values that go with it. */
function listFacts({ header, cells }: TableRow): Support[] {
  const [name = '', ...rest] = cells;
  const cellUnder = (pattern: RegExp): string => rest.find((_, at) => pattern.test(header[at + 1] ?? '')) ?? '';
  const version = plain(cellUnder(VERSION_COLUMN));
  const settings = settingsIn(VERSION.test(version) ? `${name} ${version}` : name);
  if (settings.length === 0) return supportOf(`${name}: ${rest[0]}`, 'supported');
  const verdict = cellUnder(VERDICT_COLUMN);
  if (markReader([verdict])(verdict).verdict === 'no' || REFUSAL.test(verdict))
    return settings.map((setting) => ({ setting, supported: false }));
  const others = rest.filter((_, at) => !/note|comment/i.test(header[at + 1] ?? '')).flatMap(settingsIn);
  return settings.flatMap((setting): Support[] => {
    const partners = others.filter(({ dimension }) => dimension !== setting.dimension);
    return partners.length > 0
      ? partners.map((other) => ({ setting, other, supported: true }))
      : [{ setting, supported: true }];
  });
}

function describe(facts: Support[]): string {
  const name = (fact: Support): string =>
    fact.other ? `${fact.setting.label} on ${fact.other.label}` : fact.setting.label;
  const refused = facts.filter(({ supported }) => !supported);
  const offered = facts.filter((fact) => !refused.includes(fact));
  return [
    offered.length > 0 && `Supported: ${listed(offered.map(name))}`,
    refused.length > 0 && `Not supported: ${listed(refused.map(name))}`,
  ]
    .filter(Boolean)
    .join('. ');
}

/** What each row of a support table says. Empty for a table of anything else. */
export function supportEntries(rows: TableRow[]): Entry[] {
  const { header = [], section = [] } = rows[0] ?? {};
  const titled =
    section.slice(-2).some((title) => ABOUT_SUPPORT.test(title)) || header.some((title) => /\bsupport/i.test(title));
  const across = header.map(settingsIn);
  const isMatrix = across.slice(1).filter(({ length }) => length > 0).length > 1;
  const facts = isMatrix ? matrixFacts(rows, across) : titled ? rows.map(listFacts) : [];
  const entries = rows.flatMap((row, at) =>
    facts[at]?.length ? [{ row, supports: facts[at], text: describe(facts[at]) }] : [],
  );
  const offers = facts.flat().some(({ supported }) => supported);
  return offers && entries.length * 2 > rows.length ? entries : [];
}
