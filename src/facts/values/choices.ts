import { plain } from '../../core/text.js';
import { withoutLiterals } from '../../language/masked.js';
import { demandOf, givenOf, NEGATION, type Statement } from './statements.js';
import type { Choice } from './types.js';

const ONE_OF =
  /^(?<subject>[\w'’ -]{1,50}?)(?::(?: must be)?| (?<verb>(?:must|shall|should) be|is|are)) (?:exactly )?one of(?: the following(?: \w+)?| these(?: \w+)?)?:? (?<list>.+)$/di;
const ALLOWED =
  /^(?:the )?(?:(?:allowed|valid|accepted|permitted) (?<subject>[\w -]{1,40}?)|supported (?<kinds>(?:file|image|upload) (?:types|formats)))(?::| are:?) (?<list>.+)$/di;
const ONLY =
  /^(?:[\w -]{1,40} (?:only accepts?|accepts? only) (?<list>.+?) (?<subject>files|images|formats|file types)|only (?<first>.+?) (?<what>files|images|formats) (?:are|shall be|must be) (?:accepted|allowed))$/di;
const ENTRY = /^(?:_+|[\w.+/-]{1,30}(?: [\w.+/-]{1,30})?)$/;
const OPEN_ENDED = /\b(?:etc|others?|more|any|similar|the|an?)\b/i;

/** The values of a closed list, or none where the words hold anything else. */
export function valuesIn(list: string): string[] {
  const words = list.trim().replace(/^[[({](.*)[\])}]$/, '$1');
  const blank = withoutLiterals(words);
  const joints = [...blank.matchAll(/,? (?:or|and) |, ?| ?\| ?| \/ /g)];
  const starts = [0, ...joints.map(({ 0: joint, index }) => index + joint.length)];
  const spans = starts.map((start, at): [number, number] => [start, joints[at]?.index ?? words.length]);
  if (spans.length < 2 || OPEN_ENDED.test(blank) || !spans.every((span) => ENTRY.test(blank.slice(...span)))) return [];
  return [...new Set(spans.map((span) => plain(words.slice(...span)).replace(/^["“'‘](.*)["”'’]$/, '$1')))];
}

/** "The unit must be one of: kg, litre", and "Allowed file types: PNG, JPEG". */
export function choicesOf(statement: Statement): Choice[] {
  const { words, validated } = demandOf(statement.main);
  const blank = withoutLiterals(words);
  const found = ONE_OF.exec(blank) ?? ALLOWED.exec(blank) ?? ONLY.exec(blank);
  const part = (...names: string[]): string =>
    words.slice(...(names.map((name) => found?.indices?.groups?.[name]).find(Boolean) ?? [0, 0]));
  const subject = part('subject', 'kinds', 'what');
  const values = valuesIn(part('list', 'first'));
  // "The state is one of" describes what the product gives out as often as what it takes.
  const described = /^(?:is|are)$/i.test(part('verb')) && !validated;
  if (
    values.length < 2 ||
    described ||
    NEGATION.test(subject) ||
    /\b(?:respons|result|output|transition|example|character)/i.test(subject)
  )
    return [];
  return [{ kind: 'choice', ...statement.base, subject, values, given: givenOf(statement) }];
}
