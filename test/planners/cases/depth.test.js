import { expect, test } from 'vitest';
import { exporting, readCsv } from '../../publish/export/project.js';
import { EMPTY, lockers } from './drafters/support.js';

const QUOTE = 'Members must be able to upload a photo of a parcel.';
const SPEC = `# Lockers

## Photos

- FR-1: ${QUOTE}
- FR-2: When a member uploads an image file, the system must show a thumbnail.
`;
const depths = ({ cases }) => cases.map(({ depth }) => depth).sort();
const ofDepth = ({ cases }, wanted) => cases.find(({ depth }) => depth === wanted);

test('each depth is stored, counted, and the same on a rerun', async () => {
  const ws = lockers(SPEC);
  const first = await ws.plan();
  expect(depths(first)).toEqual(['charter', 'checklist', 'designed']);
  expect(first.coverage).toMatchObject({ requirements: 2, covered: 2, designed: 1 });
  expect(ofDepth(first, 'checklist')).toMatchObject({ steps: [], expectedResult: [expect.stringContaining(QUOTE)] });
  const before = ws.snapshot();
  expect((await ws.plan()).cases).toEqual(first.cases);
  expect((await ws.check()).problems).toEqual([]);
  expect(ws.snapshot()).toEqual(before);
});

test('a checklist case is designed once a person gives it steps', async () => {
  const ws = lockers(SPEC);
  ws.edit(ofDepth(await ws.plan(), 'checklist').file, '**Steps:**', '**Steps:**\n1. Upload `box.jpg`');
  expect((await ws.plan()).coverage.designed).toBe(2);
});

test('a charter outlives a draft that does not name it, and goes when one drops it', async () => {
  const ws = lockers(SPEC);
  const keep = [{ refs: ['FR-1#1', 'FR-2#1'], priority: null, smoke: null }];
  expect(depths(await ws.plan({ draft: (await ws.job()).builtIn(), planOnly: true }))).toContain('charter');
  expect(depths(await ws.plan({ draft: { ...EMPTY, keep }, planOnly: true }))).toContain('charter');
  const drop = [{ refs: ['charter:uploads'], reason: 'Another team explores the photo store.' }];
  expect(depths(await ws.plan({ draft: { ...EMPTY, keep, drop }, planOnly: true }))).not.toContain('charter');
});

test('an export that needs a step gives a checklist case its quote', async () => {
  const ws = exporting(lockers(SPEC));
  await ws.plan();
  expect(readCsv(await ws.exported('xray')).map(({ Action }) => Action)).toContainEqual(expect.stringContaining(QUOTE));
  const feature = await ws.exported('gherkin');
  expect(feature).toMatch(/Then .*upload a photo of a parcel/);
  expect(feature).not.toMatch(/Given Context/);
});

test('a row quotes the limit that it tries, and has no sentence twice', async () => {
  const ws = lockers(`${SPEC}- FR-3: A caption must be at most 60 characters long.\n`);
  const { file } = await ws.plan();
  const rowsOf = (id) => ws.read(file).match(new RegExp(`^\\| \\[TC-\\d+\\] \\| \\[${id}\\].*`, 'gm'));
  for (const row of rowsOf('FR-3')) expect(row.split(' | ')[1]).toContain('at most 60 characters');
  expect(rowsOf('FR-1')[0].split('upload a photo')).toHaveLength(2);
});
