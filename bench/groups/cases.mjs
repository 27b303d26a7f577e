// The commands that read and write plans, on generated specs.
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addEarlierBuilds, makeReport } from '../inputs/builds.mjs';
import { makeCaseSheet, makeRequirementSheet } from '../inputs/sheets.mjs';
import { makeSpec } from '../inputs/spec.mjs';
import { emptyCache, folderWith, medians, proofplan, remove } from '../measure.mjs';
import { options } from '../options.mjs';
import { compare, tenfold } from '../tables.mjs';

const EXPORTS = ['csv', 'xlsx', 'testrail', 'xray', 'azure', 'zephyr', 'qase', 'gherkin', 'playwright'];
const SAMPLE_BYTES = 40_000;

export function cases() {
  const folders = withSpecs(10_000 * options.scale);
  tenfold(
    `\`plan\`, a spec of ${Math.round(statSync(join(folders[1], 'spec.md')).size / 1000)} KB`,
    folders,
    planAfresh,
  );
  const size = sizeOf(folders[1]);
  const each = (args, written) =>
    tenfold(`\`${args.join(' ')}\`, ${size}`, folders, (folder) => {
      if (written) remove(join(folder, written));
      return proofplan(folder, args);
    });
  tenfold('`plan` again, with nothing changed', folders, plan);
  tenfold('`requirements` of that spec', folders, (folder) => readAfresh(folder, 'spec.md'));
  tenfold('`risk` of that spec', folders, (folder) => proofplan(folder, ['risk', 'spec.md', '--force']));
  each(['tc', 'list']);
  proofplan(folders[1], ['check']);
  const check = each(['check']);
  compare(`\`view\`, ${size}`, each(['view']), '`check`', check, 1.5);
  for (const format of EXPORTS) each(['export', format], 'plans/exports');

  const rows = Math.round(10_000 * options.scale);
  const sheets = [rows / 10, rows].map((count) =>
    folderWith({ 'cases.csv': makeCaseSheet(count), 'stories.csv': makeRequirementSheet(count) }),
  );
  const sheetSize = `a sheet of ${rows.toLocaleString('en')} rows`;
  tenfold(`\`requirements\`, ${sheetSize}`, sheets, (folder) => readAfresh(folder, 'stories.csv'));
  tenfold(`\`import\`, ${sheetSize}`, sheets, (folder) => {
    remove(join(folder, 'plans'));
    return proofplan(folder, ['import', 'cases.csv', '--feature', 'team']);
  });
}

export function builds() {
  const folders = withSpecs(2000 * options.scale);
  for (const folder of folders) {
    plan(folder);
    writeFileSync(join(folder, 'junit.xml'), makeReport(caseIds(folder), 0));
    proofplan(folder, ['check']);
  }
  const [, large] = folders;
  const size = sizeOf(large);
  tenfold(`\`record\`, ${size}`, folders, (folder) => {
    remove(join(folder, 'plans/_runs'));
    return proofplan(folder, ['record', 'junit.xml', '--build', '200']);
  });
  const release = (folder = large) => proofplan(folder, ['release'], { mayFind: true });
  const view = () => proofplan(large, ['view']);
  view();
  tenfold(`\`release\`, ${size}`, folders, release);
  const one = medians({ release, view });
  addEarlierBuilds(large, join('plans/_runs/200', readdirSync(join(large, 'plans/_runs/200'))[0]), 199);
  for (const [name, used] of Object.entries(medians({ release, view }))) {
    compare(`\`${name}\`, ${size}, 200 builds`, used, 'One build', one[name], 2);
  }
}

/** A folder with a spec that gives about `count` cases, after one with a tenth of it. */
function withSpecs(count) {
  const sample = folderWith({ 'spec.md': makeSpec(SAMPLE_BYTES) });
  plan(sample);
  const bytes = (count * SAMPLE_BYTES) / caseIds(sample).length;
  return [bytes / 10, bytes].map((size) => folderWith({ 'spec.md': makeSpec(size) }));
}

function plan(folder) {
  return proofplan(folder, ['plan', 'spec.md', '--feature', 'office']);
}

function planAfresh(folder) {
  remove(join(folder, 'plans'));
  emptyCache('evidence');
  return plan(folder);
}

function readAfresh(folder, spec) {
  emptyCache('evidence');
  return proofplan(folder, ['requirements', spec]);
}

function caseIds(folder) {
  return readdirSync(join(folder, 'plans/office')).flatMap((name) => name.match(/^.*-TC-\d+/) ?? []);
}

export function sizeOf(folder) {
  return `${caseIds(folder).length.toLocaleString('en')} cases`;
}
