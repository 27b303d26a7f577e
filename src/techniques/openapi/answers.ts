import { listedFirst } from '../../core/lists.js';
import { codeSpan } from '../../core/markdown.js';
import { listed } from '../../core/text.js';
import type { Operation, Response, Schema } from '../../evidence/documents/openapi/types.js';

const MOST_FIELDS = 12;
const MOST_NESTED = 2;
/** Descriptions that say no more than the status does. */
const EMPTY_WORDS = /^(?:ok|success(?:ful(?: operation| response)?)?|default response|response)?$/i;

export function successOf({ responses }: Operation): Response | undefined {
  const success = responses.find(({ status }) => /^(?:2|3(?!04))/.test(status));
  // Where `default` is the only answer, it is the answer to a valid request too.
  return success ?? (responses.length === 1 ? responses.find(({ status }) => status === 'default') : undefined);
}

/** The first of the statuses that the operation documents, else the range that holds them. */
export function documented({ responses }: Operation, ...statuses: string[]): Response | undefined {
  return [...statuses, '4XX'].map((wanted) => responses.find(({ status }) => status === wanted)).find(Boolean);
}

export function statusLine({ status, description }: Response): string {
  const meaning = EMPTY_WORDS.test(description) ? '' : ` (${description})`;
  if (status === 'default') return `The answer is the default response${meaning}`;
  return `The status is ${status.replace('XX', 'xx')}${meaning}`;
}

/** All that the contract says of a response. */
export function answerLines(response: Response): string[] {
  const { headers, body, status } = response;
  return [
    statusLine(response),
    ...(headers.length > 0 ? [`The documented headers are ${listed(headers.map(codeSpan))}`] : []),
    ...(body && !/json|\*/.test(body.mediaType) ? [`The body is ${codeSpan(body.mediaType)}`] : []),
    ...(body ? shapeLines(body.schema, '', 0) : status === '204' ? ['The body is empty'] : []),
  ];
}

function shapeLines({ items, properties }: Schema, path: string, depth: number): string[] {
  if (items) {
    const lines = shapeLines(items, `${path}[]`, depth);
    return path ? lines : [`The body is a list${lines.length > 0 ? '' : ` of ${items.type} values`}`, ...lines];
  }
  const required = properties.filter((property) => property.required);
  const shown = required.length > 0 ? required : properties;
  if (shown.length === 0) return [];
  const names = shown.map(({ name, schema }) => `${codeSpan(name)}${typeNote(schema)}`);
  const owner = path === '' ? 'The body' : path === '[]' ? 'Each item' : codeSpan(path.replace(/^\./, ''));
  const nested = depth > 0 ? [] : shown.map(({ name, schema }) => shapeLines(schema, `${path}.${name}`, depth + 1));
  return [
    `${owner} ${required.length > 0 ? 'has' : 'may have'} ${listedFirst(names, MOST_FIELDS)}`,
    ...nested
      .filter((lines) => lines.length > 0)
      .slice(0, MOST_NESTED)
      .flat(),
  ];
}

function typeNote({ type, format }: Schema): string {
  if (type === 'string') return format ? ` (${format})` : '';
  return type === 'object' ? '' : ` (${type === 'array' ? 'list' : type})`;
}

/** A refusal as the contract gives it. Where it gives none, no status is made up. */
export function refusalLines(response: Response | undefined): string[] {
  return response ? answerLines(response) : ['The request is refused; the contract gives no status for this'];
}
