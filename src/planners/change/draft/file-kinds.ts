import type { Priority } from '../../../core/priority.js';
import { languageOf } from '../../../evidence/code/parser.js';
import { isOtherLanguage } from '../../../evidence/code/paths.js';
import { BUILD_FILE, isSchemaMigration, MANIFEST } from '../trace/build-files.js';

/** A kind of file, known by its path, and what a tester can do with one that no entry point is traced to. */
export interface FileKind {
  path: Pick<RegExp, 'test'>;
  /** Opens the title. */
  noun: string;
  priority: Priority;
  setup?: string;
  action(files: string): string;
  /** Without one, the step compares the two versions. */
  outcome?: string;
  assertion: string;
}

export const OTHER_FILE: FileKind = {
  path: /./,
  noun: 'Changes to',
  priority: 'P2',
  action: (files) => `Use what depends on ${files}`,
  assertion: 'No error names a changed file, or something that it used to provide.',
};

const KINDS: FileKind[] = [
  {
    path: { test: isSchemaMigration },
    noun: 'Upgrade through',
    priority: 'P0',
    setup: 'A database that the base version created and filled, and an empty one.',
    action: (files) => `Run this branch's migrations, with ${files}, on the filled database and on the empty one`,
    outcome: 'Both finish with the same tables and columns, and a second run changes nothing.',
    assertion:
      'The records that the base version wrote can still be opened and saved, unless the migration is meant to remove them.',
  },
  {
    path: MANIFEST,
    noun: 'Clean install with',
    priority: 'P2',
    action: (files) => `From a clean checkout, install and build with ${files}, then use what the changed lines name`,
    assertion: 'The install and the build report no missing or conflicting package.',
  },
  {
    path: BUILD_FILE,
    noun: 'Build or script in',
    priority: 'P2',
    action: (files) => `In a test environment, run the build, job or script that uses ${files}`,
    assertion:
      'It ends with the exit status that it has on the base version, unless the change is meant to alter that.',
  },
  {
    path: /(?:^|\/)(?:locales?|i18n|l10n|translations?|lang|messages)\/.*\.(?:json|ya?ml|properties)$|\.(?:po|xlf|strings)$/i,
    noun: 'Wording in',
    priority: 'P3',
    action: (files) => `Switch to the language of ${files}, and bring up the changed text`,
    outcome: 'It reads as the file now has it, with every placeholder filled.',
    assertion: 'No raw key is shown, and no changed text is cut off.',
  },
  {
    path: /\.(?:s?css|sass|less|styl|svg|png|jpe?g|gif|webp|ico|woff2?)$/i,
    noun: 'Appearance from',
    priority: 'P3',
    action: (files) => `In a narrow and a wide window, open a page that uses ${files}`,
    assertion: 'Nothing else on the page has moved, vanished or been cut off.',
  },
  {
    path: /\.(?:html?|jinja2?|njk|twig|liquid|hbs|erb|ejs|gohtml|cshtml)$/i,
    noun: 'Content rendered from',
    priority: 'P2',
    action: (files) => `Open what is rendered from ${files}`,
    assertion: 'The links, forms and values that the change does not name are as in the base version.',
  },
];

/** Undefined for ordinary source code. */
export function fileKindOf(path: string): FileKind | undefined {
  const isCode = languageOf(path) || isOtherLanguage(path);
  return KINDS.find((kind) => kind.path.test(path)) ?? (isCode ? undefined : OTHER_FILE);
}
