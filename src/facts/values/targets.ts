import { inBaseUnits } from '../../language/amounts.js';
import { withoutLiterals } from '../../language/masked.js';
import { type Comparison, findComparisons } from './comparisons.js';
import { scopeOf } from './sites.js';
import { NEGATION, type Statement } from './statements.js';
import type { Target } from './types.js';

/** What a product does in its own time. A deadline for a person, or a lifetime, has none of these. */
const TIMED =
  /\b(?:respon(?:d|se)\w*|latency|load(?:s|ed|ing)?|render\w*|complete[sd]?|finish\w*|return(?:s|ed)?|display(?:s|ed)?|appears?|process(?:es|ed)?|served|takes?|p9\d)\b/i;
const NOT_TIMED =
  /\b(?:time-?outs?|times out|expir\w+|animat\w+|transitions?|debounc\w+|valid|interval|every|users? (?:must|shall))\b/i;
const CARRIES = /\b(?:handles?|process(?:es)?|sustains?|supports?|serves?|throughput)\b/i;
const DEADLINE = /(?:\b(?:with)?in|not (?:take|be)|not) $/i;
/** Nobody times a promise in hours twenty times over. */
const LONGEST_SECONDS = 600;

/** The first figure of a statement that is measured. One with a trigger is left to its flow, which holds the figure. */
export function targetsOf(statement: Statement): Target[] {
  const { text, conditions, base } = statement;
  const blank = withoutLiterals(text);
  const targets = (conditions.length > 0 || blank.includes(';') ? [] : findComparisons(blank)).flatMap(
    (comparison): Target[] => {
      const { start, end } = comparison;
      const [head, tail] = [blank.slice(0, start), blank.slice(end)];
      const metric = metricOf(comparison, head, tail);
      // In "display within 2 seconds the list", the words before the figure do not say what is timed.
      if (!metric || /^ (?:the|an?) /.test(tail)) return [];
      const from = start - (DEADLINE.exec(head)?.[0].length ?? 0);
      const last = end + (metric === 'throughput' ? scopeOf(tail).length : 0);
      const figure = text.slice(start, last).replace(/^\D*/, '');
      const activity = text.slice(0, from).replace(/[ :(]+$/, '');
      return activity && figure
        ? [{ kind: 'target', ...base, metric, threshold: text.slice(from, last), figure, activity }]
        : [];
    },
  );
  return targets.slice(0, 1).map((target) => ({ ...target, whole: target.whole && targets.length === 1 }));
}

function metricOf(comparison: Comparison, head: string, tail: string): Target['metric'] | undefined {
  const { measure, unit, min, max, form } = comparison;
  if (measure === 'duration')
    return isDeadline(comparison, head) && !NOT_TIMED.test(head) && TIMED.test(head) ? 'latency' : undefined;
  if (NEGATION.test(head) || /\blimit|\bmax/i.test(head) || form === 'named' || (max?.exclusive && !min))
    return undefined;
  if (measure === 'percent')
    return /\b(?:uptime|availab\w+)\b/i.test(`${head} ${tail.slice(0, 15)}`) ? 'availability' : undefined;
  if (measure || !CARRIES.test(head)) return undefined;
  if (/^(?:concurrent|simultaneous) /i.test(unit)) return 'capacity';
  return /^(?: per |\/)(?:s|sec|second|minute)\b/i.test(tail) && min ? 'throughput' : undefined;
}

function isDeadline({ min, max, unit, form }: Comparison, head: string): boolean {
  const [seconds = 0] = inBaseUnits({ value: (max ?? min)?.value ?? 0, unit });
  if (seconds > LONGEST_SECONDS) return false;
  if (/\bnot (?:take |be )?$/i.test(head)) return Boolean(min?.exclusive);
  return !NEGATION.test(head) && (form === 'bare' ? /\bwithin $/i.test(head) : Boolean(max && !min));
}
