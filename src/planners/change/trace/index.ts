import { groupBy } from '../../../core/group-by.js';
import { lineSpan } from '../../../evidence/code/impact/lead.js';
import { loadCodebase } from '../../../evidence/code/load.js';
import { memoise } from '../../../evidence/code/memoise.js';
import { exampleFolderOf, isOtherLanguage } from '../../../evidence/code/paths.js';
import type { Codebase, Span } from '../../../evidence/code/types.js';
import { splitLines } from '../../../evidence/git/hunks.js';
import type { ChangedFile } from '../../../evidence/git/types.js';
import type { ChangeHunk } from '../types.js';
import { BUILD_FILE, MANIFEST } from './build-files.js';
import { controlsOf } from './controls.js';
import { unique } from './identifiers.js';
import { inputsIn } from './inputs.js';
import { isEnglishCatalogue, readCatalogue } from './labels.js';
import { mentionsOf } from './mentions.js';
import { addImportedConstants, formerHelpersOf, readersOf } from './neighbours.js';
import { readableName } from './places.js';
import { sitesOf } from './sites.js';
import { readSource } from './sources.js';
import { readTerms } from './terms.js';
import type { Graph, Site, Trace } from './types.js';
import { usersOf } from './users.js';
import { MAX_LINE } from './version.js';

/** Each costs a search of the graph. The rest of a larger change is planned with the files that it lies in. */
const MAX_TRACED = 120;
const MAX_CATALOGUES = 120;

/** Follows each changed declaration up to where a user meets it. No label is taken from a `withheld` file. */
export async function traceChange(
  workspace: string,
  files: ChangedFile[],
  hunks: ChangeHunk[],
  withheld: Set<string>,
): Promise<Trace> {
  const byFile = groupBy(hunks, ({ file }) => file);
  const read = [];
  for (const file of productFiles(files)) read.push(await sitesOf(file, byFile.get(file.path) ?? []));
  const sites = read.flatMap((one) => one.sites);
  const weight = ({ old, now }: Site) => old.lines.length * 3 + Math.min(now.lines.length, 20);
  const heaviest = new Set(sites.toSorted((a, b) => weight(b) - weight(a)).slice(0, MAX_TRACED));
  const traced = sites.filter((site) => heaviest.has(site));
  if (sites.every(({ file }) => isOtherLanguage(file.path)))
    return { sites, traced, entries: [], labels: new Map(), terms: new Map() };
  const code = await loadCodebase(workspace);
  const graph: Graph = {
    code,
    entries: groupBy(code.entryPoints(), ({ file }) => file),
    linesOf: memoise((file: string) =>
      splitLines(readSource(workspace, file) ?? '').map((line) => line.slice(0, MAX_LINE)),
    ),
  };
  const catalogues = code.paths
    .filter((path) => isEnglishCatalogue(path) && !withheld.has(path))
    .slice(0, MAX_CATALOGUES);
  const labels = new Map(catalogues.flatMap((path) => [...readCatalogue(path, readSource(workspace, path) ?? '')]));

  for (const site of traced)
    if (code.files.has(site.file.path) && site.status !== 'removed') Object.assign(site, usersOf(graph, spansOf(site)));
  const unplaced = traced.filter(({ places }) => places.length === 0);
  for (const [site, spans] of await mentionsOf(workspace, unplaced)) {
    const users = usersOf(
      graph,
      spans.flatMap((span) => [span, ...classAround(code, span)]),
    );
    // A form's handler renders its template again on an error, but the page is where a tester starts.
    const shown = users.places.filter(({ name }) => !/^(?:POST|PUT|PATCH|DELETE) /.test(name));
    if (spans.length > 0) Object.assign(site, users, shown.length > 0 && { places: shown });
  }
  for (const site of traced.filter(({ status }) => status === 'removed')) {
    const name = `${site.symbol?.replace(/.*\./, '')}(`;
    site.places =
      traced.find(({ old, places }) => places.length > 0 && old.lines.some((line) => line.includes(name)))?.places ??
      [];
  }
  for (const site of traced) {
    site.controls = controlsOf(site, graph, labels);
    site.inputs = inputsIn(site.symbol || site.places[0]?.depth === 0 ? site.now.text : site.now.lines.join('\n'));
    site.readers = await readersOf(site, graph);
    site.formerHelpers = formerHelpersOf(site, graph);
    addImportedConstants(code, site);
  }
  const entries = read
    .flatMap((one) => one.entries)
    .map((entry) => {
      const full =
        entry.isNew &&
        graph.entries
          .get(entry.file)
          ?.find(
            ({ line, kind, name }) =>
              line === entry.line && kind === entry.kind && name.endsWith(entry.name.replace(/^\w+ /, '')),
          );
      return { ...entry, name: readableName(full ? full.name : entry.name) };
    });
  return { sites, traced, entries, labels, terms: readTerms(graph, labels) };
}

/** No user meets a manifest or a build script, nor an example that only follows a change to the product. */
function productFiles(files: ChangedFile[]): ChangedFile[] {
  const running = files.filter(({ path }) => !MANIFEST.test(path) && !BUILD_FILE.test(path));
  const product = running.filter(({ path }) => !exampleFolderOf(path));
  return product.length > 0 ? product : running;
}

function spansOf({ file, line, hunks, symbol }: Site): Span[] {
  const others = symbol ? [] : hunks.map((hunk) => hunk.line).filter((one) => one > line);
  return unique([line, ...others]).map((one) => lineSpan(file.path, one));
}

/** A class-based view names its template in a field, which only the framework reads. */
function classAround(code: Codebase, { file, line }: Span): Span[] {
  const symbol = code.symbolAt(file, line);
  const owner = symbol?.kind === 'field' ? code.files.get(file)?.symbols[symbol.parent ?? 0] : undefined;
  return owner ? [lineSpan(file, owner.line)] : [];
}
