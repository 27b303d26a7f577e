import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { unescape as unescapeUri } from 'node:querystring';
import { digest } from '../../../core/digest.js';
import { ProofplanError } from '../../../core/errors.js';
import { readText } from '../../../core/read-text.js';
import { formatSource } from '../../../core/source.js';
import { isInside, workspacePath } from '../../../core/workspace.js';
import { type Entry, get, list, members, parseData, passageOf, scalar, textOf } from './tree.js';

const REMOTE = /^(?:[a-z][a-z\d+.-]*:|[\\/]{2})/i;
const WORDING = /^(?:description|summary|title|examples?|externalDocs|links|x-.*)$/;

interface Fingerprint {
  hash: string;
  targets: Set<Entry>;
}

/** Follows `$ref` within the description's own file and to other files of the workspace, and nowhere else. */
export class References {
  readonly unfollowed = new Set<string>();
  private readonly roots = new Map<string, Entry | undefined>();
  private readonly targets = new Map<Entry, Entry | undefined>();
  private readonly prints = new Map<Entry['node'], Fingerprint>();

  constructor(
    root: Entry,
    private readonly workspace: string,
  ) {
    this.roots.set(root.file.name, root);
  }

  get files(): string[] {
    return [...this.roots.keys()];
  }

  /** What the entry's own `$ref` names, one step on. */
  target(entry: Entry | undefined): Entry | undefined {
    const reference = get(entry, '$ref');
    if (!reference || typeof scalar(reference) !== 'string') return undefined;
    if (!this.targets.has(reference)) this.targets.set(reference, this.locate(reference));
    return this.targets.get(reference);
  }

  /** The entry at the end of a chain of references. */
  follow(entry: Entry | undefined): Entry | undefined {
    const seen = new Set<Entry>();
    let current = entry;
    for (let next = this.target(current); next && !seen.has(next); next = this.target(current)) {
      seen.add(next);
      current = next;
    }
    return current;
  }

  /** A short hash of the entries and all that they refer to, whatever their order and wording. */
  digest(entries: (Entry | undefined)[]): string {
    const reached = new Set(entries.filter((entry) => entry !== undefined));
    const hashes: string[] = [];
    for (const entry of reached) {
      const { hash, targets } = this.fingerprint(entry, false);
      hashes.push(hash);
      for (const target of targets) reached.add(target);
    }
    return hashOf(hashes).slice(0, 8);
  }

  private fingerprint(entry: Entry, keysAreNames: boolean): Fingerprint {
    const known = this.prints.get(entry.node);
    if (known) return known;
    const target = this.target(entry);
    const print: Fingerprint = { hash: '', targets: new Set(target ? [target] : []) };
    this.prints.set(entry.node, print);
    const named = [...members(entry)].filter(([key]) => keysAreNames || !WORDING.test(key));
    const parts = [...named, ...list(entry).map((item) => ['', item] as const)].map(([key, child]) => {
      const { hash, targets } = this.fingerprint(child, !keysAreNames && (key === 'properties' || key === 'headers'));
      for (const each of targets) print.targets.add(each);
      return `${key}=${hash}`;
    });
    print.hash = parts.length > 0 ? hashOf(parts) : String(scalar(entry));
    return print;
  }

  private locate(reference: Entry): Entry | undefined {
    const written = textOf(reference);
    const [address = '', pointer = ''] = written.split('#').map((part) => unescapeUri(part));
    const name = address ? this.fileAt(address, reference.file.name) : reference.file.name;
    if (name === undefined || !/^(?:\/|$)/.test(pointer)) {
      this.unfollowed.add(written);
      return undefined;
    }
    const target = pointer
      .split('/')
      .slice(1)
      .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
      .reduce<Entry | undefined>((entry, key) => get(entry, key) ?? list(entry)[Number(key)], this.rootOf(name));
    if (target) return target;
    throw new ProofplanError(
      'DANGLING_REF',
      `${formatSource(passageOf(reference).source)} refers to ${written}, which does not exist.`,
      'Correct the $ref, or add what it names.',
    );
  }

  private fileAt(address: string, from: string): string | undefined {
    if (REMOTE.test(address) || address.includes('\0')) return undefined;
    const path = resolve(this.workspace, dirname(from), address);
    return isInside(this.workspace, path) ? workspacePath(this.workspace, path) : undefined;
  }

  private rootOf(name: string): Entry | undefined {
    const path = resolve(this.workspace, name);
    if (!this.roots.has(name) && isFile(path)) this.roots.set(name, parseData(readText(path, name), name));
    return this.roots.get(name);
  }
}

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

function hashOf(parts: string[]): string {
  return digest(parts.sort().join('\n'), 64);
}
