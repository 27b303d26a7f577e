/** Features are hashed into this many slots, so the weights hold no phrase of any document. */
export const SLOTS = 2 ** 18;

/** A sparse vector. A slot may occur more than once. */
export interface Vector {
  slots: number[];
  values: number[];
}

const CLASS_WEIGHT = 0.2;

/** Adds features of one kind, given by their hashes. They share its weight, so a long sentence does not shout. */
export function addShared(vector: Vector, kind: string, hashes: number[], weight: number): void {
  const count = addSlots(vector, kind, hashes);
  for (let added = 0; added < count; added++) vector.values.push(weight / Math.sqrt(count + 1));
}

/** Classes of words are few, and each counts in full. */
export function addClasses(vector: Vector, kind: string, hashes: number[]): void {
  const count = addSlots(vector, kind, hashes);
  for (let added = 0; added < count; added++) vector.values.push(CLASS_WEIGHT);
}

function addSlots({ slots }: Vector, kind: string, hashes: number[]): number {
  const from = slots.length;
  const seed = hash(kind);
  for (const each of hashes) {
    const slot = combine(seed, each) % SLOTS;
    if (!slots.includes(slot, from)) slots.push(slot);
  }
  return slots.length - from;
}

export function hash(text: string): number {
  let state = text.length;
  for (let at = 0; at < text.length; at++) state = combine(state, text.charCodeAt(at));
  return state;
}

/** The hash of each two that follow one another. */
export function pairs(hashes: number[]): number[] {
  return hashes.slice(1).map((each, index) => combine(hashes[index] ?? 0, each));
}

/** The result has 30 bits, which the engine keeps as a small integer. */
function combine(first: number, second: number): number {
  const mixed = Math.imul(Math.imul(first, 0x01000193) ^ second, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 2;
}
