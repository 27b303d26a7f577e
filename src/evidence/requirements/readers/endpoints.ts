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
  if (declared.length === 0) return 0;
  // Under an endpoint's own heading, a request is an example of it.
  if (section.some((title) => routeIn(title)) || EXAMPLE.test(`${section.at(-1)} ${context.leadIn ?? ''}`))
    return kind === 'code' ? 1 : 0;
  for (const each of declared) add(each.line, each.route, each.summary, context);
  return part.children.length > 0 ? 0 : 1;
};
