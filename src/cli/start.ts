// Starts the built CLI. Most commands take under a second, of which V8 would spend over half on compiling.

// Every command loads this. After a change of flags, Node would have to compile it afresh.
import 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize, setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { cacheEntry } from '../core/cache.js';

const HERE = fileURLToPath(import.meta.url);
const require = createRequire(HERE);

// Node 20 optimises code that a short run never calls again, and compiles each regular expression twice.
// Later versions have other flags, and print an error for these.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1000000 --no-regexp-tier-up');

// This is `module.enableCompileCache`, which Node 20 lacks. The cache holds code that will run, so it is tied to this
// very file on this disk: one that came with a repository, or from another machine, is never used.
const { ino, ctimeMs } = statSync(HERE);
const entry = cacheEntry('compiled', `${HERE} ${process.argv[2]}`, `${ino} ${ctimeMs} ${process.version}`);
const stored = entry.read();
const compiled: Map<string, Buffer> = stored ? deserialize(stored) : new Map();
const chunks = new Map<string, { script: Script; module: { exports: unknown } }>();

/** `require` for the chunks of the build, which all lie in this folder. */
function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  let chunk = chunks.get(name);
  if (!chunk) {
    const filename = join(dirname(HERE), name);
    const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
    chunk = { script: new Script(source, { filename, cachedData: compiled.get(name) }), module: { exports: {} } };
    chunks.set(name, chunk);
    chunk.script.runInThisContext()(chunk.module.exports, load, chunk.module, filename, dirname(HERE));
  }
  return chunk.module.exports;
}

// By the end, the functions that the command needs have been compiled too.
process.on('exit', () => {
  const fresh = [...chunks].filter(([, { script }]) => script.cachedDataRejected !== false);
  for (const [name, { script }] of fresh) compiled.set(name, script.createCachedData());
  if (fresh.length > 0) entry.write(serialize(compiled));
});

load('./main.cjs');
