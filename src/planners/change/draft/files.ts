import { posix } from 'node:path';
import { groupBy } from '../../../core/group-by.js';
import { codeSpan } from '../../../core/markdown.js';
import { counted } from '../../../core/text.js';
import type { ChangedFile } from '../../../evidence/git/types.js';
import type { DraftScenario } from '../schema.js';
import { SAYS_NOTHING } from '../trace/sites.js';
import { MAX_LINE } from '../trace/version.js';
import type { ChangeEvidence, ChangeHunk } from '../types.js';
import { type FileKind, fileKindOf, OTHER_FILE } from './file-kinds.js';
import { baseSetup, editNote } from './notes.js';
import { intendedOutcome } from './purpose.js';
import { someOf } from './wording.js';

const MAX_FILES = 6;

/** A scenario for each kind of file among the hunks that no other scenario has. It quotes them, and invents no screen. */
export function fileScenarios(hunks: ChangeHunk[], evidence: ChangeEvidence): DraftScenario[] {
  const byKind = groupBy(hunks, ({ file }) => fileKindOf(file) ?? OTHER_FILE);
  return [...byKind].map(([kind, own]) => scenarioOf(kind, own, evidence));
}

function scenarioOf(kind: FileKind, hunks: ChangeHunk[], evidence: ChangeEvidence): DraftScenario {
  const byFile = groupBy(hunks, ({ file }) => file);
  const files = evidence.files.filter(({ path }) => byFile.has(path));
  const shown = files.slice(0, MAX_FILES);
  const step = (action: string, outcome: string) => ({ action: `${action}.`, outcome, inferred: true, before: null });
  const stepFor = ({ path, status }: ChangedFile) => {
    const name = codeSpan(path);
    if (status === 'deleted')
      return step(
        `Do what relied on ${name} in the base version`,
        'It is no longer offered, or needs that file no more.',
      );
    return kind.outcome
      ? step(kind.action(name), kind.outcome)
      : step(`${kind.action(name)}, on this branch and on the base version`, intendedOutcome(evidence));
  };
  return {
    title: `${kind.noun} ${someOf(
      files.map(({ path }) => codeSpan(posix.basename(path))),
      2,
    )}`,
    priority: kind.priority,
    why: [
      ...shown.flatMap((file) => notesOn(file, byFile.get(file.path) ?? [])),
      ...(files.length > shown.length
        ? [`The steps leave out ${counted(files.length - shown.length, 'more file')}, listed under Covers.`]
        : []),
    ],
    setup: [baseSetup(evidence), ...(kind.setup ? [kind.setup] : [])],
    steps: shown.map(stepFor),
    assertions: [kind.assertion],
    hunks: hunks.map(({ id }) => id),
    sources: [],
  };
}

function notesOn({ path, status }: ChangedFile, hunks: ChangeHunk[]): string[] {
  const name = codeSpan(path);
  if (status === 'deleted') return [`${name} is deleted.`];
  const hasCode = hunks.some(({ added, removed }) => [...added, ...removed].some((line) => !SAYS_NOTHING.test(line)));
  const telling = (lines: string[]) =>
    lines.map((line) => line.trim().slice(0, MAX_LINE)).filter((line) => line && !(hasCode && SAYS_NOTHING.test(line)));
  const edits = hunks.map(({ removed, added }) => ({ old: telling(removed), now: telling(added) }));
  return [...hunks.flatMap(({ note }) => (note ? `${name}: ${note}` : [])), editNote(name, edits) ?? []].flat();
}
