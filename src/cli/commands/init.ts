import type { Command } from 'commander';
import { ProofplanError } from '../../core/errors.js';
import { SCHEMA_VERSION } from '../../core/json.js';
import { counted, listed } from '../../core/text.js';
import type { AskForExtra } from '../../publish/init/index.js';
import type { InitOptions, InitResult } from '../../publish/init/types.js';
import { addCommand, type CommonFlags, printAside, printJson, printLines } from '../output.js';

const EXTRAS = {
  ci: 'a GitHub Actions workflow that checks each pull request',
  skill: 'the skill that teaches a coding agent to use proofplan',
};

export function initCommand(program: Command): void {
  addCommand(program, 'init', "Find the specs and the test runner, and write the project's defaults", [
    'proofplan init',
    'proofplan init --ci --skill',
  ])
    .option('--ci', `also write ${EXTRAS.ci}`)
    .option('--skill', `also write ${EXTRAS.skill}`)
    .action(async ({ json, ...options }: CommonFlags & InitOptions) => {
      const { init } = await import('../../publish/init/index.js');
      const asks = process.stdin.isTTY && process.stderr.isTTY && !json && !options.ci && !options.skill;
      const { notices, ...result } = await init(options, asks ? offerInTerminal : undefined);
      printAside(notices);
      if (json) printJson({ schemaVersion: SCHEMA_VERSION, ...result });
      else printLines(summarise(result));
    });
}

const offerInTerminal: AskForExtra = async (extra, files) => {
  const { confirm, isCancel } = await import('@clack/prompts');
  const answer = await confirm({ message: `Write ${EXTRAS[extra]} (${listed(files)})?`, output: process.stderr });
  if (!isCancel(answer)) return answer;
  throw new ProofplanError('CANCELLED', 'The questions were cancelled. Nothing was written.', 'Run it again.');
};

function summarise({ specs, runners, created, kept, offers, next }: Omit<InitResult, 'notices'>): string[] {
  return [
    specs.length > 0
      ? `Found ${counted(specs.length, 'spec')}:`
      : 'Found no spec. List yours under "specs", as in {"checkout": "docs/checkout.md"}.',
    ...specs.map(
      ({ feature, paths, requirements }) =>
        `  ${feature}: ${paths.join(', ')} (${counted(requirements, 'requirement')})`,
    ),
    ...(runners.length > 0 ? [] : ['Found no test runner. Name its report under "results".']),
    ...runners.flatMap(({ name, command, results }) => [
      `Found ${name}. This writes its results to ${results}:`,
      `  ${command}`,
    ]),
    '',
    ...created.map((file) => `Wrote ${file}`),
    ...kept.map((file) => `Kept ${file} as it is`),
    ...offers.map((extra) => `"proofplan init --${extra}" writes ${EXTRAS[extra]}.`),
    '',
    `Next: ${next}`,
  ];
}
