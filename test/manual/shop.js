import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const rules = (title, ...sentences) => `# ${title}\n\n${sentences.map((each) => `- ${each}\n`).join('')}`;
const design = (title) =>
  `# ${title}\n\n## Goals\n\nShoppers keep their cart on any device.\n\n## Design\n\nA nightly job migrates the stored carts to the new table. The cart service calls an external payment provider.\n`;
const cart = (limit) =>
  `import express from 'express';\nexport const app = express();\nexport function add(items, item) {\n  if (items.length >= ${limit}) throw new Error('The cart is full');\n  return [...items, item];\n}\napp.post('/cart', (request, response) => response.json(add([], request.body)));\n${'\n'.repeat(40)}`;
const spec = (import_) =>
  `import { expect, it } from 'vitest';\nimport { add } from '${import_}';\nit('adds @login-TC-001', () => expect(add([], 1)).toEqual([1]));\n`;
const passed = (caseId) => JSON.stringify([{ caseId, status: 'pass', description: 'Fine' }]);
const LOGIN = rules(
  'Login',
  'When a user submits valid credentials, the system shall open the dashboard.',
  'The password must be between 8 and 64 characters long.',
);

const FILES = {
  'package.json': '{"type":"module","scripts":{"test":"vitest run"},"devDependencies":{"vitest":"4"}}',
  'docs/spec.md': LOGIN,
  'docs/refunds.md': rules('Refunds', 'A refund must not exceed the amount paid.'),
  'spec.md': rules('Wish List', 'A wish list must hold at most 50 items.'),
  'specs/checkout/spec.md': rules('Checkout', 'When a payment fails, the shop must keep the basket.'),
  'docs/design.md': design('Saved Carts'),
  'docs/search/design.md': design('Search'),
  'src/cart.ts': cart(10),
  'src/billing/refund.ts':
    "export function refund(paid, amount) {\n  if (amount > paid) throw new Error('Too much');\n}\n",
  'src/tax.ts': `export function tax(amount) {${'\n'.repeat(11)}  return amount / 5;\n}\n`,
  'packages/api/cart.test.ts': spec('../../src/cart'),
  'cases.csv': 'ID,Title,How,Expected Result\nT1,Sign in,Submit valid credentials,The dashboard opens\n',
  'coverage/lcov.info': 'SF:src/cart.ts\nDA:4,1\nend_of_record\n',
  'scenario.json': '{"title":"Sign out","steps":["Open the menu","Click Sign out"]}',
  'junit.xml': '<testsuite><testcase name="adds @login-TC-001"/></testsuite>',
  'playwright.json': JSON.stringify({
    config: {},
    suites: [
      {
        title: 'login.spec.ts',
        specs: [
          { title: '@login-TC-001', file: 'login.spec.ts', line: 1, tests: [{ status: 'expected', results: [] }] },
        ],
      },
    ],
  }),
  'findings.json': passed('login-TC-001'),
  'ann.json': passed('login-TC-001'),
  'bo.json': passed('login-TC-002'),
};

/** A project with all that the manual's examples name: specs, a plan, code, a branch with a scenario, and results. */
export function makeShop(root, cli) {
  const write = (name, text) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  };
  const run = (program, ...args) => execFileSync(program, args, { cwd: root, encoding: 'utf8', stdio: 'pipe' });
  const proofplan = (...args) => JSON.parse(run(process.execPath, cli, ...args, '--json'));
  const commit = (message) => {
    run('git', 'add', '--all');
    run('git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--no-gpg-sign', '-m', message);
  };
  for (const [name, text] of Object.entries(FILES)) write(name, text);
  run('git', 'init', '--initial-branch=main');
  proofplan('plan', 'docs/spec.md');
  for (const build of ['1.3.0', '1.4.0']) {
    proofplan('record', 'junit.xml', '--build', build);
    // As the next run of the tests would. A report that is only left over is refused for another build.
    write('junit.xml', FILES['junit.xml']);
  }
  commit('Start');
  run('git', 'update-ref', 'refs/remotes/origin/release', 'HEAD');
  run('git', 'switch', '--create', 'cart');
  write('src/cart.ts', cart(20));
  commit('Carts hold 20 items');
  const [scenario] = proofplan('diff').specs;
  const [, scenarioId] = /scenarioId: "?([\w-]+)/.exec(readFileSync(join(root, scenario), 'utf8'));
  write('run/findings.json', JSON.stringify([{ scenarioId, step: 1, status: 'pass', description: 'Fine' }]));
}
