import { groupBy } from '../../../core/group-by.js';
import { memoise } from '../../../core/memoise.js';
import { lineSpan } from '../../../evidence/code/impact/lead.js';
import { loadCodebase } from '../../../evidence/code/load.js';
import { exampleFolderOf, isOtherLanguage, isTestPath } from '../../../evidence/code/paths.js';
import type { Codebase, Span } from '../../../evidence/code/types.js';
import { splitLines } from '../../../evidence/git/hunks.js';
import type { ChangedFile } from '../../../evidence/git/types.js';
import type { ChangeHunk } from '../types.js';
import { BUILD_FILE, isSchemaMigration, MANIFEST } from './build-files.js';
import { bounderOf, constantUses } from './constants.js';
import { entryChanges } from './entry-changes.js';
import { unique } from './identifiers.js';
import { readersOfKeys } from './keys.js';
import { isEnglishCatalogue, readCatalogue } from './labels.js';
import { mentionsOf } from './mentions.js';
import { relatedTo } from './related.js';
import { dropMovedConditions, sitesOf, type Versions } from './sites.js';
import { readSource } from './sources.js';
import { branchTests } from './tests.js';
import type { Graph, Site, Trace } from './types.js';
import { usersOf } from './users.js';
import { MAX_LINE, readVersion } from './version.js';

/** Each costs a search of the graph. The rest of a larger change is planned with the files that it lies in. */
const MAX_TRACED = 120;
const MAX_CATALOGUES = 120;

/** Follows each changed declaration up to where a user meets it. No label is taken from a `withheld` file. */
export async function traceChange(
  workspace: string,
  files: ChangedFile[],
  hunks: ChangeHunk[],
  tests: ChangedFile[],
  withheld: Set<string>,
): Promise<Trace> {
  const product = productFiles(files);
  const graph = product.every(({ path }) => isOtherLanguage(path)) ? undefined : await graphOf(workspace, withheld);
  const bound = bounderOf(files, graph);
  const byFile = groupBy(hunks, ({ file }) => file);
  const versions: Versions[] = [];
  const sites: Site[] = [];
  for (const file of product) {
    const old = { ...(await readVersion(file.oldPath ?? file.path, file.before)), path: file.path };
    const both = { old, now: await readVersion(file.path, file.after) };
    versions.push(both);
    sites.push(...sitesOf(file, byFile.get(file.path) ?? [], both, bound));
  }
  dropMovedConditions(sites);
  const weight = ({ old, now, status }: Site) =>
    status === 'removed' ? 0 : Math.min(old.lines.length, 20) * 3 + Math.min(now.lines.length, 20);
  const traced = sites.toSorted((a, b) => weight(b) - weight(a)).slice(0, MAX_TRACED);
  if (graph) await addUsers(traced, graph);
  for (const site of traced) site.constantUses = await constantUses(site, bound, graph);
  const entries = graph ? entryChanges(versions, sites, graph) : [];
  return { sites, traced, entries, tests: await branchTests(tests, graph), labels: graph?.labels ?? new Map() };
}

async function graphOf(workspace: string, withheld: Set<string>): Promise<Graph> {
  const code = await loadCodebase(workspace);
  const catalogues = code.paths
    .filter((path) => isEnglishCatalogue(path) && !withheld.has(path))
    .slice(0, MAX_CATALOGUES);
  const symbols = [...code.files.values()].flatMap((facts) => (isTestPath(facts.file) ? [] : facts.symbols));
  return {
    code,
    namesakesOf: memoise((name: string) => symbols.filter((symbol) => symbol.name === name).length),
    entries: groupBy(code.entryPoints(), ({ file }) => file),
    labels: new Map(catalogues.flatMap((path) => [...readCatalogue(path, readSource(workspace, path) ?? '')])),
    linesOf: memoise((file: string) =>
      splitLines(readSource(workspace, file) ?? '').map((line) => line.slice(0, MAX_LINE)),
    ),
  };
}

async function addUsers(sites: Site[], graph: Graph): Promise<void> {
  const { code } = graph;
  const present = sites.filter(({ status }) => status !== 'removed');
  for (const site of present)
    if (code.files.has(site.path)) Object.assign(site, usersOf(graph, readersOfKeys(site, graph) ?? spansOf(site)));
  const unplaced = present.filter(({ places }) => places.length === 0);
  for (const [site, spans] of await mentionsOf(code, unplaced)) {
    const users = usersOf(
      graph,
      spans.flatMap((span) => [span, ...classAround(code, span)]),
    );
    // A form's handler renders its template again on an error, but the page is where a tester starts.
    const shown = users.places.filter(({ kind, name }) => kind === 'page' || /\b(?:GET|ANY) /.test(name));
    if (spans.length > 0) Object.assign(site, users, shown.length > 0 && { places: shown });
  }
  for (const site of present) site.related = relatedTo(site, graph);
}

/** No user meets a manifest, a build script or a migration, nor an example that only follows a change to the product. */
function productFiles(files: ChangedFile[]): ChangedFile[] {
  const running = files.filter(
    ({ path }) => !MANIFEST.test(path) && !BUILD_FILE.test(path) && !isSchemaMigration(path),
  );
  const product = running.filter(({ path }) => !exampleFolderOf(path));
  return product.length > 0 ? product : running;
}

function spansOf({ path, line, hunks, symbol }: Site): Span[] {
  const others = symbol ? [] : hunks.map((hunk) => hunk.line).filter((one) => one > line);
  return unique([line, ...others]).map((one) => lineSpan(path, one));
}

/** A class-based view names its template in a field, which only the framework reads. */
function classAround(code: Codebase, { file, line }: Span): Span[] {
  const symbol = code.symbolAt(file, line);
  const owner = symbol?.kind === 'field' ? code.files.get(file)?.symbols[symbol.parent ?? 0] : undefined;
  return owner ? [lineSpan(file, owner.line)] : [];
}
