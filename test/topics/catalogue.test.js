import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { allTopics, readTopics } from '../../src/topics/catalogue.js';
import { findCues, proseWords } from '../../src/topics/cues.js';
import { workspace } from '../support/workspace.js';

const UPLOADS = readFileSync(new URL('../../topics/uploads.yaml', import.meta.url), 'utf8');

it('gives each topic its own name, risk and activity, and an idea that is always offered', () => {
  const topics = allTopics();
  for (const key of [({ name }) => name, ({ risk }) => risk.title, ({ risk }) => risk.activity]) {
    expect(new Set(topics.map(key)).size).toBe(topics.length);
  }
  expect(topics.filter(({ ideas }) => ideas.every(({ when }) => when.length > 0))).toEqual([]);
});

it('has no prose cue that can never be found', () => {
  const dead = allTopics().flatMap(({ prose }) =>
    [...prose.sure, ...prose.subject, ...prose.supporting].filter((cue) => {
      const example = cue.replace(/\/\S+|\*| \.{3}/g, '');
      return findCues({ sure: [cue], supporting: [], except: [] }, proseWords(example)).length === 0;
    }),
  );
  expect(dead).toEqual([]);
});

it.each([
  ['a wrong value', UPLOADS.replace('priority: P1', 'priority: urgent'), /priority/],
  ['a misspelt key', UPLOADS.replace('mitigation:', 'mitigaton:'), /mitigaton/],
  ['a pattern as a cue', UPLOADS.replace('upload*', 'upload.+'), /prose\.sure\.0/],
  ['broken YAML', UPLOADS.replace('sure: [', 'sure: [['), /line \d+/],
  ['an empty file', '', /expected object/],
])('names the file and the place of %s', (_, text, place) => {
  const { root } = workspace({ 'mine.yaml': text });
  expect(() => readTopics(root)).toThrow(place);
  expect(() => readTopics(root)).toThrow(/mine\.yaml/);
});
