import { expect, test } from 'vitest';
import { extractFolder, requirementsOf } from './support.js';

const GONE = 'The desk shall send a telex';

test.each([
  `- **FR-2**: *(Superseded by FR-1)* ${GONE}.`,
  `- FR-2 [Deprecated] ${GONE}.`,
  `- FR-2 (removed in v2): ${GONE}.`,
  `- FR-2: ${GONE}. (Withdrawn)`,
  `- FR-2: ${GONE} (withdrawn).`,
  `- FR-2: OBSOLETE: ${GONE}.`,
  '- FR-2: Deleted.',
  `- FR-2: ${GONE}.\n  - Status: Retired`,
  `FR-2: ${GONE}.\n\nStatus: Withdrawn`,
  `## FR-2: Telex (deprecated)\n\n${GONE}.`,
  `## Requirement: Telex\n\n**ID**: FR-2\n**Status**: Superseded by FR-1\n\n${GONE}.`,
  `| ID | Requirement | Status |\n|---|---|---|\n| FR-2 | ${GONE}. | Obsolete |`,
  `| ID | Requirement | Criteria |\n|---|---|---|\n| FR-2 | (Withdrawn) ${GONE}. | It arrives. |`,
  `| | |\n|---|---|\n| ID | FR-2 |\n| Statement | ${GONE}. |\n| Status | Rejected |`,
])('leaves out %j, and says so', async (entry) => {
  const { requirements, candidates, notices } = await extractFolder({
    'spec.md': `FR-1: The desk shall print a badge.\n\n${entry}\n`,
  });
  expect({ ids: requirements.map(({ id }) => id), candidates }).toEqual({ ids: ['FR-1'], candidates: [] });
  expect(notices).toEqual([expect.stringContaining('FR-2')]);
});

test.each([
  '- FR-2: The API shall accept `user` (deprecated).',
  '- FR-2: Deleted files shall go to the bin.',
  '- FR-2: Rejected claims: the desk shall show the reason.',
  '- FR-2: Cancelled: the desk shall show a grey badge.',
  '## FR-2: Cancelled orders\n\nThe desk shall refund them.',
  '## Claims (rejected)\n\nThe desk shall show the reason.',
  'Status: Superseded\n\nThe desk shall refund them.',
  '| Trigger | Status | Result |\n|---|---|---|\n| A clerk declines | Rejected | A letter goes out |',
])('keeps %j, where the word speaks of the product or the document', async (entry) => {
  expect(await requirementsOf(entry)).toHaveLength(1);
});

test('the code of an MDX file is not read', async () => {
  const mdx = [
    "import Tabs from '@theme/Tabs';",
    'export const note = {',
    "  text: 'The desk shall hum.',",
    '};',
    '',
    '{/* The desk shall purr.',
    '',
    'The desk shall sing. */}',
    '',
    '<Callout',
    '  title="The desk shall glow.">',
    'The desk shall show `{/*` as typed. {/* It shall not. */}',
    '</Callout>',
  ];
  const { requirements } = await extractFolder({ 'spec.mdx': mdx.join('\n') });
  expect(requirements).toMatchObject([{ text: 'The desk shall show `{/*` as typed.', source: { line: 12 } }]);
});
