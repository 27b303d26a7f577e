import { codeSpan } from '../../core/markdown.js';
import { plain } from '../../core/text.js';
import type { Block } from '../../evidence/documents/types.js';
import type { Requirement } from '../../evidence/requirements/types.js';
import type { Spec } from '../types.js';
import { choicesOf } from './choices.js';
import { limitsOf } from './limits.js';
import { type Statement, statementOf } from './statements.js';
import type { ValueFact } from './types.js';

const COLUMNS = {
  name: /^(?:(?:field|param(?:eter)?|attribute|property|input)s?(?: name)?|name)$/i,
  type: /^(?:data )?type$/i,
  required: /^(?:required|mandatory)\??$/i,
  bound: /^(?:min|max)(?:imum)?\.?(?: (?:length|value))?$/i,
  values: /^(?:allowed|valid|possible) values$/i,
  rules: /\b(?:constraints?|validation|rules?|limits?|range)\b/i,
  remarks: /^(?:description|notes?|details?)$/i,
};
const YES = /^(?:yes|y|true|required|mandatory|[✓✔✅]\uFE0F?)$/iu;
const INPUT = /\b(?:request|param\w*|query|body|inputs?|forms?|validation)\b/i;
const OUTPUT = /\b(?:responses?|returns|outputs?|results?|events?)\b/i;
const MADE_BY_PRODUCT = /\b(?:auto\w*|generated|primary key|PK|read-?only|computed)\b/i;
const CONDITIONAL = /\b(?:if|when|unless|only for)\b/i;
const LONGEST_CAPTION = 200;
const SAYS_NOTHING = /^(?:[-–—]?|n\/a|none|optional|required)$/i;

/** What the rows of a table of fields require of each: that it is given, its limits, and its allowed values. */
export function readFieldTables(spec: Spec, routes: ReadonlyMap<string, string>): ValueFact[] {
  const rows = spec.requirements.filter(({ row = {} }) => Object.keys(row).some((title) => COLUMNS.name.test(title)));
  const captions = captionsOf(spec);
  return rows.flatMap((requirement) =>
    factsOfRow(requirement, captions.get(requirement.excerpts?.[0]?.block) ?? '', routes.has(requirement.id)),
  );
}

/** For each row, the words just above its table, and its heading. */
function captionsOf({ documents }: Spec): Map<Block | undefined, string> {
  const captions = new Map<Block | undefined, string>();
  let above = '';
  for (const block of documents.flatMap(({ blocks }) => blocks)) {
    if (block.kind === 'row') captions.set(block, `${above} ${block.section.at(-1)}`);
    else above = block.kind === 'code' ? '' : block.text.slice(0, LONGEST_CAPTION);
  }
  return captions;
}

function factsOfRow(requirement: Requirement, caption: string, inEndpoint: boolean): ValueFact[] {
  const { id, quote, source, row = {} } = requirement;
  const cells = (column: RegExp): [string, string][] =>
    Object.entries(row).filter(([title, text]) => text && column.test(title));
  const [name = '', type = '', demanded = ''] = [COLUMNS.name, COLUMNS.type, COLUMNS.required].map((column) =>
    plain(cells(column)[0]?.[1] ?? ''),
  );
  const input = INPUT.test(`${caption} ${Object.keys(row).join(' ')}`);
  if (!name || /[,/]/.test(name) || name.split(' ').length > 4 || OUTPUT.test(caption) || (inEndpoint && !input))
    return [];
  if (MADE_BY_PRODUCT.test(quote) || CONDITIONAL.test(quote)) return [];

  const field = codeSpan(name);
  const base = { requirementId: id, quote: plain(requirement.text), source };
  const partsOf = (column: RegExp): string[] =>
    cells(column).flatMap(([, text]) => text.split(/[;\n]|\. (?=\p{Lu})/u).flatMap(splitRules));
  const rules = [
    ...cells(COLUMNS.bound).flatMap(([title, text]) =>
      SAYS_NOTHING.test(text) ? [] : `${title.replace(/ value$/i, '')} ${text}`,
    ),
    ...cells(COLUMNS.values).map(([, text]) => `one of ${text}`),
    // A range in a column of rules is a demand, though no word says so.
    ...partsOf(COLUMNS.rules).map((rule) => rule.replace(/^(?=\d[\d,.]{0,15} ?(?:[-–]|to) ?\d)/, 'must be ')),
  ];
  const read = (rule: string): ValueFact[] => {
    const statement = statementOf(requirement, `${field}: ${rule}`);
    const typed: Statement[] = statement ? [{ ...statement, base, type }] : [];
    return typed.flatMap((each) => [...limitsOf(each), ...choicesOf(each)]);
  };
  const ruled = rules.filter((rule) => !SAYS_NOTHING.test(rule)).map(read);
  // Without a path parameter, a request is one for another route.
  const inPath = /\bpath\b/i.test(`${caption} ${row.In ?? ''} ${row.Location ?? ''}`);
  const required =
    input &&
    !/\bdefaults?\b/i.test(quote) &&
    !inPath &&
    !/\w/.test(row.Default?.replace(/none|n\/a/i, '') ?? '') &&
    [demanded, ...rules].some((text) => YES.test(text));
  const facts: ValueFact[] = [
    ...(required ? [{ kind: 'required' as const, ...base, field, given: [] }] : []),
    ...ruled.flat(),
    ...partsOf(COLUMNS.remarks).flatMap(read),
  ];
  return facts.map((fact) => ({ ...fact, whole: ruled.every(({ length }) => length > 0) }));
}

/** Commas part the rules of a cell, but not the values of one list. */
function splitRules(text: string): string[] {
  const rules = /\bone of\b/i.test(text) ? text.split(/, (?=(?:must be )?one of)/i) : text.split(/, |[()]/);
  return rules.map((rule) => rule.trim());
}
