import { maskSecrets } from '../../core/secrets.js';
import { readHead } from './repository.js';
import { git, gitBytes, records } from './run.js';

export interface Commit {
  hash: string;
  message: string;
}

const CHURN_COMMITS = 500;

/** The commits after `base` up to `head` that touch the workspace, oldest first, without merges. Both are full hashes. */
export async function listCommits(workspace: string, base: string, head: string): Promise<Commit[]> {
  const range = `${base}..${head}`;
  const log = await git(workspace, ['rev-list', '--reverse', '--no-merges', '--format=%B%x00', range, '--', '.']);
  return log
    .split('\0')
    .map((entry) => entry.trim().split('\n'))
    .filter(([header]) => header)
    .map(([header = '', ...message]) => ({
      hash: header.slice('commit '.length),
      message: maskSecrets(message.join('\n')),
    }));
}

/** How many of the latest commits touched each file under `folder`, by its path from there. */
export async function readChurn(folder: string, commits = CHURN_COMMITS): Promise<Map<string, number>> {
  const churn = new Map<string, number>();
  if (!(await readHead(folder)).commit) return churn;
  const hashes = await git(folder, ['rev-list', '--no-merges', `--max-count=${commits}`, 'HEAD', '--', '.']);
  const args = ['diff-tree', '--stdin', '-r', '-z', '--name-only', '--no-commit-id', '--no-renames', '--relative'];
  for (const path of records((await gitBytes(folder, args, hashes)).toString())) {
    churn.set(path, (churn.get(path) ?? 0) + 1);
  }
  return churn;
}
