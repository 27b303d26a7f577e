// The steps and results that have one sure meaning. A pattern matches a whole sentence, or the sentence is not read.
import { QUOTED, RUN_VALUE, unquoted } from './literal.js';
import type { Move } from './moves.js';

/** The groups `value` and `element` of the pattern complete the move. */
type Phrase = [pattern: string, move: Move];

const VALUE = `(?<value>${QUOTED})`;
const ADDRESS = String.raw`(?<value>["“\`](?:/|#/|https?://)[^\s<>"”\`]*["”\`]|(?:/|https?://)[^\s<>]*?)`;
/** Words that name an element, and no second action. */
const NAME = String.raw`(?:(?!\b(?:and|then|or|twice|times|again|until|while|if|without|each|every|all|no|not|never)\b)[^,;"“\`]|"[^"]*"|“[^”]*”|\`[^\`]+\`)*?`;
const named = (kind = '') => `(?<element>${NAME}${kind})`;
const KIND =
  '(?:(?:the|an?) )?(?:(?:error|success|warning|confirmation) )?(?:(?:message|text|error|heading|toast|banner) )?';
const TEXT = `${KIND}${VALUE}(?: message)?`;
const SHOWS = '(?:shows|displays|contains|lists)';
const SHOWN = '(?:shown|displayed|visible|listed)';
const IS_SHOWN = `(?:is ${SHOWN}|appears)`;
const PLACE = `(?:(?:the )?(?:system|page|screen|app|application)|${named('(?:list|table|dialog|modal)')})`;
const IN_PLACE = `(?: (?:in|on|from) ${PLACE})?`;
const DIALOG = named('(?:dialog|modal)');
const VERIFY = '(?:verify|assert|confirm|check that)(?: that)?';
/** Gherkin and stories speak as the person who is at the screen. */
const PERSON = '(?:I|you|(?:the )?user)';
const KEYS = ['Enter', 'Escape', 'Tab', 'Backspace'];

const ACTIONS: Phrase[] = [
  [`(?:navigate to|go to|open|visit) ${ADDRESS}`, { do: 'goto' }],
  [`(?:am|are) on ${ADDRESS}`, { do: 'goto' }],
  ['(?:reload|refresh) the page', { do: 'reload' }],
  ...KEYS.map((value): Phrase => [`press (?:the )?${value}(?: key)?(?: in ${named()})?`, { do: 'press', value }]),
  [`double[- ]click ${named()}`, { do: 'dblclick' }],
  [`(?:click|tap) ${named()}`, { do: 'click' }],
  [`press ${named('button')}`, { do: 'click' }],
  [`hover ${named()}`, { do: 'hover' }],
  [`(?:uncheck|untick) ${named()}`, { do: 'uncheck' }],
  [`tick ${named()}`, { do: 'check' }],
  [`check ${named('check ?box')}`, { do: 'check' }],
  [`clear ${named('(?:field|input)')}`, { do: 'fill', value: '' }],
  [String.raw`(?:enter|type) (?:[\p{L}-]+ ){0,3}${VALUE} (?:in|into|as) ${named()}`, { do: 'fill' }],
  [String.raw`(?:enter|type)(?<element>(?: [\p{L}-]+){0,3}) ${VALUE}`, { do: 'fill' }],
  [`fill (?:in )?${named()} with ${VALUE}`, { do: 'fill' }],
  [String.raw`(?:select|choose) (?:[\p{L}-]+ ){0,3}${VALUE} (?:from|in) ${named()}`, { do: 'select' }],
];

const RESULTS: Phrase[] = [
  [`${PLACE} ${SHOWS} ${TEXT}`, { do: 'shows' }],
  [`${TEXT} ${IS_SHOWN}${IN_PLACE}`, { do: 'shows' }],
  [`${PLACE} still ${SHOWS} ${TEXT}`, { do: 'shows', stays: true }],
  [`${TEXT} (?:is still ${SHOWN}|still appears)${IN_PLACE}`, { do: 'shows', stays: true }],
  [`${PLACE} no longer ${SHOWS} ${TEXT}`, { do: 'shows', not: true }],
  [`${TEXT} (?:is no longer ${SHOWN}|no longer appears|disappears)${IN_PLACE}`, { do: 'shows', not: true }],
  [`${PLACE} does not (?:show|display|contain|list) ${TEXT}`, { do: 'shows', not: true, stays: true }],
  [`${TEXT} (?:is not ${SHOWN}|does not appear)${IN_PLACE}`, { do: 'shows', not: true, stays: true }],
  [`${PERSON} (?:should |can )?sees? ${TEXT}${IN_PLACE}`, { do: 'shows' }],
  [`${PERSON} (?:should )?no longer sees? ${TEXT}${IN_PLACE}`, { do: 'shows', not: true }],
  [`${PERSON} (?:do|does|should) not see ${TEXT}${IN_PLACE}`, { do: 'shows', not: true, stays: true }],
  [`${DIALOG} (?:opens|${IS_SHOWN})`, { do: 'visible' }],
  [`${DIALOG} (?:closes|is closed|disappears)`, { do: 'visible', not: true }],
  [`${DIALOG} (?:stays|remains) open`, { do: 'visible', stays: true }],
  [`${named('field')} is empty`, { do: 'value', value: '', stays: true }],
  [`${named('field')} has the value ${VALUE}`, { do: 'value', stays: true }],
  [`${named('(?:button|field)')} is enabled`, { do: 'enabled', stays: true }],
  [`${named('(?:button|field)')} is disabled`, { do: 'enabled', not: true, stays: true }],
  [`${named('check ?box')} is (?:checked|ticked)`, { do: 'checked', stays: true }],
  [`${named('check ?box')} is (?:not |un)(?:checked|ticked)`, { do: 'checked', not: true, stays: true }],
  [`(?:the )?(?:URL|address) is ${ADDRESS}`, { do: 'url', stays: true }],
  [`${PERSON} (?:am|are|is|should be) (?:redirected|taken) to ${ADDRESS}`, { do: 'url' }],
];

/** Steps that look at the page. */
const LOOKS: Phrase[] = [
  ...RESULTS.map(([pattern, move]): Phrase => [`${VERIFY} ${pattern}`, move]),
  [`${VERIFY} ${named()} ${SHOWS} ${VALUE}`, { do: 'shows' }],
  [`${VERIFY} ${named()} ${IS_SHOWN}`, { do: 'visible' }],
];

/** No pattern reads a longer sentence, less its quotes, which also bounds the time that they take. */
const LONGEST = 300;
/** Such as `<name>` or `{id}`. Markup with a closing tag is a real value. */
const STAND_IN = /^(?!.*<\/).*<[\p{L} _-]+>|[{[][\p{L} _-]+[}\]]/u;

export const readStep = reader([
  ...ACTIONS.map(([pattern, move]): Phrase => [`(?:I |you )?${pattern}`, move]),
  ...LOOKS,
]);
export const readResult = reader(RESULTS);

function reader(phrases: Phrase[]): (text: string) => Move | undefined {
  const patterns = phrases.map(([source]) => new RegExp(`^${source.replaceAll('\\`', '`')}\\.?$`, 'iu'));
  return (text) => {
    if (text.replace(new RegExp(QUOTED, 'g'), '').length > LONGEST) return undefined;
    const at = patterns.findIndex((pattern) => pattern.test(text));
    const [, base] = phrases[at] ?? [];
    if (!base) return undefined;
    const { value, element } = patterns[at]?.exec(text)?.groups ?? {};
    const move = {
      ...base,
      ...(value !== undefined && { value: unquoted(value) }),
      ...(element !== undefined && { element: element.trim() }),
    };
    const literal = move.value?.split(RUN_VALUE).join('x') ?? '';
    // Every page holds an empty text.
    return STAND_IN.test(literal) || (move.do === 'shows' && !literal.trim()) ? undefined : move;
  };
}
