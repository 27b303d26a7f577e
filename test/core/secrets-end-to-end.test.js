import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { connect } from '../mcp/client.js';
import { brief, generate } from '../planners/change/support.js';
import { branch, repository } from '../support/git.js';
import { workspace } from '../support/workspace.js';

const KEY = ['sk', 'live', 'QUINCE22aaaaaaaaaaaaaaaa'].join('_');

const auth = (tries) => `import express from 'express';
const password = 'QUINCE-${tries}';
export function login(user) {
  if (user.apiKey !== '${KEY}') throw new Error('Forbidden');
  if (user.password === 'QUINCEadmin' || user.tries > ${tries}) throw new Error('Locked');
  return connect('postgres://sam:QUINCEurl@db/shop', password);
}
const app = express();
app.post('/login', (req, res) => res.json(login({ ...req.body, token: 'QUINCEcaller' })));
`;
const testOf = (title, password) => `test('${title}', () => {
  expect(login({ password: '${password}' })).toBe(true);
});
`;
const IMPORTS = "import { expect, test } from 'vitest';\nimport { login } from '../src/auth.js';\n";
const PROJECT = {
  'package.json': '{"scripts": {"test": "API_TOKEN=QUINCEscript vitest run"}, "devDependencies": {"vitest": "4"}}',
  '.github/workflows/ci.yml': 'on: push\njobs:\n  a:\n    steps:\n      - run: DB_PASSWORD=QUINCEci npx vitest run\n',
  'AGENTS.md': 'Run the tests with DB_PASSWORD=QUINCEagents set.\n',
  'design.md': '# Login design\n\nWe change `login` in src/auth.js to migrate old users.\n',
  'src/auth.js': auth(3),
  'test/auth.test.js': IMPORTS + testOf('signs in', 'QUINCEtest'),
};

test('no command, tool, file or cache holds a secret of the code', { timeout: 120_000 }, async () => {
  const repo = branch(PROJECT, { 'src/auth.js': auth(5) }, `Allow five tries\n\nTried with ${KEY}`);
  const env = { PROOFPLAN_CACHE_DIR: workspace().root };
  const said = [];
  const failure = `<failure message="expected ${KEY} to be empty"/>`;
  repo.write(
    'junit.xml',
    `<testsuite><testcase file="test/auth.test.js" name="signs in">${failure}</testcase></testsuite>`,
  );
  for (const command of [
    'diff --brief',
    'diff --format comment --intent password=QUINCEintent',
    'risk design.md --code-path src --brief',
    'risk design.md --code-path src --json',
    'strategy --brief',
    'strategy --base main',
    'tests --json',
    'view --results junit.xml',
    'strategy --results junit.xml --json',
  ]) {
    const { code, stdout, stderr } = await repo.run(command.split(' '), { env });
    expect([command, code]).toEqual([command, 0]);
    said.push(stdout, stderr);
  }
  said.push(JSON.stringify(await (await connect(repo.root, { env })).pages('strategy_brief', {})));
  const written = repo.list().filter((file) => !(file in PROJECT) && file !== 'junit.xml' && !file.startsWith('.git/'));
  const cache = join(env.PROOFPLAN_CACHE_DIR, 'code');
  const cached = readdirSync(cache).map((name) => readFileSync(join(cache, name), 'utf8'));

  for (const texts of [said, written.map(repo.read), cached]) {
    expect(texts.join('\n')).toContain('[secret');
    expect(texts.join('\n').match(/.{0,60}QUINCE\w*/gi)).toBeNull();
  }
});

test('a line on which only the secret changed is still planned', async () => {
  const repo = branch({ 'a.py': 'SECRET = "plum"\n' }, { 'a.py': 'SECRET = "pear"\n' });
  const [{ diff }] = (await brief(repo)).evidence.files;
  expect(diff).toContain('- SECRET = "[secret-2]"\n+1 SECRET = "[secret]"');
  expect((await generate(repo)).specs).toHaveLength(1);
});

test('tests that differ only in a secret are not taken for copies', async () => {
  const repo = repository({
    ...PROJECT,
    'test/auth.test.js': IMPORTS + testOf('signs in', 'plum') + testOf('signs in', 'pear'),
    'test/other.test.js': IMPORTS + testOf('signs in', 'lime'),
  });
  const { counts } = JSON.parse((await repo.run(['strategy', '--json'])).stdout);
  expect(counts).toMatchObject({ MERGE: 0, DELETE: 0 });
});
