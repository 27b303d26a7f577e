import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { WorkspaceOptions } from '../core/workspace.js';
import { clearProgress } from './progress.js';

export interface CommonFlags extends WorkspaceOptions {
  json?: boolean;
}

/** Adds a command with the flags that all of them take. */
export function addCommand(parent: Command, usage: string, description: string, examples: string[]): Command {
  return parent
    .command(usage)
    .description(description)
    .option('--json', 'print the result as JSON')
    .option('--root <dir>', 'the workspace (default: the git top level, else the current directory)')
    .addHelpText('after', `\nExamples:\n${examples.map((example) => `  $ ${example}`).join('\n')}`);
}

/** Prints exactly `text`. */
export function printText(text: string): void {
  clearProgress();
  process.stdout.write(text);
}

export function printJson(value: unknown): void {
  printText(`${JSON.stringify(value, null, 2)}\n`);
}

export function printLines(lines: string[]): void {
  printText(forTerminal(lines));
}

/** Notices, warnings and errors. */
export function printAside(lines: string[]): void {
  clearProgress();
  process.stderr.write(forTerminal(lines));
}

// A document could otherwise drive the terminal with escape sequences.
function forTerminal(lines: string[]): string {
  return lines.map((line) => `${line.replace(/[^\P{Cc}\n\t]/gu, '')}\n`).join('');
}

export const ALLOW_FLAG = [
  '--allow <path>',
  'read documents from this file or folder outside the workspace (may be repeated)',
  (path: string, earlier: string[] = []): string[] => [...earlier, resolve(path)],
] as const;
