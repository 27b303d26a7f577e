import { degrees, PDFName, PDFString, StandardFonts } from 'pdf-lib';
import { expect, test, vi } from 'vitest';
import { readPdf } from '../../../src/evidence/documents/formats/pdf.js';
import { sourceOf } from '../../../src/evidence/documents/locate.js';
import { withoutGuessedSpaces } from '../../../src/evidence/documents/pdf/spaces.js';
import { outline, pdf } from './support.js';

const read = async (pages, edit) => readPdf(await pdf(pages, edit), 'spec.pdf');
const bold = { bold: true };
const LONG = 'The kiosk shall hold a door for the member while the payment is taken, and shall then print one reser-';

test('reads headings, lists and paragraphs over pages, without headers, footers and contents', async () => {
  const pages = [
    [
      [60, 130, 'Locker Hire', { size: 22, bold: true }],
      [60, 170, 'Contents', bold],
      [60, 190, '1 Hiring .................... 2'],
      [60, 202, '1.1 Codes .................... 3'],
    ],
    [
      [60, 130, '1 Hiring', { size: 14, bold: true }],
      [60, 660, LONG],
    ],
    [
      [60, 130, 'vation slip.'],
      [60, 160, '1.1 Codes', bold],
      [60, 180, 'REQ-1: A code has six digits'],
      [60, 192, 'REQ-2: A code ends when:'],
      [70, 204, '1. the day ends'],
      [90, 216, '• at midnight'],
      [70, 228, '2. staff cancel it'],
    ],
  ];
  const content = await read(pages.map((page, n) => [[60, 40, 'Internal'], ...page, [280, 770, `Page ${n + 1} of 3`]]));
  expect(content.title).toBe('Locker Hire');
  expect(outline(content).slice(1)).toEqual([
    'h1 1 Hiring',
    `p ${LONG.slice(0, -1)}vation slip.`,
    'h2 1.1 Codes',
    'p REQ-1: A code has six digits',
    'p REQ-2: A code ends when:',
    'i0(1) the day ends',
    'i1 at midnight',
    'i0(2) staff cancel it',
  ]);
  const block = content.blocks[2];
  expect(block.source).toEqual({ file: 'spec.pdf', page: 2 });
  expect(sourceOf(block, block.text.indexOf('slip'), block.text.length).page).toBe(3);
});

test('joins wrapped cells, and a row that a page break cuts', async () => {
  const xs = [60, 120, 260];
  const header = [
    [65, 214, 'Ref', bold],
    [125, 214, 'Rule', bold],
  ];
  const { blocks } = await read([
    [
      { xs, ys: [200, 220, 260] },
      ...header,
      [65, 234, 'L1'],
      [125, 234, 'A door that is left open for a'],
      [125, 246, 'minute sounds the'],
    ],
    [
      { xs, ys: [200, 220, 240, 260] },
      ...header,
      [125, 234, 'alarm.'],
      [65, 254, 'L2'],
      [125, 254, 'Staff silence it.'],
    ],
  ]);
  expect(blocks).toMatchObject([
    { table: 0, header: ['Ref', 'Rule'], cells: ['L1', 'A door that is left open for a minute sounds the alarm.'] },
    { table: 0, cells: ['L2', 'Staff silence it.'], source: { page: 2 } },
  ]);
});

test('reads a table that has no rules', async () => {
  const rows = [
    ['Size', 'Fee', 'Days'],
    ['Small', '2', '7'],
    ['Large', '4', '3'],
  ];
  const marks = rows.flatMap((row, y) => row.map((text, x) => [60 + x * 100, 200 + y * 14, text]));
  expect(outline(await read([marks]))).toEqual(['r Small | 2 | 7', 'r Large | 4 | 3']);
});

test('reads one column after the other', async () => {
  const column = (side) =>
    [...'abcdef'].map((letter) => `the ${side} column runs on with its line ${letter} and so on and`);
  const marks = [column('west'), column('east')].flatMap((texts, x) =>
    texts.map((text, y) => [60 + x * 255, 200 + y * 12, text]),
  );
  expect(outline(await read([marks]))).toEqual([`p ${[...column('west'), ...column('east')].join(' ')}`]);
});

test('puts a number that is centred beside its item first', async () => {
  const marks = [
    [90, 200, LONG],
    [60, 206, '4)'],
    [90, 212, 'vation slip.'],
  ];
  expect(outline(await read([marks]))).toEqual([`i0(4) ${LONG.slice(0, -1)}vation slip.`]);
});

test('takes out guessed spaces only on a page that prints its own', () => {
  const text = 'a do or that is left open for a minute sounds the alarm';
  const right = text.replace('do or', 'door');
  expect(withoutGuessedSpaces([text], right)).toEqual([right]);
  expect(withoutGuessedSpaces([right], right.replaceAll(' ', ''))).toEqual([right]);
});

test('runs no script and prints no warning', async () => {
  const spies = ['log', 'warn', 'error'].map((name) => vi.spyOn(console, name));
  const content = await read([[[60, 200, 'Doors lock.']]], (file) => file.addJavaScript('a', 'globalThis.ran = true'));
  expect(outline(content)).toEqual(['p Doors lock.']);
  expect(globalThis.ran).toBeUndefined();
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});

test('tells scanned, encrypted and corrupt files apart', async () => {
  const lock = ({ context }) => {
    const key = context.obj({ Filter: 'Standard', V: 1, R: 2, P: -4 });
    context.trailerInfo.Encrypt = context.register(key);
    for (const name of ['O', 'U']) key.set(context.obj(name), PDFString.of('k'.repeat(32)));
  };
  await expect(read([[]])).rejects.toMatchObject({ code: 'SCANNED_PDF' });
  await expect(read([[[60, 200, 'a']]], lock)).rejects.toMatchObject({ code: 'ENCRYPTED_DOCUMENT' });
  await expect(readPdf(Buffer.from('%PDF-1.7 cut'), 'a.pdf')).rejects.toMatchObject({ code: 'CORRUPT_DOCUMENT' });
});

test('names the pages that have no text', async () => {
  const { notices } = await read([[[60, 200, 'The door locks.']], [], []]);
  expect(notices).toEqual([expect.stringContaining('no text on pages 2 and 3')]);
});

test('drops contents that have neither a title nor leaders', async () => {
  const names = ['Hire', 'Fees', 'Codes', 'Faults', 'Staff'];
  const entries = names.flatMap((name, n) => [
    [60, 200 + n * 14, name],
    [500, 200 + n * 14, '2'],
  ]);
  const body = names.map((name, n) => [60, 200 + n * 30, name, bold]);
  expect(outline(await read([entries, body]))).toEqual(names.map((name) => `h1 ${name}`));
});

test('keeps small numbered headings inside their chapter', async () => {
  const marks = [
    [60, 200, '3 Fees', { size: 16, bold: true }],
    [60, 230, '1. Cash', bold],
    [60, 260, '2. Card', bold],
  ];
  expect(outline(await read([marks]))).toEqual(['h1 3 Fees', 'h2 1. Cash', 'h2 2. Card']);
});

test('leaves out struck words, and keeps those that are underlined or that a drawing crosses', async () => {
  const text = 'If a member is still waiting, the kiosk will hold the door for 10 20 minutes.';
  const marks = [
    [60, 200, text],
    [60, 240, 'Cash is accepted.'],
    [60, 280, 'Cards are accepted.'],
    [60, 320, 'Coins are refused.'],
  ];
  const bytes = await pdf([marks], async (document) => {
    const font = await document.embedFont(StandardFonts.Helvetica);
    const after = (words) => [...words].reduce((x, character) => x + font.widthOfTextAtSize(character, 10), 60);
    const line = (from, to, y) =>
      document.getPage(0).drawLine({ start: { x: from, y: 800 - y }, end: { x: to, y: 800 - y } });
    line(after(text.split('10')[0]), after(text.split(' 20')[0]), 197);
    line(60, after('Cash is accepted.'), 237);
    line(60, after('Cards are accepted.'), 281);
    line(20, 400, 317);
  });
  const kept = ['p Cards are accepted.', 'p Coins are refused.'];
  expect(outline(await readPdf(bytes, 'spec.pdf'))).toEqual([`p ${text.replace('10 ', '')}`, ...kept]);
  expect(outline(await readPdf(bytes, 'spec.pdf', true))).toEqual([`p ${text}`, 'p Cash is accepted.', ...kept]);
});

test('reads a page that is printed sideways, and not a stamp in the margin', async () => {
  const sideways = 'A locker that stays shut for a week is emptied by the staff.';
  const content = await read([[[60, 200, 'A code has six digits.']], [[60, 200, 'See below.']], []], (document) => {
    for (const [at, text] of ['Draft', sideways, sideways.replace('locker', 'box')].entries())
      document.getPage(at).drawText(text, { x: 300, y: 400, size: 10, rotate: degrees(at === 1 ? 90 : 270) });
  });
  expect(content.blocks.map(({ text, source }) => [source.page, text])).toEqual([
    [1, 'A code has six digits.'],
    [2, 'See below.'],
    [2, sideways],
    [3, sideways.replace('locker', 'box')],
  ]);
  expect(content.notices).toEqual([expect.stringMatching(/on page 1, .*Draft/)]);
});

test('names a page whose font needs a character map that the file does not hold', async () => {
  const { notices } = await read([[[60, 200, 'A code has six digits.']], [[60, 200, 'See below.']]], (document) => {
    const { context } = document;
    const system = { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('Japan1'), Supplement: 2 };
    const descendant = {
      Type: 'Font',
      Subtype: 'CIDFontType0',
      BaseFont: 'HeiseiMin-W3',
      CIDSystemInfo: system,
      FontDescriptor: { FontName: 'HeiseiMin-W3', Flags: 6 },
    };
    const font = { Type: 'Font', Subtype: 'Type0', Encoding: 'UniJIS-UCS2-H', DescendantFonts: [descendant] };
    const { node } = document.getPage(1);
    node.setFontDictionary(PDFName.of('J'), context.register(context.obj(font)));
    node.addContentStream(context.register(context.stream('BT /J 10 Tf 60 400 Td <65e5672c> Tj ET')));
  });
  expect(notices).toEqual([expect.stringContaining('page 2')]);
});
