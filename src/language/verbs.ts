// A clause is changed or cut only at a word that is listed here. One with any other verb stays whole, as it was written.
const words = (list: string): string[] => list.trim().split(/\s+/);

/** What a tester can be told to do, and a product seldom does of itself. */
const HUMAN_ACTIONS = words(`
  access activate add adjust approve archive ask attach attempt book browse call cancel change choose clear click
  close configure confirm copy create deactivate decline delete deselect disable disconnect dismiss double-click
  download drag drop edit enable enter expand export fill filter finish follow go hit hover inspect install invite
  join land launch leave look modify move navigate note open paste pay pick place post press reach refresh register
  reload remove rename reopen repeat reply request reset resize restart restore review revoke scroll search select
  share sign sort specify submit supply swipe switch tap toggle try turn type uncheck update upload view visit`);

/** With what both do. */
const ACTIONS = HUMAN_ACTIONS.concat(
  words(`
  accept apply assign check complete connect execute fetch generate give import initiate insert invoke keep load log
  make mark measure perform provide publish query read record reject retry return run save scan schedule send set
  start stop take trigger use verify wait write`),
);

/** What else commonly happens, or is so, in a condition. */
const EVENTS = words(`
  arrive belong contain differ end equal exceed exist expire fail fall hold include lack match occur own pass receive
  remain respond succeed`);

const AUXILIARIES = new Set(
  words(`is are was were am has have had does do did can cannot could will would shall must should may
    isn't aren't wasn't weren't hasn't haven't doesn't don't didn't can't won't`),
);

export function thirdPerson(verb: string): string {
  if (verb === 'be') return 'is';
  if (verb === 'have') return 'has';
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
  return /(?:s|sh|ch|x|z|[dg]o)$/.test(verb) ? `${verb}es` : `${verb}s`;
}

const BY_THIRD_PERSON = new Map(ACTIONS.map((verb) => [thirdPerson(verb), verb]));
const BY_GERUND = new Map<string, string>(
  HUMAN_ACTIONS.flatMap((verb) =>
    [verb.replace(/e$/, ''), verb + verb.slice(-1)].map((stem) => [`${stem}ing`, verb] as const),
  ),
);
const FINITE = new Set([...ACTIONS, ...EVENTS].map(thirdPerson));
const BASES = new Set(ACTIONS);

export function isAction(word: string): boolean {
  return BASES.has(word.toLowerCase());
}

/** In its base form, and in lower case, which a button's label is not. */
export function isVerb(word: string): boolean {
  return BASES.has(word) || EVENTS.includes(word);
}

/** `click` for "clicks". */
export function actionOfThirdPerson(word: string): string | undefined {
  return BY_THIRD_PERSON.get(word);
}

/** `click` for "clicking". A gerund does not say who acts, so "generating" and "sending" give nothing. */
export function actionOfGerund(word: string): string | undefined {
  return BY_GERUND.get(word.toLowerCase());
}

export function isAuxiliary(word: string): boolean {
  return AUXILIARIES.has(word.toLowerCase().replace('’', "'"));
}

/** Many of these are plural nouns too, as "updates" is. */
export function mayBeFinite(word: string): boolean {
  return isAuxiliary(word) || FINITE.has(word);
}
