import { groupByEach } from '../../../core/group-by.js';
import { formatSource } from '../../../core/source.js';
import { plain } from '../../../core/text.js';
import { type Amount, findAmounts, inBaseUnits } from '../../../language/amounts.js';
import { terms } from '../../../language/terms.js';
import { containing } from '../vocabulary/patterns.js';
import { type Finding, quoted, type Sentence, type Spec } from './rule.js';

/** What a number is to the thing that it describes. The first match counts. */
const ROLES: [role: string, cue: RegExp][] = [
  ['default', containing('defaults?')],
  ['minimum', containing('at least, minimum, min, (?:no|not be) (?:fewer|less|shorter) than')],
  [
    'maximum',
    containing('at most, up to, maximum, max, (?:no|not be) (?:more|longer|larger) than, not exceed, limited to'),
  ],
  ['deadline', containing('within, in under, in less than')],
  ['lifetime', containing('(?:expir(?:es?|y|ation)|time-?out|times? out)(?: after)?, valid for')],
];
/** Words that two authors use or leave out when they state the same value. */
const FILLER = terms('system application app automatically allow accept contain long length size set value');
/** Small words that `terms` drops, and that change which cases a statement covers. */
const SCOPE = /\b(?:before|after|above|below|all|without|only|unless|until|other|own|not|no|never)\b/g;
const POINTS_BACK =
  /^(?:it|they|this|these|that|those|otherwise|then|and|but)\b|\b(?:e\.g|for example|previously|currently|today|used to)\b/i;
/** A year is 12 months, and also 365 days. */
const CONVERSION_TOLERANCE = 0.02;
const FEWEST_TERMS = 2;
const MOST_COMPARISONS = 20;

interface Claim {
  sentence: Sentence;
  /** Equal for two claims about the same thing. */
  key: string;
  amount: Amount;
  written: string;
}

/** Two sentences that say the same in the same words, but for their one number. */
export function twoValues({ sentences }: Spec): Finding[] {
  const claims = sentences.filter(isSelfContained).flatMap(claimOf);
  return [...groupByEach(claims, ({ key }) => [key]).values()].flatMap((group) => {
    const compared = group.slice(0, MOST_COMPARISONS);
    const pairs = compared.flatMap((later, at) => compared.slice(0, at).map((earlier) => ({ earlier, later })));
    const clash = pairs.find(
      ({ earlier, later }) => differ(earlier, later) && !areVariants(earlier.sentence, later.sentence),
    );
    return clash ? [conflict(clash.earlier, clash.later)] : [];
  });
}

/** Its meaning does not hang on a lead-in, a step before it, a row or the sentence before it. */
function isSelfContained({ block, prose, requirements, scope }: Sentence): boolean {
  if (scope !== 'body' || prose.endsWith('?') || POINTS_BACK.test(prose)) return false;
  if (block.kind === 'row' ? requirements.length === 0 : block.kind === 'item' && block.depth > 0) return false;
  return requirements.every(({ scenario, leadIn, row }) => !leadIn && !scenario && !row);
}

function claimOf(sentence: Sentence): Claim[] {
  const { text } = sentence;
  const [role, cue] = ROLES.find(([, pattern]) => pattern.test(text)) ?? [];
  const [amount, another] = cue ? findAmounts(text) : [];
  if (!cue || !amount || another) return [];
  const { start, end, measure, unit } = amount;
  const rest = `${text.slice(0, start)} ${measure ? '' : unit} ${text.slice(end)}`.replace(cue, '');
  const about = [...terms(rest)].filter((term) => !FILLER.has(term));
  const converts = measure === 'duration' || measure === 'size';
  // "Timeout: 30 s" takes its subject from where it stands.
  if (about.length + (measure ? 1 : 0) < FEWEST_TERMS || /: $/.test(text.slice(0, start))) return [];
  const scale = converts ? measure : [...terms(unit)].join() || unit;
  const key = [role, scale, ...about.sort(), ...(rest.toLowerCase().match(SCOPE) ?? [])].join(' ');
  return [{ sentence, key, amount, written: text.slice(start, end) }];
}

function differ({ amount: a }: Claim, { amount: b }: Claim): boolean {
  const tolerance = a.unit === b.unit ? 0 : CONVERSION_TOLERANCE;
  return inBaseUnits(a).every((x) => inBaseUnits(b).every((y) => Math.abs(x - y) > tolerance * Math.max(x, y)));
}

/** Neighbouring sections such as "Family plan" and "Company plan" say different things on purpose. */
function areVariants(a: Sentence, b: Sentence): boolean {
  const own = ({ block }: Sentence, other: Sentence): Set<string> =>
    terms(block.section.filter((title) => !other.block.section.includes(title)).join(' '));
  const [first, second] = [own(a, b), own(b, a)];
  const spoken = terms(`${a.text} requirement scenario user story acceptance criteria functional`);
  return a.source.file === b.source.file && [...first].some((term) => second.has(term) && !spoken.has(term));
}

/** The question stands at the later statement and cites the earlier one. */
function conflict({ sentence: earlier, written: first }: Claim, { sentence: later, written: second }: Claim): Finding {
  const requirementIds = [...new Set([...earlier.requirements, ...later.requirements].map(({ id }) => id))];
  // Under two headings, each sentence may speak of its own heading's subject.
  const together =
    earlier.source.file !== later.source.file || earlier.block.section.join() === later.block.section.join();
  return {
    kind: 'contradiction',
    text: `${quoted(later.text)} gives another value than ${quoted(earlier.text)} (${formatSource(earlier.source)}). Which is right, ${first} or ${second}?`,
    source: later.source,
    quote: plain(later.text),
    conflictsWith: { quote: plain(earlier.text), source: earlier.source },
    requirementIds,
    blocking: together && requirementIds.length > 0,
  };
}
