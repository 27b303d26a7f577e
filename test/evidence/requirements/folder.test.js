import { expect, test } from 'vitest';
import { extractFolder } from './support.js';

const FILES = {
  'combined-plan.md':
    '## Requirements\n\n- The kiosk must print a receipt.\n- FR-2: Guests cannot borrow reference books.\n',
  'spec.md': '## Requirements\n\n- FR-1: The kiosk shall print a receipt.\n',
  'architecture.md':
    '## Modules\n\nThe queue will pass jobs to a worker.\n\n### Property 1: Balance\n\nFor any return, the loan count should fall by one.\n\n**Validates: Requirements FR-1, FR-2**\n',
  'security-review.md':
    '## Findings\n\nThe PIN is sent in a query string.\n\n## Recommendations\n\n- Send the PIN in the body.\n',
  'completion-report.md':
    '## Tests\n\n- receipt test (FR-1)\n- `test_guest_cannot_borrow_reference_book`\n- The lamp must blink\n- Holds are not tested\n',
};

test('each file gives what its role is for, and the primary wins a repeat', async () => {
  expect((await extractFolder(FILES)).requirements).toMatchObject([
    { id: 'FR-1', source: { file: 'combined-plan.md' }, alsoAt: [{ file: 'spec.md', line: 3 }] },
    { id: 'FR-2' },
    { id: 'Property-1', refines: ['FR-1', 'FR-2'] },
    { text: 'Send the PIN in the body.', kind: 'security' },
  ]);
});

test('claimed tests are linked by id or clear wording', async () => {
  const { claimedTests } = await extractFolder(FILES);
  expect(claimedTests.map(({ requirementIds }) => requirementIds)).toEqual([['FR-1'], ['FR-2'], []]);
});

test('statements that differ in a number are both kept', async () => {
  const { requirements } = await extractFolder({
    'combined-plan.md': 'FR-1: A loan must last 21 days.\n',
    'spec.md': 'FR-1: A loan must last 14 days.\n',
  });
  expect(requirements.map(({ id }) => id)).toEqual(['FR-1', 'FR-1-2']);
});
