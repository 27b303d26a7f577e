import { ProofplanError } from '../../../core/errors.js';
import { listed } from '../../../core/text.js';
import type { Content } from '../builder.js';
import { extractPages } from '../pdf/extract.js';
import { readPages } from '../pdf/layout.js';
import type { Page } from '../pdf/types.js';
import { corrupt, encrypted } from '../unreadable.js';

export async function readPdf(bytes: Uint8Array, file: string, firstRelease = false): Promise<Content> {
  const pages = await extractPages(bytes, file, firstRelease).catch((cause) => {
    if (cause instanceof ProofplanError) throw cause;
    throw cause?.name === 'PasswordException' ? encrypted(file) : corrupt(file, 'PDF', cause);
  });
  const content = readPages(pages, file);
  if (content.blocks.length > 0) return { ...content, notices: unreadPages(pages, file) };
  throw new ProofplanError(
    'SCANNED_PDF',
    `${file} has no text to read: its pages are scanned images, or blank, or it lacks its fonts.`,
    'Export it again from the original, or add a text layer with an OCR tool such as ocrmypdf.',
  );
}

function unreadPages(pages: Page[], file: string): string[] {
  const read = new Set(pages.flatMap(({ number, runs }) => (runs.length > 0 ? number : [])));
  const scanned = pages.filter(({ number }) => !read.has(number));
  const partial = pages.filter(({ number, lacksText }) => lacksText && read.has(number));
  const stamped = pages.filter(({ slanted }) => slanted.length > 0);
  const [stamp] = stamped.flatMap(({ slanted }) => slanted).sort((a, b) => b.length - a.length);
  return [
    scanned.length > 0 && `${file} has no text on ${named(scanned)}. Anything scanned or drawn there was not read.`,
    partial.length > 0 && `${file} lacks a font that it uses on ${named(partial)}. The text in that font was not read.`,
    stamp !== undefined &&
      `${file} has text at an angle on ${named(stamped)}, such as “${stamp}”. It was taken for a stamp, and not read.`,
  ].filter((notice) => notice !== false);
}

function named(pages: Page[]): string {
  const numbers = [...new Set(pages.map(({ number }) => String(number)))];
  return `${numbers.length > 1 ? 'pages' : 'page'} ${listed(numbers)}`;
}
