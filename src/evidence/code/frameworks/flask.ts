import { named, pathOf, stringsOf } from '../facts/values.js';
import type { Call } from '../facts/walker.js';
import type { Framework, Source } from './framework.js';
import { addMount, addRoute, givenPath, HTTP_METHOD } from './routers.js';

const SERVERS = /^(flask|fastapi|starlette|quart|sanic|aiohttp|bottle|litestar)/;

/** Routes that a decorator registers: Flask, FastAPI and their like. */
export const flask: Framework = {
  languages: ['python'],
  read(source) {
    const framework = source.imported(SERVERS) ?? 'flask';
    for (const call of source.calls) {
      if (call.decorates) readRoute(call, source, framework);
      else if (/^(register_blueprint|include_router)$/.test(call.name) && call.args[0]) {
        const given = named(call.args, 'prefix', 'url_prefix');
        const overrides = call.name === 'register_blueprint' && given && given.type !== 'none';
        addMount(source, call, call.args[0], givenPath(given), overrides ? 'override' : undefined);
      } else if (call.name === 'mount' && call.args[1]) addMount(source, call, call.args[1], givenPath(call.args[0]));
    }
  },
};

function readRoute(call: Call, source: Source, framework: string): void {
  const given = named(call.args, 'path', 'rule') ?? call.args[0];
  const isServed = call.name.endsWith('route') || source.imported(SERVERS);
  const path = given && given.type !== 'keyword_argument' && isServed ? givenPath(given) : pathOf(given);
  if (path === undefined || !/^(\/|\$\{|$)/.test(path)) return;
  const listed = stringsOf(named(call.args, 'methods', 'method'));
  if (HTTP_METHOD.test(call.name)) addRoute(source, framework, call, path, [call.name]);
  else if (call.name === 'websocket') addRoute(source, framework, call, path, ['WS']);
  else if (call.name.endsWith('route')) addRoute(source, framework, call, path, listed.length > 0 ? listed : ['GET']);
}
