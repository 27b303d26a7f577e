import { groupBy } from '../../../core/group-by.js';
import { escapeText } from '../../../core/markdown.js';
import { listed, plain } from '../../../core/text.js';
import { terms } from '../../../language/terms.js';
import type { PlannedCase } from '../../../store/state/view.js';
import { ACTIVITIES, BEFORE_NOUN, BEFORE_THING, DELETES, MADE_BY, NEEDS_SESSION } from './order-words.js';

export interface Stage {
  name: string;
  /** Markdown. */
  reason: string;
  cases: PlannedCase[];
}

const ACTIVITY_VERBS = Object.entries(ACTIVITIES).map(([name, words]): [Activity, RegExp] => [
  name as Activity,
  new RegExp(words, 'gi'),
]);

type Activity = keyof typeof ACTIVITIES;
type StageKey = Activity | 'read' | 'other';

const SHOWN_THINGS = 4;
const ACTS_ON_THINGS = new Set<Activity>(['create', 'edit', 'remove']);

/** Groups the cases so that each runs after those that it depends on. A case is placed only on such evidence. */
export function executionOrder(cases: PlannedCase[]): Stage[] {
  const read = cases.map((testCase) => ({
    testCase,
    ...activityOf(testCase),
    mentions: terms([testCase.title, ...testCase.preconditions, ...testCase.steps].join(' ')),
  }));
  const made = new Map(
    read.flatMap(({ activity, thing }) => (activity === 'create' && thing ? [[thing.stem, thing.word]] : [])),
  );
  const users = read.filter(({ activity }) => activity === undefined || activity === 'edit' || activity === 'remove');
  const needs = new Map(users.map((each) => [each, [...each.mentions].filter((stem) => made.has(stem))]));
  const needed = new Set([...needs.values()].flat());

  const stages = groupBy(read, (each): StageKey => {
    const { activity, thing } = each;
    if (activity === 'create') return thing && needed.has(thing.stem) ? 'create' : 'other';
    if (activity === 'remove' && DELETES.test(each.testCase.title)) return activity;
    if (!needs.has(each)) return activity ?? 'other';
    return needs.get(each)?.length ? (activity ?? 'read') : 'other';
  });
  const thingsOf = (stems: Iterable<string>): string => {
    const words = [...new Set(stems)].map((stem) => escapeText(made.get(stem) ?? stem));
    return listed(words.length > SHOWN_THINGS ? [...words.slice(0, SHOWN_THINGS), 'others'] : words);
  };
  const usedIn = (key: StageKey) => thingsOf(stages.get(key)?.flatMap((each) => needs.get(each) ?? []) ?? []);
  const withSession = cases.some(({ preconditions }) => preconditions.some((text) => NEEDS_SESSION.test(text)));

  const order: [StageKey, string, string][] = [
    ['setUp', 'Set-up and migration', 'every later case runs on what these install'],
    ['signUp', 'Sign-up', 'signing in needs an account'],
    ['signIn', 'Sign-in', withSession ? 'later cases start from a session' : 'it opens the way to the rest'],
    ['create', 'Create', `later cases need what these make (${thingsOf(needed)})`],
    ['read', 'Read and use', `these need what was created (${usedIn('read')})`],
    ['other', stages.size > 1 ? 'Independent cases' : 'All cases', 'no dependency was found, so take them by priority'],
    ['edit', 'Edit', `these change what earlier cases read (${usedIn('edit')})`],
    ['remove', 'Delete', 'these remove data that earlier cases use'],
    ['signOut', 'Sign-out', 'it ends the session'],
    ['lockOut', 'Lock-outs and rate limits', 'these can shut out the account or address that other cases use'],
    ['destroy', 'Destructive cases', 'these leave nothing to test on'],
  ];
  return order.flatMap(([key, name, reason]) => {
    const members = stages.get(key)?.map(({ testCase }) => testCase);
    return members ? [{ name, reason, cases: members }] : [];
  });
}

function activityOf(testCase: PlannedCase): { activity?: Activity; thing?: { stem: string; word: string } } {
  const { title, steps, expectedResult } = testCase;
  if (expectedResult.some((result) => ACTIVITIES.lockOut.test(result))) return { activity: 'lockOut' };
  for (const text of [title, ...steps.toReversed()].map((each) => plain(each).replaceAll('_', ' '))) {
    for (const [activity, pattern] of ACTIVITY_VERBS) {
      const verb = [...text.matchAll(pattern)].find(
        ({ index }) => !ACTS_ON_THINGS.has(activity) || !BEFORE_NOUN.test(text.slice(0, index)),
      );
      if (verb) return { activity, thing: thingAfter(madeBy(verb[0]) ?? text.slice(verb.index + verb[0].length)) };
    }
  }
  return {};
}

function madeBy(verb: string): string | undefined {
  return Object.entries(MADE_BY).find(([start]) => verb.toLowerCase().startsWith(start))?.[1];
}

function thingAfter(text: string): { stem: string; word: string } | undefined {
  const words = text.toLowerCase().match(/[\p{L}-]+|[^\p{L}\s]/gu) ?? [];
  const rest = words.slice(words.findIndex((word) => !BEFORE_THING.has(word)));
  const end = rest.findIndex((word) => terms(word).size === 0);
  const [first, second] = rest.slice(0, end === -1 ? undefined : end);
  // In "creating an order sends a mail" the second word is the next verb; in "a sales order" it is the thing.
  const word = second && !second.endsWith('s') ? second : first;
  const stem = word && [...terms(word)].at(-1);
  return word && stem ? { stem, word } : undefined;
}
