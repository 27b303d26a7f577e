import { groupBy } from '../../core/group-by.js';
import type { ChangedFile } from '../git/types.js';
import { entriesAbove } from './graph/entries.js';
import { changeImpact } from './impact/change.js';
import { feasibleUses } from './impact/feasible-uses.js';
import { dataImpact, mentionsOf, type TestGroup, testsConfiguredBy } from './impact/files.js';
import { type Lead, wholeFile } from './impact/lead.js';
import { remoteLeads } from './impact/remote.js';
import { type AffectedTest, Selection } from './impact/selection.js';
import { setUpFinder } from './impact/set-up.js';
import { languageOf } from './parser.js';
import type { Test } from './tests/types.js';
import type { Codebase, Span, Step, Use } from './types.js';

/** Lines of a file, a whole file by its path, or a file as a branch changed it. */
type Cause = Span | string | ChangedFile;

interface Impact {
  spans: Span[];
  leads: Lead[];
  groups: TestGroup[];
}

/** A test may name a script that names a route: each round follows one more link of that kind. */
const ROUNDS = 3;

/** The tests that can reach any of the causes. Where in doubt, a test is taken, and `widened` says why. */
export async function affectedTests(code: Codebase, tests: Test[], causes: Cause[]): Promise<AffectedTest[]> {
  const impacts = await Promise.all(causes.map((cause) => impactOf(code, cause)));
  const spans = impacts.flatMap((impact) => impact.spans);
  const groups = impacts.flatMap((impact) => impact.groups);
  const selection = new Selection(tests);
  const testsSetUpBy = setUpFinder(code, tests);
  const entries = groupBy(code.entryPoints(), ({ file }) => file);
  for (const span of spans)
    selection.addSpan(span, ({ title }) => [{ file: span.file, line: span.line, symbol: title }]);

  let uses = feasibleUses(code, tests, spans, (file) => testsSetUpBy(file, () => []) !== undefined);
  let leads = impacts.flatMap((impact) => impact.leads);
  const followed = new Set<string>();
  for (let round = 0; round <= ROUNDS && uses.length + leads.length > 0; round++) {
    for (const use of uses) selection.addUse(use, () => use.path());
    const reached = entriesAbove(entries, uses);
    const modules = new Map(
      uses
        .filter(({ symbol }) => symbol.kind === 'module' || symbol.file.includes('__mocks__/'))
        .toReversed()
        .map((use) => [use.symbol.file, () => use.path()]),
    );
    for (const [file, pathOf] of modules) {
      const group = testsConfiguredBy(file, pathOf) ?? testsSetUpBy(file, pathOf);
      if (group) groups.push(group);
    }
    const shown = reached.find(({ entry }) => entry.kind !== 'api' && entry.kind !== 'flag');
    if (shown)
      groups.push({
        covers: drivesBrowser,
        widened: `a browser test may come to ${shown.entry.name}`,
        steps: shown.path,
      });
    leads = [...leads, ...remoteLeads(code, reached, uses), ...mentionsOf(code, modules)].filter(({ span }) => {
      const key = `${span.file}:${span.line}:${span.endLine}`;
      return !followed.has(key) && followed.add(key);
    });
    uses = usesBehind(code, leads);
    for (const { span, widened, steps } of leads)
      selection.addSpan(span, ({ title }) => [{ file: span.file, line: span.line, symbol: title, widened }, ...steps]);
    leads = [];
  }
  for (const group of groups) selection.addGroup(group);
  return selection.list();
}

function drivesBrowser({ framework }: Test): boolean {
  return framework === 'playwright' || framework === 'cypress';
}

async function impactOf(code: Codebase, cause: Cause): Promise<Impact> {
  const file = typeof cause === 'string' ? cause : 'path' in cause ? cause.path : cause.file;
  const settings = testsConfiguredBy(file);
  const isDeletedCode = typeof cause !== 'string' && 'path' in cause && cause.status === 'deleted' && languageOf(file);
  const groups = settings ? [settings] : [];
  if (!code.files.has(file) && !isDeletedCode)
    return { spans: [], ...(settings ? { leads: [], groups } : dataImpact(code, file)) };
  if (typeof cause === 'string') return { spans: [wholeFile(file)], leads: [], groups };
  const { spans, leads } = 'path' in cause ? await changeImpact(code, cause) : { spans: [cause], leads: [] };
  return { spans: [...spans, ...spans.flatMap((span) => usersOfImports(code, span))], leads, groups };
}

/** A changed import changes the meaning of every line that uses its name. */
function usersOfImports(code: Codebase, { file, line, endLine }: Span): Span[] {
  const { imports = [], references = [] } = code.files.get(file) ?? {};
  const changed = imports.filter((entry) => line <= entry.line && entry.line <= endLine);
  if (changed.length === 0) return [];
  const names = new Set(changed.map(({ local, module }) => local ?? module.split('/').at(-1)));
  return references
    .filter(({ target }) => names.has(target.split(/[.({]/)[0]))
    .map((one) => ({ file, line: one.line, endLine: one.line }));
}

/** The uses of the leads' code, with paths that go on to the change. */
function usesBehind(code: Codebase, leads: Lead[]): Use[] {
  const byFile = groupBy(leads, ({ span }) => span.file);
  const extend = (path: Step[]): Step[] => {
    const last = path.at(-1);
    const lead = last && byFile.get(last.file)?.find(({ span }) => span.line <= last.line && last.line <= span.endLine);
    return last && lead ? [...path.slice(0, -1), { ...last, widened: lead.widened }, ...lead.steps] : path;
  };
  if (leads.length === 0) return [];
  return code.usesOf(leads.map(({ span }) => span)).map((use) => ({
    symbol: use.symbol,
    line: use.line,
    depth: use.depth,
    widened: true,
    path: () => extend(use.path()),
  }));
}
