import type { Block } from '../../evidence/documents/types.js';
import { routeIn } from '../../evidence/requirements/readers/endpoints.js';
import type { Requirement } from '../../evidence/requirements/types.js';
import type { Spec } from '../types.js';
import { ACCESS, inlineBody, readDetails, SUMMARY, topicOf } from './endpoint-details.js';
import { type Place, placesOf } from './places.js';
import type { Endpoint } from './types.js';

interface Section extends Place {
  route: string;
  details: Block[];
}

const MOST_DETAILS = 120;
const FILLED = /[\p{L}\p{N}✅✓]/u;
const LISTS_ENDPOINTS = /\b(?:endpoints?|api|routes?|requests?)\b/i;

export function pathParameters(route: string): string[] {
  return [...route.matchAll(/[{<[]([\w-]+)[}>\]]|\/:(\w+)/g)].map(([, enclosed, colon]) => enclosed ?? colon ?? '');
}

function cellOf({ row = {} }: Requirement, heading: RegExp): string | undefined {
  return Object.entries(row).find(([title, text]) => heading.test(title) && FILLED.test(text))?.[1];
}

/** The endpoint that a requirement is: a line that opens with it, or a row of a table of endpoints. */
function routeOf(requirement: Requirement): string | undefined {
  const path = cellOf(requirement, /^(?:api )?(?:endpoints?|routes?|path|url|uri)$/i);
  const text = requirement.row ? `${cellOf(requirement, /method|verb/i) ?? ''} ${path}`.trim() : requirement.text;
  const found = routeIn(text);
  return found?.before === '' && /^(?:$|: )/.test(found.after) ? found.route : undefined;
}

/** Each endpoint with the blocks that describe it: up to the next endpoint, or the end of its section. */
function endpointSections(spec: Spec): Section[] {
  // An OpenAPI description has a reader of its own.
  const documents = spec.documents.filter(({ api }) => !api);
  const places = placesOf(spec.requirements.filter(routeOf), { documents });
  const starts = new Map<Block | undefined, number>();
  for (const { blocks, at } of places) starts.set(blocks[at], (starts.get(blocks[at]) ?? 0) + 1);
  return places.map((place) => {
    const { requirement, blocks, at } = place;
    const own = blocks[at];
    const after = requirement.row || starts.get(own) !== 1 ? [] : blocks.slice(at + 1, at + MOST_DETAILS);
    const end = after.findIndex((block) => starts.has(block) || leaves(block, own));
    return { ...place, route: routeOf(requirement) ?? '', details: end < 0 ? after : after.slice(0, end) };
  });
}

/** For each requirement that stands under an endpoint, by its id, that endpoint. */
export function enclosingRoutes(spec: Spec): Map<string, string> {
  const routes = new Map<Block | undefined, string>(
    endpointSections(spec).flatMap(({ route, details }) => details.map((block) => [block, route])),
  );
  return new Map(
    placesOf(routes.size > 0 ? spec.requirements : [], spec).flatMap(({ requirement, blocks, at }) => {
      const route = routes.get(blocks[at]);
      return route ? [[requirement.id, route]] : [];
    }),
  );
}

/** A list entry has only its own sub-list, unless it is one field of a form, such as "URL: …". */
function leaves(block: Block, own: Block | undefined): boolean {
  if (block.kind === 'heading')
    return (
      block.section.length <= (own?.section.length ?? 0) || (own?.kind !== 'heading' && topicOf(block.text) === 'other')
    );
  return (
    own?.kind === 'item' &&
    !/^\w+(?: \w+)?: /.test(own.text) &&
    block.kind !== 'code' &&
    (block.kind === 'row' || (block.depth ?? -1) <= own.depth)
  );
}

/** Endpoints in headings, code blocks, lines and tables, with the bodies and answers that are shown for them. */
export function readEndpoints(spec: Spec): Endpoint[] {
  const rows = placesOf(
    spec.requirements.filter(({ row }) => row),
    spec,
  );
  const ids = new Map(rows.map(({ requirement, blocks, at }) => [blocks[at], requirement.id]));
  return endpointSections(spec).flatMap((section) => {
    const endpoint = declared(section);
    readDetails(endpoint, section.details, ids);
    endpoint.summary ??= titleOf(section);
    return isRunnable(endpoint) ? endpoint : [];
  });
}

/** What the endpoint's own line, row or code block says. */
function declared({ requirement, route, blocks, at }: Section): Endpoint {
  const { id, quote, source, text, row } = requirement;
  const input = cellOf(requirement, /^(?:request(?: body)?|body|param\w*|input)$/i);
  const answer = cellOf(requirement, /^(?:response|returns)$/i);
  return {
    kind: 'endpoint',
    requirementId: id,
    quote,
    source,
    whole: true,
    route,
    summary: (row ? cellOf(requirement, SUMMARY) : routeIn(text)?.after.slice(2)) || undefined,
    access: Object.entries(row ?? {}).flatMap(([title, cell]) =>
      ACCESS.test(title) && FILLED.test(cell) ? `${title}: ${cell}` : [],
    ),
    body: route.startsWith('GET') ? undefined : inlineBody(blocks[at]),
    inputs: input ? [input] : [],
    success: answer ? { quote, source, meaning: answer } : undefined,
    failures: [],
  };
}

/** The heading just above, where that names this endpoint and not a list of them. */
function titleOf({ requirement, blocks, at, details }: Section): string | undefined {
  const title = requirement.section.at(-1) ?? '';
  const alone =
    blocks[at]?.kind === 'code' ? !/\n(?:GET|POST|PUT|PATCH|DELETE) /.test(blocks[at].text) : details.length > 0;
  const near =
    blocks[at]?.kind !== 'heading' && blocks.slice(Math.max(0, at - 2), at).some(({ kind }) => kind === 'heading');
  return alone && near && !LISTS_ENDPOINTS.test(title) ? title.replace(/^[\d.]+ /, '') : undefined;
}

/** A tester must know what to send, and something to expect. */
function isRunnable({ route, summary, body, inputs, success }: Endpoint): boolean {
  return Boolean(body ?? success ?? (summary && (inputs.length > 0 || /^(?:GET|DELETE) /.test(route))));
}
