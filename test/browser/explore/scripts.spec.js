import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { idOf, test } from './support.js';

const example = (name) => fileURLToPath(new URL(`../../../examples/reading-list/${name}`, import.meta.url));

test('the example goes from its spec to passing tests', async ({ project }) => {
  const server = spawn(process.execPath, [example('server.mjs')], { env: { ...process.env, PORT: '0' } });
  try {
    const url = String(await once(server.stdout, 'data')).trim();
    const ws = project([]);
    ws.write('spec.md', readFileSync(example('spec.md')));
    ws.run('plan', 'spec.md');
    expect(ws.run('explore', '--url', url).totals).toEqual({ pass: 3, fail: 0, blocked: 0 });
    expect(Object.values(await ws.playwright())).toEqual([true, true, true]);
  } finally {
    server.kill();
  }
});

test("a request's script takes its credentials from Playwright's config", async ({ serve, project }) => {
  let name = 'Ann';
  const url = await serve(({ headers }, response) => {
    response.writeHead(headers['x-key'] === 'plain-words' ? 200 : 401).end(JSON.stringify({ name }));
  });
  const ws = project([{ steps: ['Send `GET /me`'], results: ['The status is 200', '`name` is `Ann`'] }], url);
  await ws.explore({ headers: ['X-Key: plain-words'] });
  const run = async () => Object.values(await ws.playwright({ extraHTTPHeaders: { 'X-Key': 'plain-words' } }));
  expect(await run()).toEqual([true]);
  name = 'Bob';
  expect(await run()).toEqual([false]);
});

test('each kind of move does in a script what it does in the explorer', async ({ serve, project }) => {
  const page = `<label>Terms <input type="checkbox" checked></label><label>Size <select><option>S<option>M</select></label>
    <input id="note" onkeydown="if (event.key === 'Enter') localStorage.note = this.value" onblur="location.hash = 'left'">
    <p id="tip" onmouseover="this.title = 'Tip'" ondblclick="rows.innerHTML = confirm('Sure?') ? '<li>a<li>b' : '<li>c'">Add</p><ul id="rows"></ul>`;
  const move = (kind, selector, value, not) => ({ do: kind, selector, value, not });
  const moves = [
    ...[move('reload'), move('uncheck', 'label input'), move('checked', 'label input', undefined, true)],
    ...[move('check', 'label input'), move('select', 'select', 'M'), move('value', 'select', 'M')],
    ...[move('fill', '#note', 'Hi'), move('focused', '#note'), move('press', undefined, 'Enter')],
    ...[move('stored', undefined, 'note=Hi'), move('blur', '#note'), move('url', undefined, '/#left')],
    ...[move('hover', '#tip'), move('visible', '[title=Tip]'), move('enabled', '#note')],
    ...[move('dismiss'), move('dblclick', '#tip'), move('count', 'li', '1'), move('accept'), move('dblclick', '#tip')],
  ];
  const parts = [
    { id: 'step 1', moves },
    { id: 'result 1', moves: [move('items', 'li', 'a\nb')] },
  ];
  const ws = project([{ steps: ['Try it all'], results: ['Both are listed'] }], await serve(() => page));
  const [{ status, message }] = (await ws.explore({ drafts: { [idOf(1)]: { parts } } })).cases;
  expect(status, message).toBe('scripted');
  expect(Object.values(await ws.playwright())).toEqual([true]);
});
