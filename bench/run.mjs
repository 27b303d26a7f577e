// docs/speed.md says how to run this, and what it measures.
import { cpus } from 'node:os';
import { api } from './groups/api.mjs';
import { builds, cases } from './groups/cases.mjs';
import { code } from './groups/code.mjs';
import { repo } from './groups/repo.mjs';
import { spec } from './groups/spec.mjs';
import { options } from './options.mjs';
import { printTables } from './tables.mjs';

const GROUPS = { spec, repo, cases, builds, api, code };

const chosen = options.groups.length > 0 ? options.groups : Object.keys(GROUPS);
const unknown = chosen.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown) throw new Error(`There is no group "${unknown}". Choose among ${Object.keys(GROUPS).join(', ')}.`);

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}, --runs ${options.runs}.`);
if (process.env.NODE_EXTRA_CA_CERTS) {
  console.log(
    'NODE_EXTRA_CA_CERTS is set. It slows the start of every process, and so lowers the ratios to a bare Node.',
  );
}
try {
  for (const name of chosen) await GROUPS[name]();
} finally {
  printTables();
}
