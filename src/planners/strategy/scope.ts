import { counted } from '../../core/text.js';
import { OTHER_TESTS } from '../../evidence/code/paths.js';
import type { Codebase, EntryKind } from '../../evidence/code/types.js';
import type { Evidence } from './evidence.js';
import type { Scope } from './types.js';

type Gathered = Omit<Evidence, 'scope' | 'dismissals' | 'manualCases' | 'notices'>;

const ACTORS: Partial<Record<EntryKind, string>> = {
  route: 'HTTP clients',
  page: 'browser users',
  command: 'command-line users',
  job: 'scheduled jobs',
  api: 'library callers',
};
const UNREAD = {
  language: 'another language',
  generated: 'generated',
  'too large': 'too large',
  unreadable: 'unreadable',
};

/** Test files in languages that are not read. */
export function foreignTests(code: Codebase): string[] {
  return code.notAnalysed
    .filter(({ file, reason }) => reason === 'language' && OTHER_TESTS.test(file))
    .map(({ file }) => file);
}

export function describeScope(gathered: Gathered, paths: string[], git: Pick<Scope, 'head' | 'dirtyFiles'>): Scope {
  const { code, reach, inventory, focus, change, spec, risks, instructions } = gathered;
  const kinds = new Set(risks.flatMap(({ entry }) => (entry && !entry.guessed ? entry.origin.kind : [])));
  const broken = [...code.files.values()].filter(
    ({ file, hasSyntaxErrors }) =>
      hasSyntaxErrors &&
      focus.includes(file) &&
      (!reach.isTestCode(file) || inventory.notices.some((notice) => notice.startsWith(file))),
  );
  return {
    paths: paths.map((path) => path || '.'),
    specs: spec?.documents.map(({ file }) => file) ?? [],
    base: change?.base,
    ...git,
    sourceFiles: focus.files.length,
    notAnalysed: [
      ...code.notAnalysed
        .filter(({ file }) => focus.includes(file))
        .map(({ file, reason }) => ({ file, reason: UNREAD[reason] })),
      ...broken.map(({ file }) => ({ file, reason: 'syntax that could not be read' })),
    ],
    actors: spec?.actors.length ? spec.actors : [...kinds].flatMap((kind) => ACTORS[kind] ?? []),
    nonGoals: spec?.nonGoals ?? [],
    instructions: instructions.map(({ file }) => file),
    assumptions: assumptionsOf(gathered, git),
  };
}

function assumptionsOf(
  { spec, focus, runs, isGit, code }: Gathered,
  { dirtyFiles }: Pick<Scope, 'dirtyFiles'>,
): string[] {
  const dirty = dirtyFiles.filter((file) => code.files.has(file) && focus.includes(file));
  const trusted = runs.reports.filter(({ stale }) => !stale);
  return [
    !spec && focus.files.length > 0 && 'No spec was given, so what the code does now stands for what it should do.',
    !isGit && 'Without git, all files count as established behaviour.',
    dirty.length > 0 &&
      `The uncommitted work in ${counted(dirty.length, 'source file')}, such as ${dirty[0]}, is meant to stay.`,
    ...trusted.map(({ file }) => `${file} describes this code, as no source file is newer.`),
  ].filter((line) => typeof line === 'string');
}
