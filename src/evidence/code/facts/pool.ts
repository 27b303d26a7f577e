import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { reportProgress } from '../../../core/progress.js';
import type { Packed } from './packed.js';
import type { Job, Result } from './read.js';

/** A thread takes about as long to start and warm up as this many characters take to read. */
const CHARACTERS_A_THREAD = 1_500_000;
/** Each thread has its own heap and parsers. */
const MAX_THREADS = 4;
const BATCH = 20;

/** The facts of each file, packed. */
export async function readAll(jobs: Job[]): Promise<Map<string, Packed>> {
  const results = new Map<string, Packed>();
  if (jobs.length === 0) return results;
  const total = jobs.length;
  const size = jobs.reduce((sum, { text }) => sum + text.length, 0);
  // A worker can load compiled code only.
  const limit = import.meta.url.endsWith('.ts') ? 1 : Math.min(MAX_THREADS, availableParallelism());
  const threads = Math.min(limit, Math.floor(size / CHARACTERS_A_THREAD));
  const drain = async (read: (batch: Job[]) => Promise<Result[]>) => {
    while (jobs.length > 0) {
      for (const [file, packed] of await read(jobs.splice(-BATCH))) results.set(file, packed);
      reportProgress('Parsing files', results.size, total);
    }
  };
  if (threads < 2) await drain((await import('./read.js')).readBatch);
  else await Promise.all(Array.from({ length: threads }, () => inWorker(drain)));
  return results;
}

async function inWorker(drain: (read: (batch: Job[]) => Promise<Result[]>) => Promise<void>): Promise<void> {
  const worker = new Worker(new URL('./worker.js', import.meta.url));
  try {
    await drain(async (batch) => {
      worker.postMessage(batch);
      return (await once(worker, 'message'))[0];
    });
  } finally {
    await worker.terminate();
  }
}
