import { chmodSync, existsSync, readFileSync, symlinkSync, utimesSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readChange } from '../../../src/evidence/git/change.js';
import { readChurn } from '../../../src/evidence/git/history.js';
import { isRepository, listFiles } from '../../../src/evidence/git/repository.js';
import { branch, repository } from '../../support/git.js';
import { workspace } from '../../support/workspace.js';

const LINES = 'one\ntwo\nthree\nfour\n';
const outline = ({ files }) => files.map(({ status, path, uncommitted }) => [status, path, uncommitted]);

describe('readChange', () => {
  test('gives both sides, the hunks and the commit messages', async () => {
    const repo = branch({ 'a.txt': LINES }, { 'a.txt': 'one\n2\nthree\nfour\nfive\n' }, 'Count on\n\nTo five.');
    const { files, commits, branch: name } = await readChange(repo.root);
    expect(name).toBe('feature');
    expect(commits).toEqual([{ hash: repo.git('rev-parse', 'HEAD'), message: 'Count on\n\nTo five.' }]);
    expect(files[0].before).toBe(LINES);
    expect(files[0].hunks).toMatchObject([
      { oldLine: 2, removed: ['two'], line: 2, added: ['2'] },
      { oldLine: 5, removed: [], line: 5, added: ['five'] },
    ]);
  });

  test('includes staged, unstaged and untracked work, but not ignored files or an undone commit', async () => {
    const repo = branch({ a: '1\n', b: '2\n', c: '3\n', '.gitignore': '*.log\n' }, { c: 'x\n', d: '4\n' });
    repo.change({ a: 'staged\n' });
    repo.git('add', 'a');
    repo.change({ b: null, c: '3\n', 'new/e': '5\n', 'run.log': 'x' });
    expect(outline(await readChange(repo.root))).toEqual([
      ['modified', 'a', true],
      ['deleted', 'b', true],
      ['added', 'd', false],
      ['added', 'new/e', true],
    ]);
  });

  test('sees a move, and keeps its hunk ids, before and after it is committed', async () => {
    const repo = branch({ 'a.txt': LINES }, {});
    repo.change({ 'a.txt': null, 'b.txt': `${LINES}five\n` });
    const [before] = (await readChange(repo.root)).files;
    repo.commit();
    expect(before).toMatchObject({ status: 'renamed', oldPath: 'a.txt', path: 'b.txt' });
    expect((await readChange(repo.root)).files).toEqual([{ ...before, uncommitted: false, untracked: undefined }]);
  });

  test('reads odd paths, UTF-16 and CRLF, and leaves binaries and links unread', async () => {
    const odd = 'größe/-a b [x].txt';
    const repo = branch(
      { 'crlf.txt': LINES },
      { [odd]: 'x\n', 'crlf.txt': LINES.replaceAll('\n', '\r\n'), 'logo.png': Buffer.from([137, 0, 1]) },
    );
    repo.write('wide é.txt', Buffer.from('\uFEFFwide\n', 'utf16le'));
    symlinkSync('crlf.txt', repo.path('link'));
    expect((await readChange(repo.root)).files.map(({ path, after, opaque }) => [path, after ?? opaque])).toEqual([
      [odd, 'x\n'],
      ['link', 'link'],
      ['logo.png', 'binary'],
      ['wide é.txt', 'wide\n'],
    ]);
  });

  test("runs none of the user's diff tools, and leaves the index alone", async () => {
    const repo = branch({ 'a.txt': LINES, 'b.txt': 'b\n', '.gitattributes': '*.txt diff=own\n' }, { 'a.txt': 'x\n' });
    repo.write('.git/tool', '#!/bin/sh\ntouch .git/ran\n');
    chmodSync(repo.path('.git/tool'), 0o755);
    for (const key of ['diff.external', 'diff.own.textconv', 'core.fsmonitor', 'core.pager']) {
      repo.git('config', key, repo.path('.git/tool'));
    }
    repo.git('config', 'status.showUntrackedFiles', 'no');
    repo.git('config', 'color.ui', 'always');
    repo.write('c.txt', 'c\n');
    utimesSync(repo.path('b.txt'), 1, 1);
    const index = readFileSync(repo.path('.git/index'));
    expect(outline(await readChange(repo.root))).toEqual([
      ['modified', 'a.txt', false],
      ['added', 'c.txt', true],
    ]);
    expect(existsSync(repo.path('.git/ran'))).toBe(false);
    expect(readFileSync(repo.path('.git/index'))).toEqual(index);
  });

  test('keeps to a workspace inside the repository', async () => {
    const repo = branch({ 'app/a': '1\n', 'other/a': '1\n' }, { 'app/a': '2\n', 'other/a': '2\n' });
    repo.change({ 'app/b': 'b\n', 'other/b': 'b\n' });
    expect(outline(await readChange(repo.path('app')))).toEqual([
      ['modified', 'a', false],
      ['added', 'b', true],
    ]);
  });
});

test('lists files and counts their commits', async () => {
  const repo = repository({ 'src/a': '1', 'src/b': '1', gone: '1', '.gitignore': '*.log' });
  repo.commit({ 'src/a': '2' });
  repo.commit({ 'src/a': '3', 'src/b': '2' });
  repo.change({ gone: null, fresh: '1', 'x.log': '1' });
  expect(await listFiles(repo.root)).toEqual(['.gitignore', 'fresh', 'src/a', 'src/b']);
  expect(Object.fromEntries(await readChurn(repo.path('src')))).toEqual({ a: 2, b: 1 });
  expect([await isRepository(repo.root), await isRepository(workspace().root)]).toEqual([true, false]);
});

test("a hunk's id says nothing of a secret in its lines", async () => {
  const hunkWith = async (password) => {
    const repo = branch({ 'db.py': 'port = 1\n' }, { 'db.py': `port = 1\npassword = "${password}"\n` });
    return (await readChange(repo.root)).files[0].hunks[0];
  };
  const [first, second] = [await hunkWith('Tr0ub4dor-and-3x'), await hunkWith('c0rrect-H0rse-9y')];
  expect(first.added.join()).not.toContain('Tr0ub4dor');
  expect(first.id).toBe(second.id);
});
