import { expect, test } from 'vitest';
import { priorityOfTitle } from '../../../src/evidence/requirements/priorities.js';
import { zoneOf } from '../../../src/evidence/requirements/sections.js';

test.each([
  [['3.2 Non-Goals'], 'excluded'],
  [['Future work', 'Requirements'], 'excluded'],
  [['REMOVED Requirements', 'Requirement: Fax'], 'excluded'],
  [['Definitions, Acronyms and Abbreviations'], 'excluded'],
  [['Open Questions'], 'unsettled'],
  [['Background'], 'motivation'],
  [['Goals and Non-Goals'], 'body'],
  [['Design rationale'], 'excluded'],
  [['Appendix C: Glossary of Trade Words'], 'excluded'],
  [['Glossary editor'], 'body'],
  [['Approval'], 'body'],
  [['Suggest alternatives'], 'body'],
  [['Motivation', 'User Stories'], 'normative'],
  [['Order history'], 'body'],
  [['Background sync'], 'body'],
  [['Alternative flows'], 'body'],
  [['Requirement 4: Suggest alternatives'], 'normative'],
])('%j is %s', (section, zone) => {
  expect(zoneOf(section)).toBe(zone);
});

test.each([
  ['Renewals (Priority: P1)', 1, 'P0'],
  ['Renewals (Priority: P1)', 0, 'P1'],
  ['Must have', 1, 'P0'],
  ['Should-have features', 1, 'P1'],
  ['Low priority', 1, 'P2'],
  ['Bonus features', 1, 'P3'],
  ['Stories (optional)', 1, undefined],
  ['High scores', 1, undefined],
])('the title %s on a scale from P%i is %s', (title, scale, priority) => {
  expect(priorityOfTitle(title, scale)).toBe(priority);
});
