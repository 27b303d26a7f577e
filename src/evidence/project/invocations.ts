import { posix } from 'node:path';
import type { Framework } from './framework.js';
import { below, folderOf, within } from './project.js';
import type { Script } from './scripts.js';
import { flagValues, type ShellCommand } from './shell.js';

/** A command that starts a test runner. */
export interface Invocation {
  framework: Framework;
  folder: string;
  /** The words after the runner's own name. */
  args: string[];
  forgiven: boolean;
}

/** The program, and a word that must follow it. */
const PROGRAMS: [Framework, program: RegExp, argument?: RegExp][] = [
  ['vitest', /^vitest(?:\.mjs)?$/],
  ['jest', /^jest(?:\.js)?$/],
  ['jest', /^(?:react-scripts|craco|react-app-rewired)$/, /^test$/],
  ['mocha', /^(?:_|ts-|electron-)?mocha(?:\.js)?$/],
  ['playwright', /^playwright$/, /^test$/],
  ['cypress', /^cypress$/, /^run$/],
  ['node:test', /^(?:node|tsx)$/, /^--test$/],
  ['node:test', /^borp$/],
  ['pytest', /^py\.?test$/],
  ['unittest', /^(?:unittest|nose2|nosetests)$/],
  ['unittest', /^(?:manage\.py|django-admin)$/, /^test$/],
  ['go', /^go$/, /^test$/],
  ['go', /^gotestsum$/],
  ['junit', /^mvnw?(?:\.cmd)?$/, /^(?:test|verify|package|install|deploy|integration-test)$/],
  ['junit', /^gradlew?(?:\.bat)?$/, /(?:^|:)(?:\w*[tT]est|check|build)$/],
];
const MENTIONS = /^(?:install|add|i|echo|printf|which|--with|grep|rm|mkdir|cat|cp|ls)$/;
const SKIPS_TESTS = /(?:^| )(?:-DskipTests(?:=true)?|-Dmaven\.test\.skip(?:=true)?|-x test|--version)(?: |$)/;
const TOOLS: [Script['tool'], RegExp][] = [
  ['npm', /^(?:npm|pnpm|yarn|bun|nr|turbo|lerna|nx|run-[sp]|npm-run-all)$/],
  ['make', /^make$/],
  ['just', /^just$/],
  ['tox', /^[tn]ox$/],
];
const TESTING_ENVIRONMENT = /(?:^|[,-])py(?:py|thon)?(?:\d|\b)|test|unit|cov|integration|\$/;
const EVERY_PACKAGE = /^(?:turbo|lerna|nx|-r|--recursive|-ws|--workspaces?|workspaces?|-w|--filter|-F)(?:=|$)/;

export function invocationOf({ folder, words, forgiven }: ShellCommand): Invocation | undefined {
  for (const [index, word] of words.entries()) {
    if (MENTIONS.test(word)) return undefined;
    const rest = words.slice(index + 1);
    const [framework, , argument] =
      PROGRAMS.find(
        ([, program, needed]) =>
          program.test(posix.basename(word)) && (!needed || rest.some((next) => needed.test(next))),
      ) ?? [];
    if (!framework) continue;
    const own = rest.findIndex((next) => argument?.test(next));
    return SKIPS_TESTS.test(rest.join(' '))
      ? undefined
      : { framework, folder, args: rest.filter((_, at) => at !== own), forgiven };
  }
  return undefined;
}

/** The runners that a command starts, itself or through scripts. */
export function invocationsBehind(command: ShellCommand, scripts: Script[], seen = new Set<Script>()): Invocation[] {
  const called = scripts.filter((script) => !seen.has(script) && calls(command, script));
  for (const script of called) seen.add(script);
  const behind = called.flatMap(({ commands }) => commands.flatMap((inner) => invocationsBehind(inner, scripts, seen)));
  const direct = behind.length === 0 ? invocationOf(command) : undefined;
  return direct ? [direct] : behind.map((one) => ({ ...one, forgiven: one.forgiven || command.forgiven }));
}

function calls({ folder, words }: ShellCommand, { tool, name, file }: Script): boolean {
  if (tool === 'sh') return words.slice(0, 2).some((word) => within(folder, word) === file);
  const start = words.findIndex((word) => TOOLS.some(([known, program]) => known === tool && program.test(word)));
  if (start === -1 || words.some((word) => MENTIONS.test(word))) return false;
  const args = words.slice(start + 1);
  const here = within(folder, flagValues(args, '-C', '--prefix', '--dir', '--cwd')[0] ?? '');
  const everywhere = tool === 'npm' && words.some((word) => EVERY_PACKAGE.test(word));
  if (everywhere ? below(here, file) === undefined : folderOf(file) !== here) return false;
  if (tool === 'tox') return flagValues(args, '-e', '-s').every((environment) => TESTING_ENVIRONMENT.test(environment));
  return args.some((word) => word === name || (word.endsWith('*') && name.startsWith(word.replace(/\*+$/, ''))));
}
