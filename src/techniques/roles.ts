import { groupsOf } from '../core/group-by.js';
import { listed } from '../core/text.js';
import type { Permission } from '../facts/types.js';
import type { CaseIdea } from './case.js';
import { factsOf, type Technique } from './technique.js';

type Cells = [Permission, ...Permission[]];

const VERDICTS: Record<Permission['access'], string> = {
  allowed: 'allowed',
  denied: 'refused',
  own: 'allowed on their own things only',
  limited: 'access as listed',
};

const PURPOSES = { allowed: 'stated', denied: 'denied', own: 'other-owner', limited: 'limited' };

/** For each row of a permission table, a case for each kind of access that it gives. */
export const roles: Technique = (facts) =>
  groupsOf(factsOf(facts, 'permission'), ({ requirementId, access }) => `${access} ${requirementId}`).map(accessCase);

function accessCase(cells: Cells): CaseIdea {
  const [{ requirementId, access }] = cells;
  const names = [...new Set(cells.map(({ role }) => role))];
  const actions = [...new Set(cells.map(({ action }) => `“${action}”`))];
  return {
    requirementIds: [requirementId],
    depth: 'designed',
    technique: 'role access',
    purpose: PURPOSES[access],
    basis: cells.every(({ written }) => written) ? 'stated' : 'inferred',
    path: access === 'denied' ? 'error' : 'main',
    type: access === 'allowed' ? 'Functional' : 'Security',
    title: `${listed(actions)}: ${VERDICTS[access]} for ${listed(names)}`,
    preconditions: [
      `You can act as ${listed(names)}`,
      ...(access === 'own' ? ['Another account has things of its own'] : []),
    ],
    steps: cells.flatMap(({ role, action }) =>
      access === 'own'
        ? ['of its own', 'of the other account'].map((whose) => `As ${role}, try “${action}” on something ${whose}`)
        : `As ${role}, try “${action}”`,
    ),
    expectedResult: cells.map(resultOf),
    testData: [],
  };
}

function resultOf({ role, action, access, note }: Permission): string {
  if (access === 'limited') return `The access of ${role} to “${action}” is “${note}”`;
  if (access === 'own') return `“${action}” is allowed for ${role} only within “${note}”`;
  return `“${action}” is ${VERDICTS[access]} for ${role}${note && access === 'denied' ? ` (“${note}”)` : ''}`;
}
