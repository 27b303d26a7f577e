import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { ProofplanError } from '../../../core/errors.js';
import { jsonIn } from '../../../core/json.js';
import { maskSecrets } from '../../../core/secrets.js';
import { listed, oneLine } from '../../../core/text.js';
import { type Channel, LONG_PROMPT, readLimits, TOO_LARGE, tooLarge } from '../channel.js';
import type { ModelOptions } from '../options.js';
import { readObject } from '../prompt.js';
import { installedAgents, PRESETS, type Preset, type Printed, type Said } from './presets.js';
import { type Ended, MOST_MEGABYTES, runToEnd } from './process.js';

const DEFAULTS = { contextSize: 128_000, timeout: 900, concurrency: 2 };
const SIGNED_OUT = /\b(?:log|sign)(?:ged|ed)?[ -]?(?:in|out)\b|authenticat|auth method|unauthori[sz]ed|api key/i;
// What sh and cmd.exe exit with when they cannot find or start a program.
const NOT_FOUND = [126, 127, 9009];
const SHOWN = 300;

/** `command` is a preset's name, or a line for the shell. */
export function openAgent(name: string, command: string, options: ModelOptions): Channel {
  const preset = PRESETS.find(({ program }) => program === command);
  const limits = readLimits(options, DEFAULTS);
  return {
    name,
    identity: ['agent', command],
    ...limits,
    async send({ system, user }) {
      const ended = preset
        ? await runPreset(preset, `${system}\n\n${withoutMentions(user)}\n`, limits.timeout)
        : await runToEnd({ program: command, args: [], shell: true }, `${system}\n\n${user}\n`, limits.timeout);
      const said: Said = preset?.read(valuesIn(ended.stdout)) ?? {};
      const { text = ended.stdout, inputTokens = 0, outputTokens = 0 } = said;
      if (ended.stopped) throw stoppedError(name, ended, limits.timeout);
      const hasFailed = ended.status !== 0 || said.failure !== undefined;
      // Some exit 0 when all that they have to say is "Please log in".
      if (hasFailed || (text.length < SHOWN && !readObject(text) && SIGNED_OUT.test(text || ended.stderr))) {
        throw failedError(name, ended, said.failure, preset);
      }
      return { text, inputTokens, outputTokens };
    },
    close: async () => {},
  };
}

/** In an empty folder, so that no hook, server or instruction of the repository is loaded. */
async function runPreset({ program, args, env, files = {} }: Preset, input: string, seconds: number): Promise<Ended> {
  if (!installedAgents().includes(program)) throw notFound(`${program} is not on the PATH.`);
  const cwd = mkdtempSync(join(tmpdir(), 'proofplan-agent-'));
  for (const [file, text] of Object.entries(files)) writeFileSync(join(cwd, file), text);
  const cleanUp = () => rmSync(cwd, { recursive: true, force: true, maxRetries: 3 });
  return runToEnd({ program, args, cwd, env: { ...process.env, ...env }, cleanUp }, input, seconds);
}

// These clients put the file that an `@path` names into the prompt, with or without tools. In JSON the escape means the same.
function withoutMentions(json: string): string {
  return json.replace(/(?<![A-Za-z\d])@/g, '\\u0040');
}

/** One JSON value, a list of them, or one a line. */
function valuesIn(stdout: string): Printed[] {
  const whole = readObject(stdout);
  if (whole) return [whole];
  const list = jsonIn(stdout);
  return Array.isArray(list) ? list.filter(Boolean) : stdout.split('\n').flatMap((line) => readObject(line) ?? []);
}

function stoppedError(name: string, { stopped, stderr }: Ended, seconds: number): ProofplanError {
  if (stopped === 'flood') {
    const message = `${name} printed over ${MOST_MEGABYTES} MB, and was ended.`;
    return new ProofplanError('AGENT_FAILED', message, 'Use a command that prints only its answer.');
  }
  return new ProofplanError(
    'AGENT_TIMEOUT',
    `${name} gave no answer in ${seconds} s, and was ended${lastWords(stderr)}.`,
    'Check that it is signed in and waits for no input. For a large input, raise --timeout or lower --context-size.',
  );
}

function failedError(name: string, ended: Ended, failure?: string, preset?: Preset): ProofplanError {
  const words = String(failure ?? (ended.stderr.trim() || ended.stdout)).slice(-4 * SHOWN);
  const said = lastWords(words);
  if (NOT_FOUND.includes(Number(ended.status))) return notFound(`${name} could not be started${said}.`);
  if (LONG_PROMPT.test(words)) return tooLarge(name, TOO_LARGE.what + said);
  if (SIGNED_OUT.test(words)) {
    const nextStep = `Sign in${preset ? ` with \`${preset.signIn}\`` : ''}, and run this again.`;
    return new ProofplanError('AGENT_SIGNED_OUT', `${name} is not signed in${said}.`, nextStep);
  }
  return new ProofplanError(
    'AGENT_FAILED',
    `${name} failed${ended.status === 0 ? '' : ` with status ${ended.status}`}${said}.`,
    'Check that it works alone and is up to date; finished calls are not repeated.',
  );
}

function notFound(message: string): ProofplanError {
  const presets = listed(
    PRESETS.map(({ program }) => program),
    'or',
  );
  return new ProofplanError('AGENT_NOT_FOUND', message, `Install it, or give --agent ${presets}, or a whole command.`);
}

function lastWords(output: string): string {
  const words = oneLine(maskSecrets(stripVTControlCharacters(output.slice(-4 * SHOWN))));
  return words && ` (${words.slice(-SHOWN).replace(/\.$/, '')})`;
}
