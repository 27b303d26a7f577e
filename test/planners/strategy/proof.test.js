import { expect, test } from 'vitest';
import { messageFinder } from '../../../src/planners/strategy/proof/messages.js';
import { having, strategyFor, suite } from './support.js';

const PAY = `export function pay(price) {\n  if (price < 0) throw new RangeError('The price is negative');\n}\n`;
const REFUSES = `expect(() => pay(-1)).toThrow('price is negative');`;
const one = (body, mark = '') => `test${mark}('x', () => { ${body} });`;

test.each([
  ['its message', 'complete', PAY, one(REFUSES)],
  ['its type', 'complete', PAY, one('expect(() => pay(-1)).toThrow(RangeError);')],
  [
    'its type, and the message of another error',
    'partial',
    PAY,
    one(`expect(() => pay(1)).toThrow(new RangeError('Too many decimals'));`),
  ],
  ['any error', 'partial', PAY, one('expect(() => pay(-1)).toThrow();')],
  [
    'a type that the language throws too',
    'partial',
    PAY.replace('Range', 'Type'),
    one('expect(() => pay(-1)).toThrow(TypeError);'),
  ],
  ['a message that two branches have', 'partial', PAY.replace(/ {2}if.*\n/, '$&$&'), one(REFUSES)],
  ['its words, with no call', 'partial', PAY, one(`expect(TEXTS.low).toBe('The price is negative');`)],
  ['a test that may be skipped', 'partial', PAY, one(REFUSES, '.skipIf(process.env.CI)')],
  ['a mock in its place', 'partial', PAY, `vi.mock('../src/cart.js');\n${one(REFUSES)}`],
  [
    'an assertion that only a catch runs',
    'partial',
    PAY,
    one(`try { pay(1); } catch (e) { expect(e.message).toBe('The price is negative'); }`),
  ],
  [
    'a message that a callback is handed too',
    'partial',
    PAY.replace('\n}', "\n  return later(new Error('The price is negative'));\n}"),
    one(REFUSES),
  ],
  ['good input alone', 'missing', PAY, one('expect(pay(1)).toBe(undefined);')],
])('with %s, the proof is %s', async (_, proof, source, tests) => {
  const [risk] = (await strategyFor(suite(source, tests))).risks;
  expect(risk).toMatchObject({ proof, basis: 'code' });
  expect([risk.provedBy.length, risk.leads.length]).toEqual([
    Number(proof === 'complete'),
    Number(proof === 'partial'),
  ]);
});

test.each([
  ['@pytest.mark.slow', 'complete'],
  ['@needs_gateway', 'partial'],
])('a Python test under %s gives a %s proof', async (decorator, proof) => {
  const { risks } = await strategyFor({
    'pay.py': 'def pay(price):\n    if price < 0:\n        raise ValueError("The price is negative")\n',
    'test_pay.py': `import pytest\nfrom marks import needs_gateway\nfrom pay import pay\n\n${decorator}\ndef test_refuses():\n    with pytest.raises(ValueError, match="price is negative"):\n        pay(-1)\n`,
  });
  expect(risks).toMatchObject([{ proof }]);
});

test('code is not called untested where test files could not be read as tests', async () => {
  const files = {
    'pay.js': PAY,
    'test/pay.js': `import { pay } from '../pay.js';\nvows.add({ topic: () => pay(-1) });`,
  };
  expect(having(await strategyFor(files), 'ADD')).toMatchObject([{ unsure: true }]);
});

test('a status that a wrapper sends too is no proof, and Go without a module has no sure gap', async () => {
  const refuse = 'w.WriteHeader(401)';
  const { risks, decisions } = await strategyFor({
    'a.go': `package a\nfunc deny(w W) { ${refuse} }\nfunc Enter(w W, ok bool) {\n\tif !ok {\n\t\t${refuse}\n\t\treturn\n\t}\n\tdeny(w)\n}`,
    'a_test.go':
      'package a\nimport "testing"\nfunc TestEnter(t *testing.T) {\n\tEnter(w, true)\n\tif w.Code != 401 { t.Fail() }\n}',
    'b/b.go': `package b\nfunc Leave(w W, ok bool) {\n\tif !ok {\n\t\tw.WriteHeader(403)\n\t\treturn\n\t}\n}`,
  });
  expect(risks.map(({ proof }) => proof)).toEqual(['partial', 'partial']);
  expect(decisions[0]).toMatchObject({ action: 'ADD', unsure: true });
});

test('an error that other code catches may be noticed there, so its ADD is unsure', async () => {
  const adds = async (body) => {
    const source = `${PAY.replace('export ', '')}export function order(n) { ${body} }`;
    return having(await strategyFor(suite(source, one('expect(order(1)).toBe(1);'))), 'ADD');
  };
  expect(await adds('pay(n); return 1;')).toMatchObject([{ priority: 'P0', unsure: undefined }]);
  expect(await adds('try { pay(n); } catch { return 0; } return 1;')).toMatchObject([{ priority: 'P2', unsure: true }]);
});

test("a status in a Go table's row is a proof, and a setter that is named like a status is no refusal", async () => {
  const { risks } = await strategyFor({
    'go.mod': 'module door\n',
    'door.go': `package door
import "net/http"
func Enter(w http.ResponseWriter, role string, hub *Hub) {
	if hub.fallback == nil {
		hub.MethodNotAllowed(nil)
	}
	if role != "staff" {
		w.WriteHeader(http.StatusForbidden)
		return
	}
}`,
    'door_test.go': `package door
import ("net/http"; "net/http/httptest"; "testing")
func TestEnter(t *testing.T) {
	for _, row := range []struct{ role string; want int }{{"staff", http.StatusOK}, {"guest", http.StatusForbidden}} {
		rec := httptest.NewRecorder()
		Enter(rec, row.role, &Hub{})
		if rec.Code != row.want { t.Error(rec.Code) }
	}
}`,
  });
  expect(risks).toMatchObject([{ proof: 'complete', provedBy: [{ name: 'TestEnter' }] }]);
});

test('a message is quoted letter for letter, whole or in part, and like words are only alike', () => {
  const messages = ['{count} values are required, but {given} given.', 'Cannot turn a callback into a command.'];
  const find = messageFinder(messages.map((message) => ({ message })));
  const texts = ['Error: 2 values are required, but 0 given.', '/turn a callback/', 'into_a_command', 'required'];
  const kinds = texts.map((text) => Object.keys(find(text)).find((kind) => find(text)[kind].length > 0));
  expect(kinds).toEqual(['whole', 'part', 'alike', undefined]);
});

test.each([
  'assertContract(() => pay(-1));',
  'let thrown = false; try { pay(-1); } catch { thrown = true; } expect(thrown).toBe(true);',
  'const outcome = attempt(() => pay(-1)); expect(outcome.failed).toBe(true);',
])('no branch is known to be open beside a check that was not read: %s', async (body) => {
  expect(having(await strategyFor(suite(PAY, one(body))), 'ADD')).toMatchObject([{ unsure: true }]);
});

test('a test that comes to the code only through its imports is no lead, and is not named', async () => {
  const source = `export const hello = () => 'hi';\nexport function purge(db) {\n  db.run('DELETE FROM orders');\n}\nregister(purge);\n`;
  const result = await strategyFor(suite(source, one(`expect(hello()).toBe('hi');`), "import '../src/cart.js';"));
  expect(result.risks).toMatchObject([{ subject: '`purge`', leads: [] }]);
  expect(having(result, 'ADD')[0].rationale).not.toContain('cart.test.js');
});

test('of two leads, the first is the test whose assertion follows the call', async () => {
  const source = `${PAY}export function ship(order) {\n  return order.id;\n}\n`;
  const later = `test('later', () => {\n  pay(1);\n  const order = null;\n  expect(() => ship(order)).toThrow();\n});`;
  const { risks } = await strategyFor(suite(source, `${later}\n${one('expect(() => pay(-1)).toThrow();')}`));
  expect(risks[0].leads.map(({ name }) => name)).toEqual(['x', 'later']);
});

test('a call through an interface proves nothing of its one implementation, since the test may hand in a fake', async () => {
  const { risks } = await strategyFor({
    'go.mod': 'module shop\n',
    'pay.go': `package shop
import "errors"
var ErrDeclined = errors.New("the payment is declined")
type Bank interface { Charge(amount int) error }
type RealBank struct{}
func (RealBank) Charge(amount int) error {
	if amount > 100 {
		return ErrDeclined
	}
	return nil
}
func Pay(bank Bank) error { return bank.Charge(1) }
`,
    'pay_test.go': `package shop
import ("testing"; "github.com/stretchr/testify/require"; "example.com/fakes")
func TestPay(t *testing.T) {
	require.ErrorIs(t, Pay(fakes.Failing(ErrDeclined)), ErrDeclined)
}
`,
  });
  expect(risks).toMatchObject([{ subject: '`RealBank.Charge`', proof: 'partial', provedBy: [] }]);
});
