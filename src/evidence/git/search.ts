import { maskSecrets } from '../../core/secrets.js';
import { gitAnswer } from './run.js';

const WORDS_A_CALL = 200;
const MAX_LINE = 2000;

export interface Hit {
  file: string;
  line: number;
  text: string;
}

/** The lines that hold one of the words, in the text files on disk that git does not ignore. */
export async function searchFiles(workspace: string, words: string[]): Promise<Hit[]> {
  const flags = ['--untracked', '-I', '-z', '--fixed-strings', '--word-regexp', '--no-textconv', '--no-color'];
  const settings = ['--line-number', '--no-column', '--no-full-name', '--no-recurse-submodules'];
  const patterns = [...new Set(words)].filter(Boolean).map((word) => `-e${word}`);
  const outputs: string[] = [];
  while (patterns.length > 0) {
    outputs.push(
      (await gitAnswer(workspace, ['grep', ...flags, ...settings, ...patterns.splice(0, WORDS_A_CALL)])) ?? '',
    );
  }
  return outputs
    .flatMap((output) => output.split(/\r?\n/))
    .map((line) => line.split('\0'))
    .flatMap(([file = '', line, text]) =>
      text && text.length <= MAX_LINE ? [{ file, line: Number(line), text: maskSecrets(text, file) }] : [],
    );
}
