// Builds dist/. The code is bundled with most of the packages that it uses: loading their hundreds of modules would
// slow every command, and their sources, maps and other builds would double the size of an installation.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { build } from 'rolldown';
import { noticesFor } from './notices.mjs';

const require = createRequire(import.meta.url);
// zod is bundled as well as installed, since the published types refer to it.
const installed = Object.keys(require('../package.json').dependencies).filter((name) => name !== 'zod');

rmSync('dist', { recursive: true, force: true });
const tsc = require.resolve('typescript/bin/tsc');
const { status } = spawnSync(process.execPath, [tsc, '--emitDeclarationOnly', '--noCheck'], { stdio: 'inherit' });
if (status !== 0) process.exit(status ?? 1);
keepPublicTypes();

// The chunks are CommonJS, which src/cli/start.ts can load from V8's code cache. They lie two folders below package.json,
// as the modules that look for it expect.
const { output } = await build({
  input: {
    index: 'src/index.ts',
    start: 'src/cli/start.ts',
    main: 'src/cli/main.ts',
    worker: 'src/evidence/code/facts/worker.ts',
    topics: 'src/topics/catalogue.ts',
  },
  platform: 'node',
  external: (name) => installed.some((each) => `${name}/`.startsWith(`${each}/`)),
  output: {
    dir: 'dist/chunks',
    format: 'cjs',
    strict: true,
    dynamicImportInCjs: false,
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
  },
});
writeFileSync('dist/index.js', "export * from './chunks/index.cjs';\n");
writeFileSync('dist/chunks/worker.js', "import './worker.cjs';\n");
mkdirSync('dist/cli', { recursive: true });
writeFileSync('dist/cli/package.json', '{ "type": "commonjs" }\n');
// `npm link` points the PATH at this file, so a rebuild must leave it executable.
writeFileSync('dist/cli/main.js', "#!/usr/bin/env node\nrequire('../chunks/start.cjs');\n", { mode: 0o755 });
writeFileSync('dist/NOTICE.txt', noticesFor(output.flatMap((chunk) => chunk.moduleIds ?? [])));

const { allTopics, parsedTopics } = require('../dist/chunks/topics.cjs');
allTopics();
writeFileSync('dist/chunks/topics.json', JSON.stringify([...parsedTopics]));

// src/core/cache.ts tells one build from another by the names in this folder.
const data = ['topics', 'weights'].flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
const parts = [...output.map(({ code }) => code), ...['package.json', ...data].map((file) => readFileSync(file))];
writeFileSync(
  `dist/chunks/build-${parts.reduce((hash, part) => hash.update(part), createHash('sha1')).digest('hex')}`,
  '',
);
await import('./build-page.mjs');

function keepPublicTypes() {
  const reached = new Set([join('dist', 'index.d.ts')]);
  for (const file of reached) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/(?:from |import\()['"](\.[^'"]*)\.js['"]/g)) {
      reached.add(join(dirname(file), `${path}.d.ts`));
    }
  }
  for (const name of readdirSync('dist', { recursive: true }).sort().reverse()) {
    const path = join('dist', name);
    if (reached.has(path)) continue;
    if (statSync(path).isFile()) rmSync(path);
    else if (readdirSync(path).length === 0) rmdirSync(path);
  }
}
