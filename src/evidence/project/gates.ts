import type { Source } from '../../core/source.js';
import { github } from './ci/github.js';
import { gitlab } from './ci/gitlab.js';
import { NESTED_STEPS } from './ci/nested-steps.js';
import type { CiStep } from './ci/types.js';
import { type Data, record } from './data.js';
import type { Framework } from './framework.js';
import { invocationsBehind } from './invocations.js';
import type { Project } from './project.js';
import type { Script } from './scripts.js';
import { shellCommands, shellQuote } from './shell.js';

const SYSTEMS = [github, gitlab, ...NESTED_STEPS];

/** A CI job's command that runs tests. Whether a merge requires the job is set on the server, and is not known. */
export interface Gate extends Pick<CiStep, 'job' | 'triggers' | 'mayFail' | 'condition'> {
  system: string;
  source: Source;
  command: string;
  framework: Framework;
  /** Where the runner starts, and its arguments, once scripts are followed. */
  folder: string;
  args: string[];
}

export async function readGates(project: Project, scripts: Script[]): Promise<Gate[]> {
  const gates: Gate[] = [];
  for (const { name: system, files, steps } of SYSTEMS) {
    const pipelines = new Map<string, Data>();
    for (const file of project.paths.filter((path) => files.test(path))) {
      const { parse } = await import('yaml');
      const read = (text: string) => parse(text, { merge: true, logLevel: 'error', maxAliasCount: 1000 });
      pipelines.set(file, record(project.data(file, read)));
    }
    for (const [file, pipeline] of pipelines) {
      const lines = project.text(file)?.split('\n') ?? [];
      gates.push(
        ...steps(pipeline, file, pipelines).flatMap((step) =>
          gatesOf(step, scripts).map((gate) => ({
            system,
            source: { file, line: lineOf(step.job, gate.words, lines) },
            ...gate.facts,
          })),
        ),
      );
    }
  }
  return [...new Map(gates.map((gate) => [JSON.stringify(gate), gate])).values()];
}

function gatesOf({ script, folder: start, mayFail, ...step }: CiStep, scripts: Script[]) {
  return shellCommands(script, start).flatMap((command) =>
    invocationsBehind(command, scripts).map(({ forgiven, ...invocation }) => ({
      words: command.words,
      facts: {
        ...step,
        ...invocation,
        mayFail: mayFail || forgiven,
        command: command.words.map((word) => (word.includes('$') ? word : shellQuote(word))).join(' '),
      },
    })),
  );
}

/** The command's line after the job's heading, else that heading. */
function lineOf(job: string, words: string[], lines: string[]): number {
  const heading = Math.max(
    0,
    lines.findIndex((line) => line.trim().startsWith(`${job}:`)),
  );
  const start = words.slice(0, 3).join(' ');
  const found = lines.findIndex(
    (line, index) => index >= heading && line.replace(/["']/g, '').includes(start) && !/^[\s-]*(?:name:|#)/.test(line),
  );
  return (found === -1 ? heading : found) + 1;
}
