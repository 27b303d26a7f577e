import { isCancel, select, text } from '@clack/prompts';
import { ProofplanError } from '../core/errors.js';
import type { Ask } from '../planners/risk/questions.js';
import { clearProgress } from './progress.js';

const OWN_WORDS = 'Yes, I will describe them';

/** Prompts go to stderr, so that stdout holds only the result. */
export const askInTerminal: Ask = async ({ title, message, choices, freeText }, suggestion) => {
  clearProgress();
  const common = { message, output: process.stderr };
  const typed = async (prompt: string) =>
    answered(await text({ ...common, message: prompt, placeholder: 'Enter skips this' }));
  if (choices.length === 0) return typed(message);
  const options = [...choices, ...(freeText ? [{ value: OWN_WORDS, label: OWN_WORDS }] : [])];
  const choice = answered(await select({ ...common, options, initialValue: suggestion }));
  return choice === OWN_WORDS ? typed(title) : choice;
};

function answered(answer: string | symbol): string {
  if (!isCancel(answer)) return String(answer ?? '');
  throw new ProofplanError(
    'CANCELLED',
    'The questions were cancelled. Nothing was written.',
    'Run it again, or answer them with the flags in --help.',
  );
}
