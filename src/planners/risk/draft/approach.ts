import { groupsOf } from '../../../core/group-by.js';
import { counted } from '../../../core/text.js';
import type { TestingType } from '../../../store/risk-plans/types.js';
import { BASELINES, MOST_RAISES, splitOf } from '../approach.js';
import type { Concern } from '../concerns/concern.js';
import type { Evidence } from '../evidence.js';
import type { Raise } from '../schema.js';

const MANY_QUESTIONS = 4;
const MANY_RISKS = 3;

export function raisesOf({ design: { targets, questions }, type }: Evidence, concerns: Concern[]): Raise[] {
  const needing = (kind: TestingType) => concerns.filter(({ testing }) => testing === kind).length;
  const wanted = [
    raiseFor('perfMem', targets.length, `the design gives ${counted(targets.length, 'figure')} for speed or resources`),
    raiseFor('perfMem', needing('perfMem'), 'one of the risks shows only in measurement'),
    raiseFor('playtest', needing('playtest'), 'one of the risks turns on how people behave'),
    raiseFor(
      'exploratory',
      questions.length / MANY_QUESTIONS,
      `the design leaves ${questions.length} points open or vague`,
    ),
    raiseFor(
      'checklist',
      needing('checklist') / MANY_RISKS,
      `${needing('checklist')} of the risks come down to cases that can be listed`,
    ),
  ].flat();
  const raises: Raise[] = [];
  for (const [each] of groupsOf(wanted, (raise) => raise.type).slice(0, MOST_RAISES)) {
    const raise = raises.some(({ steps }) => steps > 1) ? { ...each, steps: 1 } : each;
    // A further raise may leave no share to take from.
    const split = splitOf(type, [...raises, raise]);
    if ([...raises, raise].every((other) => split[other.type] > BASELINES[type][other.type])) raises.push(raise);
  }
  return raises;
}

/** Nothing below a `weight` of 1, and a second step from 2. */
function raiseFor(type: TestingType, weight: number, reason: string): Raise[] {
  return weight < 1 ? [] : [{ type, steps: weight < 2 ? 1 : 2, reason }];
}
