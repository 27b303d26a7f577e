import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plan } from '../../../src/index.js';
import { repository } from '../../support/git.js';
import { flags, project, SPEC } from './project.js';

const BODY = '\n\n- **FR-001**: The kiosk must print a parking ticket.\n';

test.each([
  ['a.md', 'Feature Specification: Night Ferry', 'night-ferry'],
  ['a.md', 'Software Requirements Specification for the Night Ferry', 'night-ferry'],
  ['a.md', 'Night Ferry - Product Requirements Document', 'night-ferry'],
  ['a.md', 'Document Upload', 'document-upload'],
  ['a.md', 'User Import Specification', 'user-import'],
  ['a.md', 'Café Menü', 'cafe-menu'],
  ['a.md', 'Ночной паром', 'ночной-паром'],
  ['a.md', '⚠️ Night Ferry 1️⃣', 'night-ferry-1'],
  ['a.md', 'Changes', 'changes-feature'],
  ['ferry.md', 'Requirements', 'ferry'],
  ['specs/004-ferry/spec.md', 'Night Ferry', '004-ferry'],
  ['ferry/docs/requirements.md', 'Requirements Document', 'ferry'],
  ['docs/spec.md', 'Night Ferry', 'night-ferry'],
])('%s titled "%s" is %s', async (file, title, feature) => {
  expect((await project({ [file]: `# ${title}${BODY}` }).plan({ docs: [file] })).feature).toBe(feature);
});

test('another spec with the same title gets its own feature, and cannot take this one', async () => {
  const ws = project({ 'loans.md': SPEC, 'kiosk.md': `# Library Loans${BODY}` });
  await ws.plan();
  expect((await ws.plan({ docs: ['kiosk.md'] })).feature).toBe('kiosk-library-loans');
  expect((await ws.plan()).feature).toBe('library-loans');
  await expect(ws.plan({ docs: ['kiosk.md'], feature: 'library-loans' })).rejects.toMatchObject({
    code: 'FEATURE_TAKEN',
  });
});

test.each(['loans.md', 'other.md'])(
  'an unrelated spec at %s does not inherit the plan of one that is gone',
  async (file) => {
    const ws = project();
    await ws.plan();
    ws.remove('loans.md');
    ws.write(
      file,
      SPEC.replace('Library Loans', 'Car Park').replace(/(?<=must ).*/g, (old) => `raise barrier ${old.length}.`),
    );
    expect((await ws.plan({ docs: [file] })).feature).toBe('car-park');
  },
);

test('a spec keeps its plan when it is retitled, moved or given another file', async () => {
  const ws = project({ 'loans.md': SPEC, 'extra.md': `# Extras${BODY.replace('FR-001', 'FR-009')}` });
  await ws.plan();
  ws.edit('loans.md', 'Library Loans', 'Lending');
  expect((await ws.plan()).feature).toBe('library-loans');
  ws.write('docs/lend.md', ws.read('loans.md'));
  ws.remove('loans.md');
  const result = await ws.plan({ docs: ['extra.md', 'docs/lend.md'] });
  expect([result.feature, flags(result), result.changes.added]).toEqual([
    'library-loans',
    [],
    ['library-loans-TC-004'],
  ]);
});

test('the version of the spec comes from the real git, and not from one in the repository', async () => {
  const repo = repository({ 'loans.md': SPEC, 'node_modules/.bin/git': '#!/bin/sh\necho planted\n' });
  chmodSync(repo.path('node_modules/.bin/git'), 0o755);
  const { file } = await plan([repo.path('loans.md')], { root: repo.root });
  expect(repo.read(file)).toContain(`**Spec Version:** ${repo.git('log', '-1', '--format=%h')}`);
});
