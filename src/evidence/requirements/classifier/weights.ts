import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Linear, Model } from './score.js';

/** Weights are stored as whole thousandths. */
const SCALE = 1000;

let shipped: Model | undefined;

export function weightsFile(): string {
  return join(createRequire(import.meta.url).resolve('proofplan/package.json'), '../weights/requirements.json.gz');
}

/** Read on first use. */
export function shippedModel(): Model {
  shipped ??= unpackModel(readFileSync(weightsFile()));
  return shipped;
}

export function packModel(model: Model): Buffer {
  const json = JSON.stringify(model, (key, value: Linear['weights']) =>
    key === 'weights' ? Array.from(value, (weight) => Math.round(weight * SCALE)) : value,
  );
  return gzipSync(json, { level: 9 });
}

export function unpackModel(bytes: Buffer): Model {
  const model: Model = JSON.parse(gunzipSync(bytes).toString());
  for (const linear of [...Object.values(model.first), model.second] as Linear[]) {
    linear.weights = new Float32Array(linear.weights).map((weight) => weight / SCALE);
  }
  return model;
}
