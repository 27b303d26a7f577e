import { groupBy } from '../../../core/group-by.js';
import { codeSpan } from '../../../core/markdown.js';
import type { Priority } from '../../../core/priority.js';
import type { DraftScenario } from '../schema.js';
import { BUILD_FILE, isSchemaMigration, MANIFEST } from '../trace/build-files.js';
import { isEnglishCatalogue } from '../trace/labels.js';
import { SAYS_NOTHING } from '../trace/sites.js';
import { MAX_LINE } from '../trace/version.js';
import type { ChangeEvidence, ChangeHunk } from '../types.js';
import { editNote } from './notes.js';
import { intendedOutcome } from './purpose.js';
import { baseSetup, NO_NEW_ERRORS } from './scenario.js';
import { inferredStep, someOf, targetName } from './wording.js';

/** A kind of file, known by its path, and what a tester can do with one. */
interface FileKind {
  path: Pick<RegExp, 'test'>;
  /** Opens the title. */
  noun: string;
  priority: Priority;
  action(files: string): string;
  /** Without one, the step compares the two versions. */
  outcome?: string;
}

const MAX_FILES = 6;
const TRANSLATION =
  /(?:^|\/)(?:locales?|i18n|l10n|translations?|lang|messages)\/.*\.(?:json|ya?ml|properties)$|\.(?:po|xlf|strings)$/i;
const OTHER_FILE: FileKind = {
  path: /./,
  noun: 'Changes to',
  priority: 'P2',
  action: (files) => `Use what depends on ${files}`,
};
const KINDS: FileKind[] = [
  {
    path: { test: isSchemaMigration },
    noun: 'Upgrade through',
    priority: 'P0',
    action: (files) =>
      `Run this branch's migrations, with ${files}, on an empty database and on a filled database that the base version made`,
    outcome:
      'Both end with the same tables and columns. The old records can still be opened and saved, unless the migration is meant to remove them.',
  },
  {
    path: MANIFEST,
    noun: 'Clean install with',
    priority: 'P2',
    action: (files) => `From a clean checkout, install and build with ${files}, then use what the changed lines name`,
  },
  {
    path: BUILD_FILE,
    noun: 'Build or script in',
    priority: 'P2',
    action: (files) => `In a test environment, run the build, job or script that uses ${files}`,
  },
  {
    path: { test: (path) => TRANSLATION.test(path) && !isEnglishCatalogue(path) },
    noun: 'Wording in',
    priority: 'P3',
    action: (files) => `Switch to the language of ${files}, and look for the changed text`,
    outcome: 'Where it is shown, it is whole, with every placeholder filled.',
  },
  {
    path: /\.(?:s?css|sass|less|styl|svg|png|jpe?g|gif|webp|ico|woff2?)$/i,
    noun: 'Appearance from',
    priority: 'P3',
    action: (files) => `In a narrow and a wide window, look at what uses ${files}`,
  },
];

export function fileKindOf(path: string): FileKind | undefined {
  return KINDS.find((kind) => kind.path.test(path));
}

/** A scenario for each kind of file among the hunks. It quotes them, and invents no screen. */
export function fileScenarios(all: ChangeHunk[], evidence: ChangeEvidence): DraftScenario[] {
  const deleted = new Set(evidence.files.flatMap(({ path, status }) => (status === 'deleted' ? path : [])));
  // Nothing can be run with a file that is gone, so what relied on it is compared.
  const kindOf = ({ file }: ChangeHunk) => (!deleted.has(file) && fileKindOf(file)) || OTHER_FILE;
  return [...groupBy(all, kindOf)].map(([{ noun, priority, action, outcome }, hunks]) => {
    const byFile = [...groupBy(hunks, ({ file }) => file)];
    const files = someOf(byFile.map(([path]) => codeSpan(path)));
    const step = outcome
      ? inferredStep(`${action(files)}.`, outcome)
      : inferredStep(`${action(files)}, on this branch and on the base version.`, intendedOutcome(evidence));
    return {
      title: `${noun} ${someOf(
        byFile.map(([path]) => targetName({ path })),
        2,
      )}`,
      priority,
      why: byFile
        .slice(0, MAX_FILES)
        .flatMap(([path, own]) => (deleted.has(path) ? `${codeSpan(path)} is deleted.` : notesOn(codeSpan(path), own))),
      setup: [baseSetup(evidence)],
      steps: [step],
      assertions: [NO_NEW_ERRORS],
      hunks: hunks.map(({ id }) => id),
      sources: [],
    };
  });
}

function notesOn(name: string, hunks: ChangeHunk[]): string[] {
  const hasCode = hunks.some(({ added, removed }) => [...added, ...removed].some((line) => !SAYS_NOTHING.test(line)));
  const linesOn = (side: 'removed' | 'added') =>
    hunks
      .flatMap((hunk) => hunk[side].map((line) => line.trim().slice(0, MAX_LINE)))
      .filter((line) => line && !(hasCode && SAYS_NOTHING.test(line)));
  const notes = hunks.flatMap(({ note }) => (note ? `${name}: ${note}` : []));
  return [...notes, ...editNote(name, linesOn('removed'), linesOn('added'), hunks.length)];
}
