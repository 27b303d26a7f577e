// A generated OpenAPI description, planned and then run against a server that the benchmark starts.
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { makeApi } from '../inputs/api.mjs';
import { folderWith, proofplan, remove } from '../measure.mjs';
import { options } from '../options.mjs';
import { tenfold } from '../tables.mjs';
import { sizeOf } from './cases.mjs';

export async function api() {
  const operations = Math.ceil(20 * options.scale) * 10;
  const folders = [operations / 10, operations].map((count) => folderWith({ 'api.json': makeApi(count) }));
  const plan = (folder) => {
    remove(join(folder, 'plans'));
    return proofplan(folder, ['plan', 'api.json', '--feature', 'office']);
  };
  tenfold(`\`plan\`, an API of ${operations} operations`, folders, plan);

  const server = new Worker(new URL('../inputs/server.mjs', import.meta.url));
  try {
    const [url] = await once(server, 'message');
    tenfold(`\`explore\`, ${sizeOf(folders[1])} over HTTP`, folders, (folder) => {
      plan(folder);
      return proofplan(folder, ['explore', '--url', url]);
    });
  } finally {
    await server.terminate();
  }
}
