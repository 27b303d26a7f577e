import { existsSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { digest } from '../core/digest.js';
import { isLoopback } from '../core/loopback.js';
import { readText } from '../core/read-text.js';
import { replaceFile } from '../core/whole-files.js';
import { isInside, workspacePath } from '../core/workspace.js';
import { comment, specCode, testCode } from '../publish/export/playwright/lines.js';
import { jsString } from '../publish/export/playwright/literal.js';
import { keptInside } from '../store/features.js';
import type { Site } from './site.js';
import { type Subject, wordsOf } from './subjects.js';
import type { Script } from './verdict.js';

const STAMP = /^\/\/ Written by proofplan explore \(case (\w+), code (\w+)\).*\n/;

/** A file in the `scripts` folder beside a case. */
export function besideCase({ file, id }: Subject, suffix: string): string {
  const folder = keptInside(dirname(file), join(dirname(file), 'scripts'));
  return keptInside(folder, join(folder, `${fileName(id)}${suffix}`));
}

/** A scenario's id is whatever its file says. */
export function fileName(id: string): string {
  return id.replace(/[^\p{L}\p{M}\p{N}_.-]/gu, '_');
}

export function wordsDigest(subject: Subject): string {
  return digest(JSON.stringify(wordsOf(subject)));
}

/** The Playwright spec of one case. */
export class ScriptFile {
  readonly path: string;
  /** A person changed or wrote it, so it is left alone. */
  readonly isEdited: boolean;
  /** It was written for the case's present words. */
  readonly isCurrent: boolean;

  constructor(
    private readonly subject: Subject,
    out?: string,
  ) {
    this.path = out ? resolve(out, `${fileName(subject.id)}.spec.js`) : besideCase(subject, '.spec.js');
    const text = existsSync(this.path) ? readText(this.path).replaceAll('\r\n', '\n') : undefined;
    const [stamp = '', words, code] = STAMP.exec(text ?? '') ?? [];
    this.isEdited = text !== undefined && code !== digest(text.slice(stamp.length));
    this.isCurrent = words === wordsDigest(subject);
  }

  write({ fixtures, body, helpers }: Script, site: Site, workspace: string): void {
    const named = { ...this.subject, title: site.secrets.named(this.subject.title) };
    const code = specCode(
      [...needs(site).map(comment), ...defaults(site, workspace), ...testCode(named, body, { fixtures })],
      helpers,
    );
    const stamp = `Written by proofplan explore (case ${wordsDigest(this.subject)}, code ${digest(code)}).`;
    replaceFile(this.path, `// ${stamp} Once edited, it is left alone.\n${code}`);
  }

  /** A script of the case's earlier words would go on passing under its id. */
  removeIfOutdated(): boolean {
    const isOutdated = existsSync(this.path) && !this.isCurrent && !this.isEdited;
    if (isOutdated) rmSync(this.path);
    return isOutdated;
  }
}

function needs(site: Site): string[] {
  const settings = [
    ...(isLoopback(site.url.hostname) ? [] : ['baseURL']),
    ...Object.keys(site.headers).map((name) => `${name} in extraHTTPHeaders`),
    ...(site.storage ? ['storageState'] : []),
  ];
  return settings.length > 0 ? [`It was run with these Playwright settings: ${settings.join(', ')}.`] : [];
}

/** What the run used, for a project whose config does not say. A system elsewhere is never a default. */
function defaults({ url, storage, waitMs }: Site, workspace: string): string[] {
  const values = {
    baseURL: isLoopback(url.hostname) && url.origin + url.pathname,
    storageState: storage && isInside(workspace, storage.file) && workspacePath(workspace, storage.file),
  };
  const lines = Object.entries(values).flatMap(([name, value]) =>
    value ? [`test.use({ ${name}: ({ ${name} }, use) => use(${name} ?? ${jsString(value)}) });`] : [],
  );
  return [...lines, ...(waitMs > 5000 ? ['test.slow();'] : []), ''];
}
