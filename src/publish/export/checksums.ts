// A sheet has no place for a stamp that its importer would accept, so its checksum is kept in a file of its own.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../core/read-text.js';
import { createFile } from '../../core/whole-files.js';
import { keptInside } from '../../store/features.js';
import { patchFile } from '../../store/files.js';

const OPENING = '# The sheets that "proofplan export" wrote. It replaces any other only with --force.\n';
const ENTRY = /^([0-9a-f]{64}) (.*)$/gm;

export function checksumsFile(plans: string): string {
  return keptInside(plans, join(plans, 'exports', '.checksums'));
}

/** Of what a sheet holds: not of its line endings, nor of the times in a workbook's archive. */
export async function checksumOf(bytes: Buffer): Promise<string> {
  const parts = bytes.toString('latin1', 0, 2) === 'PK' ? await unzipped(bytes) : undefined;
  const hash = createHash('sha256');
  for (const part of parts ?? [bytes.toString('latin1').replaceAll('\r\n', '\n')]) hash.update(part).update('\0');
  return hash.digest('hex');
}

/** Lines that are no entry, such as the marks of a merge conflict, are passed over. */
export function readChecksums(file: string): Set<string> {
  const text = existsSync(file) ? readText(file) : '';
  return new Set([...text.matchAll(ENTRY)].map(([, checksum = '']) => checksum));
}

/** `written` has the new checksums by the sheets' names. */
export async function recordChecksums(file: string, written: Map<string, string>): Promise<void> {
  const updated = (text: string) => {
    const others = [...text.matchAll(ENTRY)].filter(([, , name = '']) => !written.has(name)).map(([line]) => line);
    const lines = [...others, ...[...written].map(([name, checksum]) => `${checksum} ${name}`)];
    return `${OPENING}${lines.sort((a, b) => (a.slice(64) < b.slice(64) ? -1 : 1)).join('\n')}\n`;
  };
  if (!createFile(file, updated(''))) await patchFile(file, updated);
}

async function unzipped(bytes: Buffer): Promise<(string | Buffer)[] | undefined> {
  const { default: JSZip } = await import('jszip');
  try {
    const files = Object.values((await JSZip.loadAsync(bytes)).files).sort((a, b) => (a.name < b.name ? -1 : 1));
    return (await Promise.all(files.map(async (file) => [file.name, await file.async('nodebuffer')]))).flat();
  } catch {
    return undefined;
  }
}
