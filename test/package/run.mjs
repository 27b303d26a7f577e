// Installs the packed tarball, and then a git URL, outside the checkout, and uses each as a stranger would.
// It needs the npm registry.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { makeShop } from '../manual/shop.js';

const MOST_MEGABYTES = 120;
const COMMANDS = [
  'plan docs/spec.md --tests',
  'requirements docs/spec.md',
  'risk docs/design.md --code-path src',
  'diff extend',
  'diff report run/findings.json',
  'strategy',
  'tests --base main',
  'tc status login 1 scripted',
  'check --results junit.xml',
  'record junit.xml --build 1.5.0',
  'view',
  'import cases.csv --feature team',
  'init',
  'export xlsx',
  'export playwright',
  'mcp',
];
const PROGRAM = `import { plan, type PlanResult } from 'proofplan';
export const result: PlanResult = await plan(['rooms.md'], { feature: 'rooms' });
// @ts-expect-error
result.cases[0].priority satisfies number;
`;

const scratch = mkdtempSync(join(tmpdir(), 'proofplan-package-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
process.env.PROOFPLAN_CACHE_DIR = join(scratch, 'cache');
process.env.PROOFPLAN_MODEL = '';
process.env.PROOFPLAN_AGENT = '';

function run(line, cwd) {
  const { status, stdout, stderr } = spawnSync(line, { cwd, shell: true, encoding: 'utf8', input: '' });
  assert.equal(status, 0, `${line}\n${stdout}${stderr}`);
  return stdout + stderr;
}

/** Installs `address` in a new project, and plans the example there. */
function installAndPlan(address) {
  const project = mkdtempSync(join(scratch, 'project-'));
  writeFileSync(join(project, 'package.json'), '{"type":"module"}');
  assert.doesNotMatch(run(`npm install --no-audit --no-fund "${address}"`, project), /EBADENGINE|deprecated/);
  cpSync('examples/room-booking.md', join(project, 'rooms.md'));
  run('npx --no proofplan plan rooms.md --feature rooms', project);
  assert.ok(
    existsSync(join(project, 'plans/rooms/rooms-TC-001.md')),
    `No case was written after installing ${address}`,
  );
  return project;
}

/** The checkout as it stands, committed in a new repository. */
function gitUrl() {
  const copy = join(scratch, 'repository');
  const left = ['.git', 'node_modules', 'dist'].map((name) => resolve(name));
  cpSync('.', copy, { recursive: true, filter: (path) => !left.includes(resolve(path)) });
  const git = 'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
  run(`${git} init --quiet && ${git} add --all && ${git} commit --quiet --message Copy`, copy);
  return `git+${pathToFileURL(copy)}`;
}

run(`npm pack --pack-destination "${scratch}"`);
const project = installAndPlan(join(scratch, readdirSync(scratch)[0]));

const modules = join(project, 'node_modules');
const sizes = readdirSync(modules, { recursive: true }).map((name) => lstatSync(join(modules, name)).size);
const megabytes = sizes.reduce((sum, size) => sum + size) / 1e6;
assert.ok(megabytes < MOST_MEGABYTES, `${megabytes} MB`);

const shop = join(scratch, 'shop');
mkdirSync(shop);
makeShop(shop, join(modules, 'proofplan/dist/cli/main.js'));
for (const command of COMMANDS)
  assert.doesNotMatch(run(`"${join(modules, '.bin/proofplan')}" ${command}`, shop), /Warning/);

writeFileSync(join(project, 'program.ts'), PROGRAM);
const types = `--typeRoots "${resolve('node_modules/@types')}" --types node`;
run(`"${resolve('node_modules/.bin/tsc')}" --strict --module nodenext ${types} program.ts`, project);
run(`"${process.execPath}" program.js`, project);

installAndPlan(gitUrl());
console.log(
  `On Node ${process.version}, the package takes ${Math.round(megabytes)} MB, runs ${COMMANDS.length} commands, has types, and installs from git.`,
);
