import { withoutLiterals } from '../../language/masked.js';
import { valuesIn } from './choices.js';
import { demandOf, givenOf, NEGATION, type Statement } from './statements.js';
import type { AnyOf, RequiredField } from './types.js';

const NAME = String.raw`(?!no |not )(?:[\w'’-]+ ){0,3}?[\w'’-]+`;
const NOT_EMPTY = new RegExp(
  `^(?<fields>${NAME}) (?:(?:must|shall|should) not|cannot|can['’]t) be (?:left )?(?:empty|blank)(?<rest>$|,| and | or )`,
  'di',
);
const IS_REQUIRED =
  /^(?<fields>[\w'’, -]{1,120}?)(?: fields?)? (?:is|are) (?:an? )?(?:required|mandatory)(?: fields?)?(?<rest>$|,| and )/di;
const LABELLED = new RegExp(
  String.raw`^(?<fields>${NAME})(?::| \(| [-–—]) ?(?:(?:string|text|integer|number|date|boolean), )?(?:required|mandatory)(?<rest>\)?$|,|\)(?::| [-–—]))`,
  'di',
);
const LISTED = /^(?:required|mandatory) fields(?::| are:?) (?<fields>.+)(?<rest>)$/di;
/** "HTTPS is required" and "Approval is required" name no field. These words, near by, show that fields are meant. */
const ABOUT_FIELDS = /\b(?:fields?|validat\w+|forms?|parameters|inputs?|request body)\b/i;
/** Under these titles, a required field is one that the product gives out or stores. */
const NO_INPUT = /\b(?:responses?|outputs?|returns|path param\w*|data model)\b/i;
const NO_FIELD =
  /\b(?:all|some|these|those|both|which|following|auth\w*|log-?in|https|approval|required|optional|only|least|it|if|and|or|either|one|page|screen|list|queue|log)\b/i;

/** "The title is required", "`name`: string, required", and "The title cannot be empty". */
export function requiredFieldsOf(statement: Statement): RequiredField[] {
  const { words, validated } = demandOf(statement.main);
  const blank = withoutLiterals(words);
  const certain = validated || ABOUT_FIELDS.test(`${blank} ${statement.setting}`) || words.startsWith('`');
  const found =
    NOT_EMPTY.exec(blank) ?? LISTED.exec(blank) ?? (certain ? (LABELLED.exec(blank) ?? IS_REQUIRED.exec(blank)) : null);
  const span = found?.indices?.groups?.fields;
  if (!span || NO_INPUT.test(statement.setting) || /\b(?:if|when|for|default|response|output|result)s?\b/i.test(blank))
    return [];
  const names = words.slice(...span);
  const fields = /,| and /.test(names) || LISTED.test(blank) ? valuesIn(names.replace(/^the /i, '')) : [names];
  if (
    fields.some((field) => NO_FIELD.test(withoutLiterals(field)) || NEGATION.test(field) || field.split(' ').length > 4)
  )
    return [];
  const whole = statement.base.whole && /^\)?$/.test(found?.groups?.rest ?? '');
  return fields.map((field) => ({ kind: 'required', ...statement.base, whole, field, given: givenOf(statement) }));
}

const STATES = 'enabled|selected|chosen|provided|given|set|specified|present|supplied|entered|checked|filled(?: in)?';
const SUBJECT_FIRST = new RegExp(
  `^at least one of:? (?<among>.{3,120}?) (?:(?:must|shall|has to) be (?<state>${STATES})|is required)(?:$| (?:for|to|before|in order) )`,
  'di',
);
const OBJECT_LAST =
  /^[\w -]{1,50} (?:must|shall require|requires?)(?: (?:provide|select|choose|enter|supply|specify|include|contain|have))? at least one of(?: the following(?: \w+)?)?:? (?<among>[^.;]{3,120})$/di;

/** "At least one of the two channels must be enabled." */
export function anyOfsOf(statement: Statement): AnyOf[] {
  const { words } = demandOf(statement.main);
  const blank = withoutLiterals(words);
  const found = SUBJECT_FIRST.exec(blank) ?? OBJECT_LAST.exec(blank);
  const span = found?.indices?.groups?.among;
  if (!span || NEGATION.test(blank) || /\b(?:each|following|these)\b/i.test(found?.groups?.among ?? '')) return [];
  const state = found?.groups?.state;
  return [
    {
      kind: 'any-of',
      ...statement.base,
      among: words.slice(...span),
      ...(state && { state }),
      given: givenOf(statement),
    },
  ];
}
