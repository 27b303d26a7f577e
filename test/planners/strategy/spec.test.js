import { expect, test } from 'vitest';
import { plan, strategy } from '../../../src/index.js';
import { branch } from '../../support/git.js';
import { workspace } from '../../support/workspace.js';
import { PACKAGE, SHOP } from './support.js';

const SPEC = `# Refunds

## Background

Most refunds are asked for by phone.

## Rules

- PAY-1: The shop shall record each refund.
- PAY-2: The shop shall thank the customer.
`;

function shop() {
  const tests = SHOP['test/orders.test.js'].replace('a refund is recorded', 'PAY-1 @refunds');
  const ws = workspace({ ...SHOP, 'test/orders.test.js': tests, 'refunds.md': SPEC });
  const risks = async (options) =>
    (await strategy([], { root: ws.root, specs: [ws.path('refunds.md')], ...options })).risks;
  return { ...ws, risks };
}

test('a test that failed proves no requirement', async () => {
  const ws = shop();
  const proofAfter = async (outcome) => {
    const result = `<testcase classname="test/orders.test.js" name="PAY-1 @refunds">${outcome}</testcase>`;
    ws.write('junit.xml', `<testsuite>${result}</testsuite>`);
    return (await ws.risks({ results: [ws.path('junit.xml')] })).find(({ subject }) => subject === 'PAY-1').proof;
  };
  expect([await proofAfter(''), await proofAfter('<failure message="No"/>')]).toEqual(['complete', 'partial']);
});

test('the requirements are those of the plan, with what was promoted and without what was dismissed', async () => {
  const ws = shop();
  const addRequirements = [{ id: 'new', quote: 'Most refunds are asked for by phone.' }];
  const gaps = [{ requirementId: 'new', reason: 'It needs a call centre.' }];
  await plan([ws.path('refunds.md')], { root: ws.root, dismiss: ['PAY-2'], draft: { addRequirements, gaps } });
  expect((await ws.risks()).map(({ subject }) => subject).sort()).toEqual(['PAY-1', 'R-001']);
});

test('a refusal is new on a branch though the words of its condition stood in the file', async () => {
  const cancel = (guard) => `export function close(ticket) {\n${guard}  ticket.closed = true;\n}\n`;
  const guard = "  if (ticket.closed) throw new Error('Already closed');\n";
  const { root } = branch({ 'package.json': PACKAGE, 'desk.js': cancel('') }, { 'desk.js': cancel(guard) });
  const { decisions } = await strategy([], { root, base: 'main' });
  expect(JSON.stringify(decisions.filter(({ action }) => action === 'ADD'))).toContain('Already closed');
});
