import type { TestFacts } from '../tests/facts.js';
import type { Chain, FileFacts, Reference } from '../types.js';

/** A file's facts as JSON in UTF-8, which is parsed only when they are asked for. */
export interface Packed {
  facts: Uint8Array;
  tests?: Uint8Array;
}

/** Each plain reference is three numbers: the index of its target, its line and its symbol. */
type Compact = [facts: FileFacts, targets: Chain[], numbers: number[]];

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** References are most of a file's facts, and a warm run spends much of its time reading them. */
export function pack(facts: FileFacts, tests?: TestFacts): Packed {
  const isPlain = ({ atLoad, passedTo }: Reference) => !atLoad && !passedTo;
  const targets = new Map<Chain, number>();
  const numbers: number[] = [];
  for (const { target, line, from } of facts.references.filter(isPlain)) {
    if (!targets.has(target)) targets.set(target, targets.size);
    numbers.push(targets.get(target) as number, line, from);
  }
  const symbols = facts.symbols.map((symbol) => ({ ...symbol, file: '' }));
  const references = facts.references.filter((one) => !isPlain(one));
  const compact: Compact = [{ ...facts, symbols, references }, [...targets.keys()], numbers];
  return { facts: encoder.encode(JSON.stringify(compact)), tests: tests && encoder.encode(JSON.stringify(tests)) };
}

export function unpackTests(tests: Uint8Array): TestFacts {
  return JSON.parse(decoder.decode(tests));
}

export function unpack(packed: Uint8Array): FileFacts {
  const [facts, targets, numbers]: Compact = JSON.parse(decoder.decode(packed));
  for (const symbol of facts.symbols) symbol.file = facts.file;
  for (let at = 0; at < numbers.length; at += 3) {
    const target = targets[numbers[at] as number] as Chain;
    facts.references.push({ target, line: numbers[at + 1] as number, from: numbers[at + 2] as number });
  }
  return facts;
}
