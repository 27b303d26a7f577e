import { type Command, Option } from 'commander';
import { groupBy } from '../../core/group-by.js';
import { SCHEMA_VERSION } from '../../core/json.js';
import { formatSource } from '../../core/source.js';
import { counted, listed, oneLine } from '../../core/text.js';
import type { ListedTest, ListTestsOptions, TestList } from '../../planners/strategy/list-tests.js';
import { collect } from '../lists.js';
import { addCommand, type CommonFlags, printAside, printJson, printLines } from '../output.js';

type TestsFlags = CommonFlags & ListTestsOptions & { format?: 'files' };

export function testsCommand(program: Command): void {
  addCommand(program, 'tests', 'List the automated tests, without running anything', [
    'proofplan tests',
    'proofplan tests packages/api --json',
    'proofplan tests --affected-by src/cart.ts:42',
    'proofplan tests --base main',
    'proofplan tests --base main --format files',
  ])
    .argument('[path...]', 'test files or folders (default: the whole workspace)')
    .option('--affected-by <file[:line]>', 'only the tests that can reach this file or line; may be repeated', collect)
    .option('--base <ref>', 'only the tests that can reach what has changed since this branch or commit')
    .addOption(
      new Option('--format <format>', 'files: only what a runner takes as arguments, one a line')
        .choices(['files'])
        .conflicts('json'),
    )
    .action(async (paths: string[], { json, format, ...options }: TestsFlags) => {
      const { listTests, runnerArguments } = await import('../../planners/strategy/list-tests.js');
      const { notices, ...found } = await listTests(paths, options);
      printAside(notices);
      if (json) printJson({ schemaVersion: SCHEMA_VERSION, ...found });
      else if (format) printArguments(runnerArguments(found.tests, options), found);
      else if (found.tests.length === 0 && (options.affectedBy || options.base))
        printLines(['No test was found that can reach it.']);
      else printLines(report(found));
    });
}

function printArguments(lines: string[], { tests }: Pick<TestList, 'tests'>): void {
  const frameworks = [...new Set(tests.map(({ framework }) => framework))];
  if (lines.length === 0) printAside(['No test is selected. Start no runner: without arguments it runs every test.']);
  if (frameworks.length > 1)
    printAside([`These are for ${listed(frameworks)}. Name a folder to get those of one runner.`]);
  printLines(lines);
}

function report({ tests, runners, strays }: Omit<TestList, 'notices'>): string[] {
  const files = [...groupBy(tests, ({ file }) => file)];
  const commands = runners.map(
    ({ framework, folder, command }) => `  ${framework}: ${command}${folder && ` (in ${folder})`}`,
  );
  const widened = tests.filter((test) => test.widened && !test.subtest).length;
  const neverRun = strays.map((stray) => `  ${formatSource(stray)}  ${stray.reason}`);
  return [
    ...files.flatMap(([file, own]) => [
      `${file} (${own.length})`,
      ...own.flatMap((test, at) => [testLine(test), ...linkLines(test, own[at - 1])]),
      '',
    ]),
    ...(neverRun.length > 0 ? [`Never run (${neverRun.length})`, ...neverRun, ''] : []),
    tests.length === 0 ? 'No tests found.' : summary(tests, files.length),
    ...(widened > 0 ? [`${widened} of them through a link that is possible, not certain.`] : []),
    ...new Set(commands),
  ];
}

function testLine({ line, name, skip, subtest }: ListedTest): string {
  const state = skip ? `  [${skip.state}${skip.reason ? `: ${oneLine(skip.reason)}` : ''}]` : '';
  return `${String(line).padStart(6)}  ${subtest ? '  ' : ''}${name}${state}`;
}

/** The path is left out where it only repeats that of the test above. */
function linkLines({ path, widened }: ListedTest, above: ListedTest | undefined): string[] {
  const route = (steps: ListedTest['path'] = []) =>
    steps
      .slice(1)
      .map((step) => `${step.symbol} (${formatSource(step)})`)
      .join(' > ');
  if (!path) return [];
  if (above && route(above.path) === route(path) && above.widened === widened) return ['          as above'];
  return [`via ${route(path) || 'its own code'}`, ...(widened ? [`widened: ${widened}`] : [])].map(
    (text) => `          ${text}`,
  );
}

function summary(all: ListedTest[], files: number): string {
  const tests = all.filter(({ subtest }) => !subtest);
  const subtests = all.length - tests.length;
  const skipped = tests.filter((test) => test.skipped).length;
  const total = `${counted(tests.length, 'test')}${subtests > 0 ? ` and ${counted(subtests, 'subtest')}` : ''}`;
  return `${total} in ${counted(files, 'file')}${skipped > 0 ? `; ${skipped} skipped` : ''}`;
}
