import { readFileSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { digest } from '../../core/digest.js';
import { ProofplanError } from '../../core/errors.js';
import { listed } from '../../core/text.js';
import { replaceFile } from '../../core/whole-files.js';
import { isInside, workspacePath } from '../../core/workspace.js';
import type { Places } from '../../store/state/gathered.js';
import { checksumOf, checksumsFile, readChecksums, recordChecksums } from './checksums.js';
import { isAsStamped, stamped } from './stamp.js';
import type { ExportFormat, Suite } from './types.js';

interface Output {
  path: string;
  bytes: Buffer;
}

/** Writes every file, or none if one would replace a person's work. */
export async function writeExport(
  { comment, render }: ExportFormat,
  suites: (Suite & { path: string })[],
  { workspace, plans }: Places,
  force = false,
): Promise<void> {
  const outputs: Output[] = [];
  for (const suite of suites) {
    const content = await render(suite);
    outputs.push({ path: suite.path, bytes: Buffer.from(comment ? stamped(content.toString(), comment) : content) });
  }
  const record = comment ? undefined : checksumsFile(plans);
  const recorded = record ? readChecksums(record) : new Set();
  const isOurs = async (old: Buffer, fresh: Buffer) => {
    if (comment) return isAsStamped(old.toString(), comment);
    const checksum = await checksumOf(old);
    return recorded.has(checksum) || checksum === (await checksumOf(fresh));
  };

  const kept: string[] = [];
  for (const { path, bytes } of outputs) {
    const stats = statSync(path, { throwIfNoEntry: false });
    const shown = workspacePath(workspace, path);
    if (stats && !stats.isFile())
      throw new ProofplanError(
        'OUTPUT_EXISTS',
        `${shown} is not a file.`,
        'Move it, or name another place with --out.',
      );
    if (stats?.size && !force && !(await isOurs(readFileSync(path), bytes))) kept.push(shown);
  }
  if (kept.length > 0) {
    throw new ProofplanError(
      'OUTPUT_EXISTS',
      `Nothing was exported. These were edited since their export, or no export is known to have written them: ${listed(kept)}.`,
      'To keep the edits of a sheet or a Gherkin file, take them into the cases with "proofplan import". Then pass --force to replace the files, or --out to export elsewhere.',
    );
  }

  const written = new Map<string, string>();
  for (const { path, bytes } of outputs) {
    replaceFile(path, bytes);
    // The record may be committed, so it spells no folder outside the workspace.
    const name = isInside(workspace, path)
      ? workspacePath(workspace, path)
      : `${digest(dirname(path))}/${basename(path)}`;
    if (record) written.set(name, await checksumOf(bytes));
  }
  if (record) await recordChecksums(record, written);
}
