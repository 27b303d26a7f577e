// As with the helpers for pages, the explorer calls these, and their source is copied into each script.
export interface Api {
  baseURL: string;
  /** The credentials. */
  headers?: Record<string, string>;
  /** What earlier answers gave, by the name that stands for it. */
  known: Record<string, string>;
  timeout: number;
}

export interface HttpRequest {
  method: string;
  /** With its query. */
  path: string;
  headers?: Record<string, string>;
  body?: string;
  /** The credentials are not sent. */
  anonymous?: boolean;
}

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
  json: unknown;
  /** The request's body. */
  sent?: string;
}

export interface Wanted {
  /** Such as `201` or `4xx`. */
  statuses: string[];
  headers?: string[];
  mediaType?: string;
  isEmpty?: boolean;
  schema?: JsonSchema;
}

/** A field of an answer that a later request needs. */
export interface Kept {
  /** The name that stands for it there. */
  as: string;
  /** Its possible names, in lower case and without separators. */
  fields: string[];
  isInPath: boolean;
}

type Limit = `${'min' | 'max'}${'imum' | 'Length' | 'Items'}`;

export interface JsonSchema extends Partial<Record<Limit, number>> {
  type?: string[];
  nullable?: boolean;
  enum?: unknown[];
  const?: unknown;
  format?: string;
  pattern?: string;
  exclusiveMinimum?: number | boolean;
  exclusiveMaximum?: number | boolean;
  required?: string[];
  properties?: Record<string, JsonSchema>;
  additionalProperties?: JsonSchema | false;
  items?: JsonSchema | false;
  allOf?: JsonSchema[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
}

/** Follows no redirect but one that adds or drops a closing slash, so that credentials stay where they were sent. */
export async function send(api: Api, filled: (text: string) => string, request: HttpRequest): Promise<Answer> {
  const base = new URL(api.baseURL);
  const url = new URL(base.origin + base.pathname.replace(/\/$/, '') + filled(request.path));
  const headers = new Headers(request.anonymous ? {} : api.headers);
  for (const [name, value] of Object.entries(request.headers ?? {})) headers.set(name, filled(value));
  const sent = request.body === undefined ? undefined : filled(request.body);
  const { method } = request;
  const ask = (to: URL) =>
    fetch(to, { method, headers, body: sent, redirect: 'manual', signal: AbortSignal.timeout(api.timeout) });
  let response = await ask(url);
  const next = new URL(response.headers.get('location') ?? '', url);
  const place = ({ origin, pathname }: URL) => origin + pathname.replace(/\/$/, '');
  if ([301, 307, 308].includes(response.status) && place(next) === place(url)) response = await ask(next);
  const answer = { status: response.status, headers: response.headers, text: await response.text(), sent };
  try {
    return { ...answer, json: JSON.parse(answer.text) };
  } catch {
    return { ...answer, json: undefined };
  }
}

/** How an answer differs from what is wanted. */
export function faultsOf({ status, headers, text, json }: Answer, wanted: Wanted): string[] {
  if (!wanted.statuses.some((each) => String(status).startsWith(each.replace(/x+$/i, ''))))
    return [`the status is ${status}`];
  const type = headers.get('content-type') ?? 'not given';
  return [
    ...(wanted.headers ?? []).filter((name) => !headers.has(name)).map((name) => `the header ${name} is missing`),
    ...(wanted.mediaType && !type.startsWith(wanted.mediaType) ? [`the content type is ${type}`] : []),
    ...(wanted.isEmpty && text ? ['the body is not empty'] : []),
    ...(!wanted.schema
      ? []
      : json === undefined
        ? ['the body is not JSON']
        : schemaFaults(json, wanted.schema, 'body')),
  ];
}

/** Takes the outermost field with the first of the names that the answer has, else that the request had, else its Location. */
export function keepValue(api: Api, { json, sent, headers }: Answer, { as, fields, isInPath }: Kept): void {
  const find = (level: unknown[], name: string): unknown => {
    const entries = level.flatMap((each) => (each && typeof each === 'object' ? Object.entries(each) : []));
    const own = entries.find(
      ([key, value]) => key.replace(/[_-]/g, '').toLowerCase() === name && typeof value !== 'object',
    );
    const below = entries.map(([, value]) => value);
    return own || below.length === 0 ? own?.[1] : find(below, name);
  };
  const request = sent?.startsWith('{') ? JSON.parse(sent) : undefined;
  const found = [json, request].flatMap((body) => fields.map((name) => find([body], name)));
  const value = found.find((each) => each !== undefined) ?? headers.get('location')?.split('/').findLast(Boolean);
  if (value === undefined) throw new Error(`The answer has no ${fields.join(' or ')}`);
  api.known[as] = isInPath ? encodeURIComponent(String(value)) : JSON.stringify(value);
}

/** Where a value breaks a JSON Schema. No fault quotes the value, which may be a secret. */
export function schemaFaults(value: unknown, schema: JsonSchema | false, at: string): string[] {
  if (schema === false) return [`${at} is not allowed`];
  if (value === null && schema.nullable) return [];
  const type = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
  const types = [type, ...(Number.isInteger(value) ? ['integer'] : [])];
  if (schema.type?.length && !schema.type.some((each) => types.includes(each)))
    return [`${at} is ${type}, not ${schema.type.join(' or ')}`];
  const fields = type === 'object' ? Object.entries(value as object) : [];
  const own = (name: string) => Object.entries(schema.properties ?? {}).find(([key]) => key === name)?.[1];
  const branches = [schema.anyOf, schema.oneOf].filter((some) =>
    some?.every((each) => schemaFaults(value, each, at).length > 0),
  );
  return [
    ...ruleFaults(value, schema).map((rule) => `${at} breaks its ${rule}`),
    ...(type === 'object' ? (schema.required ?? []) : [])
      .filter((name) => !Object.hasOwn(value as object, name))
      .map((name) => `${at}.${name} is missing`),
    ...fields.flatMap(([name, each]) =>
      schemaFaults(each, own(name) ?? schema.additionalProperties ?? {}, `${at}.${name}`),
    ),
    ...(Array.isArray(value) ? value : []).flatMap((each, index) =>
      schemaFaults(each, schema.items ?? {}, `${at}[${index}]`),
    ),
    ...(schema.allOf ?? []).flatMap((each) => schemaFaults(value, each, at)),
    ...branches.map(() => `${at} fits none of its shapes`),
  ];
}

export function ruleFaults(value: unknown, schema: JsonSchema): string[] {
  const formats: Record<string, RegExp> = {
    date: /^\d{4}-\d\d-\d\d$/,
    'date-time': /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/i,
    uuid: /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i,
    email: /^\S+@\S+$/,
    uri: /^[a-z][a-z\d+.-]*:/i,
  };
  const isSame = (other: unknown) => JSON.stringify(other) === JSON.stringify(value);
  const text = typeof value === 'string' ? value : undefined;
  // A comparison with NaN is false, so a limit applies only to its own kind of value.
  const number = typeof value === 'number' ? value : Number.NaN;
  const length = text === undefined ? Number.NaN : [...text].length;
  const count = Array.isArray(value) ? value.length : Number.NaN;
  const edge = (own: unknown, other: unknown) => Number(own === true ? other : own === false ? undefined : own);
  const broken = {
    enum: schema.enum && !schema.enum.some(isSame),
    const: schema.const !== undefined && !isSame(schema.const),
    format: text !== undefined && formats[String(schema.format)]?.test(text) === false,
    pattern:
      text !== undefined &&
      schema.pattern &&
      !new RegExp(schema.pattern, schema.pattern.includes('\\p{') ? 'u' : '').test(text),
    minimum: number < Number(schema.minimum) || number <= edge(schema.exclusiveMinimum, schema.minimum),
    maximum: number > Number(schema.maximum) || number >= edge(schema.exclusiveMaximum, schema.maximum),
    length: length < Number(schema.minLength) || length > Number(schema.maxLength),
    'number of items': count < Number(schema.minItems) || count > Number(schema.maxItems),
  };
  return Object.entries(broken).flatMap(([rule, isBroken]) => (isBroken ? [rule] : []));
}
