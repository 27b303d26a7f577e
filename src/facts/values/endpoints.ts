import { groupBy } from '../../core/group-by.js';
import type { Block } from '../../evidence/documents/types.js';
import { blocksAfter } from '../../evidence/requirements/excerpt.js';
import { routeIn } from '../../evidence/requirements/readers/endpoints.js';
import type { Requirement } from '../../evidence/requirements/types.js';
import type { Spec } from '../types.js';
import { ACCESS, inlineBody, readDetails, SUMMARY, topicOf } from './endpoint-details.js';
import type { Endpoint } from './types.js';

interface Section {
  requirement: Requirement;
  route: string;
  own: Block;
  details: Block[];
  /** The requirements among its details. */
  under: Requirement[];
}

const MOST_DETAILS = 120;
const FILLED = /[\p{L}\p{N}✅✓]/u;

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
export function endpointSections({ documents, requirements }: Spec): Section[] {
  const blockOf = ({ excerpts }: Requirement) => excerpts?.[0]?.block;
  const declared = requirements.filter((each) => blockOf(each) && routeOf(each));
  if (declared.length === 0) return [];
  const [starts, stated, after] = [groupBy(declared, blockOf), groupBy(requirements, blockOf), blocksAfter(documents)];
  return [...starts].flatMap(([own, sharing]) => {
    const details: Block[] = [];
    let block = own.kind === 'row' && sharing[0]?.row ? undefined : after.get(own);
    for (; block && sharing.length === 1 && !starts.has(block) && !leaves(block, own); block = after.get(block))
      details.push(block);
    const under = details.flatMap((detail) => stated.get(detail) ?? []);
    return sharing.map((requirement) => ({ requirement, route: routeOf(requirement) ?? '', own, details, under }));
  });
}

/** Whether the block is past all that describes `own`. A list entry has only its sub-list, unless it is a field such as "URL: …". */
function leaves(block: Block, own: Block): boolean {
  if (block.kind === 'heading')
    return block.section.length <= own.section.length || (own.kind !== 'heading' && topicOf(block.text) === 'other');
  return (
    own.kind === 'item' &&
    !/^\w+(?: \w+)?: /.test(own.text) &&
    block.kind !== 'code' &&
    (block.kind === 'row' || (block.depth ?? -1) <= own.depth)
  );
}

/** The endpoint, with the bodies and answers that are shown for it. */
export function endpointOf(section: Section): Endpoint {
  const endpoint = declared(section);
  readDetails(endpoint, section.details.slice(0, MOST_DETAILS), section.under.slice(0, MOST_DETAILS));
  const { body, success, inputs } = endpoint;
  // With neither input nor answer, a call would check nothing, so the line stays on the checklist.
  const whole = Boolean(body ?? success) || inputs.length > 0;
  return { ...endpoint, whole, detailIds: success?.requirementId ? [success.requirementId] : [] };
}

/** What the endpoint's own line, row or code block says. */
function declared({ requirement, route, own }: Section): Endpoint {
  const { id, quote, source, text, row } = requirement;
  const input = cellOf(requirement, /^(?:request(?: body)?|body|param\w*|input)$/i);
  const answer = cellOf(requirement, /^(?:response|returns)$/i);
  return {
    kind: 'endpoint',
    requirementId: id,
    quote,
    source,
    route,
    summary: (row ? cellOf(requirement, SUMMARY) : routeIn(text)?.after.slice(2)) || undefined,
    access: Object.entries(row ?? {}).flatMap(([title, cell]) =>
      ACCESS.test(title) && FILLED.test(cell) ? `${title}: ${cell}` : [],
    ),
    body: route.startsWith('GET') ? undefined : inlineBody(own),
    inputs: input ? [input] : [],
    success: answer ? { quote, source, meaning: answer } : undefined,
    failures: [],
  };
}
