import { withoutLiterals } from '../../language/masked.js';
import { type Comparison, complement, findComparisons } from './comparisons.js';
import { NAMED_RULES } from './named-rules.js';
import { SENTENCE_RULES } from './sentence-rules.js';
import { isLabel, isQuality, isSettable } from './settable.js';
import { type Rule, type Site, scopeOf } from './sites.js';
import { givenOf, MODAL, type Statement } from './statements.js';
import {
  isRefusal,
  isRepetition,
  type Threshold,
  thresholdAfter,
  thresholdInCondition,
  thresholdOnNoun,
} from './thresholds.js';
import type { Limit, Range } from './types.js';

/** A value past such a limit is not refused, or one within it is. */
const ADJUSTED =
  /\b(?:clamp|truncat|trim|ignor|evict|oldest|round|compress|resiz|warn|soft|overrid|configurable|multiples? of|increments|steps of)/i;
/** With these after it, a number is a distance from something else, or one of several that may hold. */
const RELATIVE =
  /^,? (?:or|of|than|before|after|from|ahead|ago|apart|prior|in advance|above|below|over|under|more|less|higher|lower|times|larger|smaller|longer|shorter|older|decimal|for(?! each| all)|but|depending|only|\(?plus)\b|^ ?[-+*/x×(] ?\S*\d/i;
/** A number with no unit must end its phrase. Otherwise what it counts was not understood. */
const UNREAD_UNIT =
  /^(?! (?:and|or|but|per|is|are|to|for|in|the|will|shall|must|can\w*|may|with|when|gets?)\b) ?[\p{L}\d`"“']/iu;
const NEXT_CLAUSE = /^.*?(?:[;,] (?:and |but )?| and | but )/;
const CONTINUES = new RegExp(`^(?:${MODAL}\\b|$)`, 'i');
const RATE_LIMITS = /\b(?:rate.?limit|throttl|quota)/i;
const PER_TIME = /(?:per |\/ ?)(?:\d+ ?)?(?:s|sec|second|min|minute|h|hr|hour|day)s?\b/i;

/** The limits of one statement. */
export function limitsOf(statement: Statement): Limit[] {
  const { conditions, main, given } = statement;
  const sites = sitesOf(main).filter(({ head }) => !/\bdefault:?$/i.test(head));
  const [first, another] = conditions.flatMap((condition) =>
    sitesOf(condition)
      .filter(isCompared)
      .map((site) => ({ site, condition })),
  );
  if (first) {
    const others = conditions.filter((condition) => condition !== first.condition);
    return another ? [] : switching(statement, thresholdInCondition(first.site), [...given, ...others], main);
  }
  const rules = rulesOf(sites, statement);
  if (rules.length > 0) return rules.map((rule) => accepting(statement, rule, rules.length === 1));
  const [threshold, second] = sites.flatMap(
    (each) => thresholdAfter(each) ?? (sites.length === 1 ? (thresholdOnNoun(each) ?? []) : []),
  );
  return second ? [] : switching(statement, threshold, givenOf(statement), main);
}

function isCompared({ comparison }: Site): boolean {
  return isRepetition(comparison) || !['bare', 'ordinal'].includes(comparison.form);
}

function sitesOf(clause: string): Site[] {
  return findComparisons(withoutLiterals(clause))
    .map((comparison) => ({
      comparison,
      head: clause.slice(0, comparison.start).trim(),
      tail: clause.slice(comparison.end),
    }))
    .filter(({ comparison, head, tail }) => !isLabel(comparison, head) && (comparison.unit || !UNREAD_UNIT.test(tail)));
}

/** A later number is read only in a clause of its own, after one that was understood. */
function rulesOf(sites: Site[], statement: Statement): Rule[] {
  const { main, text } = statement;
  if (ADJUSTED.test(withoutLiterals(text))) return [];
  const rules: Rule[] = [];
  for (const [index, site] of sites.entries()) {
    const last = rules.at(-1);
    const between = main.slice(sites[index - 1]?.comparison.end ?? 0, site.comparison.start);
    const clause = between.replace(NEXT_CLAUSE, '').trim();
    if (last && clause === between.trim()) break;
    const head = !last ? site.head : CONTINUES.test(clause) ? `${last.slot.before} ${clause}` : clause;
    const rule = ruleAt({ ...site, head, type: statement.type }) ?? rateAt(site, statement);
    if (rule && RELATIVE.test(rule.rest)) return [];
    if (!rule || !isSettable(rule, statement)) break;
    rules.push(rule);
  }
  return rules;
}

function ruleAt(site: Site): Rule | undefined {
  if (site.comparison.form === 'ordinal') return undefined;
  const rule = [...NAMED_RULES, ...SENTENCE_RULES].map((wording) => wording(site)).find(Boolean);
  return rule && !rule.allowed.outside && !isCardinality(rule.allowed) ? rule : undefined;
}

/** "Exactly one owner" describes a data model, in which there is no place to enter a second. */
function isCardinality({ min, max, measure }: Comparison): boolean {
  return min?.value === 1 && max?.value === 1 && !measure;
}

/** "Search: 90 requests per minute" is a limit where its heading says so. Elsewhere it may be a target. */
function rateAt({ head, tail, comparison }: Site, { setting }: Statement): Rule | undefined {
  const after = scopeOf(tail);
  const label = /^(?:([^:]{1,60}):)?$/.exec(head);
  if (
    !label ||
    !comparison.max ||
    comparison.max.exclusive ||
    (comparison.min && comparison.form !== 'bare') ||
    !PER_TIME.test(after) ||
    !RATE_LIMITS.test(`${setting} ${head}`)
  )
    return undefined;
  const slot = { form: 'subject' as const, before: label[1]?.replace(/^rate.?limit\w*$/i, '') ?? '', after };
  return { allowed: { ...comparison, min: undefined }, slot, rest: tail.slice(after.length) };
}

function rangeOf({ min, max, step, unit, measure }: Comparison): Range {
  return { ...(min && { min }), ...(max && { max }), step, unit, ...(measure && { measure }) };
}

function accepting(statement: Statement, { allowed, slot, refuses, rest, partial }: Rule, alone: boolean): Limit {
  const { base, main } = statement;
  return {
    kind: 'limit',
    ...base,
    whole: base.whole && alone && !partial && (refuses || /^\)?$/.test(rest)),
    ...rangeOf(allowed),
    slot,
    given: givenOf(statement),
    effect: 'accepts',
    ...(!allowed.measure && !allowed.min && PER_TIME.test(slot.after) && { rate: true }),
    ...(refuses && { outcome: { side: 'outside', text: main } }),
  };
}

function switching(statement: Statement, threshold: Threshold | undefined, given: string[], text: string): Limit[] {
  if (!threshold || isQuality(statement)) return [];
  const { when, slot, partial } = threshold;
  // "More than one" and "at least one" are ways to say "several" and "any".
  if (when.unit && !when.measure && when.min?.value === 1 && !isRefusal(text)) return [];
  // A refusal after the fifth attempt is a state that the attempts bring about, and not a verdict on the fifth.
  const reached =
    when.form === 'bare' || when.form === 'ordinal' || /\b(?:failed|failures|attempts)\b/i.test(when.unit);
  const refusal = isRefusal(text) && !reached ? complement(when) : undefined;
  const common = { kind: 'limit' as const, ...statement.base, whole: statement.base.whole && !partial, slot, given };
  return [
    refusal && !refusal.outside
      ? { ...common, ...rangeOf(refusal), effect: 'accepts', outcome: { side: 'outside', text } }
      : {
          ...common,
          ...rangeOf(when),
          effect: 'switches',
          outcome: { side: when.outside ? 'outside' : 'inside', text },
        },
  ];
}
