import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { readTopics } from '../../src/topics/catalogue.js';
import { workspace } from '../support/workspace.js';
import { blocks, ROOT } from './pages.js';

const PAGE = 'docs/architecture.md';

/** Loads the example whose first line names that file, as if it lay there. */
async function example(name) {
  const code = blocks(PAGE, 'ts').find((block) => block.split('\n')[0].endsWith(`/${name}.ts`));
  const folder = join(ROOT, dirname(code.split('\n')[0].slice('// '.length)));
  const locate = (path) => (path.startsWith('.') ? join(folder, path) : join(ROOT, 'node_modules', path, 'index.js'));
  const located = code.replace(/(?<=from )'(.*)'/g, (_, path) => JSON.stringify(locate(path)));
  return (await import(workspace({ 'example.ts': located }).path('example.ts')))[name];
}

test('the example of a topic is valid', () => {
  const { root } = workspace({ 'printing.yaml': blocks(PAGE, 'yaml')[0] });
  expect(readTopics(root)).toMatchObject([{ id: 'printing', priority: 'P2' }]);
});

test('the example of a technique gives a case for a transition', async () => {
  const fact = { kind: 'transition', requirementId: 'R1', from: 'open', to: 'paid', event: 'pay' };
  const repeats = await example('repeats');
  expect(repeats([fact, { ...fact, forbidden: true }])).toMatchObject([{ requirementIds: ['R1'], purpose: 'repeat' }]);
});

test('the example of a result format reads its own reports only', async () => {
  const { read } = await example('rspec');
  const value = { examples: [{ full_description: 'Cart adds', status: 'pending' }] };
  expect(read({ syntax: 'json', value })).toMatchObject([{ name: 'Cart adds', outcome: 'skipped' }]);
  expect(read({ syntax: 'json', value: null })).toBeUndefined();
});

test('the example of an export writes a line for each case', async () => {
  const { render } = await example('todo');
  expect(render({ cases: [{ id: 'cart-TC-001', title: 'Adds' }] })).toBe('cart-TC-001 Adds\n');
});
