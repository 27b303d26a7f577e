import { deserialize, serialize } from 'node:v8';
import { cacheEntry } from '../../../core/cache.js';

export { hashOf as digestOf } from '../../../core/cache.js';

/** What was last written under this name. A damaged or outdated cache is an empty one. */
export async function readCache(name: string): Promise<Map<string, Buffer>> {
  const bytes = cacheEntry('code', name, process.version).read();
  return bytes ? deserialize(bytes) : new Map();
}

export async function writeCache(name: string, entries: Map<string, Buffer>): Promise<void> {
  cacheEntry('code', name, process.version).write(serialize(entries));
}
