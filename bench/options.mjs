import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    // Two pages of the manual stand in for a real spec, and this checkout for a real repository.
    spec: { type: 'string', multiple: true, default: ['docs/living-plans.md', 'docs/release.md'] },
    repo: { type: 'string', default: '.' },
    edit: { type: 'string' },
    runs: { type: 'string', default: '3' },
    scale: { type: 'string', default: '1' },
  },
});

export const options = { ...values, groups: positionals, runs: Number(values.runs), scale: Number(values.scale) };
if (!(Number.isInteger(options.runs) && options.runs > 0 && options.scale > 0)) {
  throw new Error('--runs takes a whole number, and --scale a number, above 0.');
}
