// Runs whole processes in a scratch folder, with a cache of their own, and takes what they use.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { options } from './options.mjs';

const PEAK = fileURLToPath(new URL('peak.cjs', import.meta.url));
const CLI = resolve('dist/cli/main.js');
const SCRATCH = mkdtempSync(join(tmpdir(), 'proofplan-bench-'));
const ENV = { ...process.env, PROOFPLAN_CACHE_DIR: join(SCRATCH, 'cache'), PROOFPLAN_MODEL: '', PROOFPLAN_AGENT: '' };

export const remove = (path) => rmSync(path, { recursive: true, force: true });
export const emptyCache = (kind = '') => remove(join(ENV.PROOFPLAN_CACHE_DIR, kind));
export const newFolder = () => mkdtempSync(join(SCRATCH, 'work-'));
process.on('exit', () => remove(SCRATCH));

export function folderWith(files) {
  const folder = newFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** The wall seconds, CPU seconds and peak megabytes of one Node process. `mayFind` allows exit code 1. */
export function node(cwd, args, { mayFind = false } = {}) {
  const start = performance.now();
  const how = { cwd, env: ENV, stdio: ['ignore', 'ignore', 'pipe', 'pipe'], encoding: 'utf8', maxBuffer: 2 ** 28 };
  const { status, stderr, output } = spawnSync(process.execPath, ['--require', PEAK, ...args], how);
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0 && !(mayFind && status === 1)) throw new Error(`node ${args.join(' ')} exited ${status}: ${stderr}`);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(output[3]);
  return { seconds, cpu: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

export function proofplan(cwd, args, how) {
  return node(cwd, [CLI, ...args], how);
}

/**
 * The median of each piece of work, under the same names. Each is a function that prepares, untimed, and returns what
 * one process used. They take turns in order, so that a slow spell of the machine falls on all alike.
 */
export function medians(works, runs = options.runs) {
  const rounds = Array.from({ length: runs }, () => Object.values(works).map((work) => work()));
  const median = (at, key) => rounds.map((round) => round[at][key]).sort((a, b) => a - b)[Math.floor(runs / 2)];
  const usage = (at) => Object.fromEntries(Object.keys(rounds[0][at]).map((key) => [key, median(at, key)]));
  return Object.fromEntries(Object.keys(works).map((name, at) => [name, usage(at)]));
}
