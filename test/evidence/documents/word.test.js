import { expect, test } from 'vitest';
import { readWord } from '../../../src/evidence/documents/formats/word.js';
import { sourceOf } from '../../../src/evidence/documents/locate.js';
import { docx, numbered, outline, paragraph, run, styled, table } from './support.js';

test('reads headings, lists and tables, located by section', async () => {
  const bytes = await docx(
    styled('Title', 'Lockers'),
    styled('TOC1', 'Fees 2'),
    styled('Heading2', 'Fees'),
    paragraph(
      `${run('Pay ')}${run('5 ', '<w:strike/>')}<w:del>${run('6 ')}</w:del><w:ins>${run('7 ')}</w:ins>${run('euros.')}`,
    ),
    numbered(0, 'Pick'),
    numbered(1, 'any door'),
    numbered(0, 'Pay'),
    table([
      ['ID', 'Requirement'],
      ['L1', 'Doors lock.'],
    ]),
  );
  const content = await readWord(bytes, 'spec.docx');
  expect(outline(content)).toEqual([
    'h1 Lockers',
    'h2 Fees',
    'p Pay 7 euros.',
    'i0(1) Pick',
    'i1 any door',
    'i0(2) Pay',
    'r L1 | Doors lock.',
  ]);
  expect(content.title).toBe('Lockers');
  expect(content.blocks.at(-1).header).toEqual(['ID', 'Requirement']);
  expect(sourceOf(content.blocks[2], 0, 3)).toEqual({ file: 'spec.docx', section: 'Fees' });
});

test("reads a template's own heading styles as headings", async () => {
  const bytes = await docx(
    styled('Own1', 'Doors'),
    styled('Own2', 'Locks'),
    styled('Own3', 'Keys'),
    styled('Cell', 'Fee'),
  );
  expect(outline(await readWord(bytes, 'spec.docx'))).toEqual(['h1 Doors', 'h2 Locks', 'h3 Keys', 'p Fee']);
});

const math = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
const box = `<w:txbxContent>${paragraph(run('Boxed &amp; kept'))}</w:txbxContent>`;
const drawn = `<mc:Choice><w:drawing>${box}</w:drawing></mc:Choice>`;

test.each([
  ['a field', `<w:fldSimple w:instr="DOCPROPERTY Max">${run('9')}</w:fldSimple>`, ['p Is 9']],
  ['double strikes', run('8', '<w:strike w:val="0"/><w:dstrike/>') + run('9', '<w:dstrike w:val="0"/>'), ['p Is 9']],
  ['a plain equation', `<m:oMathPara><m:oMath>${math('x')}${math('&lt;25')}</m:oMath></m:oMathPara>`, ['p Is x<25']],
  ['a drawn text box', `<w:r><mc:AlternateContent>${drawn}</mc:AlternateContent></w:r>`, ['p Is', 'p Boxed & kept']],
  [
    'a text box in two forms once',
    `<w:r><mc:AlternateContent>${drawn}<mc:Fallback><w:pict><v:oval><v:textbox>${box}</v:textbox></v:oval></w:pict></mc:Fallback></mc:AlternateContent></w:r>`,
    ['p Is', 'p Boxed & kept'],
  ],
])('reads %s', async (_, runs, expected) => {
  expect(outline(await readWord(await docx(paragraph(run('Is ') + runs)), 'spec.docx'))).toEqual(expected);
});

test('names what it cannot read', async () => {
  const { notices } = await readWord(await docx(paragraph(run('See')), '<w:altChunk id="a"/>'), 'spec.docx');
  expect(notices).toEqual([expect.stringContaining('embedded documents')]);
});

test('marks and names an equation that a line of text would misquote', async () => {
  const power = `<m:oMath><m:sSup><m:e>${math('2')}</m:e><m:sup>${math('3')}</m:sup></m:sSup></m:oMath>`;
  const content = await readWord(await docx(paragraph(run('Is ') + power)), 'spec.docx');
  expect(outline(content)).toEqual(['p Is [equation]']);
  expect(content.notices).toEqual([expect.stringContaining('equations')]);
});

const compound = Buffer.from('d0cf11e0a1b11ae1', 'hex');

test.each([
  ['ENCRYPTED_DOCUMENT', Buffer.concat([compound, Buffer.from('EncryptedPackage', 'utf16le')])],
  ['UNSUPPORTED_FORMAT', compound],
  ['CORRUPT_DOCUMENT', Buffer.from('PK cut short')],
])('refuses with %s', async (code, bytes) => {
  await expect(readWord(bytes, 'spec.docx')).rejects.toMatchObject({ code });
});
