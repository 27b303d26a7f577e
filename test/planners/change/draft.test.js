import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { branch } from '../../support/git.js';
import { brief, builtInDraft } from './support.js';

const line = ({ action, outcome, before }) => [action, outcome, before].filter(Boolean).join(' | ');

/** The built-in scenarios for one edit of `files`, each with its steps as lines. */
async function plan(files, edits, input) {
  const after = Object.fromEntries(
    Object.entries(edits).map(([file, edit]) => [file, Array.isArray(edit) ? files[file].replace(...edit) : edit]),
  );
  const repo = branch(files, after, 'wip');
  const draft = await builtInDraft(repo, input);
  const scenarios = draft.scenarios.map((scenario) => ({ ...scenario, lines: scenario.steps.map(line) }));
  const steps = scenarios.flatMap((scenario) => scenario.steps);
  return {
    scenarios,
    steps,
    text: JSON.stringify(draft),
    lines: scenarios.flatMap(({ lines }) => lines),
    summary: draft.summary,
    evidence: async () => (await brief(repo, input)).evidence,
  };
}

const shop = {
  'server.js': `import express from 'express';
import { addItem, search } from './cart.js';
const app = express();
app.post('/cart/items', (req, res) => {
  if (!req.user) return res.status(401).send('Sign in first');
  res.json(addItem(req.body.items, req.body.note));
});
app.post('/cart/import', (req, res) => {
  res.json(addItem(req.body.items, ''));
});
app.get('/search', (req, res) => {
  res.json(search(req.query.q));
});
`,
  'cart.js': `const MAX_ITEMS = 10;
export function addItem(items, note) {
  if (items.length > MAX_ITEMS) throw new Error('The cart is full');
  if (note.length > 200) throw new Error('The note is too long');
  return { items };
}
export function search(phrase) {
  return find(phrase.trim(), 25);
}
`,
  'test/cart.test.js': `import { addItem } from '../cart.js';\ntest('adds', () => addItem([], ''));\n`,
};
const noteCheck = "  if (note.length > 200) throw new Error('The note is too long');\n";

const isRefusal = (text) => /refuse[sd] (?:it|with)/.test(text);

/** The limit steps as `[value, is refused, was refused]`. */
const verdicts = (steps) =>
  steps.flatMap(({ action, outcome, before }) => {
    const [, value] = /` is (-?[\d.]+?)(?:[, ]|\.$)/.exec(action) ?? [];
    return value ? [[Number(value), isRefusal(outcome), isRefusal(before ?? outcome)]] : [];
  });

describe('a limit', () => {
  test('in a constant is tried on both sides of the old and the new value, with its message', async () => {
    const { scenarios, summary } = await plan(shop, { 'cart.js': ['= 10', '= 20'] });
    const [limit] = scenarios;
    expect(summary).toContain('`POST /cart/items`');
    expect(verdicts(limit.steps)).toEqual([
      [10, false, false],
      [11, false, true],
      [20, false, true],
      [21, true, true],
    ]);
    for (const step of limit.lines) expect(step).toMatch(/`POST \/cart\/items`.*"The cart is full"/);
    expect(limit.why.join()).toMatch(/MAX_ITEMS = 10.*MAX_ITEMS = 20.*test\/cart.test.js/);
    expect(scenarios.slice(1).flatMap(({ lines }) => lines)).toEqual([expect.stringContaining('`POST /cart/import`')]);
  });

  test('gets the verdicts that running the two versions gives', async () => {
    const comparison = fc
      .tuple(fc.constantFrom('<', '<=', '>', '>='), fc.constantFrom('2', '7', '0.5', '3 * 4'), fc.boolean())
      .map(([operator, bound, isFlipped]) => (isFlipped ? `${bound} ${operator} size` : `size ${operator} ${bound}`));
    const shape = fc.constantFrom('#', '!(#)', '# || size > 90', '!(# && size < 90)', 'isOn && #', '# || isOff');
    const pairs = fc
      .sample(fc.tuple(shape, comparison, comparison), { seed: 7, numRuns: 40 })
      .map(([outer, ...inner]) => inner.map((one) => outer.replace('#', one)));
    let count = 0;
    for (let from = 0; from < pairs.length; from += 5) {
      const some = pairs.slice(from, from + 5);
      const files = (side) =>
        Object.fromEntries(
          some.map((pair, at) => [
            `f${at}/a.js`,
            `export function f${at}(size) {\n  if (${pair[side]}) throw new Error('No ${at}');\n}\n`,
          ]),
        );
      const { steps } = await plan(files(0), files(1));
      for (const [at, pair] of some.entries()) {
        const [old, now] = pair.map((condition) => new Function('size', 'isOn', 'isOff', `return ${condition}`));
        for (const [value, is, was] of verdicts(steps.filter(({ action }) => action.includes(`\`f${at}\``)))) {
          expect([is, was], `${pair.join(' to ')} at ${value}`).toEqual(
            [now, old].map((run) => run(value, true, false)),
          );
          count++;
        }
      }
    }
    expect(count).toBeGreaterThan(80);
  });

  test.each([
    ['a.py', 'def rate(stars):\n    if not 1 <= stars <= 5:\n        raise ValueError("Out of range")\n'],
    ['a.rb', 'TOP = 5\ndef rate(stars)\n  raise "Out of range" unless stars <= TOP\nend\n'],
    [
      'a.go',
      'package a\n\nconst (\n\ttop = 5\n)\n\nfunc rate(n int) error {\n\tif n > top {\n\t\treturn errors.New("Out of range")\n\t}\n\treturn nil\n}\n',
    ],
    [
      'A.java',
      'class A {\n  static final int TOP = 5;\n  void rate(int n) {\n    if (n > TOP) throw new Bad("Out of range");\n  }\n}\n',
    ],
    [
      'a.rs',
      'const TOP: u8 = 5;\nfn rate(n: u8) -> R {\n    if n > TOP {\n        return Err("Out of range");\n    }\n    Ok(())\n}\n',
    ],
    ['a.php', '<?php\nfunction rate($n) {\n  if ($n > 5) {\n    throw new Bad("Out of range");\n  }\n}\n'],
    [
      'A.cs',
      'class A {\n  const int Top = 5;\n  void Rate(int n) {\n    if (n > Top) throw new Bad("Out of range");\n  }\n}\n',
    ],
  ])('is read in %s', async (file, code) => {
    const { steps, lines } = await plan({ [file]: code }, { [file]: ['5', '6'] });
    expect(verdicts(steps)).toEqual([
      [5, false, false],
      [6, false, true],
      [7, true, true],
    ]);
    expect(lines.at(-1)).toContain('"Out of range"');
  });

  test.each([
    ['a.py', 'class Tag(Model):\n    name = CharField(max_length=5)\n', ['6', '7']],
    ['a.js', 'export const tag = z.string().min(5);\n', ['6', '5']],
    ['a.js', 'export const size = Math.max(5, given);\n', []],
  ])('that %s declares is tried on both sides, as an inference', async (file, code, values) => {
    const { steps } = await plan({ [file]: code }, { [file]: ['5', '6'] });
    expect(steps.flatMap(({ action, inferred }) => (inferred && /is (\d+)\.$/.exec(action)?.[1]) || [])).toEqual(
      values,
    );
  });

  test('is not taken from a name that is assigned again', async () => {
    const code =
      "let top = 5;\ntop = load();\nexport function rate(n) {\n  if (n > top) throw new Error('Too high');\n}\n";
    expect(verdicts((await plan({ 'a.js': code }, { 'a.js': ['5', '6'] })).steps)).toEqual([]);
  });

  test('that goes with its import is still given as a number', async () => {
    const files = {
      'top.js': 'export const TOP = 60 * 60;\n',
      'a.js':
        "import { TOP } from './top.js';\nexport function wait(n) {\n  if (n > TOP) throw new Error('Too long');\n  go();\n}\n",
    };
    const { steps } = await plan(files, { 'a.js': 'export function wait(n) {\n  go();\n}\n' });
    expect(steps[0]).toMatchObject({ action: expect.stringContaining('3601'), inferred: true });
  });
});

describe('a check', () => {
  test('that is removed is tried, and comes first if it kept people out', async () => {
    const edits = { 'cart.js': [noteCheck, ''], 'server.js': [/ +if \(!req.user.*\n/, ''] };
    const [first] = (await plan(shop, edits)).scenarios;
    expect(first.priority).toBe('P0');
    expect(first.lines).toEqual([
      expect.stringMatching(/`!req.user` holds.*status 401 and "Sign in first"/),
      expect.stringMatching(/`note.length` is 201.*"The note is too long"/),
    ]);
  });

  test.each([
    [
      'moved',
      { 'cart.js': `${shop['cart.js'].replace(noteCheck, '  check(note);\n')}function check(note) {\n${noteCheck}}\n` },
    ],
    ['in a renamed function', { 'cart.js': ['addItem', 'putItem'], 'server.js': [/addItem/g, 'putItem'] }],
  ])('%s is neither lost nor new', async (_, edits) => {
    expect((await plan(shop, edits)).steps.filter(({ inferred, before }) => before || !inferred)).toEqual([]);
  });

  test.each([
    ['&& !isGift', /`note.length > 200` holds and `!isGift` does not hold/, false],
    ['|| isGift', /`note.length > 200` does not hold and `isGift` holds/, true],
  ])('that gains "%s" is tried where only that clause decides', async (clause, action, isRefused) => {
    const [step] = (await plan(shop, { 'cart.js': ['> 200', `> 200 ${clause}`] })).steps;
    expect(step.action).toMatch(action);
    expect([isRefusal(step.outcome), isRefusal(step.before)]).toEqual([isRefused, !isRefused]);
  });

  test('whose message moves into a variable is not said to have changed', async () => {
    const { steps } = await plan(shop, { 'cart.js': ["'The note is too long'", 'TOO_LONG'] });
    expect(steps.filter(({ inferred }) => !inferred)).toEqual([]);
  });

  test('is not credited to the condition around it', async () => {
    const nested =
      "  if (req.query.q) {\n    if (isBad(req)) return res.status(400).send('Bad phrase');\n  }\n  res.json(search";
    const { steps } = await plan(shop, { 'server.js': ['  res.json(search', nested] });
    expect(steps.filter(({ outcome }) => isRefusal(outcome))).toMatchObject([
      { action: expect.stringContaining('`isBad(req)` holds') },
    ]);
  });

  test('with a new message is quoted old against new', async () => {
    const [step] = (await plan(shop, { 'cart.js': ['is too long', 'needs cutting'] })).lines;
    expect(step).toMatch(/"The note needs cutting".*"The note is too long"/);
  });
});

describe('a changed route', () => {
  test.each([
    ['a value', 'cart.js', ['25', '50'], /`GET \/search`.*50/],
    ['a route that is gone', 'server.js', ['/cart/import', '/cart/upload'], /`POST \/cart\/import`.*base version/],
    ['a route that is new', 'server.js', ['/cart/import', '/cart/upload'], /^Send `POST \/cart\/upload`/],
    ['a new parameter', 'server.js', ['query.q)', 'query.q, req.query.sort)'], /the parameter `sort`/],
    [
      'a new condition',
      'cart.js',
      ['  return find', '  if (isShort(phrase)) widen();\n  return find'],
      /`isShort\(phrase\)`/,
    ],
  ])('tries %s', async (_, file, edit, step) => {
    expect((await plan(shop, { [file]: edit })).lines).toContainEqual(expect.stringMatching(step));
  });

  test('that is gone keeps the prefix of its router, and a deleted file in a folder of pages is no page', async () => {
    const route = (path) => `router.get('${path}', (req, res) => res.end());\n`;
    const files = {
      'app.js':
        "import express from 'express';\nimport { router } from './tags.js';\nconst app = express();\napp.use('/api', router);\n",
      'tags.js': `import express from 'express';\nexport const router = express.Router();\n${route('/tags')}${route('/labels')}`,
      'pages/Old.vue': '<script>\nstart();\n</script>\n',
    };
    const { scenarios, text } = await plan(files, { 'tags.js': [route('/labels'), ''], 'pages/Old.vue': null });
    expect(scenarios[0].lines[0]).toContain('`GET /api/labels`');
    expect(text).not.toContain('`/Old`');
  });

  test('states no value for a line that changed together with its condition', async () => {
    const code = (test, value) =>
      `export function isOpen(day) {\n  if (${test})\n    return ${value};\n  return ask();\n}\n`;
    const { steps } = await plan({ 'a.js': code('isLate(day)', true) }, { 'a.js': code('!isLate(day)', false) });
    expect(steps).toMatchObject([{ inferred: true, before: null }]);
  });

  test('is tried where the base version reached it too', async () => {
    const edits = { 'cart.js': ['> 200', '> 100'], 'server.js': ['search(req.query.q)', 'addItem([], req.query.q)'] };
    const { lines } = await plan(shop, edits, { intent: 'Search adds an item' });
    expect(lines.filter((step) => step.includes('is 101'))).toEqual([expect.stringContaining('`POST /cart/')]);
  });

  test('quotes a change that no rule reads, and states no outcome for it', async () => {
    const { scenarios, steps } = await plan(shop, { 'cart.js': ['.trim()', ''] });
    expect(scenarios[0].why.join()).toMatch(/`return find\(phrase.trim\(\), 25\);`.*`return find\(phrase, 25\);`/);
    expect(steps).toMatchObject([{ action: expect.stringContaining('`GET /search`'), inferred: true, before: null }]);
  });

  test('gets a charter when its new lines are about a topic', async () => {
    const paged = 'const pageSize = 20;\n  const nextPage = paginate(phrase, offset, pageSize);\n  return find';
    const { scenarios } = await plan(shop, { 'cart.js': ['return find', paged] });
    const charter = scenarios.find(({ title }) => title.includes('Paging'));
    expect(charter.why.join()).toContain('`cart.js:8`');
    expect(charter.setup.join()).toContain('`GET /search`');
    expect(charter.steps.filter(({ inferred }) => !inferred)).toEqual([]);
  });

  test("names the branch's own tests, and does not say that there are none", async () => {
    const { text } = await plan(shop, {
      'cart.js': ['25', '50'],
      'test/search.test.js': "test('finds', () => get(urls.search));\n",
    });
    expect(text).toContain('test/search.test.js');
    expect(text).not.toMatch(/No test/);
  });

  test('the intent names the scenario, and the app context sets it up', async () => {
    const appContext =
      '# Shop\nSign in as ann@example.com.\nInvoices are printed monthly.\nThe cart opens from the basket icon.';
    const [first] = (await plan(shop, { 'cart.js': ['= 10', '= 20'] }, { intent: 'Carts hold 20 items', appContext }))
      .scenarios;
    expect(first.title).toMatch(/^Carts hold 20 items/);
    expect(first.setup.flatMap((text) => text.split('From the app context: ').slice(1))).toEqual([
      'Sign in as ann@example.com.',
      'The cart opens from the basket icon.',
    ]);
  });

  test('a drafter gets the entry points, callers and tests', async () => {
    const { evidence } = await plan(shop, { 'cart.js': ['> 200', '> 100'] });
    expect((await evidence()).reach).toMatchObject([
      {
        declaration: 'addItem',
        entryPoints: [expect.stringContaining('route POST /cart/items'), expect.stringContaining('POST /cart/import')],
        callers: [expect.stringContaining('server.js:6'), expect.stringContaining('server.js:9')],
        tests: ['test/cart.test.js'],
      },
    ]);
  });
});

const site = {
  'urls.py': `from django.urls import path
import views
urlpatterns = [
    path("notes/", views.notes),
    path("tags/", views.tags),
]
urlpatterns = [path("health/", views.health)] + urlpatterns
`,
  'views.py': `def notes(request):
    return render(request, "notes/index.html")

def tags(request):
    return render(request, "tags/index.html", {"row": 1})

def health(request):
    return store.get()
`,
  'store.py': 'class Shelf:\n    def get(self):\n        return one()\n',
  'templates/notes/index.html': '<main>\n  {% include "row.html" %}\n</main>\n',
  'templates/tags/index.html': '<main>\n  <h1>Tags</h1>\n</main>\n',
  'templates/row.html': '<p>\n  {% if note.is_pinned %}\n    <b>Pinned</b>\n  {% endif %}\n</p>\n',
};
const app = `from fastapi import FastAPI
import tasks
def start():
    hourly(tasks.unlock)
app = FastAPI(lifespan=start)
`;
const settings = ['a', 'b', 'c', 'd'].map((key) => `app.get('/${key}', () => send(config.${key}));\n`).join('');

describe('the entry points that are named', () => {
  test.each([
    ['a handler, and not the table that lists it', site, { 'views.py': ['{"row": 1}', '{}'] }, ['/tags/']],
    ['an included template', site, { 'templates/row.html': ['<p>', '<p hidden>'] }, ['/notes/']],
    ['a template with a namesake', site, { 'templates/tags/index.html': ['Tags', 'Labels'] }, ['/tags/']],
    ['a method that only shares its name with a call', site, { 'store.py': ['one', 'two'] }, []],
    [
      'a job that a script never runs',
      {
        'app.py': app,
        'tasks.py': 'def unlock():\n    one()\n',
        'dump.py': 'from app import app\nif __name__ == "__main__":\n    print(app)\n',
      },
      { 'tasks.py': ['one', 'two'] },
      [],
    ],
    [
      'one key of a table that many routes use',
      {
        'config.js': 'export const config = {\n  a: one(),\n  b: two(),\n};\n',
        'app.js': `import express from 'express';\nimport { config } from './config.js';\nconst app = express();\n${settings}`,
      },
      { 'config.js': ['two', 'three'] },
      ['GET /b'],
    ],
    [
      'a method of a view class',
      {
        'urls.py':
          'from django.urls import path\nfrom views import Notes\nurlpatterns = [\n    path("notes/", Notes.as_view()),\n]\n',
        'views.py': 'class Notes(View):\n    def get(self):\n        pass\n\n    def post(self):\n        one()\n',
      },
      { 'views.py': ['one', 'two'] },
      ['POST /notes/'],
    ],
    [
      'a method of an object that a route uses for something else',
      {
        'slice.js': 'export const slice = make({\n  name: 1,\n  reduce() {\n    one();\n  },\n});\n',
        'app.js': `import express from 'express';\nimport { slice } from './slice.js';\nconst app = express();\napp.get('/a', () => send(slice.actions));\n`,
      },
      { 'slice.js': ['one', 'two'] },
      [],
    ],
    [
      'a handler of two methods',
      {
        'app.py':
          'from flask import Flask\napp = Flask(__name__)\n@app.route("/in", methods=["GET", "POST"])\ndef enter():\n    one()\n',
      },
      { 'app.py': ['one', 'two'] },
      ['GET or POST /in'],
    ],
    [
      'a route without a leading slash',
      {
        'a.js':
          "const Router = require('@koa/router');\nconst router = new Router();\nrouter.get('a.gif', (ctx) => {\n  one();\n});\n",
      },
      { 'a.js': ['one', 'two'] },
      ['GET /a.gif'],
    ],
  ])('for %s', async (_, files, edits, places) => {
    const { steps, text } = await plan(files, edits);
    expect(
      steps.flatMap(({ action }) => /^(?:Request|Send|Open or call|Run the command) `(.*?)`/.exec(action)?.[1] ?? []),
    ).toEqual(places);
    expect(text.includes('No entry point')).toBe(places.length === 0);
  });
});

test.each([
  [
    'templates/row.html',
    ['is_pinned', 'is_pinned and not note.is_old'],
    /`\/notes\/`.*`note.is_pinned and not note.is_old`/,
  ],
  ['templates/tags/index.html', ['Tags', 'Labels'], /has "Labels" and no longer has "Tags"/],
  ['migrations/002_colour.sql', 'ALTER TABLE notes ADD COLUMN colour text;\n', /002_colour.sql.*filled database/],
])('a change to %s is tried', async (file, edit, step) => {
  expect((await plan(site, { [file]: edit })).lines).toContainEqual(expect.stringMatching(step));
});

test('a step quotes the translated label of a page', async () => {
  const files = {
    'src/routes.jsx': `import { Route } from 'react-router';\nimport { Profile } from './Profile.jsx';\nexport const routes = <Route path="/profile" element={<Profile />} />;\n`,
    'src/locales/en.json': '{"profile": {"save": "Save profile", "young": "You are too young"}}',
    'src/Profile.jsx': `export function Profile({ age }) {
  const handleSave = () => {
    if (age < 13) {
      alert(t('profile.young'));
    }
  };
  return (
    <button onClick={handleSave}>
      {t('profile.save')}
    </button>
  );
}
`,
  };
  const { lines } = await plan(files, { 'src/Profile.jsx': ['13', '16'] });
  expect(lines).toContainEqual(expect.stringMatching(/`\/profile`.*`age` is 15.*"You are too young"/));
});

describe('a scenario claims no more than the code shows', () => {
  test('it lists a test that names the code, and not one that only leads to it', async () => {
    const files = {
      ...shop,
      'order.js':
        "import { addItem } from './cart.js';\nexport function order(isNew) {\n  if (isNew) addItem([], '');\n}\n",
      'test/order.test.js': "import { order } from '../order.js';\ntest('orders', () => order(false));\n",
    };
    const { text } = await plan(files, { 'cart.js': ['> 200', '> 100'] });
    expect(text).toContain('test/cart.test.js');
    expect(text).not.toContain('test/order.test.js');
  });

  test('an object that only defines a method is not given as its user', async () => {
    const mixin = 'export default define({\n  methods: {\n    label() {\n      return one();\n    },\n  },\n});\n';
    const [{ why }] = (await plan({ 'src/mixin.js': mixin }, { 'src/mixin.js': ['one', 'two'] })).scenarios;
    expect(why.join()).not.toMatch(/default|mixin\.js/);
  });

  test('a route that uses another member of an exported object is no way to the change', async () => {
    const files = {
      'shares.js':
        'const list = () => [];\nconst create = (size) => size * 2;\nexport default {\n  list,\n  create,\n};\n',
      'app.js': `import express from 'express';
import shares from './shares.js';
const app = express();
app.get('/shares', (req, res) => {
  res.json(shares.list());
});
app.post('/uploads', (req, res) => {
  res.json(shares.create(req.body.size));
});
`,
    };
    const { text } = await plan(files, { 'shares.js': ['size * 2', 'size + size'] });
    expect(text).toContain('POST /uploads');
    expect(text).not.toContain('GET /shares');
  });

  test('a destructuring that gains a name is not new as a whole', async () => {
    const code = 'const {\n  start,\n} = useCamera(isOn ? 1 : 2);\nstart();\n';
    const { text } = await plan({ 'a.js': code }, { 'a.js': ['start,', 'start,\n  stop,'] });
    expect(text).toContain('stop');
    expect(text).not.toMatch(/`\{ start|isOn/);
  });

  test('a text that moves into a translation is not said to be gone', async () => {
    const files = { 'locales/en.json': '{"save": "Save all"}', 'a.html': '<p>\n<b>Save all</b>\n</p>\n' };
    expect((await plan(files, { 'a.html': ['Save all', '{{ t("save") }}'] })).text).not.toContain('no longer');
  });

  test('a key with no translation is not given as the text of a screen', async () => {
    const edit = ['</p>', '<b>{{ t("Cart.empty") }}</b>\n<b>Pay now</b>\n</p>'];
    const outcomes = (await plan({ 'a.html': '<p>\n</p>\n' }, { 'a.html': edit })).steps.map(({ outcome }) => outcome);
    expect(outcomes.join()).toContain('"Pay now"');
    expect(outcomes.join()).not.toContain('Cart.empty');
  });

  test('a description of an API is no test file', async () => {
    const files = { ...shop, 'docs/api-spec.yaml': 'openapi: 3.0.0\n' };
    const { text } = await plan(files, { 'cart.js': ['25', '50'], 'docs/api-spec.yaml': ['3.0.0', '3.0.1'] });
    expect(text).toMatch(/Documents[^"]*api-spec/);
    expect(text).not.toMatch(/Test files[^"]*api-spec/);
  });

  test('a check that another handler still has is lost all the same', async () => {
    const check = "  if (!req.user) return res.status(401).send('Sign in first');\n";
    const files = { ...shop, 'server.js': shop['server.js'].replace('  res.json(search', `${check}$&`) };
    const [first] = (await plan(files, { 'server.js': [check, ''] })).scenarios;
    expect(first).toMatchObject({ priority: 'P0', lines: [expect.stringContaining('`POST /cart/items`')] });
  });

  test('a route that is gone is not compared as changed code', async () => {
    const { steps } = await plan(shop, { 'server.js': [/app.post\('\/cart\/import.*\n.*\n.*\n/, ''] });
    expect(steps).toMatchObject([{ action: expect.stringContaining('Send `POST /cart/import`') }]);
  });

  test('it gives the line that declares an address', async () => {
    const [{ why }] = (await plan(shop, { 'cart.js': ['25', '50'] })).scenarios;
    expect(why.join()).toMatch(/`server.js:11`[^,]*`GET \/search`/);
  });

  test('a route that is new is not asked of the base version', async () => {
    const edits = {
      'cart.js': ['.trim()', ''],
      'server.js': [/$/, "app.get('/find', (req, res) => {\n  res.json(search(''));\n});\n"],
    };
    const own = (await plan(shop, edits)).steps.filter(({ action }) => action.includes('`GET /find`'));
    expect(own.length).toBeGreaterThan(0);
    expect(own.filter(({ action }) => action.includes('base version'))).toEqual([]);
  });

  test('hidden files, unused text and words in strings get no scenario beside changed code', async () => {
    const files = { ...shop, 'locales/en.json': '{\n"a.b": "One"\n}\n' };
    const { scenarios } = await plan(files, {
      'cart.js': ['  return find', "  mark('login-password');\n  mark('login-username');\n  return find"],
      '.helper/rules.txt': 'Be brief.\n',
      'locales/en.json': ['{', '{\n"a.c": "Two",'],
    });
    expect(scenarios).toHaveLength(1);
    expect(scenarios[0].hunks).toHaveLength(3);
  });
});

test('a route whose parameter gets another pattern is neither removed nor added', async () => {
  const resource = `import jakarta.ws.rs.*;

@Path("/user")
public class UserResource {
    @GET
    @Path("{name: [a-z]+}")
    public String view(String name) {
        return name;
    }
}
`;
  const { text, scenarios } = await plan(
    { 'UserResource.java': resource },
    { 'UserResource.java': ['[a-z]', '[a-z-]'] },
  );
  expect(scenarios).toHaveLength(1);
  expect(text).not.toMatch(/no longer declares|now declares/);
});
