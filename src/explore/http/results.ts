// What a case's expected results ask of an answer.
import { jsonIn } from '../../core/json.js';
import type { Operation } from '../../evidence/documents/openapi/types.js';
import { blocked, UNOBSERVABLE } from '../verdict.js';
import type { JsonSchema, Wanted } from './helpers.js';
import { codeValues } from './request.js';

const STATUS = /^The (?:response )?status(?: code)? is (\d(?:\d\d|xx)(?: or \d\d\d)*)(?: \(.*\))?$/i;
const REFUSED =
  /^The request is refused(?:; the contract gives no status for this|, and (it neither returns nor changes any data))?$/;
const FIELDS = /^(The body|Each item|`[^`]+`) (has|may have) ((?:`[^`]+`(?: \([\w-]+\))?(?:, | and )?)+)(?:\d+ more)?$/;
const TYPES: Record<string, string> = { list: 'array', integer: 'integer', number: 'number', boolean: 'boolean' };

export interface ReadResults {
  wanted: Wanted;
  /** No assertion stands for these, so the case cannot pass. */
  unread: string[];
  notChecked: string[];
}

/** With an `operation`, the body must also fit the whole schema that the description gives for that status. */
export function readResults(results: { text: string; inferred: boolean }[], operation?: Operation): ReadResults {
  const read: ReadResults = { wanted: { statuses: [] }, unread: [], notChecked: [] };
  const schemas: JsonSchema[] = [];
  for (const { text, inferred } of results) {
    const line = text.replace(/\.$/, '');
    const demand = demandOf(line);
    const schema = demand ? undefined : schemaOf(line, operation !== undefined);
    const unseen = UNOBSERVABLE.test(line) ? line : REFUSED.exec(line)?.[1];
    Object.assign(read.wanted, demand);
    if (schema) schemas.push(schema);
    if (unseen && inferred) read.notChecked.push(unseen);
    else if (unseen || !(demand || schema)) read.unread.push(text);
  }
  // Results that speak only of the body mean that of a success.
  if (read.wanted.statuses.length === 0 && read.unread.length > 0) throw unreadResult(read.unread);
  if (read.wanted.statuses.length === 0) read.wanted.statuses = ['2xx'];
  read.wanted.schema = wholeSchema(read.wanted, schemas, operation);
  return read;
}

export function unreadResult([text]: string[]): Error {
  return blocked(`No assertion can stand for “${text}”, so the case cannot pass.`);
}

function wholeSchema({ statuses }: Wanted, own: JsonSchema[], operation?: Operation): JsonSchema | undefined {
  if (operation?.route.startsWith('HEAD')) return undefined;
  const contract = operation?.responses.find(({ status }) => status.toLowerCase() === statuses.join())?.jsonSchema?.();
  const all = [...(contract ? [contract as JsonSchema] : []), ...own];
  return all.length > 1 ? { allOf: all } : all[0];
}

function demandOf(line: string): Partial<Wanted> | undefined {
  const [, statuses] = STATUS.exec(line) ?? [];
  if (statuses) return { statuses: statuses.toLowerCase().split(' or ') };
  if (REFUSED.test(line)) return { statuses: ['4xx'] };
  if (/^The request succeeds(?:; the contract gives no status for this)?$/.test(line)) return { statuses: ['2xx'] };
  if (/^The documented headers are (?:`[^`]+`(?:, | and )?)+$/.test(line)) return { headers: codeValues(line) };
  if (/^The body is `\w+\/[\w.+-]+`$/.test(line)) return { mediaType: codeValues(line)[0] };
  return line === 'The body is empty' ? { isEmpty: true } : undefined;
}

/** `hasContract`: whether the owner of a field may be absent or null is for the description to say. */
function schemaOf(line: string, hasContract: boolean): JsonSchema | undefined {
  const [first = '', second = ''] = codeValues(line);
  if (/^The body is a list(?: of \w+ values)?$/.test(line)) return { type: ['array'] };
  if (line.startsWith('The body has the shape of `') && line.endsWith('`'))
    return jsonIn(first) === undefined ? undefined : shapeOf(jsonIn(first));
  if (/^`[^`]+` is `[^`]+`$/.test(line)) return under(first, { enum: [second, jsonIn(second)] }, false);
  const [, owner, verb, list = ''] = FIELDS.exec(line) ?? [];
  if (!owner) return undefined;
  const fields = [...list.matchAll(/`([^`]+)`(?: \(([\w-]+)\))?/g)].map(([, name = '', note = '']) => ({
    name,
    type: TYPES[note],
  }));
  const typed = fields.flatMap(({ name, type }) => (type && !hasContract ? [[name, { type: [type] }]] : []));
  const schema = {
    ...(!hasContract && { type: ['object'], properties: Object.fromEntries(typed) }),
    ...(verb === 'has' && { required: fields.map(({ name }) => name) }),
  };
  return under(owner === 'The body' ? '' : owner === 'Each item' ? '[]' : first, schema, hasContract);
}

/** `path` is such as `articles[].author`. */
function under(path: string, schema: JsonSchema, isOptional: boolean): JsonSchema {
  return (path.match(/\[\]|[^.[\]]+/g) ?? []).reduceRight((inner: JsonSchema, key): JsonSchema => {
    const own = key === '[]' ? { items: inner } : { properties: { [key]: inner } };
    const needs = key === '[]' ? { type: ['array'], minItems: 1 } : { type: ['object'], required: [key] };
    return isOptional ? own : { ...needs, ...own };
  }, schema);
}

function shapeOf(example: unknown): JsonSchema {
  // An example may give a type's name in the place of a value.
  if (
    example === null ||
    /^(?:number|integer|boolean|object|array)\b/i.test(typeof example === 'string' ? example : '')
  )
    return {};
  if (Array.isArray(example)) return { type: ['array'], items: shapeOf(example[0] ?? null) };
  if (typeof example !== 'object') return { type: [typeof example] };
  const fields = Object.entries(example).map(([name, value]) => [name, shapeOf(value)]);
  return { type: ['object'], required: Object.keys(example), properties: Object.fromEntries(fields) };
}
