import { expect, test } from 'vitest';
import { casesFor, design } from '../support/design.js';

const designed = (text, heading) => casesFor(text, heading).filter(({ depth }) => depth === 'designed');
const purposes = (cases) => cases.map(({ purpose, basis }) => `${purpose} ${basis}`);
const diagram = (lines) => `\`\`\`mermaid\nstateDiagram-v2\n${lines.join('\n')}\n\`\`\``;

test('a diagram gives each move, and one try at leaving each final state', () => {
  const cases = designed(
    diagram([
      '[*] --> Open',
      'Open --> Held : pause',
      'Held --> Lost',
      'Open --> Done : pay [in full]',
      'Done --> [*]',
    ]),
    'States',
  );
  expect(purposes(cases)).toEqual([
    'transition:start>open stated',
    'transition:open>held stated',
    'transition:held>lost stated',
    'final:lost inferred',
    'transition:open>done stated',
    'final:done inferred',
  ]);
  expect(cases[4].preconditions.join()).toMatch(/Open.*in full/);
});

test('no case expects to rest in a choice', () => {
  const cases = designed(
    diagram(['state pick <<choice>>', 'New --> Open', 'Open --> pick', 'pick --> Done']),
    'States',
  );
  expect(purposes(cases)).toEqual(['transition:new>open stated']);
});

test('a table’s forbidden move is refused', () => {
  const cases = designed(
    '| From | To | Allowed |\n|---|---|---|\n| open | shut | yes |\n| shut | open | no |',
    'States',
  );
  expect(purposes(cases)).toEqual(['transition:open>shut stated', 'forbidden:shut>open stated']);
});

test('an arrow that means "leads to" is no transition', () => {
  expect(designed('- Close it by hand → done, the alert clears', 'Status')).toEqual([]);
  expect(designed('- draft → sent → paid', 'Status')).toHaveLength(2);
});

test('a permission table gives a case for each kind of access, and a gap is only an inferred refusal', () => {
  const cases = designed(
    '| Action | Guest | Member | Admin |\n|---|---|---|---|\n| Edit a room | | Own | ✓ |\n| See rooms | ✓ | ✓ | ✓ |',
    'Permissions',
  );
  expect(purposes(cases)).toEqual(['denied inferred', 'other-owner stated', 'stated stated', 'stated stated']);
  expect(cases[0].steps).toEqual([expect.stringMatching(/Guest.*Edit a room/)]);
});

test('a matrix of states gives its allowed and its forbidden moves', () => {
  const matrix = '| From / To | Open | Shut |\n|---|---|---|\n| Open | | ✓ |\n| Shut | ✗ | |';
  expect(designed(matrix, 'States').map(({ purpose }) => purpose)).toEqual([
    'transition:open>shut',
    'forbidden:shut>open',
  ]);
});

test('a table that lists the roles of each action refuses the others by inference', () => {
  const table = '| Action | Roles |\n|---|---|\n| Edit a room | Admin |\n| See rooms | Admin, Member |';
  expect(purposes(designed(table, 'Permissions'))).toEqual(['stated stated', 'denied inferred', 'stated stated']);
});

test('pairs cover what is supported, and nothing that cannot exist', () => {
  const { cases } = design(
    '# Shop\n\n## Supported browsers\n\n- Chrome\n- Safari\n\n## Supported platforms\n\n- Windows\n- macOS\n',
  );
  expect(cases.filter(({ technique }) => technique === 'pairwise').map(({ purpose }) => purpose)).toEqual([
    'configuration:chrome+windows',
    'configuration:chrome+macos',
    'configuration:safari+macos',
  ]);
});

test('a pair that the spec rules out is in no row, and keeps a case of its own', () => {
  const lists = '## Supported browsers\n\n- Chrome\n- Firefox\n\n## Supported platforms\n\n- Windows\n- iOS';
  const { cases } = design(`# Shop\n\n${lists}\n\n## Rules\n\n- FR-1: Firefox is not supported on iOS.\n`);
  expect(cases.map(({ purpose }) => purpose).sort()).toEqual([
    'configuration:chrome+ios',
    'configuration:chrome+windows',
    'configuration:firefox+windows',
    'stated',
  ]);
});

test.each(['The app shall not support Opera and Brave.', 'The app shall import bookmarks from Chrome and Firefox.'])(
  'names in another kind of sentence are no matrix: %s',
  (sentence) => {
    expect(designed(sentence)).toEqual([]);
  },
);
