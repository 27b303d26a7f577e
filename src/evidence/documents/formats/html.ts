// Adds the Chinese, Japanese and Korean encodings, which only a page can name, to those of `decodeText`.
import '@exodus/bytes/encoding.js';
import sniffEncoding from 'html-encoding-sniffer';
import { decodeText } from '../../../core/decode.js';
import { oneLine } from '../../../core/text.js';
import type { Content } from '../builder.js';
import { withinLength } from '../length.js';
import { findAll, innerText, parseTree } from '../markup/tree.js';
import { readTree } from '../markup/walk.js';

export function readHtml(bytes: Uint8Array, file: string): Content {
  const html = decodeText(bytes, file, sniffEncoding(bytes, { defaultEncoding: 'UTF-8' }));
  const root = parseTree(withinLength(html, file).replace(/\r\n?/g, '\n'), { lines: true });
  const content = readTree(root, file, { sourceLines: false });
  const [tab] = findAll(root, ({ tag }) => tag === 'title' || tag === 'svg').filter(({ tag }) => tag === 'title');
  const title = content.title ?? (tab && oneLine(innerText(tab)));
  return title ? { ...content, title } : content;
}
