// The file is gzipped. It holds one line of JSON, and then the weights of each regression as 16-bit integers.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Linear, Model } from './score.js';

interface Head {
  thresholds: Model['thresholds'];
  regressions: { bias: number; size: number }[];
}

/** Weights are stored as whole thousandths. */
const UNIT = 0.001;
const ONE_CHUNK = 2 ** 21;

let shipped: Model | undefined;

export function weightsFile(): string {
  return join(createRequire(import.meta.url).resolve('proofplan/package.json'), '../weights/requirements.bin.gz');
}

/** Read on first use. */
export function shippedModel(): Model {
  shipped ??= unpackModel(readFileSync(weightsFile()));
  return shipped;
}

export function packModel({ first, second, thresholds }: Model): Buffer {
  const all = [first.wording, first.whole, second];
  const head: Head = { thresholds, regressions: all.map(({ bias, weights }) => ({ bias, size: weights.length })) };
  const stored = all.map(({ weights, unit = 1 }) =>
    Int16Array.from(weights, (each) => Math.round((each * unit) / UNIT)),
  );
  const parts = [Buffer.from(`${JSON.stringify(head)}\n`), ...stored.map(({ buffer }) => Buffer.from(buffer))];
  return gzipSync(Buffer.concat(parts), { level: 9 });
}

export function unpackModel(packed: Buffer): Model {
  const bytes = gunzipSync(packed, { chunkSize: ONE_CHUNK });
  const start = bytes.indexOf('\n') + 1;
  const { thresholds, regressions }: Head = JSON.parse(bytes.toString('utf8', 0, start));
  // The copy starts on an even address, as the integers must.
  const stored = new Int16Array(new Uint8Array(bytes.subarray(start)).buffer);
  let end = 0;
  const [wording, whole, second] = regressions.map(({ bias, size }): Linear => {
    end += size;
    return { bias, weights: stored.subarray(end - size, end), unit: UNIT };
  }) as [Linear, Linear, Linear];
  return { first: { wording, whole }, second, thresholds };
}
