import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { idOf, test } from './support.js';

const ID = idOf(1);
const PASSWORD = 'plain words "here"';
const PAGE = `<input id="secret" type="password"><input type="password" value="remembered-words"><h1>Notes</h1>
<button onclick="out.textContent = secret.value.length > 5 ? 'Welcome back' : 'Refused'">Enter</button><p id="out" role="status"></p>`;
const CASE = { steps: ['Sign in'], results: ['The member is greeted'] };
const signIn = (value) => ({
  id: 'step 1',
  moves: [
    { do: 'fill', selector: '#secret', value },
    { do: 'click', selector: "getByRole('button', { name: 'Enter' })" },
  ],
});
const shows = (value) => ({ id: 'result 1', moves: [{ do: 'shows', value }] });
const drafting = (...parts) => ({ drafts: { [ID]: { parts } } });

test('an agent looks, then checks, and no secret reaches it or a file', async ({ serve, project }) => {
  process.env.PROOFPLAN_SECRET_PASSWORD = PASSWORD;
  try {
    const ws = project([CASE], await serve(() => PAGE));
    const drafts = [{ parts: [signIn('{{PASSWORD}}')] }, { parts: [shows('Welcome back')] }];
    ws.write(
      'agent.mjs',
      `import { appendFileSync, readFileSync } from 'node:fs';
      const prompt = readFileSync(0, 'utf8');
      appendFileSync(${JSON.stringify(join(ws.root, 'prompts.txt'))}, prompt);
      console.log(JSON.stringify(${JSON.stringify(drafts)}[Number(prompt.includes('Welcome back'))]));`,
    );
    const { cases } = await ws.explore({ agent: `"${process.execPath}" "${join(ws.root, 'agent.mjs')}"` });
    expect(cases).toMatchObject([{ result: 'pass', status: 'scripted' }]);
    const files = readdirSync(ws.root, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
    const all = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')).join();
    expect(all).toContain('Notes');
    expect(all).not.toMatch(/plain words|remembered-words/);
    expect((await ws.explore()).cases).toMatchObject([{ result: 'pass' }]);
    expect(await ws.playwright()).toEqual({ [ID]: true });
  } finally {
    delete process.env.PROOFPLAN_SECRET_PASSWORD;
  }
});

test('a check that held all along is no proof, and one that was contradicted cannot be swapped', async ({
  serve,
  project,
}) => {
  const ws = project([CASE], await serve(() => PAGE));
  const outcome = async (...parts) => (await ws.explore(drafting(...parts))).cases[0];
  expect(await outcome(signIn('a'), shows('Notes'))).toMatchObject({
    result: 'blocked',
    brief: { stoppedAt: 'result 1' },
  });
  const guess = { id: 'result 1', moves: [{ do: 'visible', selector: '.greeting' }] };
  expect(await outcome(signIn('a'), guess)).toMatchObject({ result: 'blocked', brief: { stoppedAt: 'result 1' } });
  expect(await outcome(signIn('a'), shows('Welcome back'))).toMatchObject({ result: 'fail' });
  expect(await outcome(signIn('a'), shows('Refused'))).toMatchObject({ result: 'blocked' });
  expect(await outcome(signIn('long enough'))).toMatchObject({ result: 'pass', status: 'scripted' });
});

test('a check that was judged takes a new selector only while its own fits nothing', async ({ serve, project }) => {
  let html = PAGE;
  const ws = project([CASE], await serve(() => html));
  const greeted = (selector) => ({ id: 'result 1', moves: [{ do: 'shows', selector, value: 'Welcome back' }] });
  const outcome = async (selector) =>
    (await ws.explore(drafting(signIn('long enough'), greeted(selector)))).cases[0].result;
  expect(await outcome('#out')).toBe('pass');
  html = `${PAGE.replace('out.', 'note.')}<p id="note"></p>`;
  expect(await outcome('#note')).toBe('fail');
  html = html.replace('id="out"', '');
  expect(await outcome('#note')).toBe('pass');
  expect(ws.read(`plans/app/scripts/${ID}.spec.js`)).toContain('#note');
});
