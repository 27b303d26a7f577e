// Fits both passes, and scores documents with models that never saw their repository.
import { SLOTS } from '../src/evidence/requirements/classifier/features.ts';
import { neighbourhoods, scoresOf } from '../src/evidence/requirements/classifier/score.ts';
import { fitLogistic } from './regression.mjs';

const FIRST_COST = 3;
const SECOND_COST = 0.1;
const SECOND_EPOCHS = 40;
const INNER_FOLDS = 5;
export const FOLDS = 10;

export function fitModel(corpus) {
  // The second pass must learn from the scores of unseen documents, which are less sure than those of seen ones.
  const inputs = heldOut(corpus, INNER_FOLDS, fitFirstPass, ({ sentences, features }, first) =>
    neighbourhoods(sentences, features, first),
  );
  const examples = corpus.flatMap((document, index) => examplesOf(document, inputs[index]));
  const second = fitLogistic(examples, examples[0].slots.length, SECOND_COST, SECOND_EPOCHS);
  return { first: fitFirstPass(corpus), second };
}

/** For each document, the score of each of its sentences. */
export function crossValidate(corpus) {
  return heldOut(corpus, FOLDS, fitModel, ({ sentences, features }, model) => scoresOf(sentences, features, model));
}

function fitFirstPass(corpus) {
  const fit = (view) =>
    fitLogistic(
      corpus.flatMap((document) => examplesOf(document, document.features, view)),
      SLOTS,
      FIRST_COST,
    );
  return {
    wording: fit(({ wording }) => wording),
    whole: fit(({ wording, setting }) => ({
      slots: wording.slots.concat(setting.slots),
      values: wording.values.concat(setting.values),
    })),
  };
}

function examplesOf({ labels }, inputs, view = (input) => input) {
  return labels.flatMap((label, index) =>
    label === 'requirement' || label === 'other' ? [{ ...view(inputs[index]), positive: label === 'requirement' }] : [],
  );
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
