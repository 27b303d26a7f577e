import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { MEGABYTE } from '../../core/limits.js';
import type { Source } from '../../core/source.js';

/** Plans, pages and sheets list every case, and prove nothing about any. */
const LISTS_CASES = /\.(?:md|html?|csv|xlsx)$|(?:^|\/)ledger\.json$/i;
const LARGEST = 50 * MEGABYTE;

/** Where the workspace's tests, reports and findings name a feature's cases, by case number. Nothing is parsed, so no form of tag is missed. */
export async function caseMentions(workspace: string, feature: string): Promise<Map<number, Source[]>> {
  const name = feature.replace(/[-_.]/g, '[-_.]?');
  const id = new RegExp(`${name}[-_]?TC[-_]?(\\d{1,9})`, 'giu');
  const { workspaceFiles } = await import('../../evidence/code/workspace-files.js');
  const mentions = new Map<number, Source[]>();
  for (const file of await workspaceFiles(workspace)) {
    const path = join(workspace, file);
    const stats = LISTS_CASES.test(file) ? undefined : statSync(path, { throwIfNoEntry: false });
    const text = stats?.isFile() && stats.size <= LARGEST ? readFileSync(path, 'utf8') : '';
    if (text.search(id) === -1) continue;
    for (const [index, line] of text.split('\n').entries()) {
      for (const number of new Set([...line.matchAll(id)].map(([, digits]) => Number(digits)))) {
        if (!mentions.has(number)) mentions.set(number, []);
        mentions.get(number)?.push({ file, line: index + 1 });
      }
    }
  }
  return mentions;
}
