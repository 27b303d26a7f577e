import { extname } from 'node:path';
import { decodeText } from '../../../core/decode.js';
import { SHEET_EXTENSIONS, SHEET_MEGABYTES } from '../../../core/sheets/read.js';
import type { Content } from '../builder.js';
import { withinLength } from '../length.js';
import type { ReadOptions } from '../types.js';

interface Format {
  name: string;
  /** In lower case, with the dot. */
  extensions: string[];
  /** The largest file that is read. Formats that can hold pictures get more. */
  megabytes: number;
  /** Imports its reader when called, so that a run pays only for the formats that it meets. */
  read(bytes: Uint8Array, file: string, workspace: string, options: ReadOptions): Promise<Content>;
  /** Its files are specs whatever they are called: `tasks.feature` is no list of tasks. */
  formal?: boolean;
  /** Where other files share the extension: what the text of a file in a folder must have to be read. */
  mark?: RegExp;
  /** Release 0.1.0 did not read it. */
  isRecent?: boolean;
}

const textOf = (bytes: Uint8Array, file: string): string => withinLength(decodeText(bytes, file), file);

export const FORMATS: readonly Format[] = [
  {
    name: 'markdown',
    extensions: ['.md', '.markdown', '.mdx'],
    megabytes: 20,
    read: async (bytes, file, _, { firstRelease }) =>
      (await import('./markdown.js')).readMarkdown(textOf(bytes, file), file, firstRelease),
  },
  {
    name: 'asciidoc',
    extensions: ['.adoc', '.asciidoc'],
    megabytes: 20,
    isRecent: true,
    read: async (bytes, file) => (await import('./asciidoc.js')).readAsciiDoc(textOf(bytes, file), file),
  },
  {
    name: 'text',
    extensions: ['.txt', '.text'],
    megabytes: 20,
    read: async (bytes, file) => (await import('./text.js')).readText(textOf(bytes, file), file),
  },
  {
    name: 'html',
    extensions: ['.html', '.htm', '.xhtml'],
    megabytes: 50,
    read: async (bytes, file) => (await import('./html.js')).readHtml(bytes, file),
  },
  {
    name: 'pdf',
    extensions: ['.pdf'],
    megabytes: 200,
    read: async (bytes, file, _, { firstRelease }) => (await import('./pdf.js')).readPdf(bytes, file, firstRelease),
  },
  {
    name: 'word',
    extensions: ['.docx'],
    megabytes: 200,
    read: async (bytes, file, _, { firstRelease }) => (await import('./word.js')).readWord(bytes, file, firstRelease),
  },
  {
    name: 'sheet',
    extensions: SHEET_EXTENSIONS,
    megabytes: SHEET_MEGABYTES,
    isRecent: true,
    read: async (...given) => (await import('./sheet.js')).readSheet(...given),
  },
  {
    name: 'gherkin',
    extensions: ['.feature'],
    megabytes: 5,
    formal: true,
    read: async (bytes, file) => (await import('./gherkin.js')).readFeature(decodeText(bytes, file), file),
  },
  {
    name: 'openapi',
    extensions: ['.yaml', '.yml', '.json'],
    megabytes: 20,
    formal: true,
    mark: /(?:^(?:\xEF\xBB\xBF|\xFF\xFE|\xFE\xFF)?|["'])(?:openapi|swagger)["']? ?: *["']?\d/m,
    read: async (bytes, file, workspace) =>
      (await import('./openapi.js')).readOpenApi(decodeText(bytes, file), file, workspace),
  },
];

export function formatOf(path: string): Format | undefined {
  const extension = extname(path).toLowerCase();
  return FORMATS.find((format) => format.extensions.includes(extension));
}
