import { describe, expect, test } from 'vitest';
import { lines, selected, VITEST } from './support.js';

const TAX = 'export function tax() {\n  return "CHANGED";\n}\nexport function other() {}';
const PY_TAX = 'def tax():\n    return "CHANGED"';
const IDLE = { 'test/idle.test.js': "test('idle', () => {});" };
const script = (files, cause) => selected({ ...VITEST, ...IDLE, ...files }, cause);

describe('a test is certain', () => {
  test('through a helper or a hook, and its neighbours are left out', async () => {
    const found = await script({
      'tax.js': TAX,
      'test/help.js': "import { tax } from '../tax.js';\nexport const price = () => tax();",
      'test/a.test.js': lines(
        "import { price } from './help.js';",
        "import { other } from '../tax.js';",
        "test('helped', () => price());",
        "test('neighbour', () => other());",
        "describe('set up', () => {",
        '  beforeEach(() => price());',
        "  test('hooked', () => {});",
        '});',
      ),
    });
    expect(found).toEqual(['helped', 'hooked']);
  });

  test('through a chain of pytest fixtures', async () => {
    const found = await selected({
      'money.py': PY_TAX,
      'tests/conftest.py': lines(
        'import pytest\nfrom money import tax',
        '@pytest.fixture\ndef rate():\n    return tax()',
        '@pytest.fixture\ndef cart(rate):\n    return [rate]',
      ),
      'tests/test_a.py': 'def test_cart(cart):\n    pass\ndef test_idle():\n    pass',
    });
    expect(found).toEqual(['test_cart']);
  });

  test('with all its subtests, where the line is in none of them', async () => {
    const found = await selected({
      'go.mod': 'module shop',
      'a.go': 'package shop\nfunc tax() string { return "CHANGED" }',
      'a_test.go': lines(
        'package shop\nimport "testing"',
        'func TestTax(t *testing.T) {\n tax()\n t.Run("part", func(t *testing.T) {})\n}',
        'func TestIdle(t *testing.T) {}',
      ),
    });
    expect(found).toEqual(['TestTax', 'part']);
  });
});

describe('a test is widened to, with the reason', () => {
  const CART = 'export class Cart {\n  save() { return "CHANGED"; }\n}\nexport class Note {\n  save() {}\n}';
  const keep = (name) =>
    `import { ${name} } from '../cart.js';\nconst keep = (it) => it.save();\ntest('${name}', () => keep(new ${name}()));`;

  test('where a receiver has no type, if its file holds the class', async () => {
    const found = await script({ 'cart.js': CART, 'test/a.test.js': keep('Cart'), 'test/b.test.js': keep('Note') });
    expect(found).toEqual(['Cart: the receiver of `save` has no known type']);
  });

  test('where a method is picked by a name in a list', async () => {
    const found = await script({
      'cart.js': `${CART}\nexport const keep = (cart) => cart.save();`,
      'test/a.test.js': lines(
        "import { Cart } from '../cart.js';",
        "test('each', () => { for (const name of ['save']) new Cart()[name](); });",
      ),
    });
    expect(found).toEqual(['each: the receiver of `save` has no known type']);
  });

  test('where it reads a property that is defined on a prototype, and not where it only loads it', async () => {
    const found = await script({
      'req.js':
        "var req = {};\nmodule.exports = req;\ndefineGetter(req, 'host', function () {\n  return 'CHANGED';\n});\nuse(req);",
      'test/a.test.js': "require('../req');\ntest('reads', () => serve((req) => req.host));\ntest('loads', () => {});",
    });
    expect(found).toEqual(['reads: the receiver of `host` has no known type']);
  });

  test('where a package is handed an object', async () => {
    const found = await selected({
      'codec.py': lines(
        'from signing import Signer',
        'class Codec:\n    def dumps(self):\n        return "CHANGED"',
        'def signer():\n    return Signer(codec=Codec())',
        'def elsewhere(it):\n    return it.dumps()',
      ),
      'test_a.py': 'from codec import signer\ndef test_signs():\n    signer().sign()',
    });
    expect(found).toEqual(['test_signs: `Signer` is handed a `Codec`, and may call its methods']);
  });

  test.each([
    ['a computed path', "import('./plugins/' + name + '.js')"],
    ['a path that is joined', "require(path.join(__dirname, 'plugins', name))"],
    ['a pattern', "import.meta.glob('./plugins/*.js')"],
  ])('where a script is loaded by %s', async (_, loading) => {
    const found = await script({
      'plugins/tax.js': TAX,
      'load.js': `export const load = (name) => ${loading};`,
      'test/a.test.js': "import { load } from '../load.js';\ntest('loads', () => load(pick()));",
    });
    expect(found).toEqual(['loads: modules are loaded by a computed name']);
  });

  test('where the code runs as its file is loaded', async () => {
    const found = await script({
      'tax.js': `${TAX}\nconst RATE = tax();`,
      'test/a.test.js': "import { other } from '../tax.js';\ntest('imports', () => other());",
    });
    expect(found).toEqual(['imports: it runs when the file is loaded']);
  });

  test('where it requests the route from this server', async () => {
    const found = await script({
      'app.js': `${TAX}\napp.get('/api/orders/:id', () => tax());`,
      'test/a.test.js': lines(
        "test('whole', () => get('/api/orders/7'));",
        `test('prefixed', () => get(\`$\{api}/orders/7\`));`,
        "test('other route', () => get('/api/users/7'));",
        "test('other host', () => parse('https://example.com/api/orders/7'));",
      ),
    });
    expect(found).toEqual(['whole: it requests /api/orders/:id', 'prefixed: it requests /api/orders/:id']);
  });

  test("where it makes a URL from the route's name", async () => {
    const found = await selected({
      'views.py': `${PY_TAX}\ndef total(request):\n    return tax()\ndef home(request):\n    pass`,
      'urls.py': lines(
        'from django.urls import path',
        'import views',
        'urlpatterns = [',
        '    path("total/", views.total, name="cart.total"),',
        '    path("home/", views.home, name="home"),',
        ']',
      ),
      'tests/test_a.py': lines(
        'from django.urls import reverse',
        'def test_total(client):\n    client.get(reverse("shop:cart.total"))',
        'def test_home(client):\n    client.get(reverse("shop:home"))',
      ),
    });
    expect(found).toEqual(['test_total: it requests /total/']);
  });

  test('where it starts a program', async () => {
    const found = await selected({
      'cli.py': `${PY_TAX}\nif __name__ == "__main__":\n    tax()`,
      'tests/test_a.py': 'import subprocess\ndef test_runs():\n    subprocess.run(command)\ndef test_idle():\n    pass',
    });
    expect(found).toEqual(['test_runs: it starts a program, which may be python cli.py']);
  });

  test('where it hands a script to another interpreter', async () => {
    const found = await selected({
      'money.py': PY_TAX,
      'test_a.py': 'def test_runs():\n    python("import money; money.tax()")\ndef test_idle():\n    pass',
    });
    expect(found).toEqual(['test_runs: the module is used as a whole']);
  });

  test('where it starts a Spring application', async () => {
    const found = await selected({
      'pom.xml': '<project/>',
      'src/main/java/Tax.java': '@Service class Tax {\nString rate() { return "CHANGED"; }\n}',
      'src/test/java/AppTest.java': '@SpringBootTest\nclass AppTest {\n@Test void starts() {}\n}',
      'src/test/java/IdleTest.java': 'class IdleTest {\n@Test void idle() {}\n}',
    });
    expect(found).toEqual(['starts: it starts the application']);
  });

  test('where its runner loads a set-up file', async () => {
    const found = await script({
      'package.json': '{"jest": {"setupFiles": ["<rootDir>/test/before.js"]}}',
      'tax.js': TAX,
      'test/before.js': "import { tax } from '../tax.js';\ntax();",
    });
    expect(found).toEqual(['idle: its runner loads test/before.js first']);
  });

  test('where it asks for a manual mock', async () => {
    const found = await script({
      'src/tax.js': 'export const tax = 1;',
      'src/__mocks__/tax.js': 'module.exports = make("CHANGED");',
      'test/a.test.js': "vi.mock('../src/tax');\ntest('mocks', () => {});",
    });
    expect(found).toEqual(['mocks: src/__mocks__/tax.js stands in for a module']);
  });

  test.each([
    ['package.json', ['idle: package.json configures the build or the test run']],
    ['native/tax.rs', ['idle: native/tax.rs is not analysed, so any test may use it']],
    ['test/__snapshots__/idle.test.js.snap', ['idle: it is its snapshot']],
    ['README.md', []],
  ])('by a change to %s', async (file, expected) => {
    expect(await script({ [file]: VITEST['package.json'] }, file)).toEqual(expected);
  });
});

test('of two helpers with one name, a test uses only that of its own block', async () => {
  const files = {
    ...VITEST,
    'tax.js': 'export function tax() { return "CHANGED"; }',
    'tax.test.js': lines(
      "import { tax } from './tax.js';",
      "describe('a', () => {\nfunction run() { tax(); }\nit('taxes', () => run());\n});",
      "describe('b', () => {\nfunction run() {}\nit('idles', () => run());\n});",
    ),
  };
  expect(await selected(files)).toEqual(['taxes']);
});

test('a test reaches code through a generated file, which is itself not analysed', async () => {
  const files = {
    'go.mod': 'module shop',
    'tax.go': 'package shop\nfunc tax() string { return "CHANGED" }',
    'wire.go': '// Code generated by Wire. DO NOT EDIT.\npackage shop\nfunc build() { tax() }',
    'shop_test.go': 'package shop\nfunc TestBuild(t *testing.T) { build() }\nfunc TestIdle(t *testing.T) {}',
  };
  expect(await selected(files)).toEqual(['TestBuild']);
});

test.each([
  ['        * 3', ['test_tax']],
  ['        # thrice', []],
])('a changed line counts by what the parser makes of it: %s', async (added, expected) => {
  const source = (...middle) => lines('def tax(sum):', '    return (sum', ...middle, '    )');
  const files = { 'tax.py': source(added), 'test_tax.py': 'from tax import tax\ndef test_tax():\n    tax(1)' };
  const hunks = [{ oldLine: 3, removed: [], line: 3, added: [added] }];
  const changed = { path: 'tax.py', status: 'modified', before: source(), after: source(added), hunks };
  expect(await selected(files, changed)).toEqual(expected);
});
