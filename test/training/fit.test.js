import { expect, test } from 'vitest';
import { heldOut } from '../../training/fit.mjs';
import { chooseThresholds, measure } from '../../training/measure.mjs';
import { fitLogistic } from '../../training/regression.mjs';

const times = (count, value) => Array.from({ length: count }, () => value);

test('the regression finds the share of positives for each feature, by weight, and the same on every run', () => {
  const example = (slot, positive, weight = 1) => ({ slots: [slot], values: [1], positive, weight });
  const examples = [
    ...times(300, example(0, true)),
    ...times(100, example(0, false)),
    ...times(200, example(1, true, 0.25)),
    ...times(200, example(1, false)),
  ];
  const model = fitLogistic(examples, 2, 1, 50);
  const probability = (slot) => 1 / (1 + Math.exp(-model.bias - model.weights[slot]));
  expect(probability(0)).toBeCloseTo(0.75, 1);
  expect(probability(1)).toBeCloseTo(0.2, 1);
  expect(fitLogistic(examples, 2, 1, 50)).toEqual(model);
});

test('every document is scored by a model that saw nothing of its repository', () => {
  const corpus = [...'abacdbe'].map((repository) => ({ source: { repository } }));
  const seen = heldOut(
    corpus,
    3,
    (documents) => documents.map(({ source }) => source.repository).join(''),
    (_, model) => model,
  );
  expect(seen).toEqual(['bcbe', 'aacd', 'bcbe', 'abadbe', 'bcbe', 'aacd', 'aacd']);
});

test('an unsure sentence is neither right nor wrong, but counts in the lists', () => {
  const scored = [
    ...times(3, { label: 'requirement', score: 0.9 }),
    { label: 'other', score: 0.9 },
    { label: 'unsure', score: 0.9 },
    { label: 'requirement', score: 0.3 },
    { label: 'unsure', score: 0.3 },
    { label: 'requirement', score: 0.1 },
  ];
  expect(measure(scored, { requirement: 0.5, candidate: 0.2 })).toEqual({
    precision: 3 / 4,
    recall: 3 / 5,
    recallWithCandidates: 4 / 5,
    candidatesPerRequirement: 2 / 5,
  });
});

test('the candidate threshold is the highest that misses few enough requirements', () => {
  const scored = [
    ...times(90, { label: 'requirement', score: 0.8 }),
    ...times(8, { label: 'requirement', score: 0.205 }),
    ...times(2, { label: 'requirement', score: 0.05 }),
  ];
  expect(chooseThresholds(scored)).toEqual({ requirement: 0.5, candidate: 0.2 });
});
