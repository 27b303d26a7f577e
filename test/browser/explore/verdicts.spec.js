import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support.js';

const saying = (html) => `<button onclick="out.hidden = false">Save</button><div id="out" hidden>${html}</div>`;
const styled = (style) => saying(`<p style="${style}">Saved</p>`);
const SAVED = { steps: ['Click "Save"'], results: ['The page shows "Saved"'] };
const NAME = { steps: ['Enter "Annabel" in the name field', 'Click "Save"'], results: SAVED.results };

/** A page, a case, and the result that it must get. */
const PAGES = {
  plain: [saying('Saved'), SAVED, 'pass'],
  'split over elements': [saying('<b>Sa</b>ved'), SAVED, 'pass'],
  'scrolled out of a box': [
    saying('<div style="height: 20px; overflow: auto"><p style="margin-top: 900px">Saved</div>'),
    SAVED,
    'pass',
  ],
  'in a frame': [saying('<iframe srcdoc="Saved"></iframe>'), SAVED, 'pass'],
  'in a hidden frame': [saying('<iframe hidden srcdoc="Saved"></iframe>'), SAVED, 'fail'],
  'off the screen': [styled('position: absolute; left: -999px'), SAVED, 'fail'],
  'slid out of the window': [styled('position: fixed; top: 200vh'), SAVED, 'fail'],
  'for screen readers': [styled('position: absolute; width: 1px; height: 1px; overflow: hidden'), SAVED, 'fail'],
  'white on white': [styled('color: white'), SAVED, 'fail'],
  'of no size': [styled('font-size: 0'), SAVED, 'fail'],
  'part of a word': [saying('UnSaved'), SAVED, 'fail'],
  'under another element': [
    saying('<p>Saved</p><div style="position: fixed; inset: 0; background: white"></div>'),
    SAVED,
    'blocked',
  ],
  'shown by the page itself': [
    '<button>Save</button><script>setTimeout(() => document.body.append(" Saved"), 600)</script>',
    SAVED,
    'blocked',
  ],
  'listed before a form hid the list': [
    `<p id="all">Annabel <button onclick="all.hidden = true; form.hidden = false">New</button></p>
    <p id="form" hidden><input name="name"><button onclick="all.hidden = false">Save</button></p>`,
    { steps: ['Click "New"', ...NAME.steps], results: ['The page shows "Annabel"'] },
    'blocked',
  ],
  'a precondition that does not hold': [
    saying('Saved'),
    { ...SAVED, given: ['Go to /static', 'Verify the page shows "Credit"'] },
    'blocked',
  ],
  'there before': ['<button>Save</button><p>Saved</p>', SAVED, 'blocked'],
  'there on the next page all along': [
    '<button>Save</button>',
    { ...SAVED, steps: ['Click "Save"', 'Go to /static'] },
    'blocked',
  ],
  'a short field': [`<input aria-label="Name" maxlength="3">${saying('Saved')}`, NAME, 'blocked'],
  'no dialog to close': [saying('Saved'), { ...SAVED, results: ['The dialog closes'] }, 'blocked'],
  'a result that is not read': [
    saying('Saved'),
    { ...SAVED, results: [...SAVED.results, 'An email is sent'] },
    'blocked',
  ],
  'a failure after one': [saying('Lost'), { ...SAVED, results: ['An email is sent', ...SAVED.results] }, 'fail'],
  'an unseen inferred result': [
    saying('Saved'),
    { ...SAVED, results: [...SAVED.results, 'Nothing is changed (inferred)'] },
    'pass',
  ],
  'a state that nobody set up': [saying('Lost'), { ...SAVED, given: ['The account is in credit'] }, 'blocked'],
  'absent from an error page': [
    '<p>Draft</p><button onclick="location = \'/broken\'">Save</button>',
    { ...SAVED, results: ['"Draft" is no longer shown'] },
    'fail',
  ],
};

test('a check passes only on what a person could see, and only if it could have failed', async ({ serve, project }) => {
  const pages = Object.values(PAGES);
  const url = await serve(({ url }, response) => {
    if (url === '/broken') response.statusCode = 500;
    return pages[url.slice(1)]?.[0] ?? (url === '/static' ? 'Saved' : 'Sorry');
  });
  const cases = pages.map(([, each], index) => ({ ...each, steps: [`Go to /${index}`, ...each.steps] }));
  // A case mostly waits, so several workspaces run at once.
  const shares = [0, 1, 2].map((share) => cases.slice((share * cases.length) / 3, ((share + 1) * cases.length) / 3));
  const runs = await Promise.all(shares.map((share) => project(share, url).explore()));
  const names = Object.keys(PAGES);
  expect(runs.flatMap((run) => run.cases).map(({ result }, at) => [names[at], result])).toEqual(
    names.map((name) => [name, PAGES[name][2]]),
  );
});

test('of two matches neither is pressed, and a failure has its step, its texts and a screenshot', async ({
  serve,
  project,
}) => {
  const pressed = [];
  const button = (name) => `<button onclick="fetch('/${name}')">${name}</button>`;
  const url = await serve(({ url }) => pressed.push(url) && `${button('Save')}${button('Save')}${button('Send')}`);
  const ws = project([SAVED, { ...SAVED, steps: ['Go to /', 'Click "Send"'] }], url);
  const { cases, findingsFile } = await ws.explore();
  expect(pressed).not.toContain('/Save');
  expect(cases).toMatchObject([
    { result: 'blocked', status: 'pending', step: 1 },
    { result: 'fail', step: 2, expected: SAVED.results[0], seen: expect.stringContaining('Send') },
  ]);
  expect(existsSync(join(ws.root, cases[1].screenshot))).toBe(true);
  expect(ws.run('check', '--results', join(ws.root, findingsFile)).problems).toContainEqual(
    expect.objectContaining({ caseId: cases[1].id }),
  );
});

test('a later run puts no other picture where the findings of an earlier one point', async ({ serve, project }) => {
  let said = 'Refused';
  const ws = project([SAVED], await serve(() => saying(said)));
  const picture = async () => {
    const { findingsFile } = await ws.explore();
    return join(ws.root, findingsFile, '..', JSON.parse(ws.read(findingsFile)).findings.at(-1).screenshot);
  };
  const first = await picture();
  said = 'Out of order';
  const second = await picture();
  expect([first, second].map(existsSync)).toEqual([false, true]);
});

test('a name that an earlier run left on the page that a form leads to proves nothing', async ({ serve, project }) => {
  const names = [];
  let isBroken = false;
  const url = await serve(async (request, response) => {
    if (request.method !== 'POST')
      return request.url === '/all'
        ? `<p>${names.join(', ')}`
        : '<form method="post"><input name="name"><button>Save</button></form>';
    if (!isBroken) names.push('Annabel');
    response.writeHead(303, { location: '/all' }).end();
  });
  const ws = project([{ ...NAME, results: ['The page shows "Annabel"'] }], url);
  expect((await ws.explore()).cases).toMatchObject([{ result: 'pass', status: 'scripted' }]);
  expect(Object.values(await ws.playwright())).toEqual([true]);
  isBroken = true;
  expect((await ws.explore()).cases).toMatchObject([{ result: 'blocked' }]);
  expect(Object.values(await ws.playwright())).toEqual([false]);
});

test('after a change to the page the selector is found again, and the assertions stay', async ({ serve, project }) => {
  let html = saying('Saved').replace('<button', '<button data-testid="old"');
  const ws = project([SAVED], await serve(() => html));
  const [script] = (await ws.explore()).scripts;
  const before = ws.read(script);
  html = `<button data-testid="old">Delete</button>${html.replace('old', 'new')}`;
  expect((await ws.explore()).cases).toMatchObject([{ result: 'pass', status: 'scripted' }]);
  expect(ws.read('plans/app/app-TC-001.md')).toContain("selector: `getByTestId('new')`");
  const body = (text) => text.slice(text.indexOf('\n'));
  expect(body(ws.read(script))).toBe(body(before).replace("'old'", "'new'"));
});

test("a branch's scenario is run, and its findings land on its steps", async ({ serve, project }) => {
  const ws = project([], await serve(() => saying('Saved')));
  const meta =
    'scenarioId: scenario-1-abcdef\nbaseCommit: aaaaaaa\ngeneratedFromHead: bbbbbbb\ncreatedAt: "2026-01-01T00:00:00Z"';
  const steps =
    '1. Click "Save"\n   - Expected: The page shows "Saved"\n2. Reload the page\n   - Expected: The page shows "Saved"';
  ws.write(
    'plans/changes/keep/scenario-1.test.md',
    `---\n${meta}\n---\n\n# It is kept\n\n## Setup\n\n## Steps\n\n${steps}\n\n## Assertions\n`,
  );
  const { findingsFile } = await ws.explore({ cases: ['scenario-1-abcdef'] });
  const { scenarios } = ws.run('diff', 'report', join(ws.root, findingsFile));
  expect(scenarios).toMatchObject([{ status: 'fail', steps: [{ status: 'pass' }, { status: 'fail' }] }]);
});

test('pages and credentials stay on their origin, unless another is allowed', async ({ serve, project }) => {
  const reached = [];
  const other = await serve(({ url, headers }) => reached.push([url, headers['x-key'], headers.cookie]) && 'Saved');
  const url = await serve((request, response) => {
    const next = { '/hop': '/away', '/away': `${other}/landed` }[request.url];
    if (next) return void response.writeHead(302, { location: next }).end();
    return request.headers['x-key'] ? `<img src="${other}/logo"><a href="/hop">Save</a>` : 'Who are you?';
  });
  const ws = project([SAVED, { ...SAVED, steps: [`Go to ${other}/typed`] }], url);
  const headers = ['X-Key: plain-words-here'];
  expect((await ws.explore({ headers })).totals).toMatchObject({ blocked: 2 });
  expect(reached).toEqual([['/logo', undefined, undefined]]);

  // A browser sends a host's cookies to all its ports.
  const cookie = { name: 'session', value: 'other-plain-words', domain: '127.0.0.1', path: '/' };
  ws.write('auth.json', JSON.stringify({ cookies: [cookie] }));
  await ws.explore({ headers, storageState: join(ws.root, 'auth.json') });
  expect(reached).toHaveLength(1);
  expect((await ws.explore({ headers, allowOrigins: [other] })).totals).toMatchObject({ pass: 2 });
});

test('no page, frame or worker opens a WebSocket to another origin, unless that is allowed', async ({
  serve,
  project,
}) => {
  const [own, foreign] = [new Set(), new Set()];
  const other = await serve(
    () => '',
    (path) => foreign.add(path),
  );
  const open = (path) => `new WebSocket('${other.replace('http', 'ws')}${path}')`;
  const page = `<body><button>Save</button><iframe srcdoc="<script>${open('/frame')}</script>"></iframe><script>
    new WebSocket('ws://' + location.host + '/own');
    new Worker('/worker.js');
    new SharedWorker('/shared.js');
    navigator.serviceWorker.register('/service.js');
    new Worker(URL.createObjectURL(new Blob(["${open('/blob')}"])));
    document.body.appendChild(document.createElement('iframe')).contentWindow.eval("${open('/blank')}");
    ${open('/page')};
  </script>`;
  const url = await serve(
    ({ url }, response) =>
      url.endsWith('.js') ? response.setHeader('content-type', 'text/javascript').end(open(url)) : page,
    (path) => own.add(path),
  );
  const ws = project([SAVED], url);
  const { cases, notices } = await ws.explore();
  expect([[...own], [...foreign]]).toEqual([['/own'], []]);
  expect([cases[0].result, notices]).toEqual(['blocked', [expect.stringContaining(other)]]);
  await ws.explore({ allowOrigins: [other] });
  expect(foreign.size).toBe(7);
});

test("after a change to the page a result's element is found again, and no other stands in for it", async ({
  serve,
  project,
}) => {
  const page = (id, target) => `<button onclick="${target}.innerHTML = '<li>Dune'">Save</button>
    <h2>Loans</h2><ul id="${id}"><li>Emma</ul><h2>Returns</h2><ul id="returns"></ul>`;
  let html = page('old', 'old');
  const ws = project([{ ...SAVED, results: ['"Dune" appears in the Loans list'] }], await serve(() => html));
  const [script] = (await ws.explore()).scripts;
  html = page('fresh', 'returns');
  expect((await ws.explore()).cases).toMatchObject([{ result: 'fail' }]);
  html = page('fresh', 'fresh');
  expect((await ws.explore()).cases).toMatchObject([{ result: 'pass', status: 'scripted' }]);
  expect(ws.read(script)).toContain('#fresh');
});
