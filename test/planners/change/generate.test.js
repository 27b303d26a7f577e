import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { modelServer } from '../../drafting/model/server.js';
import { branch } from '../../support/git.js';
import { brief, cart, cartBranch, cartDraft, FIRST, FOLDER, failure, generate, stored } from './support.js';

describe('the built-in drafter', () => {
  test('writes a scenario with its identity, old against new, and says that it found no screen', async () => {
    const repo = cartBranch();
    expect(await generate(repo)).toMatchObject({ specs: [FIRST], summary: expect.stringContaining('Allow 20 items') });
    expect(parse(repo.read(FIRST).split('---')[1], { version: '1.1' })).toMatchObject({
      scenarioId: expect.stringMatching(/^scenario-1-/),
      baseCommit: repo.git('rev-parse', 'main'),
      generatedFromHead: repo.git('rev-parse', 'HEAD'),
      createdAt: expect.stringMatching(/^\d{4}-.*Z$/),
    });
    const { steps, why, covers } = stored(repo);
    expect(JSON.stringify(steps)).toMatch(/is 10.*is 20/);
    expect(why.join(' ')).toContain('not traced');
    expect(covers.map(({ text }) => text)).toEqual(['`lib/cart.rb:2`']);
  });

  test('does not try a planned limit again when its function changes elsewhere', async () => {
    const repo = cartBranch();
    await generate(repo);
    repo.commit({ 'lib/cart.rb': cart(20).replace('items << item\n', 'items << item\n  log(item)\n') });
    const { specs } = await generate(repo);
    expect(specs.flatMap((file) => stored(repo, file).steps)).toMatchObject([{ inferred: true }]);
  });

  test('plans work once, before or after its commit or a rebase, and keeps edited files', async () => {
    const repo = branch({ 'lib/cart.rb': cart() }, {});
    repo.change({ 'lib/cart.rb': cart(20) });
    expect((await generate(repo)).uncommitted).toEqual(['lib/cart.rb']);
    expect(repo.read(`${FOLDER}/change-summary.md`)).toContain('not committed: `lib/cart.rb`');
    const edited = `${repo.read(FIRST)}\nA note.\n`;
    repo.commit({ [FIRST]: edited });
    repo.git('switch', 'main');
    repo.commit({ 'lib/cart.rb': cart(10, 6) });
    repo.git('rebase', 'main', 'feature');
    expect(await generate(repo)).toMatchObject({ specs: [], emptyReason: 'already-planned' });
    repo.change({ 'lib/cart.rb': cart(20, 7) });
    const { specs } = await generate(repo);
    expect(specs).toEqual([`${FOLDER}/scenario-2.test.md`]);
    expect(stored(repo, specs[0]).covers[0].text).toBe('`lib/cart.rb:7`');
    expect(repo.read(FIRST)).toBe(edited);
  });

  test('two runs at once write one scenario', async () => {
    const repo = cartBranch();
    const results = await Promise.all([generate(repo), generate(repo)]);
    expect(results.flatMap(({ specs }) => specs)).toEqual([FIRST]);
  });

  test.each([
    ['fix/größe#1', /^fix-größe-1$/],
    ['con', /^con-\w+$/],
    ['🚀', /^branch-\w+$/],
    ['x'.repeat(200), /^x{30}-\w+$/],
  ])('gives the branch %s a safe folder', async (name, folder) => {
    const repo = cartBranch();
    repo.git('branch', '--move', name);
    expect((await generate(repo)).folder.replace('plans/changes/', '')).toMatch(folder);
  });

  test('a detached checkout keeps its folder as commits are added', async () => {
    const repo = cartBranch();
    repo.git('switch', '--detach');
    const { folder } = await generate(repo);
    repo.commit({ 'lib/cart.rb': cart(20, 6) });
    expect((await generate(repo)).specs).toEqual([`${folder}/scenario-2.test.md`]);
  });

  test('names a folder that it cannot write', async () => {
    const repo = cartBranch();
    expect((await failure(generate(repo, { outputDirectory: repo.path('lib/cart.rb/x') }))).code).toBe(
      'SCENARIO_WRITE_FAILED',
    );
  });
});

describe('an agent', () => {
  test('gets the hunks in their code, and a draft that is valid as it stands', async () => {
    const repo = cartBranch();
    const { evidence, draft } = await brief(repo, { intent: 'Bigger carts', appContext: 'A shop.' });
    expect(evidence).toMatchObject({
      intent: 'Bigger carts',
      appContext: 'A shop.',
      commitMessages: ['Allow 20 items'],
    });
    expect(evidence.files[0].diff).toMatch(/^ 1 def add.*\n@@ hunk \w+\n- .* 10\n\+2 .* 20\n@@\n 3 /);
    repo.write('draft.json', JSON.stringify(draft));
    expect((await generate(repo, { draft })).specs).toEqual([FIRST]);
  });

  test('is told which lines of a long file are left out', async () => {
    const long = (last) => `${'a = 1\n'.repeat(999)}${last}\n`;
    const { evidence } = await brief(branch({ 'a.rb': long('b = 1') }, { 'a.rb': long('b = 2') }));
    expect(evidence.files[0].diff).toMatch(/^\(lines 1 to 979 are not shown\)\n 980 /);
  });

  test('never sees a secret', async () => {
    const value = (prefix) => `${prefix}Zq8${'x7Kp'.repeat(9)}`;
    const key = ['-----BEGIN', 'PRIVATE KEY-----'].join(' ');
    const code = `a = "${value('ghp_')}"\npassword = "hunter22"\nurl = "db://me:swordfish@db"\nk = "${key}\n${value('')}M\nshort=\n-----END"\nlabel = "Your password"\n`;
    const repo = branch(
      { a: '' },
      { '.env': 'PLAIN=sesame\n', 'a.rb': code, 'a.yml': 'api_key: open1234\n' },
      `Use ${value('sk-')}`,
    );
    const whole = JSON.stringify(await brief(repo));
    expect(whole).not.toMatch(/x7Kp|hunter22|swordfish|short=|sesame|open1234/);
    expect(whole).toContain('Your password');
    expect((await generate(repo)).skipped).toEqual([{ file: '.env', reason: 'secret' }]);
  });

  test('has each fault of its draft named, and nothing written', async () => {
    const repo = cartBranch();
    const steps = [
      { action: 'Add an item.', outcome: 'It works as expected.', inferred: false, before: null },
      { action: 'Add an item.', outcome: '"Basket overflow" is shown.', inferred: false, before: null },
      { action: 'Add an item.', outcome: '"Basket overflow" is shown.', inferred: true, before: null },
    ];
    const { problems } = await failure(
      generate(repo, { draft: cartDraft(['0000'], { steps, sources: ['../x'], assertions: [] }) }),
    );
    expect(problems.map(({ path }) => path.replace('scenarios[0].', ''))).toEqual([
      'hunks[0]',
      'sources[0]',
      'assertions',
      'steps[0].outcome',
      'steps[1].outcome',
    ]);
    expect(repo.git('status', '--short')).toBe('');
  });

  test('may name a file for its hunks, and leave the other files to the built-in drafter', async () => {
    const repo = branch({ 'lib/cart.rb': cart() }, { 'lib/cart.rb': cart(20, 6), 'a.css': 'a { top: 0 }' });
    const steps = [{ action: 'Add a 21st item.', outcome: '"The cart is full" is shown.' }];
    const scenario = {
      title: 'A full cart',
      priority: 'P1',
      steps,
      assertions: ['It keeps 20 items.'],
      hunks: ['lib/cart.rb'],
    };
    const { specs } = await generate(repo, { draft: { scenarios: [scenario] } });
    expect(specs.map((file) => stored(repo, file)).map(({ drafter, covers }) => [drafter, covers[0].text])).toEqual([
      ['agent', '`lib/cart.rb:2`, 7'],
      ['built-in', '`a.css:1`'],
    ]);
  });

  describe('of a change to a long function', () => {
    const rate = (factor) =>
      `import { FEE } from './fees.js';\nexport function rate(kilos) {\n  let sum = FEE;\n${'  sum += 1;\n'.repeat(90)}  return sum + kilos * ${factor};\n}\n`;
    const suite = (more) =>
      `import { test } from 'vitest';\nimport { rate } from './rate.js';\ntest('is old', () => rate(0));\n${more}`;
    const shipping = () =>
      branch(
        {
          'package.json': '{"scripts":{"test":"vitest run"},"devDependencies":{"vitest":"4"}}',
          'fees.js': 'export const FEE = 495;\n',
          'rate.js': rate(2),
          'quote.js':
            "import { rate } from './rate.js';\nexport function quote(box) {\n  const kilos = box.grams / 1000;\n  return rate(kilos);\n}\n",
          'app.js':
            "import express from 'express';\nimport { quote } from './quote.js';\nconst app = express();\napp.post('/quotes', (req, res) => res.json(quote(req.body)));\n",
          'rate.test.js': suite(''),
        },
        { 'rate.js': rate(3), 'rate.test.js': suite("test('charges a heavy box more', () => rate(30));\n") },
      );

    test("gets it whole, with its constants, its callers up to the route, and the branch's tests", async () => {
      const whole = await brief(shipping());
      const { files, related, tests } = whole.evidence;
      expect(files[0].diff).toContain(' 2 export function rate');
      expect(related).toMatchObject([
        { role: 'constant', at: 'fees.js:1', code: expect.stringContaining('495') },
        { role: 'caller', at: 'quote.js:2', code: expect.stringContaining('box.grams / 1000') },
        { role: 'caller', code: expect.stringContaining("app.post('/quotes'") },
      ]);
      expect(tests).toEqual([
        { path: 'rate.test.js', titles: ['charges a heavy box more'], diff: expect.stringContaining('rate(30)') },
      ]);
      expect(JSON.stringify(whole).length).toBeLessThan(files[0].diff.length + 10_000);
    });

    test("who drafts nothing gets the titles of the branch's tests as steps", async () => {
      const repo = shipping();
      const { specs } = await generate(repo, { draft: { scenarios: [] } });
      const actions = stored(repo, specs.at(-1)).steps.map(({ action }) => action);
      expect(actions).toContainEqual(expect.stringContaining('"charges a heavy box more"'));
    });
  });

  test("gets no variable's name as the title of a subtest", async () => {
    const code = (limit) => `package cart\n\nfunc Fits(n int) bool { return n < ${limit} }\n`;
    const table =
      'package cart\n\nimport "testing"\n\nfunc TestFits(t *testing.T) {\n\tfor _, row := range rows {\n\t\tt.Run(row.Name, func(t *testing.T) {\n\t\t\tif !Fits(row.N) {\n\t\t\t\tt.Fail()\n\t\t\t}\n\t\t})\n\t}\n}\n';
    const repo = branch(
      { 'go.mod': 'module cart\n', 'cart.go': code(5) },
      { 'cart.go': code(9), 'cart_test.go': table },
    );
    expect((await brief(repo)).evidence.tests[0].titles).toEqual(['TestFits']);
  });

  test('may set a hunk aside, which is then not planned again', async () => {
    const repo = branch({ 'lib/cart.rb': cart() }, { 'lib/cart.rb': cart(20, 6) });
    const [limit, fee] = (await brief(repo)).evidence.files[0].hunks;
    await generate(repo, {
      draft: { ...cartDraft([limit]), setAside: [{ hunks: [fee], reason: 'Nothing calls `shipping`.' }] },
    });
    expect(stored(repo).drafter).toBe('agent');
    expect(repo.read(`${FOLDER}/change-summary.md`)).toContain('Set aside `lib/cart.rb:7`: Nothing calls');
    expect((await generate(repo)).emptyReason).toBe('already-planned');
  });
});

describe('a model', () => {
  const serve = async (answer, options) => {
    const { requests, model, baseUrl } = await modelServer('compatible', answer);
    return { requests, aiConfig: { model, baseUrl, ...options } };
  };

  test('drafts, and a built-in scenario stands in for one that stays wrong', async () => {
    const repo = branch({ 'lib/cart.rb': cart() }, { 'lib/cart.rb': cart(20), 'a.css': 'a { top: 0 }' });
    const { aiConfig } = await serve(({ evidence: { files } }) => {
      const wrong = cartDraft(files[0].hunks, { title: 'Links sit higher', assertions: ['It works as expected.'] });
      return { draft: { ...wrong, scenarios: [...wrong.scenarios, ...cartDraft(files[1].hunks).scenarios] } };
    });
    const { specs } = await generate(repo, { aiConfig });
    expect(specs.map((file) => stored(repo, file).drafter)).toEqual([aiConfig.model, 'built-in']);
  });

  test('gets a large change in parts that hold every line', async () => {
    const lines = Array.from({ length: 900 }, (_, index) => `value_${index} = compute("the value number ${index}")`);
    const repo = branch({ a: '' }, { 'a.rb': lines.join('\n') });
    const { aiConfig, requests } = await serve(({ draft }) => ({ draft }), { contextSize: 16_000 });
    await generate(repo, { aiConfig });
    const sent = requests.flatMap(({ evidence }) => evidence.files.map(({ diff }) => diff)).join('\n');
    expect(requests.length).toBeGreaterThan(1);
    expect(lines.filter((line) => !sent.includes(line))).toEqual([]);
    expect((await generate(repo)).emptyReason).toBe('already-planned');
  });

  test.each([
    ['MODEL_BAD_OUTPUT', () => ({ text: 'Sorry.' })],
    ['MODEL_KEY', () => ({ status: 401, message: 'No.' })],
    ['MODEL_TIMEOUT', () => () => {}, { timeout: 1 }],
  ])('fails with %s, and nothing is written', async (code, answer, options) => {
    const repo = cartBranch();
    expect((await failure(generate(repo, await serve(answer, options)))).code).toBe(code);
    expect(repo.git('status', '--short')).toBe('');
  });

  test('is not called for an empty diff', async () => {
    const { aiConfig, requests } = await serve(() => ({}));
    expect((await generate(branch({ a: '' }, {}), { aiConfig })).emptyReason).toBe('empty-diff');
    expect(requests).toEqual([]);
  });
});
