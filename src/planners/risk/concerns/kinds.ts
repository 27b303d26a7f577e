import type { CodeFinding } from '../evidence.js';
import type { Reasoning } from './concern.js';

// These risks are found by where a passage stands and not by what it is about, so their whys claim nothing of it.

export const AUTHORS: Reasoning = {
  area: 'Known risks',
  whys: [],
  likelihood: 'Medium',
  severity: 'Medium',
  testing: 'exploratory',
  mitigation: 'Bring it about, and show its owner what happens.',
  activity: 'Trial of the known risks',
  entry: 'Each risk that the authors list has an owner.',
  exit: 'Each risk that the authors list has a recorded trial, and is fixed or accepted in writing.',
};

export const CONSTRAINT: Reasoning = {
  area: 'Constraints',
  whys: [
    'It limits what can be tested, or leaves less time for it.',
    'Whatever it keeps out of reach would be released on trust.',
    'Users would be the first to meet any fault there.',
  ],
  likelihood: 'High',
  severity: 'Medium',
  testing: 'exploratory',
  mitigation:
    'Test all that the constraint leaves free first, and keep time for the rest as soon as it can be reached.',
  activity: 'Review of what the constraints block',
  entry: 'What each constraint keeps from being tested is listed.',
  exit: 'Everything on that list has a recorded result, or is waived in writing.',
};

export const UNASSESSED: Reasoning = {
  area: 'Main behaviour',
  whys: [
    'This plan cannot say where the design is weakest.',
    'Effort would be spread evenly, and whatever is fragile would get no more than the rest.',
    'Users would find the weak spot before the team does.',
  ],
  likelihood: 'Medium',
  severity: 'Medium',
  testing: 'exploratory',
  mitigation: 'Go through the design with its authors, and rerun this plan with what they fear as constraints.',
  activity: 'Risk review with the authors',
  entry: 'The authors have named what they most expect to go wrong.',
  exit: 'Each risk from the review has a recorded test result.',
};

export const IN_CODE: Record<CodeFinding['kind'], Reasoning & { title: string }> = {
  regression: {
    title: 'Regression in existing code',
    area: 'Existing code',
    whys: [
      'Its present callers rely on what it does today.',
      'A change made for the new feature reaches them too, and tests of the feature do not go there.',
      'Users who never touch the new feature could lose something that worked before.',
    ],
    likelihood: 'Medium',
    severity: 'High',
    testing: 'checklist',
    mitigation: 'Run its present callers before and after the change, and compare.',
    activity: 'Regression of the present callers',
    entry: 'The existing tests pass before the change.',
    exit: 'The existing tests pass with their assertions unchanged, or each change to one is explained.',
  },
  untested: {
    title: 'Integration point without a test',
    area: 'Untested code',
    whys: [
      'Nothing records how it behaves now.',
      'A change to it would pass every automated check, whatever it broke.',
      'The first report of the break would come from users.',
    ],
    likelihood: 'High',
    severity: 'Medium',
    testing: 'checklist',
    mitigation: 'Pin the present behaviour with tests before the code is changed.',
    activity: 'Tests for the untested code',
    entry: 'The present behaviour of each untested function is recorded.',
    exit: 'Each untested function has a passing test that reaches it.',
  },
  hotspot: {
    title: 'Hotspot',
    area: 'Hotspots',
    whys: [
      'Code with many branches has combinations that nobody has tried.',
      'Each further change is likelier there than elsewhere to disturb one of them.',
      'Users would meet faults that appear only with particular input, and that are slow to trace.',
    ],
    likelihood: 'Medium',
    severity: 'Medium',
    testing: 'exploratory',
    mitigation: 'Combine the new behaviour with the branches that are there already.',
    activity: 'Exploration of the hotspots',
    entry: 'The branches of each hotspot that the change touches are listed.',
    exit: 'A session on each hotspot is recorded, and each fault that it found has a decision.',
  },
};
