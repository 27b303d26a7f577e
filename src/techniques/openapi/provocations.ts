// How to bring each response about. A way comes from what HTTP says the status means.
import { STATUS_CODES } from 'node:http';
import { codeSpan } from '../../core/markdown.js';
import type { Operation, Response, Schema } from '../../evidence/documents/openapi/types.js';
import type { Input } from '../../evidence/requirements/readers/formal/constraints.js';
import { credentialsOf, inputName } from '../../evidence/requirements/readers/formal/openapi.js';
import type { CaseIdea } from '../case.js';
import type { Variation } from './request.js';
import { rangeOf, ruleOf, sample } from './samples.js';

interface Provocation extends Variation {
  /** Completes the title "`GET /x` answers 404". */
  when: string;
  given?: string;
  /** The valid request is sent first. */
  twice?: boolean;
  path?: CaseIdea['path'];
  /** The contract does not say that this is what brings the response about. */
  inferred?: boolean;
}

type Provoke = (operation: Operation) => Provocation | undefined;

/** Words that any response of a status could be described by. */
const GENERAL_WORDS =
  /\b(?:an?|the|or|and|is|was|has|in|of|to|due|unexpected|generic|general|unknown|default|client|server|errors?|exception|failed|failure|occurred|response|operation|successful|success|ok|bad|invalid|malformed|missing|validation|unprocessable|input|request|data|body|payload|parameters?|entity|content|supplied|provided|unauthori[sz]ed|authentication|required|resource|specified|requested)\b|\W|\d/gi;
const UNUSED_NUMBER = 999_999_999;

/** Whether a description says no more than the status does. */
export function isGeneral({ status, description }: Response): boolean {
  const reason = (STATUS_CODES[status] ?? '').toLowerCase();
  return description.toLowerCase().replace(reason, '').replace(GENERAL_WORDS, '') === '';
}

/** The parameters of a request, and the outermost fields of its body. */
function inputsOf({ parameters, body }: Operation): Input[] {
  const fields = body && /json/.test(body.mediaType) && !body.schema.alternative ? body.schema.properties : [];
  return [
    ...parameters.map((parameter) => ({ parameter, path: [], name: parameter.name, schema: parameter.schema })),
    ...fields.map(({ name, schema }) => ({ path: [name], name, schema })),
  ].filter(({ schema }) => !schema.alternative);
}

const wrongType: Provoke = (operation) => {
  const inputs = inputsOf(operation);
  const typed = inputs.find(
    ({ schema }) => /^(?:integer|number|boolean)$/.test(schema.type) || schema.format === 'uuid',
  );
  const input = typed ?? inputs.find(({ parameter, schema }) => !parameter && schema.type === 'string');
  if (!input) return undefined;
  const change = { input, value: typed ? 'abc' : [1] };
  const how = `with ${typed ? 'text' : 'a list'} for ${inputName(input)}`;
  return { ...assumed(`to a wrong type in ${inputName(input)}`, how), change, unknown: true };
};

const brokenBody: Provoke = (operation) =>
  /json/.test(operation.body?.mediaType ?? '')
    ? { ...assumed('to a body that is not JSON', 'with a body that is cut short'), rawBody: '{"' }
    : wrongType(operation);

const madeUpCredentials: Provoke = ({ security }) => {
  const choice = security?.choices[0]?.map((each) => ({ ...each, scopes: [] }));
  return (
    choice && {
      when: 'to made-up credentials',
      how: `with a made-up value as ${credentialsOf(choice)}`,
      stranger: true,
    }
  );
};

const notAllowed: Provoke = ({ security }) => {
  const [scope] = security?.choices[0]?.flatMap(({ scopes }) => scopes) ?? [];
  const lacks = scope
    ? `lack the scope ${codeSpan(scope)}`
    : 'belong to an account with no right to this operation or resource';
  return (
    security && {
      when: 'to a caller without the right',
      how: `with valid credentials that ${lacks}`,
      stranger: true,
      inferred: true,
    }
  );
};

function unusedValue(schema: Schema, name: string): string | number {
  if (schema.type === 'integer' || schema.type === 'number') return Math.min(UNUSED_NUMBER, rangeOf(schema)[1]);
  if (schema.format === 'uuid') return '00000000-0000-4000-8000-000000000000';
  return schema.rules.length === 0 ? 'no-such-value' : `<like ${sample(schema, name)}, but unused>`;
}

const notFound: Provoke = (operation) => {
  const inputs = inputsOf(operation).filter(
    ({ parameter, schema }) => parameter?.place === 'path' && !ruleOf(schema, 'enum'),
  );
  const [input] = inputs.sort(
    (a, b) => operation.route.indexOf(`{${b.name}}`) - operation.route.indexOf(`{${a.name}}`),
  );
  if (!input) return undefined;
  const value = unusedValue(input.schema, input.name);
  // A PUT may create what it does not find, and a DELETE may succeed on it.
  const inferred = inputs.length > 1 || !operation.route.startsWith('GET');
  const given = `No resource has the ${codeSpan(input.name)} ${codeSpan(String(value))}`;
  return { when: `to an unknown ${codeSpan(input.name)}`, given, change: { input, value }, unknown: true, inferred };
};

function assumed(when: string, how?: string): Provocation {
  return { when, how, path: 'rare', inferred: true };
}

function outage(when: string, given: string): Provoke {
  return () => ({ ...assumed(when), given });
}

const broken = outage(
  'when a dependency fails',
  'Something that the operation depends on, such as its database, has been made to fail',
);
const STUBBED = 'The service that the operation calls is replaced by a stub that';

/** Responses that the state of the server brings about, whatever the request. */
const OUTAGES: Record<string, Provoke> = {
  429: outage('once the rate limit is used up', 'The caller has just sent as many requests as the rate limit allows'),
  500: broken,
  502: outage('when a service behind it answers badly', `${STUBBED} answers with an error`),
  503: outage('while it is unavailable', 'The service is in maintenance, or something that it depends on is stopped'),
  504: outage('when a service behind it is too slow', `${STUBBED} never answers`),
  '5XX': broken,
  default: broken,
};

const BY_STATUS: Record<string, Provoke> = {
  304: ({ route }) =>
    route.startsWith('GET')
      ? {
          ...assumed('when nothing has changed', "again, with the first answer's `ETag` as `If-None-Match`"),
          twice: true,
        }
      : undefined,
  400: brokenBody,
  401: madeUpCredentials,
  403: notAllowed,
  404: notFound,
  406: () => assumed('to a media type that it cannot give', 'with `Accept: application/x-unknown`'),
  412: () => assumed('to a stale version', 'with `If-Match: "stale"`'),
  413: ({ body }) =>
    body && assumed('to a body that is too large', 'with the body padded beyond the size that the server allows'),
  415: ({ body }) => body && assumed('to an unknown media type', 'with `Content-Type: application/x-unknown`'),
  422: wrongType,
  '4XX': (operation) => notFound(operation) ?? brokenBody(operation),
};

export function isOutage({ status, description }: Response): boolean {
  return status in OUTAGES && (status !== 'default' || /\b(?:error|problem|fail|unexpected)/i.test(description));
}

/** Undefined where the status does not say what brings the response about. A description may, but only to a reader. */
export function provoke(operation: Operation, response: Response): Provocation | undefined {
  const { status, description } = response;
  if (isOutage(response)) return OUTAGES[status]?.(operation);
  const usual =
    isGeneral(response) || status === '304' || (status === '404' && /\bnot found\b|\bexist/i.test(description));
  return usual || status === 'default' ? BY_STATUS[status]?.(operation) : undefined;
}
