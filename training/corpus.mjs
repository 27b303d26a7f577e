// Reads the documents of the manifest out of the user's clones, and puts each label on its sentence.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { readDocument } from '../src/evidence/documents/read.ts';
import { placedSentences } from '../src/evidence/requirements/classifier/sentences.ts';

const LABELS = ['requirement', 'other', 'unsure'];

const sha256 = (content) => createHash('sha256').update(content).digest('hex');

/** Four digits of a hash, by which a label finds its sentence again after a change to a reader has moved it. */
export const checkOf = (text) => sha256(text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')).slice(0, 4);

export async function readCorpus(sources, clones) {
  const folder = mkdtempSync(join(tmpdir(), 'proofplan-train-'));
  try {
    const corpus = [];
    for (const source of sources) {
      const file = join(folder, `document${extname(source.path)}`);
      writeFileSync(file, contentOf(source, clones));
      const sentences = placedSentences(await readDocument(file, folder));
      corpus.push({ source, sentences, ...labelsOf(source, sentences) });
    }
    return corpus;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function contentOf({ repository, commit, path, sha256: expected }, clones) {
  const clone = join(clones, repository.replace('/', '+'));
  if (!existsSync(clone)) throw new Error(`There is no clone of ${repository} at ${clone}.`);
  const git = spawnSync('git', ['-C', clone, 'cat-file', 'blob', `${commit}:${path}`], { maxBuffer: 2 ** 26 });
  if (git.status !== 0) throw new Error(`${clone} does not hold ${path} at ${commit}: ${git.error ?? git.stderr}`);
  if (sha256(git.stdout) !== expected) throw new Error(`${path} of ${repository} is not the file that was labelled.`);
  return git.stdout;
}

/** A label for each sentence that has one, and the number of labels whose sentence is no longer there. */
export function labelsOf(source, sentences) {
  const checks = sentences.map(({ text }) => checkOf(text));
  const labels = sentences.map(() => undefined);
  let lost = 0;
  for (const label of LABELS) {
    for (const [, position, check] of source[label].matchAll(/(\d+):(\w+)/g)) {
      const [nearest] = checks
        .flatMap((each, index) => (each === check && !labels[index] ? [index] : []))
        .sort((a, b) => Math.abs(a - position) - Math.abs(b - position));
      if (nearest === undefined) lost++;
      else labels[nearest] = label;
    }
  }
  return { labels, lost };
}
