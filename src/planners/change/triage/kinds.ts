import { isGenerated, isTestPath, isVendored } from '../../../evidence/code/paths.js';
import { hasOwnMark, hasOwnName } from '../../../evidence/documents/own-output.js';
import type { ChangedFile } from '../../../evidence/git/types.js';

/** Files whose changes get no scenario. */
export type Kind = 'secret' | 'lock-file' | 'vendored' | 'generated' | 'test' | 'documentation' | 'tooling';

const named = (names: string) => new RegExp(`(?:^|/)(?:${names})$`);
const under = (folders: string) => new RegExp(`(?:^|/)(?:${folders})/`);

const KINDS: [Kind, Pick<RegExp, 'test'>[]][] = [
  [
    'secret',
    [
      named('\\.env(?:rc)?(?![^/]*\\.(?:example|sample|template|dist)$)(?:[._-][^/]*)?|[^/]+\\.env'),
      named(
        '\\.(?:npmrc|pypirc|netrc|htpasswd|pgpass|git-credentials|dev\\.vars)|id_(?:rsa|dsa|ecdsa|ed25519)|kubeconfig',
      ),
      named(
        '(?:[^/]*[._-])?(?:secrets?|credentials|service[_-]?account)(?:[._-][^/]*)?\\.(?:json|ya?ml|toml|ini|properties|txt|enc)',
      ),
      named('\\.?(?:secrets?|credentials)'),
      /\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfstate)$/,
      under('\\.ssh|\\.aws|\\.secrets'),
    ],
  ],
  [
    'lock-file',
    [
      /\.(?:lock|lockb|lockfile)$|[.-]lock\.(?:json|ya?ml|hcl)$/,
      named('go\\.(?:work\\.)?sum|npm-shrinkwrap\\.json|Package\\.resolved'),
    ],
  ],
  ['vendored', [{ test: isVendored }]],
  ['generated', [/\.min\.css$|\.(?:js|css)\.map$/, under('dist|__generated__|\\.next')]],
  [
    'test',
    [
      { test: isTestPath },
      /\.snap$|^spec\/.*\.rb$/,
      named('(?:vitest|jest|playwright|cypress|karma)\\.(?:config|conf|setup)\\.\\w+'),
    ],
  ],
  [
    'documentation',
    [
      /^(?:docs?|documentation)\/|^[^/]+\.(?:md|rst|adoc)$|^\.(?:github|changeset)\/.*\.md$/,
      named(
        '(?:README|CHANGELOG|CHANGES|CONTRIBUTING|AUTHORS|LICEN[CS]E|NOTICE)[\\w.-]{0,12}(?:\\.(?:md|rst|txt|adoc))?',
      ),
    ],
  ],
  [
    'tooling',
    [
      under('\\.vscode|\\.idea'),
      named(
        '\\.(?:git(?:ignore|attributes|keep)|editorconfig|mailmap|DS_Store|flake8|pylintrc)|CODEOWNERS|biome\\.jsonc?',
      ),
      named(
        '\\.(?:eslint|prettier|stylelint|markdownlint|golangci|rubocop|pre-commit)[^/]*|(?:eslint|prettier)\\.config\\.\\w+',
      ),
    ],
  ],
];

/** Drafts, briefs, findings and reports that were saved in the workspace. */
const OWN_JSON_KEY = /"(?:setAside|scenarioId|caseId|generatedFromHead|unmatched|specs|appended)":/;

export function kindByPath(path: string): Kind | undefined {
  return KINDS.find(([, patterns]) => patterns.some((pattern) => pattern.test(path)))?.[0];
}

/** A file of tests, and not one of their helpers or fixtures. */
export function isTestFile(path: string): boolean {
  return isTestPath(path) && /test|spec|\.cy\./i.test(path.replace(/.*\/|conftest/g, ''));
}

export function kindOf({ path, oldPath = path, before, after }: ChangedFile): Kind | undefined {
  const [kind, oldKind] = [kindByPath(path), kindByPath(oldPath)];
  if (kind === 'secret' || oldKind === 'secret') return 'secret';
  if (kind && oldKind) return kind;
  return isGenerated(path, after ?? before ?? '') ? 'generated' : undefined;
}

export function isOwnOutput({ path, status, uncommitted, before, after }: ChangedFile): boolean {
  const text = after ?? before ?? '';
  const isInPlans = path.startsWith('plans/');
  if (path.startsWith('plans/exports/') || hasOwnMark(Buffer.from(text), path)) return true;
  if (!path.endsWith('.json')) return hasOwnName(path);
  if (hasOwnName(path)) return isInPlans || text.includes('"requirements"');
  const mayBeOurs = isInPlans || (status === 'added' && (uncommitted || /(?:findings|report)[^/]*$/.test(path)));
  return mayBeOurs && OWN_JSON_KEY.test(text);
}
