import { codeSpan } from '../../../core/markdown.js';
import { plain } from '../../../core/text.js';
import { addDraft, type Context, type Draft, type Reader } from '../draft.js';
import { type Excerpt, linesOf } from '../excerpt.js';
import type { Part } from '../outline.js';
import { isSetAside } from '../sections.js';

const METHOD = 'GET|POST|PUT|PATCH|DELETE';
const PATH = String.raw`/[\w/{}:<>.?=&%~,[\]-]{0,200}`;
const ROUTE = new RegExp(String.raw`(?<![\w/|])(${METHOD}):? {1,12}(${PATH})(?![^\s)])`);
const LEAD = /^(?:[\d.]{1,12} )?(?:(?:endpoint|route|url|request|api): ?)?$/i;
const REMARK = /^(?: HTTP\/[\d.]+)?(?:$|:? {1,60}(?:[-–—#→]|\/\/|->) {1,4}(?=\S)|: )/;
const EXAMPLE = /\bexamples?\b/i;
const LONGEST_LINE = 300;
/** How far apart a "Method" field and its "Path" field may stand. */
const NEARBY = 3;

/** `POST /orders`, and the words on each side of it. */
export function routeIn(text: string): { route: string; before: string; after: string } | undefined {
  const words = plain(text.slice(0, LONGEST_LINE));
  const found = ROUTE.exec(words);
  if (!found) return undefined;
  const path = (found[2] ?? '').replace(/[.,:]$/, '');
  return {
    route: `${found[1]} ${path}`,
    before: words.slice(0, found.index),
    after: words.slice(found.index + found[0].length - (found[2]?.length ?? 0) + path.length),
  };
}

/** The endpoint that a line declares. A sentence that only mentions one declares none. */
function declaredBy(text: string): { route: string; summary: string } | undefined {
  const found = routeIn(text);
  const remark = found && LEAD.test(found.before.trimStart()) ? REMARK.exec(found.after) : null;
  return found && remark ? { route: found.route, summary: found.after.slice(remark[0].length).trim() } : undefined;
}

function add(line: Excerpt, route: string, summary: string, context: Context): Draft {
  const text = `${codeSpan(route)}${summary && `: ${summary}`}`;
  return addDraft([line], context, { text, kind: 'interface' });
}

/** A heading that names an endpoint is a requirement, and what stands under it details it. */
export function readEndpointTitle({ kind, line }: Part, context: Context): Draft | undefined {
  const found = kind === 'heading' && isOpen(context) ? routeIn(line.text) : undefined;
  if (!found) return undefined;
  const summary = `${found.before} ${found.after}`
    .replace(/^[\d.]+ |[()]/g, '')
    .replace(/^[\s:–—-]{1,9}|[\s:–—-]{1,9}$/g, '');
  return add(line, found.route, /^(?:endpoint|route)$/i.test(summary) ? '' : summary, context);
}

function isOpen({ zone }: Context): boolean {
  return zone !== 'motivation' && !isSetAside(zone);
}

/** A form has "Method" and "Path" as fields of their own: in labelled lines, or in the rows of a table. */
function formRoute(parts: Part[]): string | undefined {
  const fields = parts.map(({ line }) =>
    /^(?:http )?(method|path|url|endpoint|route)(?::| \|) (\S{1,200})$/i.exec(plain(line.text.slice(0, LONGEST_LINE))),
  );
  const [method, path] = [new RegExp(`^(?:${METHOD})$`), /^\//].map(
    (shape) => fields.find((field) => shape.test(field?.[2] ?? ''))?.[2],
  );
  return fields[0] && method && path ? `${method} ${path}` : undefined;
}

/** Endpoints on lines of their own, in a code block or outside one. */
export const readEndpoint: Reader = (parts, at, context) => {
  const part = parts[at];
  if (!part || part.kind === 'heading' || part.id || !isOpen(context)) return 0;
  const { line, kind } = part;
  const { section } = line.block;
  const lines = kind === 'code' ? linesOf(line) : kind === 'row' ? [] : [line];
  const declared = lines.flatMap((each) => {
    const found = declaredBy(each.text);
    return found ? [{ line: each, ...found }] : [];
  });
  const form = formRoute(parts.slice(at, at + NEARBY + 1));
  if (declared.length === 0 && !form) return 0;
  // Under an endpoint's own heading, or after its own declaration, a request is an example of it.
  const last = context.reading.drafts
    .slice(-30)
    .findLast((draft) => draft.section.join() === section.join() && routeIn(draft.text)?.before === '');
  const repeats =
    kind === 'code' &&
    last?.text.startsWith(`\`${declared[0]?.route.replace(/[?].*|\/[^/]*$/, '')}`) &&
    /\d|\?/.test(declared[0]?.route ?? '');
  const shown =
    section.some((title) => routeIn(title)) || EXAMPLE.test(`${section.at(-1)} ${context.leadIn ?? ''}`) || repeats;
  if (shown) return kind === 'code' ? 1 : 0;
  if (form) add(line, form, '', context);
  for (const each of declared) add(each.line, each.route, each.summary, context);
  return form || part.children.length > 0 ? 0 : 1;
};
