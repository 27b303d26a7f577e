import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { tooLarge } from '../../../core/limits.js';
import { reportProgress } from '../../../core/progress.js';
import { type Matrix, multiply, type Operators, rulesOf } from './rules.js';
import { withoutGuessedSpaces } from './spaces.js';
import { withoutStruck } from './struck.js';
import type { Page, Run } from './types.js';

type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

interface Glyph {
  unicode: string;
  width: number;
  font: string;
}

const MOST_PAGES = 3000;
/** In thousandths of the font size, as a glyph's width is. */
const WIDTH_OF_A_SPACE = 250;
const BOLD_FONT = /bold|black|heavy|demi|-medi\b|(?:CM|SF)(?:SS)?BX/i;

/**
 * No script runs: PDF.js reaches a file's JavaScript only from its annotation layer, which is never built here,
 * and compiles PostScript functions only where `isEvalSupported` is on.
 */
export async function extractPages(bytes: Uint8Array, file: string, firstRelease: boolean): Promise<Page[]> {
  supplyBufferTransfer();
  const options = { isEvalSupported: false, verbosity: 0, disableFontFace: true, maxImageSize: 1 };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options);
  try {
    if (pdf.numPages > MOST_PAGES) {
      throw tooLarge(`${file}, at ${pdf.numPages} pages,`, `${MOST_PAGES}`, 'Export the chapters of one feature.');
    }
    const pages: Page[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      reportProgress(`Reading ${file}`, number, pdf.numPages);
      pages.push(...(await extractPage(await pdf.getPage(number), firstRelease)));
    }
    return pages;
  } finally {
    await pdf.destroy();
  }
}

async function extractPage(page: PdfPage, firstRelease: boolean): Promise<Page[]> {
  const { OPS, AnnotationMode } = await getResolvedPDFJS();
  // Besides the table rules, this loads the fonts, whose names are the only sign of bold.
  const operators = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const items = (await page.getTextContent()).items.flatMap((item) => ('str' in item && item.str.trim() ? [item] : []));
  const glyphs = glyphsOf(operators, OPS);
  const texts = withoutGuessedSpaces(
    items.map((item) => item.str),
    glyphs.map((glyph) => glyph.unicode).join(''),
  );
  const widths = new Map(glyphs.map(({ font, unicode, width }) => [font + unicode, width]));
  const widthOf = (character: string, { font }: Run) => widths.get(font + character) || WIDTH_OF_A_SPACE;
  // PDF.js puts an error's message in the place of a font that it cannot load.
  const lacksText = operators.argsArray.some(
    (args, at) => operators.fnArray[at] === OPS.setFont && typeof fontOf(page, args[0]) === 'string',
  );

  const levelAt = new Map<number, number>();
  const turned = (degrees: number): Omit<Page, 'slanted'> => {
    const { width, height, transform } = page.getViewport({ scale: 1, rotation: page.rotate + degrees });
    const runs = items.flatMap((item, index): Run[] => {
      const [a, b, c, d, left, y] = multiply(transform as Matrix, item.transform as Matrix);
      // Watermarks and margin stamps are the text that is not level.
      if (a <= 0 || Math.abs(b) > a * 0.1) return [];
      levelAt.set(index, degrees);
      const font = item.fontName;
      const strong = BOLD_FONT.test(fontOf(page, font)?.name ?? '');
      const place = { left, right: left + item.width, y, page: page.pageNumber };
      return [{ text: texts[index] ?? '', size: Math.hypot(c, d), font, strong, ...place }];
    });
    const rules = runs.length > 0 ? rulesOf(operators, OPS, transform as Matrix) : [];
    const kept = firstRelease ? runs : withoutStruck(runs, rules, widthOf);
    return { number: page.pageNumber, width, height, runs: kept, rules, lacksText };
  };
  const level = turned(0);
  const length = ({ runs }: Pick<Page, 'runs'>) => runs.reduce((sum, { text }) => sum + text.length, 0);
  const sideways = new Map(firstRelease ? [] : [90, 270].map((degrees) => [degrees, turned(degrees)]));
  const read = new Map([[0, level], ...[...sideways].filter(([, each]) => length(each) > length(level))]);
  const slanted = texts.filter((_, index) => !read.has(levelAt.get(index) ?? Number.NaN));
  page.cleanup();
  return [...read.values()].map((each) => ({ ...each, slanted }));
}

function fontOf({ commonObjs }: PdfPage, id: string): { name?: string } | undefined {
  return commonObjs.has(id) ? commonObjs.get(id) : undefined;
}

function glyphsOf({ fnArray, argsArray }: Operators, ops: Record<string, number>): Glyph[] {
  let font = '';
  return argsArray.flatMap((args, index) => {
    if (fnArray[index] === ops.setFont) font = args[0] as string;
    // The numbers between the glyphs are spacing.
    const shown = fnArray[index] === ops.showText ? (args[0] as (Glyph | null)[]) : [];
    return shown.flatMap((glyph) => (glyph?.unicode ? { unicode: glyph.unicode, width: glyph.width, font } : []));
  });
}

/** Node 20 lacks this method, and without it PDF.js silently stops at a page's first font. */
function supplyBufferTransfer(): void {
  if ('transferToFixedLength' in ArrayBuffer.prototype) return;
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    configurable: true,
    writable: true,
    value(this: ArrayBuffer, length = this.byteLength): ArrayBuffer {
      const copy = new Uint8Array(length);
      copy.set(new Uint8Array(this, 0, Math.min(length, this.byteLength)));
      return copy.buffer;
    },
  });
}
