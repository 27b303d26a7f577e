import { thing } from './words.mjs';

/** An OpenAPI description of `count` lists, each of which server.mjs serves. */
export function makeApi(count) {
  const schema = { type: 'object', required: ['total'], properties: { total: { type: 'integer' } } };
  const paths = Array.from({ length: count }, (_, n) => {
    const get = {
      summary: `Count the ${thing(n).join(' ')} records`,
      parameters: [{ name: 'limit', in: 'query', schema: { type: 'integer', minimum: 1, maximum: 100 } }],
      responses: {
        200: { description: 'The total', content: { 'application/json': { schema } } },
        400: { description: 'Invalid request' },
      },
    };
    return [`/${thing(n).join('-')}`, { get }];
  });
  const info = { title: 'Office', version: '1' };
  return JSON.stringify({ openapi: '3.1.0', info, paths: Object.fromEntries(paths) }, null, 1);
}
