import { expect, test } from 'vitest';
import { workspace } from '../../support/workspace.js';
import { modelServer } from './server.js';

const SPEC = `# Discounts

- When a shopper enters an expired code, the shop must show "This code has expired".
- When a shopper enters a valid code, the shop must take 10% off the basket total.
`;
const PLAN = 'plans/discounts/test-plan.md';

const RIGHT = {
  title: 'Checkout: expired code',
  requirementIds: ['R-001'],
  priority: 'P0',
  steps: ['Enter the code MAY10 in June'],
  expectedResult: ['The shop shows "This code has expired"'],
};
const WRONG = {
  ...RIGHT,
  title: 'Valid code',
  requirementIds: ['R-002'],
  steps: ['Enter a valid code'],
  expectedResult: ['The basket total rises'],
};

function drafterAndReviewer({ claims, plan }) {
  const verdicts = claims?.map(({ id, result }) => ({
    id,
    verdict: result.includes('rises') ? 'contradicted' : 'stated',
  }));
  if (verdicts) return { draft: { verdicts } };
  return { draft: plan ? { missing: [] } : { cases: [RIGHT, WRONG] } };
}

test('plan --model writes its reviewed draft, reports on stderr, and a rerun costs nothing', async () => {
  const { model, baseUrl, requests } = await modelServer('anthropic', drafterAndReviewer);
  const files = workspace({ 'spec.md': SPEC });
  const env = { ANTHROPIC_API_KEY: 'made-up-key' };
  const first = await files.run(['plan', 'spec.md', '--json', '--model', model, '--base-url', baseUrl], { env });
  expect(JSON.parse(first.stdout).drafter).toBe(model);
  expect(first.stderr).toContain('Used 400 input and 80 output tokens in 4 calls.');
  expect(files.read(PLAN)).toContain('Checkout: ');
  expect(files.read(PLAN)).not.toContain('The basket total rises');

  const before = files.snapshot();
  const variables = { ...env, PROOFPLAN_MODEL: model, PROOFPLAN_BASE_URL: baseUrl };
  expect((await files.run(['plan', 'spec.md'], { env: variables })).stderr).toContain('Nothing is new');
  expect(files.snapshot()).toEqual(before);
  expect(requests).toHaveLength(4);
  expect(JSON.stringify([first, before])).not.toMatch(/made-up-key|127\.0\.0\.1/);
});

test('a fault exits 2 with its code, and writes nothing', async () => {
  const { model, baseUrl } = await modelServer('openai', () => ({ status: 401, message: 'Incorrect API key' }));
  const files = workspace({ 'spec.md': SPEC });
  const { code, stdout, stderr } = await files.run(['plan', 'spec.md', '--model', model, '--base-url', baseUrl]);
  expect([code, stdout, files.list()]).toEqual([2, '', ['spec.md']]);
  expect(stderr).toMatch(/^error MODEL_KEY: .*\nNext: Set OPENAI_API_KEY/m);
});

test('only a named model is called', async () => {
  const { model, baseUrl, requests } = await modelServer('openai', drafterAndReviewer);
  const files = workspace({ 'spec.md': SPEC, '.env': `PROOFPLAN_MODEL=${model}\nPROOFPLAN_BASE_URL=${baseUrl}\n` });
  const run = (flags, variables, input) =>
    files.run(['plan', 'spec.md', '--dry-run', ...flags], {
      env: {
        PATH: '',
        PROOFPLAN_AGENT: undefined,
        OPENAI_API_KEY: 'made-up-key',
        PROOFPLAN_BASE_URL: baseUrl,
        ...variables,
      },
      input,
    });
  const named = { PROOFPLAN_MODEL: model };

  expect((await run([])).stderr).toMatch(/^Hint: OPENAI_API_KEY is set, but nothing was sent\..*\n$/);
  expect(await run([], { PROOFPLAN_MODEL: '' })).toMatchObject({ code: 0, stderr: '' });
  expect(await run(['--model', ''], named)).toMatchObject({ code: 0, stderr: '' });
  const { draft } = JSON.parse((await run(['--brief'], named)).stdout);
  expect((await run(['--draft', '-'], named, JSON.stringify(draft))).code).toBe(0);
  expect((await run(['--brief', '--model', model])).stderr).toContain('BAD_USAGE');
  expect((await run(['--base-url', baseUrl])).stderr).toContain('BAD_USAGE');
  expect(requests).toEqual([]);
});
