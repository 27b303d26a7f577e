import { listed } from '../core/text.js';
import { clausesOf } from '../facts/logic.js';
import type { Condition, Logic } from '../facts/types.js';
import type { CaseIdea } from './case.js';
import { asCommand, asLine, asResult, withoutShall } from './clauses.js';
import { denialOf, situationLines, titleOf } from './flows.js';
import { factsOf, type Technique } from './technique.js';

/** Whether each clause holds, in the sentence's order. */
type Row = boolean[];

/** The first row of each list differs from the other's in one clause, and stands for the part in its parent's rows. */
interface Table {
  met: Row[];
  failed: Row[];
}

/** The n + 1 rows in which each of n clauses alone decides the outcome in some pair, which is the least possible. */
export const decisions: Technique = (facts) =>
  factsOf(facts, 'condition').flatMap((fact) => {
    const table = tableOf(fact.logic);
    const { met, failed } = fact.sense === 'unless' ? swapped(table) : table;
    const opposite = fact.oneSided && !fact.otherwise ? [] : failed;
    return [
      ...met.map((row, index) => rowCase(fact, row, true, index === 0)),
      ...opposite.map((row) => rowCase(fact, row, false, false)),
    ];
  });

function rowCase(fact: Condition, row: Row, happens: boolean, isFirst: boolean): CaseIdea {
  const { sense, outcome, otherwise, events } = fact;
  const conditions = clausesOf(fact.logic).map((text, at) => ({ text, holds: row[at] === true }));
  const clauses = (holds: boolean): string[] =>
    conditions.filter((each) => each.holds === holds).map(({ text }) => text);
  const [holding, unmet] = [clauses(true), clauses(false)];
  const triggers = holding.filter((clause) => events.includes(clause));
  const actions = triggers.filter(asCommand);
  // Events that are nobody's action stay in one step, since the sentence does not say which comes first.
  const when = actions.length > 0 ? actions : triggers.length > 0 ? [listed(triggers)] : [];
  const given = holding.filter((clause) => !(actions.length > 0 ? actions : triggers).includes(clause));
  const result = happens ? outcome : otherwise;
  const isStated = sense === 'only if' ? !happens : result !== undefined;
  // Nothing sets the rule off, so the row shows little.
  const isIdle = !result && events.length > 0 && (when.length === 0 || unmet.some(asCommand));
  const denial = unmet.length > 0 && (!happens || holding.length === 0) ? [denialOf(unmet)] : [];
  const cause = [listed(holding), ...denial].filter(Boolean).join(', but ');
  // Only "only if" rules out that another requirement brings the same outcome about.
  const absence = `${isStated ? 'This' : 'Unless another rule calls for it, this'} does not happen: ${withoutShall(outcome)}`;
  return {
    requirementIds: [fact.requirementId],
    depth: 'designed',
    technique: 'decision table',
    purpose: isFirst ? 'stated' : `decision:${row.map((holds) => (holds ? 'T' : 'F')).join('')}`,
    basis: isStated ? 'stated' : 'inferred',
    path: happens ? 'main' : isIdle ? 'rare' : 'edge',
    title: result ? titleOf(cause, result) : `${asLine(cause)}: the rule does not apply`,
    ...situationLines({ given, unmet, when }),
    expectedResult: [result ? asResult(result) : absence],
    testData: [],
    decision: { conditions, outcome: happens },
  };
}

function tableOf(logic: Logic): Table {
  if (typeof logic === 'string') return { met: [[true]], failed: [[false]] };
  if ('all' in logic) return conjunction(logic.all.map(tableOf));
  return swapped(conjunction(logic.any.map(tableOf).map(swapped)));
}

function swapped({ met, failed }: Table): Table {
  return { met: failed, failed: met };
}

/** Each part runs through its own rows while the others are held true. The row of all first rows is shared. */
function conjunction(parts: Table[]): Table {
  const held = parts.map(({ met }) => met[0] ?? []);
  const varying = (rows: Row[], index: number): Row[] => rows.map((row) => held.with(index, row).flat());
  return {
    met: [held.flat(), ...parts.flatMap(({ met }, index) => varying(met.slice(1), index))],
    failed: parts.flatMap(({ failed }, index) => varying(failed, index)),
  };
}
