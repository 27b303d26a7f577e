import { basename, dirname, extname, resolve } from 'node:path';
import { capitalise, plain } from '../../core/text.js';
import type { Document, DocumentRole } from '../../evidence/documents/types.js';
import { featureNameFault } from '../features.js';
import { DOCUMENT_QUALIFIERS, DOCUMENT_WORDS, JOINING_WORDS } from './name-words.js';

const LEADING_FIRST: DocumentRole[] = ['primary', 'spec', 'architecture', 'security-review', 'completion-report'];
const TITLE_BREAK = /[:：] ?| [-–—|] /;
const NOT_IN_A_NAME = /[^\p{L}\p{M}\p{N}]+/u;
/** An accent on a Latin letter, or a mark on no letter at all, as an emoji has. */
const LOOSE_MARK = /(?<=^|\p{sc=Latin}|[^\p{L}\p{M}])\p{M}+/gu;
const LONGEST_NAME = 40;

/** The document that says what the feature is comes first. */
export function leadingFirst(documents: Document[]): Document[] {
  return documents.toSorted((a, b) => LEADING_FIRST.indexOf(a.role) - LEADING_FIRST.indexOf(b.role));
}

/** The plan's title, the names that the feature may take, best first, and what else people may call it. */
export function nameFeature(
  documents: Document[],
  workspace: string,
): { title: string; names: string[]; aliases: string[] } {
  const ordered = leadingFirst(documents);
  const path = resolve(workspace, ordered[0]?.file ?? '');
  const stem = basename(path, extname(path));
  const fromPath = (name: string) => subjectOf(name.replace(/[-_.]+/g, ' '));
  const file = fromPath(stem) && stem;
  const folder = folderNames(path).find(fromPath) ?? '';
  const subject = subjectOf(ordered[0]?.title ?? '');
  const titled = ordered.map((each) => subjectOf(each.title ?? '')).find(Boolean);
  const title = titled ?? capitalise(fromPath(file || folder) || stem);

  const fromTitle = slug(subject);
  const name = (file ? fromTitle || slug(fromPath(file)) : slug(folder) || fromTitle) || 'feature';
  // A spec.md beside other things, or at the top of a repository, is not what its folder is named for.
  const ownsFolder = fromPath(basename(dirname(path))) !== '' && dirname(path) !== workspace;
  const best = ownsFolder ? name : fromTitle || name;
  const others = [fromTitle, slug(file), slug(folder)].filter((other) => other && other !== best);
  const names = [best, ...others.map((other) => (other.includes(best) ? other : `${other}-${best}`))];
  const aliases = [fromTitle, slug(fromPath(file)), best.replace(/^\d+-/, '')].filter(Boolean);
  return { title, names: names.map((each) => (featureNameFault(each) ? `${each}-feature` : each)), aliases };
}

/** A title less its boilerplate. Empty if it has nothing else. */
function subjectOf(title: string): string {
  return plain(title)
    .split(TITLE_BREAK)
    .map((part) => {
      const words = part.split(' ').filter(Boolean);
      if (words.every((word) => isBoilerplate(bare(word)))) return '';
      return withoutLead(withoutLead(words, 'start').toReversed(), 'end').toReversed().join(' ');
    })
    .filter((part) => /\p{L}/u.test(part))
    .join(': ');
}

// At the start, a qualifier after the last document word belongs to the subject: "Specification for User Import".
// At the end, so does "User" or "System" before it, more often than not.
function withoutLead(words: string[], side: 'start' | 'end'): string[] {
  const run = words.slice(
    0,
    words.findIndex((word) => !isBoilerplate(bare(word))),
  );
  let end = run.findLastIndex((word) => DOCUMENT_WORDS.has(bare(word))) + 1;
  if (end === 0) return words;
  // "Design Tokens" and "Document Upload" are subjects; "Design of the Cache" is not.
  if (side === 'start' && end === 1 && !JOINING_WORDS.has(bare(run[1] ?? '')) && !/^(?:prd|srs)$/i.test(run[0] ?? '')) {
    return words;
  }
  const follows = (word = '') =>
    JOINING_WORDS.has(word) || (side === 'end' && end > 1 && DOCUMENT_QUALIFIERS.has(word));
  while (end < run.length && follows(bare(run[end] ?? ''))) end++;
  return words.slice(end);
}

function isBoilerplate(word: string): boolean {
  return word === '' || DOCUMENT_WORDS.has(word) || DOCUMENT_QUALIFIERS.has(word) || JOINING_WORDS.has(word);
}

function bare(word: string): string {
  return word.toLowerCase().split(NOT_IN_A_NAME).join('');
}

function folderNames(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [basename(folder), ...folderNames(folder)];
}

function slug(text: string): string {
  const letters = text.normalize('NFKD').replace(LOOSE_MARK, '').normalize().toLowerCase().replace(/['’]/g, '');
  const whole = [...letters.split(NOT_IN_A_NAME).filter(Boolean).join('-')];
  if (whole.length <= LONGEST_NAME) return whole.join('');
  const lastBreak = whole.lastIndexOf('-', LONGEST_NAME);
  const words = whole
    .slice(0, lastBreak > 0 ? lastBreak : LONGEST_NAME)
    .join('')
    .split('-');
  return words.slice(0, words.findLastIndex((word) => !JOINING_WORDS.has(word)) + 1).join('-');
}
