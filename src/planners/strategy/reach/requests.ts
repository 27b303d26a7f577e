import { groupBy } from '../../../core/group-by.js';
import { memoise } from '../../../core/memoise.js';
import { touching } from '../../../evidence/code/graph/lines.js';
import { PARAMETER, requests, segmentsOf } from '../../../evidence/code/impact/remote.js';
import { routeNamer } from '../../../evidence/code/impact/route-names.js';
import type { Codebase, EntryPoint, Span } from '../../../evidence/code/types.js';
import type { Start } from './spread.js';
import { constantAt, textOf } from './units.js';

const URL_START = /^(\/|\$?\{|https?:)/;
const PREFIX = /^\$?\{([\w$.]+)\}/;
const METHOD = /(?:\b|(?<=Method))(get|post|put|patch|delete)(?=\s*[(<"'`,]|\b(?<=Method\w+))/gi;

const lettersOf = (name: string) => name.replace(/[_-]/g, '').toLowerCase();
const fixedOf = (path = '') => segmentsOf(path).filter((part) => !PARAMETER.test(part));

/**
 * Finds the routes that a test requests, by URL or by name. `spans` are its own code and the helpers and constants that
 * it uses, each with the test's line that leads there. A request is certain where it fits one route and names its method.
 */
export function requestFinder(code: Codebase, linesOf: (file: string) => string[], routes: EntryPoint[]) {
  const routesAt = urlMatcher(routes);
  const routesNamed = routeNamer(routes);
  const urlsIn = memoise((file: string) => {
    const { literals = [], routeNames = [] } = code.files.get(file) ?? {};
    const written = literals.flatMap(({ text, line, joined = text }) => {
      const filled = joined.replace(PREFIX, (whole, name) => constantAt(code, file, line, name)?.text ?? whole);
      // A slash alone is more often a separator than the home page.
      const isUrl = filled === '/' ? linesOf(file)[line - 1]?.match(METHOD) : URL_START.test(filled);
      return isUrl ? { line, endLine: line, ...routesAt(filled) } : [];
    });
    const named = routeNames.map(({ text, line }) => {
      const found = routesNamed(text);
      // A view set is found by the likeness of its name, which is certain only where the two are equal.
      const isWhole = found.every(({ alias = '' }) =>
        lettersOf(text).endsWith(lettersOf(alias.replace('ViewSet-', ''))),
      );
      return { line, endLine: line, found, isWhole };
    });
    return [...written, ...named].filter(({ found }) => found.length > 0);
  });
  const methodsIn = (span: Span) => [...textOf(span, linesOf).matchAll(METHOD)].map(([word]) => word.toUpperCase());
  return (spans: { span: Span; line?: number; guessed: boolean }[]): Start[] =>
    spans.flatMap(({ span, line: used, guessed }) =>
      touching(urlsIn(span.file), span).flatMap(({ line, found, isWhole }) => {
        const inTest = spans
          .slice(0, 1)
          .map(({ span: test }) => ({ ...test, line: used ?? line, endLine: used ?? line }));
        // The nearest code that names a method decides.
        const methods = [[{ ...span, line, endLine: line }], [span], inTest, spans.map((one) => one.span)]
          .map((around) => around.flatMap(methodsIn))
          .find(({ length }) => length > 0);
        const fitting = found.filter(({ method = 'ANY' }) => method === 'ANY' || (methods?.includes(method) ?? true));
        const handlers = new Set(fitting.map((route) => `${route.file}:${route.line}`));
        // Any URL fits the part of a route that only a run would give.
        const isSpelt = fitting.every(({ path = '' }) => !path.includes('${', 1));
        const isCertain = isWhole && isSpelt && !guessed && !!methods && handlers.size === 1;
        return fitting.map((unit) => ({ unit, line: used ?? line, guessed: !isCertain }));
      }),
    );
}

/** Finds the routes that a URL may request, whatever its method. Either may lack a prefix that only a run would give. */
function urlMatcher(routes: EntryPoint[]) {
  const byLastName = groupBy(routes, ({ path }) => fixedOf(path).at(-1) ?? '');
  return memoise((url: string) => {
    const [names, given] = [fixedOf(url), segmentsOf(url)];
    const candidates = [...new Set([...names, ''])].flatMap((name) => byLastName.get(name) ?? []);
    const fit = ({ path }: EntryPoint) => fixedOf(path).filter((part) => names.includes(part)).length;
    const whole = candidates.filter(({ path = '' }) => requests(url, path));
    // A router prefers `/users/me` to `/users/{id}`.
    const best = whole.filter((route) =>
      whole.every((other) => other.method !== route.method || fit(other) <= fit(route)),
    );
    const exact = best.filter(({ path = '' }) => segmentsOf(path).length === given.length);
    if (best.length > 0) return { found: exact.length > 0 ? exact : best, isWhole: exact.length > 0 };
    const endsAlike = ({ path = '' }: EntryPoint) => {
      const length = Math.min(given.length, segmentsOf(path).length);
      return length > 0 && requests(given.slice(-length).join('/'), segmentsOf(path).slice(-length).join('/'));
    };
    return { found: candidates.filter(endsAlike), isWhole: false };
  });
}
