// Trains the requirement classifier, prints its cross-validated figures and writes its weights. See docs/classifier.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { packModel, weightsFile } from '../src/evidence/requirements/classifier/weights.ts';
import { readCorpus } from './corpus.mjs';
import { crossValidate, fitModel, prepared } from './fit.mjs';
import { chooseThresholds, measure } from './measure.mjs';

const { values: options, positionals } = parseArgs({ allowPositionals: true, options: { scores: { type: 'string' } } });
if (positionals.length !== 1) {
  console.error(
    'Usage: npm run train -- CLONES [--scores FILE]\nCLONES holds each repository of the manifest as owner+name.',
  );
  process.exit(2);
}

const { sources } = JSON.parse(readFileSync('training/manifest.json', 'utf8'));
const documents = await readCorpus(sources, positionals[0]).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
for (const { source, lost } of documents) {
  if (lost > 0) console.error(`${source.repository} ${source.path}: the sentences of ${lost} labels were not found.`);
}

const corpus = documents.map(prepared);
const scores = crossValidate(corpus);
const scored = corpus.flatMap(({ source: { kind, repository, path }, labels }, index) =>
  labels.map((label, position) => ({ kind, repository, path, position, label, score: scores[index][position] })),
);
const labelled = scored.filter(({ label }) => label);
const thresholds = chooseThresholds(labelled);
writeFileSync(weightsFile(), packModel({ ...fitModel(corpus), thresholds }));
if (options.scores) writeFileSync(options.scores, JSON.stringify({ thresholds, sentences: scored }));

const kinds = [...new Set(sources.map(({ kind }) => kind))].sort();
console.table(Object.fromEntries([...kinds, 'all'].map((kind) => [kind, figuresOf(kind)])));
console.log(`A requirement scores ${thresholds.requirement} or more, and a candidate ${thresholds.candidate} or more.`);

function figuresOf(kind) {
  const ofKind = (each) => kind === 'all' || each.kind === kind;
  const sentences = labelled.filter(ofKind);
  const figures = Object.entries(measure(sentences, thresholds)).map(([name, value]) => [
    name,
    Number(value.toFixed(3)),
  ]);
  return { documents: sources.filter(ofKind).length, sentences: sentences.length, ...Object.fromEntries(figures) };
}
