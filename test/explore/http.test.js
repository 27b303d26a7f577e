import { expect, test } from 'vitest';
import { schemaFaults } from '../../src/explore/http/helpers.js';
import { check, explore, plan } from '../../src/index.js';
import { workspace } from '../support/workspace.js';
import { caseFile, serve } from './support.js';

const TOKEN = 'k8Jq2mZx7Lw4';
const json = (schema) => ({ description: 'OK', content: { 'application/json': { schema } } });
const object = (properties) => ({ type: 'object', required: Object.keys(properties), properties });
const id = (name) => ({ name, in: 'path', required: true, schema: { type: 'integer' } });
const shelf = object({ id: { type: 'integer' }, name: { type: 'string' }, note: { type: 'string', nullable: true } });
const refused = { 401: { description: 'Unauthorized' }, 422: { description: 'Invalid input' } };
const SPEC = {
  openapi: '3.0.3',
  info: { title: 'Shelves', version: '1' },
  security: [{ key: [] }],
  components: { securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
  paths: {
    '/shelves': {
      get: { responses: { 200: json({ type: 'array', items: shelf }) } },
      post: {
        requestBody: json(object({ name: { type: 'string', maxLength: 80 }, wood: { enum: ['oak', 'ash'] } })),
        responses: { 201: json(shelf), ...refused },
      },
    },
    '/shelves/{shelfId}': {
      parameters: [id('shelfId')],
      get: { responses: { 200: json(shelf), 404: { description: 'Not found' } } },
      delete: { responses: { 204: { description: 'Gone' } } },
    },
    '/books': {
      post: { requestBody: json(object({ shelfId: { type: 'integer' } })), responses: { 201: { description: 'OK' } } },
    },
  },
};

function shelves(bug) {
  const all = new Map([[1, { id: 1, name: 'Not ours', note: null }]]);
  let last = 100;
  const create = ({ name, wood }) => {
    if (typeof name !== 'string' || !['oak', bug === 'no ash' || 'ash'].includes(wood)) return [422, {}];
    if (name.length > (bug === 'long names' ? 81 : 80)) return [422, {}];
    if ([...all.values()].some((each) => each.name === name)) return [409, {}];
    all.set(++last, { id: last, name, note: null });
    return [201, all.get(last)];
  };
  return ({ method, url, headers, body = {} }) => {
    const [, , collection, key] = url.split('/');
    if (headers.authorization !== `Bearer ${TOKEN}` && bug !== 'open') return [401, {}];
    if (collection === 'books') return [body.shelfId > 100 && all.has(body.shelfId) ? 201 : 422, {}];
    if (method === 'POST') return create(body);
    if (!key)
      return [200, [...all.values()].map((each) => (bug === 'text ids' ? { ...each, id: `${each.id}` } : each))];
    if (!all.has(Number(key))) return [404, {}];
    return method === 'GET' ? [200, all.get(Number(key))] : [all.delete(Number(key)) && 204];
  };
}

async function run(handle, options) {
  const ws = workspace({ 'api.json': JSON.stringify(SPEC, null, 1) });
  await plan([ws.path('api.json')], { root: ws.root });
  const { url, log } = await serve(handle);
  const headers = [`Authorization: Bearer ${TOKEN}`];
  const result = await explore({ root: ws.root, url: `${url}/v1`, headers, ...options });
  const titles = (wanted) => result.cases.filter((each) => each.result === wanted).map(({ title }) => title);
  return { ...result, ws, log, titles };
}

test('a sound API passes, with what each case needs created first, and nothing else touched', async () => {
  const { cases, scripts, ws, log, findingsFile } = await run(shelves());
  expect(cases.filter(({ result, status }) => `${result} ${status}` !== 'pass scripted')).toEqual([]);
  expect(scripts).toHaveLength(cases.length);
  expect(log.filter(({ url }) => url === '/v1/shelves/1')).toEqual([]);
  expect(JSON.stringify(ws.snapshot())).not.toContain(TOKEN);
  expect(await check({ root: ws.root, results: [ws.path(findingsFile)], minPassed: 100 })).toMatchObject({ ok: true });
});

test.each([
  ['text ids', /^`GET \/shelves` answers 200/],
  ['long names', /81 characters/],
  ['no ash', /each allowed value/],
  ['open', /without credentials/],
])('the bug "%s" fails its cases and no other', async (bug, title) => {
  const { titles, ws, findingsFile } = await run(shelves(bug));
  expect(titles('fail')).not.toEqual([]);
  for (const each of titles('fail')) expect(each).toMatch(title);
  expect((await check({ root: ws.root, results: [ws.path(findingsFile)] })).ok).toBe(false);
});

test.each([401, 404, 422])('a server that answers %i to everything passes no case', async (status) => {
  const { titles } = await run(() => [status, {}]);
  expect(titles('pass')).toEqual([]);
  if (status === 401) expect(titles('fail')).toEqual([]);
});

test('without credentials, only a case about sign-in has a verdict', async () => {
  const { titles } = await run(shelves(), { headers: [] });
  expect(titles('fail')).toEqual([]);
  for (const title of titles('pass')) expect(title).toMatch(/without credentials/);
  expect(titles('pass')).not.toEqual([]);
});

test.each([
  [['The status is 200', '`user.name` is `Ann`'], 'pass'],
  [['The body has the shape of `{"user": {"name": "x", "age": 1}}`'], 'pass'],
  [['The status is 200', 'Nothing is changed (inferred)'], 'pass'],
  [['`user.name` is `Bob`'], 'fail'],
  [['`owner` has `name`'], 'fail'],
  [['The body has the shape of `{"user": {"age": "x"}}`'], 'fail'],
  [['The status is 200', 'An email is sent'], 'blocked'],
  [['The status is 200', 'Nothing is changed'], 'blocked'],
  [['The status is 201', 'An email is sent'], 'fail'],
  [[], 'blocked'],
])('the results %j give %s', async (results, result) => {
  const ws = workspace({ 'plans/me/me-TC-001.md': caseFile(['Send `GET /me`'], results) });
  const { url } = await serve(() => [200, { user: { name: 'Ann', age: 3 } }]);
  expect((await explore({ root: ws.root, url })).cases).toMatchObject([{ result }]);
});

test('a request that the case only describes is not sent', async () => {
  const ws = workspace({
    'plans/me/me-TC-001.md': caseFile(['Send `GET /me` with an expired token'], ['The status is 401']),
  });
  const { url, log } = await serve(() => [401, {}]);
  expect((await explore({ root: ws.root, url })).cases).toMatchObject([{ result: 'blocked' }]);
  expect(log).toEqual([]);
});

test.each([
  [{ type: ['integer'] }, 1, 1.5],
  [{ type: ['string'], nullable: true }, null, 1],
  [{ anyOf: [{ type: ['string'] }, { type: ['null'] }] }, null, 1],
  [{ minimum: 1, exclusiveMinimum: true }, 2, 1],
  [{ exclusiveMaximum: 5 }, 4, 5],
  [{ format: 'date-time' }, '2028-02-29T13:45:00.5+01:00', '2028-02-29'],
  [{ properties: { a: {} }, additionalProperties: false }, { a: 1 }, { constructor: 1 }],
  [{ items: { required: ['a'] } }, [{ a: 1 }], [{ a: 1 }, {}]],
])('the schema %j takes %j and not %j', (schema, good, bad) => {
  expect(schemaFaults(good, schema, 'body')).toEqual([]);
  expect(schemaFaults(bad, schema, 'body')).toHaveLength(1);
});

test('the cases of an endpoint block run, and get the id that another answered with', async () => {
  const block = (route, ...parts) => `### \`${route}\`\n\n${parts.join('\n\n')}\n\n`;
  const example = (label, body) => `${label}\n\n\`\`\`json\n${body}\n\`\`\``;
  const note = '{ "id": 7, "text": "Milk" }';
  const ws = workspace({
    'notes.md': `# Notes API\n\n${block('POST /notes', example('**Request:**', '{ "text": "Milk" }'), example('**Response (201):**', note))}${block('GET /notes/:id', example('**Response (200):**', note))}`,
  });
  await plan([ws.path('notes.md')], { root: ws.root });
  let text = 'Milk';
  const { url } = await serve(({ method, url }) => [
    method === 'POST' ? 201 : url === '/notes/41' ? 200 : 404,
    { id: 41, text },
  ]);
  const results = async () =>
    (await explore({ root: ws.root, url })).cases.map(({ result, message }) => [result, message]);
  expect(await results()).toEqual(Array(2).fill(['pass', undefined]));
  text = undefined;
  expect(await results()).toEqual(Array(2).fill(['fail', expect.stringContaining('body.text')]));
});

test('a pass names both an empty list and a result that was not checked', async () => {
  const results = ['The body is a list', 'Nothing is changed (inferred)'];
  const ws = workspace({ 'plans/me/me-TC-001.md': caseFile(['Send `GET /loans`'], results) });
  const { url } = await serve(() => [200, []]);
  expect((await explore({ root: ws.root, url })).cases[0].message).toMatch(/empty.*Not checked/);
});
