import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../core/read-text.js';
import { git, gitAnswer } from '../../evidence/git/run.js';

/** The commits that git is joining. `base` is absent for unrelated histories. */
export interface Joining {
  base?: string;
  ours: string;
  theirs: string;
  /** The merge is the last commit, and no longer under way. */
  isCommitted: boolean;
}

/** The merge, squash, rebase or cherry-pick that is under way in the repository of `folder`, else a merge just committed. */
export async function findJoining(folder: string): Promise<Joining | undefined> {
  const gitFolder = (await git(folder, ['rev-parse', '--absolute-git-dir'])).trimEnd();
  const has = (name: string) => existsSync(join(gitFolder, name));
  const commit = (name: string) => gitAnswer(folder, ['rev-parse', '--quiet', '--verify', `${name}^{commit}`]);
  const merging = async (ours: string, theirs: string | undefined, isCommitted: boolean) =>
    theirs === undefined
      ? undefined
      : { base: await gitAnswer(folder, ['merge-base', ours, theirs]), ours, theirs, isCommitted };

  if (has('MERGE_HEAD')) return merging('HEAD', await commit('MERGE_HEAD'), false);
  if (has('SQUASH_MSG'))
    return merging('HEAD', /^commit ([0-9a-f]{40,64})$/m.exec(readText(join(gitFolder, 'SQUASH_MSG')))?.[1], false);
  // REBASE_HEAD may outlast its rebase, and at a stop to edit a commit it is applied already.
  const isRebasing = (has('rebase-merge') && !has('rebase-merge/amend')) || has('rebase-apply');
  const picked = ['CHERRY_PICK_HEAD', ...(isRebasing ? ['REBASE_HEAD'] : [])].find(has);
  if (picked) return { base: await commit(`${picked}^`), ours: 'HEAD', theirs: picked, isCommitted: false };
  return merging('HEAD^1', await commit('HEAD^2'), true);
}
