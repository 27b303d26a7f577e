// Short commands on a real spec, against a Node that runs nothing.
import { cpSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { emptyCache, medians, newFolder, node, proofplan, remove } from '../measure.mjs';
import { options } from '../options.mjs';
import { compare } from '../tables.mjs';

/** A short process varies too much to be measured once. */
const LEAST_RUNS = 9;

export function spec() {
  const folder = newFolder();
  const names = options.spec.map((path) => basename(path));
  for (const path of options.spec) cpSync(path, join(folder, basename(path)), { recursive: true });
  const files = readdirSync(folder, { recursive: true }).map((name) => statSync(join(folder, name)));
  const size = `${Math.round(files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0) / 1000)} KB`;

  const run = (...args) => proofplan(folder, args, { mayFind: true });
  const plan = () => {
    remove(join(folder, 'plans'));
    return run('plan', ...names, '--feature', 'own');
  };
  const cold = (work) => () => {
    emptyCache();
    return work();
  };
  const again = (work) => () => {
    work();
    return work();
  };
  const check = () => run('check');
  const works = {
    bare: () => node(folder, ['-e', '0']),
    coldPlan: cold(plan),
    plan: () => {
      emptyCache('evidence');
      return plan();
    },
    samePlan: plan,
    coldCheck: cold(check),
    check,
    version: again(() => run('--version')),
    read: again(() => run('tc', 'read', 'own', '1')),
  };
  const used = medians(works, Math.max(LEAST_RUNS, options.runs));
  const rows = [
    [`\`plan\`, a real spec of ${size}`, used.plan, 12],
    ['The same, of a text that was read before', used.samePlan, 12],
    ['The same, cold', used.coldPlan],
    ['`check` of that plan', used.check, 6],
    ['The same, cold', used.coldCheck],
    ['`--version`', used.version, 2],
    ['`tc read`', used.read, 4],
  ];
  for (const [work, usage, target] of rows) compare(work, usage, 'A bare Node', used.bare, target);
}
