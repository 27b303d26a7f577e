import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkOf, labelsOf, readCorpus } from '../../training/corpus.mjs';
import { repository } from '../support/git.js';
import { workspace } from '../support/workspace.js';

const RULE = 'A loan lasts a week.';
const ASIDE = 'We like tools.';
const TEXT = `# Loans\n\n${ASIDE} ${RULE}\n`;
const LABELS = { requirement: `1:${checkOf(RULE)}`, other: `0:${checkOf(ASIDE)}`, unsure: '' };

function clones() {
  const { root, path } = workspace();
  const { git } = repository({ 'spec.md': TEXT });
  git('clone', '--quiet', '--bare', '.', path('town+tools'));
  const commit = git('rev-parse', 'HEAD');
  const sha256 = createHash('sha256').update(TEXT).digest('hex');
  return { root, source: { repository: 'town/tools', commit, path: 'spec.md', sha256, ...LABELS } };
}

test('a document is read from its commit, with a label on each sentence', async () => {
  const { root, source } = clones();
  const [{ sentences, labels, lost }] = await readCorpus([source], root);
  expect(sentences.map(({ text }) => text)).toEqual([ASIDE, RULE]);
  expect({ labels, lost }).toEqual({ labels: ['other', 'requirement'], lost: 0 });
});

test.each([
  [{ repository: 'town/books' }, 'no clone of town/books'],
  [{ path: 'gone.md' }, 'does not hold gone.md'],
  [{ sha256: '0' }, 'not the file that was labelled'],
])('a source that cannot be had as it was labelled is refused: %o', async (change, message) => {
  const { root, source } = clones();
  await expect(readCorpus([{ ...source, ...change }], root)).rejects.toThrow(message);
});

test('a label follows its sentence when a reader splits differently, and is never put on another', () => {
  const sentences = ['New.', 'Also new.', RULE].map((text) => ({ text }));
  expect(labelsOf(LABELS, sentences)).toEqual({ labels: [undefined, undefined, 'requirement'], lost: 1 });
});

test('the manifest pins each source, and holds positions and no text', () => {
  const { sources } = JSON.parse(readFileSync(new URL('../../training/manifest.json', import.meta.url), 'utf8'));
  const positions = expect.stringMatching(/^(?:\d+:[0-9a-f]{4} ?)*$/);
  expect(sources.length).toBeGreaterThan(0);
  for (const source of sources) {
    expect(source).toEqual({
      repository: expect.stringMatching(/^[\w-]+\/[\w.-]+$/),
      commit: expect.stringMatching(/^[0-9a-f]{40}$/),
      path: expect.any(String),
      sha256: expect.stringMatching(/^[0-9a-f]{64}$/),
      kind: expect.stringMatching(/^[a-z]+$/),
      requirement: positions,
      other: positions,
      unsure: positions,
    });
  }
});
