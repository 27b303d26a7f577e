import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { CASES, desk } from './desk.js';
import { idOf, test } from './support.js';

const BUGS = Object.keys(CASES);
const RUNS = 10;
const AT_A_TIME = 5;
const outcomes = ({ cases }) =>
  cases.map(({ result, status, message }, at) => [BUGS[at], result, status, result === 'blocked' ? message : '']);
const all = (result, status) => BUGS.map((bug) => [bug, result, status, '']);

test('each of twelve bugs fails its case, and without them every case passes, in ten runs of ten', async ({
  project,
  serve,
}) => {
  test.setTimeout(900_000);
  const projects = Array.from({ length: AT_A_TIME }, () => project(Object.values(CASES)));
  const roots = projects.map(({ root }) => root);
  const script = fileURLToPath(new URL('rounds.js', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [script, RUNS / AT_A_TIME, ...roots]);
  const runs = JSON.parse(stdout);
  expect(runs).toHaveLength(RUNS);
  for (const { round, broken, sound } of runs) {
    expect(outcomes(broken)).toEqual(all('fail', round === 0 ? 'pending' : 'scripted'));
    expect(outcomes(sound)).toEqual(all('pass', 'scripted'));
  }

  // The scripts that those runs wrote pass in plain Playwright, and fail with the bugs.
  const each = (passed) => Object.fromEntries(BUGS.map((_, index) => [idOf(index + 1), passed]));
  expect(await projects[0].playwright({ baseURL: await serve(desk()) })).toEqual(each(true));
  expect(await projects[0].playwright({ baseURL: await serve(desk(() => BUGS)) })).toEqual(each(false));
});
