import type { Locator, Page } from 'playwright-core';
import { NO_SELECTOR } from '../../../store/cases/selectors.js';
import { jsString } from './literal.js';

type Literal = string | number | boolean;

/** One link of a chain such as `getByRole('row').filter({ hasText: 'Dune' })`. */
export interface Call {
  method: string;
  first?: string | number;
  options?: Record<string, Literal>;
}

const STRING = String.raw`'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"`;
const OPTION = String.raw`(\w+): ?(${STRING}|true|false|\d+)`;
const METHOD = 'locator|frameLocator|getBy(?:Role|Text|Label|Placeholder|AltText|Title|TestId)|filter|first|last|nth';
/** Only calls with literal arguments are read, so that neither a case file nor a drafter can put code into a spec. */
const CALL = new RegExp(
  String.raw`\.(${METHOD})\((${STRING}|\d+)?(?:(?:, ?)?(\{ ?(?:${OPTION}(?:, ?| ?(?=\})))+\}))?\)`,
  'gy',
);
const LOOKS_LIKE_CODE = /^(?:await |(?:locator|frameLocator|getBy\w+)\()/;
const POSITIONAL = /:nth-|:(?:first|last)\b|\bnth=|\bxpath=|^\(?\.{0,2}\/|:(?:near|above|below|\w+-of)\(/;

export const BODY: Call[] = [{ method: 'locator', first: 'body' }];

/** A selector as data, if it can be used. A plain string is one for `page.locator`. */
export function callsOf(selector: string | null | undefined): Call[] | undefined {
  if (!selector || selector === NO_SELECTOR) return undefined;
  const chain = selector.replace(/^page\./, '');
  if (!LOOKS_LIKE_CODE.test(chain)) return [{ method: 'locator', first: selector }];
  const links = [...`.${chain}`.matchAll(CALL)];
  if (links.map(([link]) => link).join('') !== `.${chain}`) return undefined;
  return links.map(([, method = '', first, options]) => ({
    method,
    ...(first && { first: literalIn(first) as string | number }),
    ...(options && {
      options: Object.fromEntries(
        [...options.matchAll(new RegExp(OPTION, 'g'))].map(([, name, value = '']) => [name, literalIn(value)]),
      ),
    }),
  }));
}

/** The inverse of `callsOf`. */
export function chainOf(calls: Call[], string: (text: string) => string = jsString): string {
  const code = (value: Literal) => (typeof value === 'string' ? string(value) : String(value));
  return calls
    .map(({ method, first, options }) => {
      const pairs = Object.entries(options ?? {}).map(([name, value]) => `${name}: ${code(value)}`);
      const written = [...(first === undefined ? [] : [code(first)]), ...(options ? [`{ ${pairs.join(', ')} }`] : [])];
      return `${method}(${written.join(', ')})`;
    })
    .join('.');
}

/** What the code of `chainOf` gives when it runs. `callsOf` lets only the names of Playwright's finders through. */
export function locatorOf(page: Page, calls: Call[], fill = (text: string) => text): Locator {
  const filled = (value: Literal) => (typeof value === 'string' ? fill(value) : value);
  return calls.reduce<unknown>((found, { method, first, options }) => {
    const named = Object.entries(options ?? {}).map(([name, value]) => [name, filled(value)]);
    return invoke(found, method, [...(first === undefined ? [] : [filled(first)]), Object.fromEntries(named)]);
  }, page) as Locator;
}

export function invoke(target: unknown, method: string, given: unknown[]): unknown {
  return (target as Record<string, (...given: unknown[]) => unknown>)[method]?.(...given);
}

/** As a case file holds it: plain CSS where that is all. */
export function selectorOf(calls: Call[]): string {
  const [only] = calls;
  const css = calls.length === 1 && only?.method === 'locator' && !only.options && String(only.first);
  return css && callsOf(css)?.[0]?.first === css ? css : chainOf(calls);
}

/** Whether it picks an element by its place among others, so that it would quietly pick another after a change. */
export function isPositional(calls: Call[]): boolean {
  return calls.some(
    ({ method, first }) =>
      /^(?:first|last|nth)$/.test(method) || (/locator$/i.test(method) && POSITIONAL.test(String(first))),
  );
}

function literalIn(code: string): Literal {
  if (!/^['"]/.test(code)) return /^\d/.test(code) ? Number(code) : code === 'true';
  return code
    .slice(1, -1)
    .replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, hex, mark) =>
      hex ? String.fromCharCode(Number.parseInt(hex, 16)) : ({ n: '\n', r: '\r', t: '\t' }[mark as string] ?? mark),
    );
}
