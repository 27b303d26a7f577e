// Runs train.mjs. It shares the product's TypeScript readers and features, so it is bundled first.
import { isAbsolute, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';

const file = resolve('dist/training/train.js');
await build({
  input: resolve('training/train.mjs'),
  platform: 'node',
  external: (name) => !name.startsWith('.') && !isAbsolute(name),
  output: { file, codeSplitting: false },
});
await import(pathToFileURL(file));
