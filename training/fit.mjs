// Fits both passes, and scores documents with models that never saw their repository.
import { featuresOf } from '../src/evidence/requirements/classifier/features.ts';
import { neighbourhoods, scoresOf } from '../src/evidence/requirements/classifier/score.ts';
import { SLOTS } from '../src/evidence/requirements/classifier/vector.ts';
import { fitLogistic } from './regression.mjs';

const FIRST_COST = 4;
const SECOND_COST = 0.1;
const SECOND_EPOCHS = 20;
const INNER_FOLDS = 4;
const FOLDS = 10;
/** What each label teaches. An unsure sentence pulls lightly both ways. */
const LESSONS = {
  requirement: [{ positive: true, weight: 1 }],
  other: [{ positive: false, weight: 1 }],
  unsure: [
    { positive: true, weight: 0.15 },
    { positive: false, weight: 0.15 },
  ],
};

export function fitModel(corpus) {
  // The second pass must learn from the scores of unseen documents, which are less sure than those of seen ones.
  const inputs = heldOut(corpus, INNER_FOLDS, fitFirstPass, ({ sentences, features }, first) =>
    neighbourhoods(sentences, features, first),
  );
  const examples = corpus
    .flatMap(({ labels }, index) => examplesOf(labels, inputs[index]))
    .filter(({ weight }) => weight === 1);
  const second = fitLogistic(examples, examples[0].slots.length, SECOND_COST, SECOND_EPOCHS);
  return { first: fitFirstPass(corpus), second };
}

/** For each document, the score of each of its sentences. */
export function crossValidate(corpus) {
  return heldOut(corpus, FOLDS, fitModel, ({ sentences, features }, model) => scoresOf(sentences, features, model));
}

/** A document as the fits read it. Its first-pass examples are made once, since every fold uses them. */
export function prepared(document) {
  const features = featuresOf(document.sentences);
  const examples = (parts) =>
    examplesOf(
      document.labels,
      features.map((each) => joined(parts(each))),
    );
  return {
    ...document,
    features,
    wording: examples(({ wording }) => [wording]),
    whole: examples(({ wording, setting }) => [wording, setting]),
  };
}

function joined(parts) {
  return {
    slots: Int32Array.from(parts.flatMap(({ slots }) => slots)),
    values: Float64Array.from(parts.flatMap(({ values }) => values)),
  };
}

function fitFirstPass(corpus) {
  const fit = (view) =>
    fitLogistic(
      corpus.flatMap((document) => document[view]),
      SLOTS,
      FIRST_COST,
    );
  return { wording: fit('wording'), whole: fit('whole') };
}

function examplesOf(labels, inputs) {
  return labels.flatMap((label, index) => (LESSONS[label] ?? []).map((lesson) => ({ ...inputs[index], ...lesson })));
}

/** Documents of one repository share a template and often an author, so they share a fold. */
export function heldOut(corpus, folds, fit, apply) {
  const repositories = [...new Set(corpus.map(({ source }) => source.repository))].sort();
  const foldOf = ({ source }) => repositories.indexOf(source.repository) % folds;
  const results = [];
  for (let fold = 0; fold < folds; fold++) {
    const model = fit(corpus.filter((document) => foldOf(document) !== fold));
    for (const [index, document] of corpus.entries()) {
      if (foldOf(document) === fold) results[index] = apply(document, model);
    }
  }
  return results;
}
