import { posix } from 'node:path';
import { groupsOf } from '../../../core/group-by.js';
import { identifierWords } from '../../../core/identifiers.js';
import { entriesAbove } from '../../../evidence/code/graph/entries.js';
import { holding } from '../../../evidence/code/graph/lines.js';
import { exampleFolderOf, isTestPath } from '../../../evidence/code/paths.js';
import type { CodeSymbol, EntryKind, EntryPoint, EntryReach, Span, Step, Use } from '../../../evidence/code/types.js';
import { unique } from './identifiers.js';
import type { Graph, Place } from './types.js';

/** Added to a place's depth. A page says more to a tester than the component on it, and `main` reaches everything. */
const DISTANCE: Record<EntryKind, number> = {
  page: -2,
  route: 0,
  job: 0,
  command: 1,
  api: 3,
  flag: 6,
  component: 7,
  migration: 12,
};
export const MAIN_DISTANCE = 12;

/** The entry points from which a tester can come to the spans, nearest first. */
export function placesAbove(graph: Graph, spans: Span[], uses: Use[]): Place[] {
  const isOwn = ({ file }: EntryPoint) => !exampleFolderOf(file) || spans.some((span) => exampleFolderOf(span.file));
  const ways = entriesAbove(graph.entries, uses).filter(
    (reach) => isOwn(reach.entry) && isWayIn(reach, graph) && isProven(reach.path, graph, reach.entry),
  );
  const places = groupsOf(ways, (reach) => {
    const { method, file, line, path } = reach.entry;
    return method ? [file, line, path, reach.depth].join() : [file, line, reach.entry.name].join();
  }).map((same) => withAllMethods(placeOf(same[0]), same));
  return unique(
    places.sort((a, b) => a.distance - b.distance),
    ({ name }) => name,
  );
}

/** Which of a handler's methods the changed lines serve is not known, so its place has them all. */
function withAllMethods(place: Place, same: EntryReach[]): Place {
  const methods = unique(same.map(({ entry }) => entry.method)).sort();
  return methods.length > 1 ? { ...place, name: place.name.replace(/^\S+/, methods.join(' or ')) } : place;
}

/** Places that come by way of different files are used differently, so the first of each such way goes first. */
export function varied(places: Place[]): Place[] {
  const wayOf = ({ path }: Place) => posix.dirname(path[0]?.file ?? '');
  return unique([...unique(places, wayOf), ...unique(places, ({ path }) => path.at(-2)?.symbol), ...places]);
}

/**
 * A list of pages links to each of them, and the command that starts a server links to its routes. Neither is a way
 * for a tester to run that code, and nor is a link through a test.
 */
function isWayIn({ entry, path }: EntryReach, graph: Graph): boolean {
  const isServed = ({ file, line }: Step) =>
    holding(graph.entries.get(file), line).some(({ kind }) => kind === 'route');
  const passesEntry = /command|flag/.test(entry.kind) ? isServed : (step: Step) => registersEntry(step, graph);
  return !path.some((step, at) => isTestPath(step.file) || (at > 0 && passesEntry(step)));
}

/** Whether the step lies where a route or a page is registered, rather than in a function that is one. */
export function registersEntry({ file, line }: Step, { code, entries }: Graph): boolean {
  const symbol = code.symbolAt(file, line);
  return holding(entries.get(file), line).some(
    (entry) => entry.path !== undefined && (symbol?.kind === 'constant' || entry.line > (symbol?.line ?? 0)),
  );
}

/** Whether each link of the path is a reference to the next. */
export function isProven(path: Step[], graph: Graph, entry?: EntryPoint): boolean {
  const { code, linesOf, namesakesOf } = graph;
  return path.every(({ file, line, symbol, widened }, at) => {
    const next = path[at + 1];
    if (!next) return true;
    const name = next.symbol.replace(/.*\./, '');
    // A program that takes a value, such as the application object, need not run the functions that the value holds.
    if (entry?.kind === 'command' && at > 0 && code.symbolAt(file, line)?.kind === 'constant') return false;
    // Nor does `main` run a function that it only hands to a server or a scheduler.
    const isHandedOn =
      code.symbolAt(next.file, next.line)?.parameters && !linesOf(file)[line - 1]?.includes(`${name}(`);
    if (entry?.framework === 'main' && isHandedOn) return false;
    if (isHandedOn && isOnlyListed(name, path[at - 1], { file, line }, graph)) return false;
    // An object holds its methods. To name the object is not to name each of them.
    const isObject = (one: CodeSymbol) => one.name === symbol && one.kind === 'constant';
    if (!widened) return !(next.symbol.startsWith(`${symbol}.`) && code.files.get(file)?.symbols.some(isObject));
    // A framework calls the methods of the class that a route is registered with.
    if (widened.startsWith('code that is not seen'))
      return at === 1 && entry?.kind === 'route' && path[0]?.line === entry.line;
    // A call on a value of unknown type means the only method of that name, unless any library might have one too.
    return widened.startsWith('the receiver') && namesakesOf(name) === 1 && identifierWords(name).length > 1;
  });
}

/** A module or a constant that lists a function, as `export default { list, create }` does, leads to it only from a `user` that names it. */
function isOnlyListed(
  name: string,
  user: Step | undefined,
  { file, line }: Place['declared'],
  { code, linesOf }: Graph,
): boolean {
  const isListed = !code.symbolAt(file, line)?.parameters && !/[(<]/.test(linesOf(file)[line - 1] ?? '');
  return isListed && user !== undefined && !linesOf(user.file)[user.line - 1]?.includes(name);
}

/** A route for any method comes to the `post` of its view class only with that method. */
function viewMethodOf([, view, member]: Step[]): string | undefined {
  return ['get', 'post', 'put', 'patch', 'delete'].find((verb) => member?.symbol === `${view?.symbol}.${verb}`);
}

function placeOf({ entry, depth, path }: EntryReach): Place {
  const [owner = ''] = entry.name.split('.');
  const method = viewMethodOf(path);
  const isComponent = entry.kind === 'api' && /\.[jt]sx$/.test(entry.file) && /^[A-Z][a-z]/.test(owner);
  const { kind, name } = isComponent ? { kind: 'component' as const, name: owner } : entry;
  return {
    kind,
    name: readableName(method ? name.replace(/^ANY/, method.toUpperCase()) : name),
    declared: { file: entry.file, line: entry.line },
    distance: depth + (entry.framework === 'main' ? MAIN_DISTANCE : DISTANCE[kind]),
    path,
  };
}

/** Without the regular expressions of a route's parameters. */
export function readableName(name: string): string {
  return name.replace(/<\w+:(\[\.\w+\]|\.\w+)>/g, '$1').replace(/([{<]\w+):[^>}]*[[\\+*][^>}]*(?=[>}])/g, '$1');
}
