import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadDocuments } from '../../src/evidence/documents/load.js';
import { extractRequirements } from '../../src/evidence/requirements/extract.js';
import { draftCases } from '../../src/planners/cases/draft/index.js';

async function casesOf(feature) {
  const folder = mkdtempSync(join(tmpdir(), 'gherkin-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'a.feature'), feature);
  const { documents } = await loadDocuments([join(folder, 'a.feature')], folder);
  return draftCases({ ...extractRequirements(documents), documents }).cases;
}

test('a scenario keeps its background, its order, its repeats and its data', async () => {
  const [only] = await casesOf(`Feature: Bell
  Background:
    Given a bell
  Scenario: Ring twice
    When I press the button
    Then it rings
    When I press the button
    Then the log holds:
      | rings | 2 |
`);
  expect(only).toMatchObject({
    title: 'Ring twice',
    preconditions: ['A bell'],
    steps: ['Press the button', 'Check: it rings', 'Press the button'],
    expectedResult: ['The log holds (data 1)'],
    testData: ['Data 1, row 1: `rings | 2`'],
  });
});

test('each example is a case with a title of its own', async () => {
  const cases = await casesOf(`Feature: Bell
  Scenario Outline: Volume
    When I set the dial to <level>
    Then the bell is <sound>
    Examples:
      | level | sound |
      | 0     | mute  |
      | 9     | loud  |
`);
  expect(cases.map(({ title, expectedResult }) => [title, expectedResult])).toEqual([
    ['Volume (level: 0, sound: mute)', ['The bell is mute']],
    ['Volume (level: 9, sound: loud)', ['The bell is loud']],
  ]);
});
