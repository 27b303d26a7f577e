import { expect, test } from 'vitest';
import { entriesAbove } from '../../../src/evidence/code/graph/entries.js';
import { callers, changedLine, codeOf, lines } from './support.js';

const TAX = 'export function tax() { return "CHANGED"; }\nexport function other() {}';
const user = (from) => `import { tax } from '${from}';\nexport function total() { return tax(); }`;

test.each(
  Object.entries({
    'a barrel that renames': {
      'tax.ts': TAX,
      'money/index.ts': "export { tax as levy, other } from '../tax.js';",
      'index.ts': "export * from './money';",
      'cart.ts': lines(
        "import { levy, other } from './index';",
        'export function total() { return levy(); }',
        'export function idle() { return other(); }',
      ),
    },
    'barrels in a cycle': {
      'tax.ts': TAX,
      'a.ts': "export * from './b';",
      'b.ts': "export * from './a';\nexport * from './tax';",
      'cart.ts': user('./a'),
    },
    'a namespace': { 'tax.ts': TAX, 'cart.ts': "import * as m from './tax';\nfunction total() { m.tax(); }" },
    'a tsconfig path, with comments and a base that is not installed': {
      'tsconfig.json': '{"extends": "@x/base", // ours\n"compilerOptions": {"paths": {"#m/*": ["lib/money/*"],}}}',
      'lib/money/tax.ts': TAX,
      'cart.ts': user('#m/tax'),
    },
    'a Vite alias': {
      'vite.config.ts': "export default { resolve: { alias: { money: path.resolve(__dirname, 'lib/m') } } };",
      'lib/m/tax.ts': TAX,
      'cart.ts': user('money/tax'),
    },
    "Jest's moduleNameMapper": {
      'jest.config.js': "module.exports = { moduleNameMapper: { '^money/(.*)$': '<rootDir>/lib/$1' } };",
      'lib/tax.js': TAX,
      'cart.js': user('money/tax'),
    },
    'a workspace package that is neither built nor linked': {
      'packages/money/package.json': '{"name": "@shop/money", "exports": {".": "./dist/index.js"}}',
      'packages/money/src/index.ts': TAX,
      'apps/web/cart.ts': user('@shop/money'),
    },
    CommonJS: {
      'tax.js': 'exports.tax = function () { return "CHANGED"; };',
      'cart.js': "const { tax } = require('./tax');\nfunction total() { tax(); }",
    },
    "a Python package's re-export": {
      'src/shop/__init__.py': 'from .money import tax',
      'src/shop/money.py': 'def tax():\n    return "CHANGED"',
      'cart.py': 'import shop\ndef total():\n    return shop.tax()',
    },
    'a Python import that fills a local variable': {
      'money.py': 'def tax():\n    return "CHANGED"',
      'cart.py': 'def total(own):\n    f = own\n    if not f:\n        from money import tax as f\n    return f()',
    },
    'a local name that is given another value': {
      'cart.py':
        'def total(own):\n    def tax():\n        return "CHANGED"\n    if own:\n        tax = own\n    return tax()',
    },
    'a Go package': {
      'go.mod': 'module example.com/shop',
      'money/tax.go': 'package money\nfunc Tax() string { return "CHANGED" }',
      'cart.go': 'package shop\nimport m "example.com/shop/money"\nfunc total() { m.Tax() }\nfunc Tax() {}',
    },
  }),
)('a call is followed through %s', async (_, files) => {
  expect(await callers(files)).toEqual(['total']);
});

test('a parameter hides the function of the same name', async () => {
  expect(await callers({ 'tax.ts': `${TAX}\nfunction total(tax) { return tax(); }` })).toEqual([]);
});

test.each(
  Object.entries({
    'cart.ts': lines(
      'class Base {',
      '  save() { return "CHANGED"; }',
      '}',
      'class Cart extends Base {}',
      'class Note { save() {} }',
      'function keep(cart: Cart) { cart.save(); }',
      'function jot(note: Note) { note.save(); }',
    ),
    'cart.py': lines(
      'class Base:',
      '    def save(self): return "CHANGED"',
      'class Cart(Base):',
      '    def __enter__(self): return self',
      'def keep():',
      '    with Cart() as cart: cart.save()',
    ),
    'cart.go': lines(
      'package shop',
      'type Base struct{}',
      'func (b *Base) save() string { return "CHANGED" }',
      'type Cart struct{ Base }',
      'func keep(cart *Cart) { cart.save() }',
    ),
  }),
)('an inherited method is found in %s', async (file, text) => {
  expect(await callers({ [file]: text })).toEqual(['keep']);
});

test('the only implementation of a Java interface is certain', async () => {
  const files = {
    'shop/Store.java': 'package shop;\ninterface Store { String save(); }',
    'shop/Disk.java': 'package shop;\nclass Disk implements Store {\npublic String save() { return "CHANGED"; }\n}',
    'shop/Cart.java': 'package shop;\nclass Cart {\nStore store;\nvoid keep() { store.save(); }\n}',
  };
  expect(await callers(files)).toEqual(['Cart.keep']);
});

test('a Java call certainly reaches an overload only if no other takes as many arguments', async () => {
  const desk = (...methods) => ({ 'Desk.java': lines('class Desk {', ...methods, '}') });
  const users = ['void byToken() { enter("t"); }', 'void byName() { enter("a", /* typed */ "b"); }'];
  const changed = 'void enter(String name, String word) { log("CHANGED"); }';
  expect(await callers(desk(changed, 'void enter(String token) {}', ...users))).toEqual(['Desk.byName']);
  expect(await callers(desk(changed, 'void enter(String... parts) {}', ...users))).toEqual([]);
  expect(await callers(desk(changed, 'void enter(int a, int b) {}', users[1]))).toEqual([]);
  const code = await codeOf(desk(changed, 'void enter(int a, int b) {}', users[1]));
  expect(code.usesOf([{ file: 'Desk.java', line: 2, endLine: 2 }]).find(({ line }) => line === 4)).toMatchObject({
    line: 4,
    widened: true,
  });
});

test('a Java class may extend a class that is nested beside it', async () => {
  const files = {
    'shop/Hashes.java': lines(
      'package shop;',
      'class Hashes {',
      'static class Base { String salt() { return "CHANGED"; } }',
      'static class Slow extends Base {}',
      'static class Fast extends Base {}',
      'static String of(Fast hash) { return hash.salt(); }',
      'static Base plain() { return new Base(); }',
      '}',
    ),
  };
  expect(await callers(files)).toEqual(['Hashes.of']);
});

test('a path leads from the route down to the line', async () => {
  const files = {
    'tax.ts': TAX,
    'cart.ts': user('./tax'),
    'app.ts': "import { total } from './cart';\napp.get('/cart', () => total());\napp.get('/about', () => 1);",
  };
  const code = await codeOf(files);
  const above = entriesAbove(new Map([['app.ts', code.entryPoints()]]), code.usesOf([changedLine(files)]));
  expect(above.map(({ entry, path }) => [entry.name, ...path.map(({ file, line }) => `${file}:${line}`)])).toEqual([
    ['GET /cart', 'app.ts:2', 'cart.ts:2', 'tax.ts:1'],
  ]);
});
