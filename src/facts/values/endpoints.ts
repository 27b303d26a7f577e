import { STATUS_CODES } from 'node:http';
import { oneLine, plain } from '../../core/text.js';
import type { Block } from '../../evidence/documents/types.js';
import { routeIn } from '../../evidence/requirements/readers/endpoints.js';
import type { Requirement } from '../../evidence/requirements/types.js';
import type { Spec } from '../types.js';
import { type Place, placesOf } from './places.js';
import type { Endpoint, EndpointAnswer } from './types.js';

type Topic = 'request' | 'response' | 'errors' | 'other';

/** The first that a label matches says what the blocks after it are about. */
const TOPICS: [Topic, RegExp][] = [
  ['errors', /\b(?:errors?|failures?)\b/i],
  ['response', /\b(?:responses?|returns|success|output|status codes?)\b/i],
  ['other', /\bheaders?\b/i],
  ['request', /\b(?:request|body|payload|input|param\w*|query)\b/i],
];
const ACCESS = /^(?:auth\w*(?: required)?|requires auth\w*|access|(?:required )?(?:roles?|permissions?))$/i;
const SUMMARY = /^(?:description|purpose|summary|action|function)$/i;
const LABELLED = /^([^:|]{1,40})(?::| \|) (.+)$/;
const STATUS = /(?<![\w./-])([1-5]\d\d)(?![\w-]|\.\d)/g;
const LONGEST_LABEL = 60;
const LONGEST_BODY = 1500;
const MOST_DETAILS = 120;

function cellOf({ row = {} }: Requirement, heading: RegExp): string | undefined {
  return Object.entries(row).find(([title, text]) => heading.test(title) && /[\p{L}\p{N}✅✓]/u.test(text))?.[1];
}

/** The endpoint that a requirement is: a line that opens with it, or a row of a table of endpoints. */
function routeOf(requirement: Requirement): string | undefined {
  const path = cellOf(requirement, /^(?:api )?(?:endpoints?|routes?|path|url|uri)$/i);
  const text = requirement.row ? `${cellOf(requirement, /method|verb/i) ?? ''} ${path}`.trim() : requirement.text;
  const found = routeIn(text);
  return found?.before === '' && /^(?:$|: )/.test(found.after) ? found.route : undefined;
}

/** Each endpoint with the blocks that describe it: up to the next endpoint, or the end of its section. */
export function endpointSections(spec: Spec): (Place & { route: string; details: Block[] })[] {
  const places = placesOf(spec.requirements.filter(routeOf), spec);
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

function topicOf(label: string): Topic {
  return TOPICS.find(([, words]) => words.test(label))?.[0] ?? 'other';
}

/** Endpoints in headings, code blocks, lines and tables, with the bodies and answers that are shown for them. */
export function readEndpoints(spec: Spec): Endpoint[] {
  const rows = placesOf(
    spec.requirements.filter(({ row }) => row),
    spec,
  );
  const ids = new Map(rows.map(({ requirement, blocks, at }) => [blocks[at], requirement.id]));
  return endpointSections(spec).flatMap(({ requirement, route, details, blocks, at }) => {
    const { id, quote, source, text, row, section } = requirement;
    const access = Object.entries(row ?? {}).flatMap(([title, cell]) =>
      ACCESS.test(title) && /\w|✅|✓/.test(cell) ? [`${title}: ${cell}`] : [],
    );
    const endpoint: Endpoint = {
      kind: 'endpoint',
      requirementId: id,
      quote,
      source,
      whole: true,
      route,
      access,
      inputs: [],
      failures: [],
    };
    endpoint.body = route.startsWith('GET') ? undefined : inlineBody(blocks[at]);
    readDetails(endpoint, details, ids);
    const titled = blocks.slice(Math.max(0, at - 3), at).some(({ kind }) => kind === 'heading') && !row;
    const title =
      titled &&
      blocks[at]?.kind !== 'heading' &&
      !/\b(?:endpoints?|api|routes?|requests?)\b/i.test(section.at(-1) ?? '')
        ? section.at(-1)
        : undefined;
    const summary =
      (row ? cellOf(requirement, SUMMARY) : routeIn(text)?.after.slice(2)) ||
      endpoint.summary ||
      title?.replace(/^[\d.]+ /, '');
    const [input, answer] = [
      cellOf(requirement, /^(?:request(?: body)?|body|param\w*|input)$/i),
      cellOf(requirement, /^(?:response|returns)$/i),
    ];
    if (input) endpoint.inputs.push(input);
    if (answer) endpoint.success = { quote, source, meaning: answer };
    // An address alone gives nothing to expect.
    return summary || endpoint.body || endpoint.success ? [{ ...endpoint, ...(summary && { summary }) }] : [];
  });
}

/** A request may be written out whole in one code block, with its body after the headers. */
function inlineBody(block: Block | undefined): string | undefined {
  if (block?.kind !== 'code' || /\n(?:response|HTTP\/\d|\/\/|#|[1-5]\d\d\b)/i.test(block.text)) return undefined;
  const start = block.text.search(/\n[[{]/);
  return start < 0 ? undefined : bodyOf(block.text.slice(start));
}

function readDetails(endpoint: Endpoint, details: Block[], ids: Map<Block | undefined, string>): void {
  let topic: Topic = 'other';
  let answer: EndpointAnswer | undefined;
  for (const block of details) {
    const stated: EndpointAnswer | undefined = answerOf(block, topic);
    const [, label = plain(block.text), value = ''] = LABELLED.exec(plain(block.text)) ?? [];
    if (block.kind === 'code') takeBody(endpoint, topic, answer, block.text);
    else if (stated) {
      answer = takeAnswer(endpoint, { ...stated, requirementId: ids.get(block) });
      if (topic !== 'errors') topic = 'response';
    } else if (takeField(endpoint, label, value)) continue;
    else if (isLabel(block, label)) [topic, answer] = [topicOf(label), undefined];
    else if (block === details[0] && block.kind === 'paragraph' && !value) endpoint.summary = block.text;
    else if (topic === 'request' && block.kind !== 'paragraph') endpoint.inputs.push(block.text);
  }
}

/** Whether the line says who may call the endpoint, or what it does. */
function takeField(endpoint: Endpoint, label: string, value: string): boolean {
  if (!value || value.includes(' | ')) return false;
  if (ACCESS.test(label)) endpoint.access.push(`${label}: ${value}`);
  else if (SUMMARY.test(label)) endpoint.summary ??= value;
  else return false;
  return true;
}

function isLabel(block: Block, label: string): boolean {
  if (block.kind === 'heading') return true;
  if (block.kind === 'row' || label.length > LONGEST_LABEL || /\.$/.test(label)) return false;
  const named = topicOf(label) !== 'other' && label.split(' ').length < 5;
  return block.kind === 'paragraph'
    ? named || block.strong.length > 0 || label.endsWith(':')
    : named && block.strong.length > 0;
}

/** "Response: 201 Created", "409 - The name is taken", and a row of a table of errors. */
function answerOf(block: Block, topic: Topic): EndpointAnswer | undefined {
  const text = plain(block.text.slice(0, LONGEST_BODY));
  const [found, another] = [...text.matchAll(STATUS)];
  const status = Number(found?.[1]);
  if (!found || another || !STATUS_CODES[status] || text.includes('\n')) return undefined;
  const lead = text.slice(0, found.index);
  const labelled =
    /^(?:(?:success|errors?|failure|responses?|returns|status|code|http|body|example)\W{1,4}){1,4}$/i.test(lead);
  if (!labelled && !(lead === '' && (topic === 'errors' || topic === 'response'))) return undefined;
  const meaning = text
    .slice(found.index + 3)
    .replace(new RegExp(`^ \\(?${STATUS_CODES[status]}\\b`, 'i'), '')
    .replace(/^[\s):|–—-]{1,9}|[\s:]$/g, '')
    .replace(/^\((.*)\)$/, '$1');
  return { quote: text, source: block.source, status, ...(/\w/.test(meaning) && { meaning }) };
}

function takeAnswer(endpoint: Endpoint, answer: EndpointAnswer): EndpointAnswer {
  if ((answer.status ?? 0) >= 400) endpoint.failures.push(answer);
  else if (!endpoint.success?.status)
    endpoint.success = Object.assign(answer, endpoint.success?.body && { body: endpoint.success.body });
  return answer;
}

function takeBody(endpoint: Endpoint, topic: Topic, answer: EndpointAnswer | undefined, code: string): void {
  const body = bodyOf(code);
  if (!body) return;
  if (answer) answer.body ??= body;
  else if (topic === 'request' && !endpoint.route.startsWith('GET')) endpoint.body ??= body;
  else if (topic === 'response') endpoint.success ??= { quote: endpoint.quote, source: endpoint.source, body };
}

/** On one line. A sketch that is no valid JSON stays as it is, less its comments, which would swallow the rest. */
function bodyOf(code: string): string | undefined {
  const body = oneLine(code.slice(0, 4 * LONGEST_BODY).replace(/(?:^|\s)(?:\/\/|#) [^\n]{0,300}/g, ' '));
  return /^[[{].*[\]}]$/.test(body) && body.length <= LONGEST_BODY ? body : undefined;
}
