import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { isSystemError, ProofplanError } from '../core/errors.js';
import { COMMANDS } from './commands/index.js';
import { printAside } from './output.js';
import { clearProgress, showProgress } from './progress.js';

const { version, description } = createRequire(import.meta.url)('../../package.json');

const program = new Command('proofplan')
  .description(description)
  .version(version)
  .addHelpText('after', '\nExample:\n  $ proofplan plan docs/spec.md')
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'error BAD_USAGE:')) })
  .showHelpAfterError('Next: add --help to see the arguments and an example.')
  .exitOverride();
for (const register of COMMANDS) register(program);

// A reader such as `head` may close the pipe before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error);
});
showProgress();
program.parseAsync().catch(fail).finally(clearProgress);

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  const { code, message, nextStep } = explain(error);
  printAside([`error ${code}: ${message}`, `Next: ${nextStep}`]);
  if (process.env.PROOFPLAN_DEBUG && error instanceof Error) printAside([error.stack ?? '']);
  process.exitCode = 2;
}

function explain(error: unknown): ProofplanError {
  if (error instanceof ProofplanError) return error;
  if (isSystemError(error)) {
    return new ProofplanError('FILE_SYSTEM', error.message, 'Check the path, its permissions and the free disk space.');
  }
  return new ProofplanError(
    'INTERNAL',
    String(error),
    'This is a bug. Report it with the output of a run with PROOFPLAN_DEBUG=1.',
  );
}
