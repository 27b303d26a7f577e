import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { ProofplanError } from './errors.js';

/** A byte-order mark wins over `encoding`. Text that does not decode is refused, since a guess would misquote it. */
export function decodeText(bytes: Uint8Array, file: string, encoding = 'utf-8'): string {
  const text = legacyHookDecode(bytes, encoding);
  if (text.includes('\0')) {
    throw new ProofplanError(
      'BINARY_FILE',
      `${file} holds binary data, not text.`,
      'Save it as UTF-8 text and try again.',
    );
  }
  const unreadable = text.indexOf('\uFFFD');
  if (unreadable === -1 || Buffer.from(bytes).includes('\uFFFD')) return text;
  throw new ProofplanError(
    'BAD_ENCODING',
    `${file} is not valid ${encoding.toUpperCase()} at line ${text.slice(0, unreadable).split('\n').length}; it may be saved as Windows-1252 (ANSI).`,
    'Save it as UTF-8 and try again. In Excel, choose "CSV UTF-8" or the workbook itself.',
  );
}

/** For text that is searched or compared and must not be refused, such as code. A bad byte becomes U+FFFD. */
export function decodeLeniently(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}
