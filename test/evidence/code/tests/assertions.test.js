import { expect, test } from 'vitest';
import { lines, testsOf } from './support.js';

const AROUND = {
  js: (code) => ({ 'a.test.ts': `it('a', async () => {\n${code}\n});` }),
  playwright: (code) => ({
    'a.spec.ts': `import { test } from '@playwright/test';\ntest('a', async () => {\n${code}\n});`,
  }),
  py: (code) => ({ 'test_a.py': `def test_a(self):\n    ${code}\n` }),
  go: (code) => ({ 'a_test.go': `package a\nfunc TestA(t *testing.T) {\n${code}\n}\n` }),
  java: (code) => ({ 'ATest.java': `class ATest { @Test void a() {\n${code}\n} }` }),
};
const testOf = async (language, code) => (await testsOf(AROUND[language](code)))[0];
const brief = ({ strength, kind, subject, expected, unawaited }) =>
  `${unawaited ? 'unawaited ' : ''}${strength} ${kind} ${subject} ${JSON.stringify(expected)}`;

test.each([
  ['js', 'expect(res.status).toBe(404)', 'exact status res.status [404]'],
  ['js', 'const want = -1; expect(at).toEqual(want)', 'exact value at [-1]'],
  ['js', "expect(user).toEqual({ id: expect.any(String), name: 'a' })", 'partial value user ["a"]'],
  ['js', 'assert.ok(total > 2)', 'partial value total [2]'],
  ['js', 'assert.isOk(token)', 'weak value token []'],
  ['js', 'should.not.exist(user)', 'exact value user []'],
  ['go', 'w := serve()\nassert.Check(t, is.Equal(http.StatusOK, w.Code))', 'exact status w.Code ["http.StatusOK"]'],
  ['go', 'assert.Equal(d.t, 2, total)', 'exact value total [2]'],
  ['js', 't.is(total, 2)', 'exact value total [2]'],
  ['js', "await get('/').expect((res) => { if (res.text !== 'a') throw new Error(); })", 'exact value res.text ["a"]'],
  ['js', 'expect(user).toBeDefined()', 'weak value user []'],
  ['js', 'expect(user).not.toBeNull()', 'weak value user []'],
  ['js', 'expect(user).toBeNull()', 'exact value user []'],
  ['js', 'expect(user).toBeTruthy()', 'weak value user []'],
  ['js', 'expect(discount(9)).toBeTruthy()', 'weak value discount(9) []'],
  ['js', 'expect(verifyToken(9)).toBeTruthy()', 'partial value verifyToken(9) []'],
  ['js', 'expect(a === 2).toBeTruthy()', 'exact value a [2]'],
  ['js', 'expect(send).not.toHaveBeenCalled()', 'exact call send []'],
  ['js', 'expect(true).toBe(true)', 'tautology value true [true]'],
  ['js', 'expect(total);', 'tautology value total []'],
  ['js', 'expect(total).toBeDefined;', 'tautology value total []'],
  ['js', 'expect(done).to.be.true;', 'exact value done [true]'],
  ['js', 'user.should.have.length(2);', 'partial value user [2]'],
  ['js', 'expect(pay).toThrow()', 'weak error pay []'],
  ['js', "await expect(pay()).rejects.toThrow('Declined')", 'exact error pay() ["Declined"]'],
  ['js', 'expect(pay()).rejects.toThrow(Declined);', 'unawaited partial error pay() ["Declined"]'],
  ['js', 'return expect(pay()).resolves.toBe(1);', 'exact value pay() [1]'],
  ['playwright', "expect(page).toHaveURL('/');", 'unawaited exact element page ["/"]'],
  ['js', 'expect(page.save).toBeDisabled();', 'partial element page.save []'],
  ['js', 'expect(tree).toMatchSnapshot()', 'exact snapshot tree []'],
  ['js', 'expectTypeOf(id).toEqualTypeOf<string>()', 'partial type id []'],
  ['js', "await request(app).get('/').expect(403)", `exact status request(app).get('/') [403]`],
  ['js', "request(app).get('/').expect(403);", `unawaited exact status request(app).get('/') [403]`],
  ['js', "request(app).get('/').expect(403, done);", `exact status request(app).get('/') [403]`],
  ['js', "screen.getByText('Paid')", `partial element screen.getByText('Paid') ["Paid"]`],
  ['js', "cy.get('h1').should('have.text', 'Paid')", `exact value cy.get('h1') ["Paid"]`],
  ['js', 'assert.strictEqual(total, 3)', 'exact value total [3]'],
  ['js', "if (total !== 3) throw new Error('no')", 'exact value total [3]'],
  ['py', 'assert "Paid" in page', 'partial value page ["Paid"]'],
  ['py', 'assert user is not None', 'weak value user [null]'],
  ['py', 'assert not user.is_admin', 'partial value user.is_admin []'],
  ['py', 'assert (total == 3, "why")', 'tautology value (total == 3, "why") []'],
  ['py', 'with pytest.raises(Declined, match="limit"): pay()', 'exact error pay() ["Declined","limit"]'],
  ['py', 'with pytest.raises(Exception): pay()', 'weak error pay() ["Exception"]'],
  ['py', 'self.assertEqual(403, r.status_code)', 'exact status r.status_code [403]'],
  ['py', 'self.assertIsNotNone(user)', 'weak value user []'],
  ['py', 'send.assert_called_once_with("a")', 'exact call send ["a"]'],
  ['go', 'if got != 3 { t.Errorf("no") }', 'exact value got [3]'],
  ['go', 'if err == nil { t.Fatal("no") }', 'weak error err [null]'],
  ['go', 'if !errors.Is(err, ErrGone) { t.Fatal(err) }', 'partial error err ["ErrGone"]'],
  ['go', 'if !reflect.DeepEqual(got, want) { t.Fail() }', 'exact value got []'],
  ['go', 'require.Equal(t, http.StatusGone, w.Code)', 'exact status w.Code ["http.StatusGone"]'],
  ['go', 'require.NoError(t, err)', 'weak error err []'],
  ['java', 'assertEquals("why", 3, total);', 'exact value total [3]'],
  ['java', 'assertTrue(cart.isEmpty());', 'exact value cart.isEmpty() []'],
  ['java', 'assertThrows(Declined.class, () -> pay());', 'partial error pay() ["Declined"]'],
  ['java', 'assertThat(name).as("why").isEqualTo("a");', 'exact value name ["a"]'],
  ['java', 'assertThat(name, is(notNullValue()));', 'weak value name []'],
  ['java', 'verify(bank, never()).charge(any());', 'exact call bank []'],
  ['java', 'mvc.perform(get).andExpect(status().isForbidden());', 'exact status mvc.perform(get) ["Forbidden"]'],
])('%s: %s', async (language, code, expected) => {
  expect((await testOf(language, code)).assertions.map(brief)).toEqual([expected]);
});

test.each([
  "const locator = page.getByRole('button');",
  "const fake = () => { if (bad) throw new Error('no'); };",
  'if (shouldRun()) validate(order);',
])('finds no oracle in %s', async (code) => {
  expect((await testOf('js', code)).assertions).toEqual([]);
});

test("follows helpers into other files, but not into the product's code", async () => {
  const [found] = await testsOf({
    'src/pay.py': 'def pay():\n    assert ready\n',
    'tests/util.py': 'def refused(r, code):\n    assert r.status == code\n',
    'tests/test_a.py': lines(
      'from pay import pay',
      'from . import util',
      'def test_a():',
      '    r = pay()',
      '    util.refused(r, 402)',
    ),
  });
  expect(found.assertions).toMatchObject([
    { line: 5, expected: [402], via: { name: 'refused', file: 'tests/util.py', line: 2 } },
  ]);
});

test('counts a check that it cannot read', async () => {
  const [found] = await testsOf({ 'a.test.js': "it('a', scenario(3));" });
  expect(found.assertions).toMatchObject([{ kind: 'helper', subject: 'scenario' }]);
});

test('finds mocks, sleeps, brittle locators and the level', async () => {
  const [found] = await testsOf({
    'a.test.js': lines(
      "import request from 'supertest';",
      "vi.mock('./bank');",
      'beforeEach(() => { vi.useFakeTimers(); });',
      "it('a', async () => {",
      "  vi.spyOn(mail, 'send').mockResolvedValue(1);",
      "  vi.spyOn(log, 'warn');",
      '  await new Promise((go) => setTimeout(go, 50));',
      '  while (busy()) await sleep(5);',
      "  page.locator('ul > li:nth-child(2)'); page.locator('[data-id=\"a.b\"]');",
      "  await request(app).get('/');",
      '});',
    ),
  });
  expect(found.mocks.map(({ kind, target }) => `${kind} ${target}`)).toEqual([
    'member mail.send',
    'spy log.warn',
    'clock vi.useFakeTimers',
    'module ./bank',
  ]);
  expect(found.smells.map(({ kind, line }) => `${kind} ${line}`)).toEqual(['sleep 7', 'locator 9']);
  expect(found).toMatchObject({ level: 'integration', levelReason: 'sends HTTP requests (request)' });
});

test.each([
  ['if (err != nil) != row.broken { t.Fatal(err) }', true],
  ['if row.fine != (err == nil) { t.Fatal(err) }', true],
  ['assert.Equal(t, row.broken, err != nil)', true],
  ['if err == nil { if row.broken { t.Fatal() } }', true],
  ['if err != nil { continue }\nif row.broken { t.Fatal() }', true],
  ['if row.wantErr { t.Fatal() }', false],
  ['if err != nil { t.Fatal(err) }', false],
])('whether a row decides if an error is demanded, in %s', async (code, byRow) => {
  const { assertions } = await testOf('go', `for _, row := range rows {\nerr := pay(row.sum)\n${code}\n}`);
  expect(assertions.some((one) => one.byRow && one.kind === 'error' && one.origin === 'pay(row.sum)')).toBe(byRow);
});

test.each(['assert.Check(t, err)', 'assert.NilError(t, pay())'])('%s demands that there is no error', async (code) => {
  expect((await testOf('go', code)).assertions).toMatchObject([{ matcher: 'NoError' }]);
});

test("a page object's assertions are the test's, and only a computed one expects what the call gives", async () => {
  const [{ assertions }] = await testsOf({
    'e2e/cart.ts': lines(
      'export class Cart {',
      "  shows(sum) { if (!sum) throw new Error('no sum'); expect(this.sum).toBe(sum); expect(this.fault).toBeNull(); }",
      '}',
    ),
    'e2e/a.test.ts': "import { Cart } from './cart';\nit('a', () => { const cart = new Cart(); cart.shows(12); });",
  });
  expect(assertions.map(brief)).toEqual(['exact value this.sum [12]', 'exact value this.fault []']);
});

test('a Python function that is called expect is a helper, and no forgotten matcher', async () => {
  const [{ assertions }] = await testsOf({
    'test_a.py': 'def expect(path):\n    assert get(path) == 200\ndef test_a():\n    expect("/")\n',
  });
  expect(assertions.map(brief)).toEqual(['exact value get(path) [200]']);
});
