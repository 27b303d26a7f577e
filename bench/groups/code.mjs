// The commands that read code, on a generated repository.
import { join } from 'node:path';
import { FIRST_SOURCE, makeRepository } from '../inputs/repository.mjs';
import { emptyCache, newFolder, proofplan, remove } from '../measure.mjs';
import { options } from '../options.mjs';
import { tenfold } from '../tables.mjs';
import { warmAgainstCold } from './repo.mjs';

export function code() {
  const lines = 500_000 * options.scale;
  const size = `${lines.toLocaleString('en')} lines`;
  const folders = [makeRepository(newFolder(), lines / 10, 2), makeRepository(newFolder(), lines, 20)];
  for (const command of ['tests', 'strategy']) {
    tenfold(`\`${command}\`, ${size}, cold`, folders, (folder) => {
      emptyCache();
      return proofplan(folder, [command]);
    });
  }
  for (const args of [['strategy'], ['tests', '--base', 'main'], ['diff'], ['init']]) {
    tenfold(`\`${args.join(' ')}\`, ${size}`, folders, (folder) => {
      for (const written of ['plans', 'proofplan.config.json']) remove(join(folder, written));
      return proofplan(folder, args);
    });
  }
  warmAgainstCold(folders[1], FIRST_SOURCE, `${size}, generated`);
}
