import { expect, test } from 'vitest';
import { extractFolder, requirementsOf } from './support.js';

const RENEWAL = { given: ['a loan'], when: ['I renew it'], outcomes: ['the date moves'] };

test.each([
  'Given a loan, when I renew it, then the date moves.',
  '1. **Given** a loan, **When** I renew it, **Then** the date moves',
  '- **GIVEN** a loan\n- **WHEN** I renew it\n- **THEN** the date moves',
  'Given a loan\nWhen I renew it\nThen the date moves',
  '**Scenario: Renewal**\nGiven a loan\nWhen I renew it\nThen the date moves',
  '- Given a loan\n  - When I renew it\n  - Then the date moves',
  '```gherkin\nFeature: Loans\n  Background:\n    Given a loan\n  Scenario: Renewal\n    When I renew it\n    Then the date moves\n```',
  '| Given | When | Then |\n|---|---|---|\n| a loan | I renew it | the date moves |',
  'Precondition: a loan\n\nStimulus: I renew it\n\nResponse: the date moves',
  '## Renew\n\n**Preconditions:** a loan\n\n**Main flow:**\n\n1. I renew it\n2. the date moves',
])('reads one scenario from %j', async (markdown) => {
  expect((await requirementsOf(markdown)).map(({ scenario }) => scenario)).toEqual([RENEWAL]);
});

test('a named scenario keeps its nested list and details its requirement', async () => {
  const found = await requirementsOf(
    '### Requirement: Returns',
    'The kiosk SHALL take returns.',
    '#### Scenario: Late return',
    '- **WHEN** a late book is returned',
    '- **THEN** show:',
    '  - the fee',
    '- **AND** close the loan',
  );
  expect(found).toMatchObject([
    { id: 'R-001', name: 'Returns' },
    {
      parentId: 'R-001',
      name: 'Late return',
      source: { line: 4, endLine: 7 },
      scenario: { outcomes: ['show:', 'the fee', 'close the loan'] },
    },
  ]);
});

test('a long scenario becomes its statements, each with the given and when', async () => {
  const outcomes = Array.from({ length: 15 }, (_, index) => `- **AND** lamp ${index} is lit`);
  const found = await requirementsOf('- **GIVEN** a kiosk', '- **WHEN** it starts', '- **THEN** it beeps', ...outcomes);
  expect(found).toHaveLength(16);
  expect(found.at(-1).scenario).toEqual({ given: ['a kiosk'], when: ['it starts'], outcomes: ['lamp 14 is lit'] });
});

test('an answered edge case is a scenario, and an unanswered one is not a requirement', async () => {
  const found = await requirementsOf(
    '## Edge Cases',
    '- What happens when paper runs out? The receipt is emailed.',
    '- What if the card is bent?',
  );
  expect(found).toMatchObject([
    { kind: 'edge-case', scenario: { given: ['paper runs out'], outcomes: ['The receipt is emailed'] } },
  ]);
});

test('scenarios in another language are read, with a notice', async () => {
  const { requirements, notices } = await extractFolder({
    'spec.md':
      '- Angenommen die Karte ist gesperrt\n- Wenn ich ein Buch ausleihe\n- Dann wird die Ausleihe abgelehnt\n',
  });
  expect(requirements).toMatchObject([{ english: false, scenario: { when: ['ich ein Buch ausleihe'] } }]);
  expect(notices).toEqual([expect.stringContaining('a model will do better')]);
});
