import { posix } from 'node:path';
import { groupBy } from '../../../core/group-by.js';
import { codeSpan } from '../../../core/markdown.js';
import { grammarOf } from '../../../evidence/code/parser.js';
import { searchFiles } from '../../../evidence/git/search.js';
import type { ChangedFile } from '../../../evidence/git/types.js';
import { kindByPath } from './kinds.js';
import { EXTENSION_FAMILIES, GO_CONSTRAINT, MEANINGFUL_NAMES } from './names.js';
import { refersTo, rewriteReferences, stemOf } from './references.js';

const OTHER_SOURCE = /\.(?:kts?|swift|scala|dart|scss|less|exs?)$/;
const COMMENT_LINE = /^\s*(?:\/\/|\/?\*|#(?!\s*include))/;

/** For each renamed file whose name is behaviour, a sentence that says why. */
export async function renameMeanings(workspace: string, files: ChangedFile[]): Promise<Map<ChangedFile, string>> {
  const renamed = files.filter(({ oldPath }) => oldPath);
  const stemsOf = ({ path, oldPath = path }: ChangedFile) => [stemOf(path), stemOf(oldPath)];
  const moved = new Set(renamed.map(({ path }) => path));
  const rewritten = new Map(files.map(({ path, hunks }) => [path, new Set(hunks.flatMap(({ added }) => added))]));
  const allMentions = (await searchFiles(workspace, renamed.flatMap(stemsOf)))
    .filter(({ file, text }) => !kindByPath(file) && !COMMENT_LINE.test(text))
    .flatMap(({ file, text }) =>
      namesIn(text, file).map((name) => ({ file, name, isNew: rewritten.get(file)?.has(text) })),
    );
  const byStem = groupBy(allMentions, ({ name }) => stemOf(name));

  const meanings = new Map<ChangedFile, string>();
  for (const file of renamed) {
    const { path, oldPath = path } = file;
    const mentions = stemsOf(file).flatMap((stem) => byStem.get(stem) ?? []);
    const means = (name: string, one: string, other: string) =>
      refersTo(name, one) &&
      (!refersTo(name, other) || (name.endsWith(posix.extname(one)) && !name.endsWith(posix.extname(other))));
    const stale = mentions.find(({ name }) => means(name, oldPath, path));
    const current = mentions.filter(({ name }) => means(name, path, oldPath));
    // A relative import between two files that moved together is unchanged, and meant the old place before.
    const mended = current.find((mention) => !mention.isNew && !moved.has(mention.file));
    const meaning =
      (stale &&
        `${codeSpan(stale.file)} still ${path.endsWith('.go') ? 'imports its old package' : 'refers to the old name'}.`) ??
      (mended && `${codeSpan(mended.file)} already referred to the new name.`) ??
      meaningOfNames(oldPath, path, current.length > 0);
    if (meaning) meanings.set(file, meaning);
  }
  return meanings;
}

function meaningOfNames(oldPath: string, path: string, isImported: boolean): string | undefined {
  const rule = MEANINGFUL_NAMES.find((name) => name.path.test(oldPath) || name.path.test(path));
  const sameStem = EXTENSION_FAMILIES.some((family) => oldPath.replace(family, '\0') === path.replace(family, '\0'));
  if (sameStem && (!rule || rule.unlessImported || path.includes('.config.'))) return undefined;
  if (rule && !(rule.unlessImported && isImported)) return rule.because;
  if (GO_CONSTRAINT.exec(oldPath)?.[0] !== GO_CONSTRAINT.exec(path)?.[0])
    return 'Its name decides which builds include it.';
  if (kindByPath(oldPath) !== kindByPath(path)) return 'It moved into or out of the product.';
  const isSource = (name: string) => grammarOf(name) !== undefined || OTHER_SOURCE.test(name);
  return isImported || (isSource(oldPath) && isSource(path))
    ? undefined
    : 'Nothing imports it, so it may be found by its name.';
}

function namesIn(line: string, file: string): string[] {
  const names: string[] = [];
  rewriteReferences(line, file, (name) => {
    names.push(name);
    return name;
  });
  return names;
}
