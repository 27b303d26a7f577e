import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { design } from '../../support/design.js';

const planOf = (name) => design(readFileSync(new URL(`snapshots/${name}.spec.md`, import.meta.url), 'utf8'));

function shown({ cases, gaps }) {
  const lines = cases.flatMap((each) => [
    each.title,
    `  ${[each.requirementIds.join('+'), each.depth, each.basis, each.priority, each.type, each.smoke && 'smoke'].filter(Boolean).join(', ')}`,
    ...['preconditions', 'steps', 'expectedResult', 'testData'].flatMap((part) =>
      each[part].map((line) => `  ${part}: ${line}`),
    ),
    '',
  ]);
  return [...lines, ...gaps.map(({ requirementId }) => `Gap: ${requirementId}`), ''].join('\n');
}

describe.each(['ears', 'scenarios', 'prose'])('the plan of the %s spec', (name) => {
  const plan = planOf(name);

  // A change here is not a fault. Read the difference as a tester would, then update with `vitest -u`.
  test('reads as it did', async () => {
    await expect(shown(plan)).toMatchFileSnapshot(`snapshots/${name}.cases.txt`);
  });

  test('accounts for every requirement', () => {
    const known = [
      ...plan.cases.flatMap(({ requirementIds }) => requirementIds),
      ...plan.gaps.map(({ requirementId }) => requirementId),
      ...plan.requirements.map(({ parentId }) => parentId),
    ];
    expect(plan.requirements.filter(({ id }) => !known.includes(id))).toEqual([]);
  });

  test('has titles of its own, several priorities, and steps in all but its checklist', () => {
    expect(new Set(plan.cases.map(({ title }) => title)).size).toBe(plan.cases.length);
    expect(new Set(plan.cases.map(({ priority }) => priority)).size).toBeGreaterThan(1);
    for (const { depth, steps } of plan.cases) expect(steps.length === 0).toBe(depth === 'checklist');
  });
});

test('a checklist case carries the words that its pronoun points to', () => {
  const pinned = planOf('prose').cases.find(({ title }) => title.includes('pinned'));
  expect(pinned.preconditions.join()).toContain('The board must list notices by date.');
});

test('a charter cites its sections and covers no requirement', () => {
  const [charter, ...others] = planOf('prose').cases.filter(({ depth }) => depth === 'charter');
  expect(others).toEqual([]);
  expect(charter).toMatchObject({ purpose: 'charter:uploads', requirementIds: [], basis: 'inferred' });
  expect(charter.evidence[0].quote).toContain('upload a photo');
});

test('the author’s priority stands, and what is inferred from it ranks below', () => {
  const { cases } = design(
    '# Rules\n\n- FR-1 [P2] If the lid is shut and the tank is full, the pump shall start.\n- FR-2 [P0] The pump shall hum.',
  );
  expect(cases.map(({ priority }) => priority)).toEqual(['P2', 'P3', 'P3', 'P0']);
});

test('a MAY lowers only a requirement that demands nothing', () => {
  const { cases } = design('# Rules\n\n- FR-1 The pump SHALL hum, but MAY rest.\n- FR-2 The lid MAY creak.');
  expect(cases.map(({ priority }) => priority)).toEqual(['P0', 'P3']);
});

test('a case says which bold line its requirement stands under', () => {
  const { cases } = design(
    '# Kiln\n\n## Options\n\n**`hold` option:**\n\n- **`on`**: The kiln must keep its heat overnight\n\n## Door\n\nThe door must stay locked.\n',
  );
  expect(cases.map(({ preconditions }) => preconditions.join().includes('`hold` option'))).toEqual([true, false]);
});
