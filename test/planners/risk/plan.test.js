import { readFileSync, symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { risk } from '../../../src/index.js';
import { BASELINES, splitOf } from '../../../src/planners/risk/approach.js';
import { riskJob } from '../../../src/planners/risk/job.js';
import { findRiskPlans } from '../../../src/store/risk-plans/read.js';
import { TESTING_TYPES } from '../../../src/store/risk-plans/types.js';
import { repository } from '../../support/git.js';
import { workspace } from '../../support/workspace.js';
import { DESIGN, PLAN } from './support.js';

function project(files = { 'docs/design.md': DESIGN }) {
  const space = workspace(files);
  return {
    ...space,
    plan: (options, path = 'docs/design.md') => risk([space.path(path)], { root: space.root, ...options }),
  };
}

describe('the plan', () => {
  test("has the template's headings and columns, in order", async () => {
    const { plan, read } = project();
    const { file, risks } = await plan({ team: 'Depot' });
    const text = read(file);
    expect(file).toBe(PLAN);
    expect(text.match(/^#+ .*/gm)).toEqual([
      '# Depot - Parcel Lockers',
      '## Overview',
      '## Scope',
      '### In Scope',
      '### Out of Scope',
      '## Risks & Constraints',
      ...risks.map(({ title }, at) => `### Risk ${at + 1}: ${title}`),
      '## Edge Cases and Integration Testing',
      '## Test Approach',
      '## Cadence',
      '## Entry / Exit Criteria',
    ]);
    expect(text.match(/^.*(?=\n\|---)/gm)).toEqual([
      '| Edge Case / Integration | Expected Behavior |',
      '| Checklist | Exploratory | PerfMem | Playtest |',
      '| Test Activity | Cadence |',
      '| Entry Criteria | Exit Criteria |',
    ]);
  });

  test("ranks risks on their lines, and uses the design's words", async () => {
    const { plan, read } = project();
    const { risks } = await plan();
    expect(risks.map(({ likelihood, severity, sources }) => [sources[0].line, likelihood, severity])).toEqual([
      [15, 'Medium', 'High'],
      [21, 'Medium', 'Medium'],
    ]);
    const text = read(PLAN);
    expect(text).toContain('- **Refrigerated compartments** — The design makes this a non-goal.');
    expect(text).toContain('The depot is closed | The locker must accept codes from its own list');
    expect(text).toContain('Before sign-off for Beta');
    expect(text).toContain('“The 12 door tests pass on real hardware.”');
    expect(text).toContain('(<https://tracker.example/issues/41>)');
    expect(text).not.toMatch(/player/i);
  });

  test('states an assumption for each answer that is missing', async () => {
    const { plan } = project();
    expect((await plan()).assumptions).toHaveLength(4);
    const answered = await plan({ type: 'ux', team: 'Depot', milestone: '2.4', constraints: ['none'] });
    expect(answered).toMatchObject({ assumptions: [], approach: BASELINES.ux });
  });

  test.for([
    ['Each player gets loot when a round of the game ends.', 'playtest', 15],
    ['The user clicks a button in the dialog to open the menu.', 'exploratory', 50],
    ['The translation of each article gets new artwork.', 'checklist', 50],
    ['The server must answer each API request within 200 ms.', 'perfMem', 15],
  ])('infers the split for "%s"', async ([sentence, type, share]) => {
    const { approach } = await project({ 'docs/design.md': `# Lockers\n\n${sentence}\n` }).plan();
    expect(approach[type]).toBe(share);
  });

  test('any split sums to 100, and lowers nothing that is raised', () => {
    const raise = fc.record({ type: fc.constantFrom(...TESTING_TYPES), steps: fc.integer({ min: 1, max: 4 }) });
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(BASELINES)), fc.array(raise), (type, raises) => {
        const split = splitOf(type, raises);
        expect(Object.values(split).reduce((sum, share) => sum + share)).toBe(100);
        expect(raises.filter((each) => split[each.type] < BASELINES[type][each.type])).toEqual([]);
      }),
    );
  });

  test('each step of a raise comes from the largest other share', () => {
    expect(splitOf('seasonal', [{ type: 'playtest', steps: 3 }])).toEqual({
      checklist: 30,
      exploratory: 35,
      perfMem: 10,
      playtest: 25,
    });
  });

  test('a question that the design leaves unanswered is marked open', async () => {
    const { plan, read } = project({
      'docs/design.md': '# Parcel Lockers\n\n## Edge cases\n\n- What happens when two doors jam?\n',
    });
    await plan();
    expect(read(PLAN)).toMatch(/^\| E1\. What happens when two doors jam\? \|.*no answer.*\[5\] \|$/m);
  });

  test('says what a model would add, and how to ask for it', async () => {
    const { plan, read } = project();
    const { notices } = await plan();
    expect(notices).toEqual([expect.stringMatching(/--model.*--brief/)]);
    expect(read(PLAN)).toContain(notices[0]);
  });

  test('keeps markup in an answer as text', async () => {
    const { plan, read } = project();
    await plan({ team: '<img src=x>\n# Team', milestone: 'a | b' });
    expect(read(PLAN)).toMatch(/^# \\<img src=x> # Team - Parcel Lockers\n/);
    expect(read(PLAN)).toContain('sign-off for a \\| b');
  });
});

describe('a rerun', () => {
  test('of the folder does not read the plan, even without its stamp or as UTF-16', async () => {
    const { plan, read, write } = project();
    const first = await plan({}, 'docs');
    const text = read(PLAN);
    expect(await plan({}, 'docs')).toEqual(first);
    expect(read(PLAN)).toBe(text);
    write(PLAN, Buffer.from(`\uFEFF${text.replace(/<!--.*-->/, '')}`, 'utf16le'));
    await expect(plan({}, PLAN)).rejects.toMatchObject({ code: 'OWN_OUTPUT' });
  });

  test('replaces an edited plan only with force, and takes CRLF for no edit', async () => {
    const { plan, read, write } = project();
    await plan();
    write(PLAN, read(PLAN).replaceAll('\n', '\r\n'));
    await plan({ team: 'Depot' });
    const edited = `${read(PLAN)}Agreed on Monday.\r\n`;
    write(PLAN, edited);
    await expect(plan()).rejects.toMatchObject({ code: 'PLAN_EDITED' });
    expect(read(PLAN)).toBe(edited);
    await plan({ force: true });
    expect(read(PLAN)).not.toContain('Monday');
  });

  test("leaves alone a person's file, and the plan of another design with the same title", async () => {
    const { plan } = project({ 'docs/design.md': DESIGN, 'docs/rival.md': DESIGN });
    expect([(await plan()).file, (await plan({}, 'docs/rival.md')).file]).toEqual([
      PLAN,
      'docs/rival-parcel-lockers-test-plan.md',
    ]);
    await expect(project({ 'docs/design.md': DESIGN, [PLAN]: '# Ours\n' }).plan()).rejects.toMatchObject({
      code: 'PLAN_EDITED',
    });
  });
});

describe('paths', () => {
  test.for([
    ['docs/design.md\0', 'BAD_PATH'],
    ['a/'.repeat(2100), 'BAD_PATH'],
    ['../design.md', 'OUTSIDE_WORKSPACE'],
    ['docs/missing.md', 'DOCUMENT_NOT_FOUND'],
  ])('a bad one stops the run (%#)', async ([path, code]) => {
    const { plan, list } = project();
    await expect(plan({}, path)).rejects.toMatchObject({ code });
    expect(list()).toEqual(['docs/design.md']);
  });

  test.for(['docs/linked.md', 'docs'])('a link out of the workspace is refused, by way of %s', async (typed) => {
    const { plan, path } = project();
    symlinkSync(workspace({ 'other.md': DESIGN }).path('other.md'), path('docs/linked.md'));
    await expect(plan({}, typed)).rejects.toMatchObject({ code: 'OUTSIDE_WORKSPACE' });
  });
});

test('plans are read back as people have left them', async () => {
  const { plan, read, write, root } = project({ 'my docs/design (2).md': DESIGN, 'notes-test-plan.md': '# Ours\n' });
  const { file, risks } = await plan({ team: 'Depot' }, 'my docs/design (2).md');
  write(file, read(file).replace('**Likelihood**: Medium', '**Likelihood**: low'));
  const expected = risks.map((each) => ({
    ...each,
    isInferred: true,
    mitigation: expect.stringMatching(/% \w+ share[^*]+$/),
    sources: each.sources.map(({ file, line }) => ({ file, line })),
  }));
  expected[0].likelihood = 'Low';
  expect(await findRiskPlans(root)).toEqual([{ file, title: 'Depot - Parcel Lockers', risks: expected }]);
});

test('a plan that marks each risk as inferred and has inline links, as 0.1.0 did, is read the same', async () => {
  const { plan, read, write, root } = project();
  await plan();
  const before = await findRiskPlans(root);
  write(
    PLAN,
    read(PLAN)
      .replace(/^\*Gravest first.*/m, '')
      .replace(/\[(\d+)\](?=[,.])/g, '[design.md:$1](design.md?plain=1#L$1)')
      .replace(/^\*\*Risk\*\*.*/gm, '$& *(consequences inferred)*'),
  );
  expect(await findRiskPlans(root)).toEqual(before);
});

describe('--code-path', () => {
  const branches = Array.from({ length: 11 }, (_, size) => `  if (size === ${size}) return ${size * 2};`).join('\n');
  const CODE = {
    'package.json': '{"scripts":{"test":"vitest run"},"devDependencies":{"vitest":"4"}}',
    'src/doors.js': `export function pickDoor(size) {\n${branches}\n}\nexport function releaseDoor(door) {\n  return -door;\n}\n`,
    'src/booking.js':
      "import { pickDoor } from './doors.js';\nexport function book(size) {\n  return pickDoor(size);\n}\n",
    'test/booking.test.js':
      "import { expect, test } from 'vitest';\nimport { book } from '../src/booking.js';\ntest('books', () => expect(book(1)).toBe(2));\n",
    'design.md': '# Lockers\n\n`pickDoor` will prefer low doors, and `releaseDoor` will log its caller.\n',
  };

  test('gives regressions, untested code and hotspots, each with its line', async () => {
    const { root, path, commit } = repository(CODE);
    for (const end of ['\n', '\n\n']) commit({ 'src/doors.js': CODE['src/doors.js'] + end });
    const { risks, file } = await risk([path('design.md')], { root, codePath: path('src') });
    expect(risks.map(({ title, sources: [source] }) => `${title} ${source.file}:${source.line}`)).toEqual([
      'Integration point without a test: `releaseDoor` src/doors.js:14',
      'Regression in existing code: `pickDoor` src/doors.js:1',
      'Hotspot: `pickDoor` src/doors.js:1',
    ]);
    expect(readFileSync(path(file), 'utf8')).toMatch(
      /used by `book`.*complexity of 12, and its file changed in 2 recent commits/s,
    );
  });

  test.for([
    ['The door is released after an hour.', ['releaseDoor']],
    ['A courier shuts the door when the depot releases a parcel.', []],
    ['`Bank.open` gains a delay, and `Door.shut` a sound.', ['Bank.open', 'Door.shut']],
  ])('finds the code that is meant by "%s"', async ([sentence, names]) => {
    const parts = ['Bank', 'Door'].map((name) => `export class ${name} {\n  open() {}\n  shut() {}\n}\n`).join('');
    const { root, path } = workspace({ ...CODE, 'src/parts.js': parts, 'design.md': `# Lockers\n\n${sentence}\n` });
    const { code } = (await riskJob([path('design.md')], { root, codePath: path('src') })).evidence();
    expect(code.filter(({ mention }) => mention).map(({ symbol }) => symbol)).toEqual(names);
  });

  test('says what it could not read, and refuses a missing folder', async () => {
    const { plan, path } = project({ 'docs/design.md': DESIGN, 'src/door.cpp': 'int door;' });
    expect((await plan({ codePath: path('src') })).assumptions.join(' ')).toContain(
      'leave out 1 file in another language',
    );
    await expect(plan({ codePath: path('lib') })).rejects.toMatchObject({ code: 'CODE_NOT_FOUND' });
  });
});

test("a plan by rule replaces a drafter's only by force", async () => {
  const { plan, read } = project();
  await plan({ draft: { overview: null } });
  const drafted = read(PLAN);
  await expect(plan({ team: 'Depot' })).rejects.toMatchObject({ code: 'PLAN_EDITED' });
  expect(read(PLAN)).toBe(drafted);
  expect(await plan({ force: true })).toMatchObject({ drafter: 'built-in' });
});
