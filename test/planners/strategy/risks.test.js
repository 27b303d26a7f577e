import { describe, expect, test } from 'vitest';
import { strategy } from '../../../src/index.js';
import { branch } from '../../support/git.js';
import { having, PACKAGE, SHOP, strategyFor, suite } from './support.js';

const gaps = (result) =>
  having(result, 'ADD').flatMap(({ checks }) => checks.map(({ source }) => source && `${source.file}:${source.line}`));

test('each unproved refusal gets an input, an oracle and the outermost level', async () => {
  const result = await strategyFor(SHOP);
  expect(having(result, 'ADD')).toMatchObject([
    {
      priority: 'P0',
      source: { file: 'src/app.js', line: 9 },
      level: 'e2e',
      levelReason: 'through `DELETE /orders/:id`',
      setup: ['Two synthetic accounts, each with a record of its own'],
      checks: [
        {
          input: '`order.userId !== req.user.id` is true',
          oracle: 'Status 403 with `This is not your order`, and stored data is unchanged',
        },
      ],
      state: 'UNPROVEN',
    },
    { source: { file: 'src/orders.js', line: 5 }, checks: [{ input: '`amount` is 501, while 500 must pass' }] },
  ]);
  expect(result.risks).toMatchObject([
    { area: 'ownership', proof: 'partial', action: 'ADD', provedBy: [{ line: 6 }] },
    { area: 'money', proof: 'partial', action: 'ADD', provedBy: [{ line: 10 }] },
  ]);
  expect(result.net).toEqual({ before: 3, after: 5 });
});

describe('an oracle closes the gap', () => {
  const more = (body) => ({ ...SHOP, 'test/orders.test.js': `${SHOP['test/orders.test.js']}\n${body}` });
  test.each([
    ['a supertest chain', `test('x', () => request(app).delete('/orders/1').expect(403));`, 'src/app.js:9'],
    [
      'a URL that a helper builds',
      "const ROOT = '/orders';\nconst urlOf = (id) => ROOT + '/' + id;\ntest('x', () => request(app).delete(urlOf(1)).expect(403));",
      'src/app.js:9',
    ],
    [
      'a URL in a constant',
      "const url = '/orders/1';\ntest('x', () => request(app).delete(url).expect(403));",
      'src/app.js:9',
    ],
    ['an error type', `test('x', () => expect(() => refund({}, 900)).toThrow(RangeError));`, 'src/orders.js:5'],
    ['a pattern', `test('x', () => expect(() => refund({}, 900)).toThrow(/above the limit/));`, 'src/orders.js:5'],
    [
      'a helper',
      `function refuses(run, text) { expect(run).toThrow(text); }\ntest('x', () => { refuses(() => refund({}, 900), 'above the limit'); });`,
      'src/orders.js:5',
    ],
    [
      'a table',
      `test.each([[900, 'above the limit']])('x', (n, text) => { expect(() => refund({}, n)).toThrow(text); });`,
      'src/orders.js:5',
    ],
  ])('%s', async (_, body, place) => {
    expect(gaps(await strategyFor(more(body)))).toEqual(
      ['src/app.js:9', 'src/orders.js:5'].filter((one) => one !== place),
    );
  });

  test.each([
    ['a title', `test('refuses a refund above the limit', () => expect(refund({}, 9).refunded).toBe(9));`],
    ['a skipped test', `test.skip('x', () => expect(() => refund({}, 900)).toThrow('above the limit'));`],
    ['a negation', `test('x', () => expect(() => refund({}, 9)).not.toThrow('above the limit'));`],
    [
      'a number that only looks like a status',
      `test.each([404])('x', (n) => { const { error } = refund({}, n); expect(error).toBeUndefined(); });`,
    ],
    [
      'any error beside another status',
      `test('x', async () => { const res = await request(app).delete('/orders/7').expect(404); expect(res.body.error).toBeDefined(); });`,
    ],
    ['the status of another route', `test('x', () => request(app).get('/admin').expect(403));`],
  ])('but not %s', async (_, body) => {
    expect(gaps(await strategyFor(more(body))).sort()).toEqual(['src/app.js:9', 'src/orders.js:5']);
  });
});

test('a route whose prefix is unknown may be tested, so its ADD says so and ranks lower', async () => {
  const result = await strategyFor({
    'package.json': PACKAGE,
    'src/user.route.js': `import express from 'express';
export const router = express.Router();
router.get('/:id', (req, res) => {
  if (!req.user.isAdmin) return res.status(403).end();
  res.json({});
});`,
    'test/user.test.js': `import request from 'supertest';
import { test } from 'vitest';
test('refuses', () => request(globalThis.app).get('/v1/users/4').expect(403));`,
  });
  expect(result.risks).toMatchObject([{ priority: 'P0', proof: 'partial', provedBy: [], leads: [{ line: 3 }] }]);
  expect(having(result, 'ADD')).toMatchObject([{ priority: 'P2', unsure: true, basis: 'code' }]);
  expect(result.verification.join()).toContain('stryker run --testRunner vitest');
});

test('pytest.raises and a Django route name are oracles', async () => {
  const result = await strategyFor({
    'manage.py': '',
    'pytest.ini': '[pytest]',
    'bank/urls.py': `from django.urls import path\nfrom bank import views\nurlpatterns = [path("close/", views.close, name="close-account")]\n`,
    'bank/views.py': `from django.http import HttpResponseForbidden

def close(request):
    if not request.user.is_staff:
        return HttpResponseForbidden()

def withdraw(balance, amount):
    if amount > balance:
        msg = "Insufficient funds"
        raise ValueError(msg)
    if amount <= 0:
        raise ValueError("The amount must be positive")
    return balance - amount
`,
    'tests/test_bank.py': `import pytest
from django.urls import reverse
from bank.views import withdraw

def test_overdraft():
    with pytest.raises(ValueError, match="Insufficient funds"):
        withdraw(1, 2)

def test_close(client):
    assert client.post(reverse("bank:close-account")).status_code == 403
`,
  });
  expect(gaps(result)).toEqual(['bank/views.py:11']);
  expect(having(result, 'ADD')[0]).toMatchObject({
    level: 'unit',
    checks: [{ input: '`amount` is 0, while 1 must pass' }],
  });
});

describe('a Django REST project with two suites', () => {
  const project = {
    'pytest.ini': '[pytest]',
    Makefile: 'test:\n\tpytest\n\ne2e:\n\tpytest tests/e2e\n',
    '.github/workflows/ci.yml':
      'on: push\njobs:\n  unit:\n    steps:\n      - run: pytest\n  e2e:\n    steps:\n      - run: pytest tests/e2e\n',
    'bank/urls.py': `from rest_framework.routers import SimpleRouter
from bank.views import AccountViewSet
router = SimpleRouter()
router.register("accounts", AccountViewSet, basename="account")
`,
    'bank/views.py': `class AccountViewSet(ModelViewSet):
    @action(detail=False, methods=["post"])
    def close_all(self, request):
        if not request.user.is_staff:
            return Response(status=403)
`,
    'tests/test_bank.py': `from django.urls import reverse

def test_close(client):
    assert client.post(reverse("bank:account-close-all")).status_code == 403

def test_close_by_staff(client):
    client.post(reverse("bank:account-close-all"))

def test_marks_the_account(client, account):
    client.post(reverse("bank:account-close-all"))
    assert account.closed
`,
  };

  test("an action is reached by its route's name, and a flag that is set is no weak oracle", async () => {
    const result = await strategyFor(project);
    expect(gaps(result)).toEqual([]);
    expect(having(result, 'UPDATE').map(({ subject }) => subject)).toEqual(['`test_close_by_staff`']);
  });

  test('the command and the job that are named are those that run the test', async () => {
    const result = await strategyFor(project);
    expect(having(result, 'UPDATE')[0].gate.job).toMatch(/^unit/);
    expect(JSON.stringify(result)).toContain('The tests run with `make test`');
  });
});

test('t.Fatal is an oracle, and an error that is only handed on gets NO_TEST', async () => {
  const result = await strategyFor({
    'go.mod': 'module shop\n',
    'pay/pay.go': `package pay

import "errors"

var ErrFunds = errors.New("not enough funds")

func Pay(balance, price int, save func() error) error {
	if price > balance {
		return ErrFunds
	}
	if err := save(); err != nil {
		return err
	}
	return nil
}
`,
    'pay/pay_test.go': `package pay

import ("errors"; "testing")

func TestPay(t *testing.T) {
	if err := Pay(1, 2, nil); !errors.Is(err, ErrFunds) {
		t.Fatal(err)
	}
}
`,
  });
  expect(result.decisions).toMatchObject([
    { action: 'NO_TEST', source: { line: 11 }, rationale: expect.stringContaining('Accepted risk:') },
    { action: 'KEEP', rationale: 'It proves the branch in `Pay` at pay/pay.go:8.' },
  ]);
});

test("a Java exception's own status and message count, in a REST Assured body too", async () => {
  const main = 'src/main/java/shop';
  const result = await strategyFor({
    'pom.xml': '<project/>',
    [`${main}/Denied.java`]:
      'package shop;\n@ResponseStatus(HttpStatus.FORBIDDEN)\npublic class Denied extends RuntimeException {}',
    [`${main}/BadLogin.java`]:
      'package shop;\npublic class BadLogin extends RuntimeException {\n  BadLogin() { super("wrong email or password"); }\n}',
    [`${main}/Api.java`]: `package shop;
@RestController
public class Api {
  @PostMapping("/login")
  public void login(String password) {
    if (!matches(password)) { throw new BadLogin(); }
  }
  @DeleteMapping("/posts")
  public void purge(User user) {
    if (!user.isEditor()) { throw new Denied(); }
  }
}`,
    'src/test/java/shop/ApiTest.java': `package shop;
import org.junit.jupiter.api.Test;
class ApiTest {
  @Test void refuses() {
    given().body("x").when().post("/login").then().statusCode(422).body("message", equalTo("wrong email or password"));
  }
}`,
  });
  expect(result.risks).toMatchObject([
    { area: 'authorization', action: 'ADD' },
    { area: 'authentication', proof: 'complete' },
  ]);
  expect(having(result, 'ADD')[0].checks).toMatchObject([
    { input: '`!user.isEditor()` is true', oracle: expect.stringMatching(/^Status 403/) },
  ]);
});

test('code that deletes, migrates or works out money is a risk without any guard', async () => {
  const result = await strategyFor({
    'package.json': PACKAGE,
    'migrations/001_drop.sql': 'ALTER TABLE users DROP COLUMN phone;\n',
    'migrations/002_index.sql': 'CREATE INDEX names ON users (name);\n',
    'src/store.js': `export function deleteAccount(db, id) {\n  return db.run('DELETE FROM accounts WHERE id = ?', id);\n}
export function applyDiscount(price, percent) {\n  return percent ? price - (price * percent) / 100 : price;\n}
export function removeSpaces(text) {\n  return text.trim();\n}`,
  });
  expect(result.risks.map(({ area, action }) => `${area} ${action}`)).toEqual([
    'money ADD',
    'migration ADD',
    'deletion ADD',
  ]);
  expect(result.groups).toContainEqual({
    shares: 'a database that they change',
    parallel: false,
    decisionIds: ['D2', 'D3'],
  });
});

test('tests in a language that is not read make proof unavailable, not missing', async () => {
  const result = await strategyFor({
    'package.json': PACKAGE,
    'src/orders.js': SHOP['src/orders.js'],
    'spec/orders_spec.rb': 'describe "x" do end',
  });
  expect(result.risks).toMatchObject([{ proof: 'unavailable' }]);
  expect(result.scope.notAnalysed).toEqual([{ file: 'spec/orders_spec.rb', reason: 'another language' }]);
});

test('wrappers around one deleting call are one risk, and examples are none', async () => {
  const page = (name) => `import { api } from './api.js';\nexport const remove = () => api.deleteOne('/${name}/1');`;
  const { risks } = await strategyFor({
    'api.js': 'export const api = { deleteOne: (url) => send(url) };',
    'tags.js': page('tags'),
    'tools.js': page('tools'),
    '_examples/pay.js': SHOP['src/orders.js'],
  });
  expect(risks).toMatchObject([{ area: 'deletion', source: { file: 'api.js' } }]);
});

test("the methods of a CommonJS factory's prototype are public", async () => {
  const { risks } = await strategyFor({
    'package.json': '{"name":"box"}',
    'index.js': "var proto = require('./box');\nmodule.exports = function make() { return Object.create(proto); };",
    'box.js':
      "var box = module.exports = {};\nbox.open = function (lid, done) {\n  if (!lid) return done(new Error('no lid'));\n};",
  });
  expect(risks).toMatchObject([{ subject: '`box.open`', proof: 'missing', action: 'ADD' }]);
});

test('a guard that returns a plain value is open until a test of its function expects that value', async () => {
  const source = `export function canEdit(user) {\n  if (!user.isAdmin) return false;\n  return true;\n}`;
  const allows = `test('allows', () => { expect(canEdit({ isAdmin: true })).toBe(true); });`;
  expect(gaps(await strategyFor(suite(source, allows)))).toEqual(['src/cart.js:2']);
  expect(
    gaps(await strategyFor(suite(source, `${allows}\ntest('refuses', () => { expect(canEdit({})).toBeFalsy(); });`))),
  ).toEqual([]);
});

test('a guard that a branch adds is not proved by an older test', async () => {
  const source = (guard) => `export function size(items) {\n${guard}  return items.length;\n}`;
  const before = suite(source(''), `test('counts', () => { expect(size([1])).toBe(1); });`);
  const { root } = branch(before, { 'src/cart.js': source('  if (items.length > 9) return items.cap;\n') });
  expect(having(await strategy([], { root, base: 'main' }), 'ADD')).toMatchObject([
    { checks: [{ input: '`items.length` is 10, while 9 must pass', oracle: 'The result of `return items.cap;`' }] },
  ]);
});

test('one checked amount does not prove a price that has conditions', async () => {
  const source = `export function discount(total, member) {
  if (total >= 100) return total * 0.1;
  if (member) {
    return total * 0.05;
  }
  return 0;
}`;
  const checks = (...cases) =>
    `test('x', () => { ${cases.map(([given, wanted]) => `expect(discount(${given})).toBe(${wanted});`).join(' ')} });`;
  expect(having(await strategyFor(suite(source, checks(['5', 0]))), 'ADD')).toMatchObject([
    {
      checks: [
        { input: 'The nearest values on each side of `total >= 100`' },
        { input: 'The nearest values on each side of `member`' },
      ],
    },
  ]);
  expect((await strategyFor(suite(source, checks(['5', 0], ['100', 10], ['20, true', 1])))).counts.ADD).toBe(0);
});

test('words in a message or a string make no risk of ownership, and no calculation', async () => {
  const source = `export function listGames(reply) {\n  if (!reply.ok) throw new Error('Could not get the owned games');\n}\nexport function showInvoice(page) {\n  page.render('Invoice - paid');\n}\n`;
  const { risks } = await strategyFor({
    'package.json': '{ "name": "games", "main": "index.js" }',
    'index.js': source,
  });
  expect(risks).toMatchObject([{ area: 'contract', subject: '`listGames`' }]);
});
