import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, plan } from '../../src/index.js';
import { workspace } from '../support/workspace.js';

// Each section is a heading and groups of lines. The lines of a group that is `free` hold in any order.
const SECTIONS = [
  ['Background', [['The harbour has 12 berths, and took 340 bookings last summer. Most came by phone.']]],
  [
    'Booking',
    [
      [
        '- **HB-{1}**: The system must hold a berth for 15 minutes (20 in winter) after a quote.',
        '- **HB-{2}**: When a skipper cancels, the system shall refund the deposit within 5 days.',
        '- **HB-{3}**: The system must refuse a boat that is longer than 18 metres, unless HB-{5} applies.',
      ],
    ],
  ],
  [
    'Fees',
    [
      ['The system shall charge the nightly fee in the table below.'],
      ['| Length | Fee |\n|---|---|\n| Short | 14 EUR |\n| Long | 31 EUR |'],
      ['Guests of the club pay nothing for 2 nights. That was agreed in 2019.'],
    ],
  ],
  [
    'Arrival',
    [
      ['A visit goes like this:'],
      [
        '{n}. The skipper calls on channel 9.\n{n}. The office opens the gate.\n{n}. The skipper moors and signs the log.',
      ],
      ['The gate answers with this message:'],
      ['```json\n{ "open": true,\n  "seconds": 45 }\n```'],
    ],
  ],
  [
    'Staff',
    [
      [
        '- **HB-{4}**: A warden may move a boat to another berth.',
        '- **HB-{5}**: The master may waive any limit for 24 hours.',
      ],
      ['Out of scope are:'],
      ['- fuel sales', '- winter storage for 60 boats'],
    ],
  ],
];

function shuffled(items, seed) {
  return seed === 0
    ? items
    : fc.sample(fc.shuffledSubarray(items, { minLength: items.length }), { seed, numRuns: 1 })[0];
}

function wrapped(line, width) {
  if (/^[|`{]|\n/.test(line)) return line;
  const indent = line.startsWith('-') ? '\n  ' : '\n';
  return line.replace(new RegExp(`(.{${width},}?) (?=[a-z])`, 'g'), `$1${indent}`);
}

function render({ order = 0, width = 500, offset = 0, bold = false, ending = '\n' } = {}) {
  let step = offset;
  const sections = shuffled(SECTIONS, order).map(([heading, groups], index) => {
    const body = groups.map((lines) =>
      shuffled(lines, order)
        .map((line) => wrapped(line, width))
        .join('\n'),
    );
    return [`## ${index + 1 + offset}. ${heading}`, ...body].join('\n\n');
  });
  return `# Harbour\n\n${sections.join('\n\n')}\n`
    .replace(/\{(\d)\}/g, (_, number) => Number(number) + offset)
    .replace(/\{n\}/g, () => ++step)
    .replace(/\b(?:skipper|must)\b/g, (word) => (bold ? `**${word}**` : word))
    .replaceAll('\n', ending);
}

async function planned() {
  const ws = workspace({ 'harbour.md': render() });
  await plan([ws.path('harbour.md')], { root: ws.root });
  return async (text) => {
    ws.write('harbour.md', text);
    return (await check({ root: ws.root })).problems;
  };
}

test('an edit to any word or number fails the check', async () => {
  const problemsOf = await planned();
  const text = render();
  const isNumbering = (at) => /(?:^|\n)(?:## |- \*\*(?:HB-)?|```)?$/.test(text.slice(0, at));
  const words = [...text.matchAll(/[A-Za-z]+|\d+/g)].filter(
    ({ 0: word, index }) => !(isNumbering(index) && /^(?:\d+|HB|json)$/.test(word)),
  );
  const edit = fc.record({ word: fc.constantFrom(...words), how: fc.constantFrom('change', 'drop', 'negate') });
  const numbers = words.filter(([word]) => /\d/.test(word)).map((word) => [{ word, how: 'change' }]);
  const property = fc.asyncProperty(edit, async ({ word: { 0: word, index }, how }) => {
    const other = { change: /\d/.test(word) ? `${Number(word) + 70}` : 'zebra', drop: '', negate: `${word} not` }[how];
    expect(await problemsOf(text.slice(0, index) + other + text.slice(index + word.length))).not.toEqual([]);
  });
  await fc.assert(property, { seed: 7, numRuns: 120, examples: numbers, endOnFailure: true });
});

test('wrapping, markup, numbering and the order of sections and requirements fail nothing', async () => {
  const problemsOf = await planned();
  const layout = fc.record({
    order: fc.nat(50),
    width: fc.integer({ min: 15, max: 90 }),
    offset: fc.nat(12),
    bold: fc.boolean(),
    ending: fc.constantFrom('\n', '\r\n'),
  });
  const property = fc.asyncProperty(layout, async (chosen) => {
    expect(await problemsOf(render(chosen))).toEqual([]);
  });
  await fc.assert(property, { seed: 7, numRuns: 50, endOnFailure: true });
});
