import { groupBy } from '../../../core/group-by.js';
import { memoise, once } from '../../../core/memoise.js';
import { lastName } from '../facts/values.js';
import { exampleFolderOf, isTestPath, isUnder } from '../paths.js';
import type { Codebase, EntryReach, FileFacts, Use } from '../types.js';
import { type Lead, lineSpan } from './lead.js';
import { routeNamer } from './route-names.js';

export const PARAMETER = /\{[^}]*\}|<[^>]*>|:\w+|\*|%[sdv]/;
const CATCH_ALL = /\*\w*$|\.\.\.\}$|:path\}$|^<path:/;
/** A test that names another host does not reach this server by it. */
const OWN_SERVER = /^(\/|\$?\{|https?:\/\/(localhost|127\.|0\.0\.0\.0|\[::1]|[^/]*[{%]))/;
const SENDS = /(get|post|head|visit|goto|open|fetch|request|navigate|url)\w*\(/i;
const PROCESS_MODULE = /^((node:)?child_process|execa|tinyexec|cross-spawn|zx|subprocess|pexpect|os\/exec)$/;
const STARTS_PROCESS = /^(spawn|exec|fork|Popen|run$|call$|check_|Command|x$|\$)/;
const STARTS_APPLICATION =
  /^(SpringBoot|Quarkus|Micronaut|DataJpa|WebFlux|SpringJUnit\w*)(Test|Config)\b|^ContextConfiguration\b/;
const MANAGED =
  /^(\w*Controller\w*|Service|Component|Repository|Configuration|Entity|SpringBootApplication|Singleton|\w+Scoped|Path)\b/;

export function segmentsOf(url: string): string[] {
  return url
    .replace(/^https?:\/\/[^/]*|^\$?\{[^}]*\}/, '')
    .replace(/([?#[]|\{\$\}).*/, '')
    .split('/')
    .filter(Boolean);
}

/** A URL that ends with a slash may be the start of one that the test goes on to build. */
export function requests(url: string, route: string): boolean {
  return fits(segmentsOf(url), segmentsOf(route), url.endsWith('/'));
}

function fits(given: string[], wanted: string[], isOpen: boolean): boolean {
  const isStart = isOpen && given.length > 0 && given.length < wanted.length;
  const takesRest = given.length > wanted.length && CATCH_ALL.test(wanted.at(-1) ?? '');
  if (given.length !== wanted.length && !isStart && !takesRest) return false;
  return given.every((part, at) => {
    const expected = wanted[at] ?? '*';
    return part === expected || part.startsWith(`${expected}.`) || PARAMETER.test(expected) || PARAMETER.test(part);
  });
}

/** Finds the first of the routes that a URL may request. Either may start with a variable that hides a prefix. */
function routeFinder(entries: EntryReach[]): (url: string) => EntryReach | undefined {
  const routes = entries.flatMap((reach) =>
    reach.entry.path === undefined ? [] : { reach, wanted: segmentsOf(reach.entry.path) },
  );
  const byLastWord = groupBy(
    routes,
    ({ wanted }) => wanted.findLast((part) => !PARAMETER.test(part))?.split('.')[0] ?? '',
  );
  return memoise((url: string) => {
    const given = segmentsOf(url);
    const words = given.filter((part) => !PARAMETER.test(part));
    const hidesPrefix = /^\$?\{/.test(url) && words.length > 0;
    const isOpen = url.endsWith('/');
    const isSpeltOut = !isOpen && words.length === given.length;
    const candidates = isSpeltOut
      ? [...words, ''].flatMap((word) => byLastWord.get(word.split('.')[0] ?? '') ?? [])
      : routes;
    return candidates.find(
      ({ reach, wanted }) =>
        fits(given, wanted, isOpen) ||
        (hidesPrefix && fits(given, wanted.slice(-given.length), false)) ||
        (reach.entry.path?.startsWith('$') && fits(given.slice(-wanted.length), wanted, false)),
    )?.reach;
  });
}

/** Tests that meet the code from outside: by a URL, by starting a program, or by starting a whole application. */
export function remoteLeads(code: Codebase, entries: EntryReach[], uses: Use[]): Lead[] {
  const programs = [...groupBy(entries, ({ entry }) => exampleFolderOf(entry.file) ?? '.')].map(([folder, some]) => ({
    folder,
    routeOf: routeFinder(some),
    command: some.find(({ entry }) => entry.kind === 'command'),
  }));
  const reached = new Map(entries.map((reach) => [`${reach.entry.name} ${reach.entry.alias}`, reach]));
  const routesNamed = once(() => routeNamer(code.entryPoints()));
  const routeNamed = (name: string) =>
    routesNamed()(name)
      .map(({ name: own, alias }) => reached.get(`${own} ${alias}`))
      .find(Boolean);
  const bean = uses.find(({ symbol }) => {
    const owner = symbol.kind === 'class' ? symbol : code.files.get(symbol.file)?.symbols[symbol.parent ?? 0];
    return owner?.decorators?.some((one) => MANAGED.test(one));
  });
  return [...code.files.values()].flatMap((facts) => {
    const isTest = isTestPath(facts.file);
    // A client library's URLs count too: its tests may run against the server.
    if (!isTest && !/client/i.test(facts.file)) return [];
    const near = programs.filter(({ folder }) => isUnder(folder, facts.file));
    return [
      ...near.flatMap(({ routeOf }) => requestLeads(facts, routeOf)),
      ...namingLeads(facts, routeNamed),
      ...near.flatMap(({ command }) => (command && isTest ? processLeads(facts, command) : [])),
      ...(bean ? applicationLeads(facts, bean) : []),
    ];
  });
}

function requestLeads(
  { file, literals, imports, references }: FileFacts,
  routeOf: (url: string) => EntryReach | undefined,
): Lead[] {
  // A Go test that records or serves its own requests names the handler, and the graph follows that.
  if (imports.some(({ module }) => module === 'net/http/httptest')) return [];
  const sending = once(() => new Set(references.filter(({ target }) => SENDS.test(target)).map(({ line }) => line)));
  return literals.flatMap(({ text, line }) => {
    // A slash alone is more often a separator than the home page.
    const isUrl = OWN_SERVER.test(text) && (text !== '/' || sending().has(line));
    return isUrl ? requestLead(file, line, routeOf(text)) : [];
  });
}

function namingLeads({ file, routeNames }: FileFacts, routeNamed: (name: string) => EntryReach | undefined): Lead[] {
  return routeNames.flatMap(({ text, line }) => requestLead(file, line, routeNamed(text)));
}

function requestLead(file: string, line: number, route: EntryReach | undefined): Lead[] {
  return route ? [{ span: lineSpan(file, line), widened: `it requests ${route.entry.path}`, steps: route.path }] : [];
}

function processLeads({ file, imports, references }: FileFacts, { entry, path }: EntryReach): Lead[] {
  const roots = imports.filter(({ module }) => PROCESS_MODULE.test(module)).map(({ local }) => local ?? 'exec');
  if (roots.length === 0) return [];
  const widened = `it starts a program, which may be ${entry.name}`;
  return references
    .filter(({ target }) => roots.includes(target.split(/[.(]/, 1)[0] ?? '') && STARTS_PROCESS.test(lastName(target)))
    .map(({ line }) => ({ span: lineSpan(file, line), widened, steps: path }));
}

function applicationLeads({ file, symbols }: FileFacts, bean: Use): Lead[] {
  return symbols
    .filter(({ decorators }) => decorators?.some((one) => STARTS_APPLICATION.test(one)))
    .map(({ line }) => ({ span: lineSpan(file, line), widened: 'it starts the application', steps: bean.path() }));
}
