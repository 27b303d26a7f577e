import { expect, test } from 'vitest';
import { check, exportCases, plan } from '../../../src/index.js';
import { project } from '../../planners/cases/project.js';

async function planned() {
  const ws = project({ 'cart.md': '# Cart\n\n- FR-1: The quantity must be between 1 and 10.\n' });
  const { cases } = await plan([ws.path('cart.md')], { root: ws.root });
  return { ...ws, most: cases.find(({ boundary }) => boundary?.value === 10) };
}

test.each([
  ['still quotes the old limit', () => {}, 1],
  ['was corrected', (ws) => ws.edit(ws.most.file, /Rule: .*/, 'Rule: at most 8'), 0],
])('accepting a case that %s', async (_, review, notices) => {
  const ws = await planned();
  ws.edit('cart.md', '10', '8');
  review(ws);
  const result = await check({ root: ws.root, accept: [ws.most.id] });
  expect(result.accepted).toEqual([ws.most.id]);
  expect(result.notices.filter((notice) => notice.includes('between 1 and 10'))).toHaveLength(notices);
});

test('an export has the tag of the priority that a person gave', async () => {
  const ws = await planned();
  ws.edit(ws.most.file, /\*\*Priority:\*\* \w+/, '**Priority:** P3');
  const { files } = await exportCases('gherkin', { root: ws.root, priorities: ['P3'] });
  expect(ws.read(files[0].file).match(/@P\d/g)).toEqual(['@P3']);
});
