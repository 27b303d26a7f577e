import type { Syntax } from '../facts/syntax.js';
import { isString, named, pathOf, stringOf, stringsOf } from '../facts/values.js';
import type { Call } from '../facts/walker.js';
import { ancestor } from '../tests/syntax/nodes.js';
import type { Framework, Source } from './framework.js';
import { addMount, addRoute, aliasOf, givenPath, HTTP_METHOD, joinPaths } from './routers.js';

const REGISTERS = /^(_?add_(\w*route|url_rule|resource|get|post|put|patch|delete)|(WebSocket)?Route)$/;
const LOOKS_LIKE_PATH = /^\^?\//;

/** Routes that a call or a list of pairs registers: Starlette, aiohttp, Tornado and hand-made tables. */
export const routeTables: Framework = {
  languages: ['python'],
  read(source) {
    const framework = source.imported(/^(starlette|flask|fastapi|aiohttp|tornado|falcon)/) ?? 'route table';
    for (const call of source.calls) {
      const path =
        REGISTERS.test(call.name) && call.args.map((arg) => pathOf(arg)).find((one) => LOOKS_LIKE_PATH.test(one ?? ''));
      if (!path || call.decorates || call.args.length < 2) continue;
      const verb = [call.name.slice('add_'.length), stringOf(call.args[0]) ?? ''].filter((one) =>
        HTTP_METHOD.test(one),
      );
      const methods = [...verb, ...stringsOf(named(call.args, 'methods'))];
      addRoute(source, framework, call, joinPaths(mountedUnder(call.node, source), readable(path)), methods);
    }
    if (!/\(\s*r["']\^?\//.test(source.root.text)) return;
    for (const node of source.root.descendants().filter(isRoutePair))
      source.add(node, { kind: 'route', framework, method: 'ANY', path: readable(stringOf(node.children[0]) ?? '') });
  },
};

function isRoutePair({ type, children: [pattern, handler] }: Syntax): boolean {
  return type === 'tuple' && /^r["']\^?\//.test(pattern?.text ?? '') && handler !== undefined && !isString(handler);
}

function mountedUnder(node: Syntax | undefined, source: Source): string {
  if (!node) return '';
  const call = source.callAt(node);
  return joinPaths(mountedUnder(node.parent, source), call?.name === 'Mount' ? givenPath(call.args[0]) : '');
}

export const django: Framework = {
  languages: ['python'],
  read(source) {
    if (!source.imported(/^(django\.(conf\.)?urls|rest_framework)/)) return;
    for (const call of source.calls) {
      if (call.args.length < 2) continue;
      const given = givenPath(call.args[0]);
      if (/^(path|re_path|url)$/.test(call.name)) readPattern(call, readable(given), source);
      else if (call.name === 'register' && /router/i.test(call.receiver?.text ?? ''))
        readRegistration(call, given && `${readable(given)}/`, source);
    }
  },
};

/** The route stands only for a view set whose own routes are not found. */
function readRegistration(call: Call, prefix: string, source: Source): void {
  addRoute(source, 'django', call, prefix, []);
  if (call.args[1]) addMount(source, call, call.args[1], prefix);
}

function readPattern(call: Call, own: string, source: Source): void {
  const path = includedUnder(call.node.parent, source) + own;
  const parent =
    source.facts.symbols[call.node.from]?.parent === 0 ? source.facts.symbols[call.node.from]?.name : 'urlpatterns';
  const include = source.callAt(call.args[1]);
  if (include?.name !== 'include') {
    source.add(call.node, {
      kind: 'route',
      framework: 'django',
      method: 'ANY',
      path,
      router: parent,
      ...aliasOf(call, source),
    });
    return;
  }
  const target = include.args[0]?.type === 'tuple' ? include.args[0].children[0] : include.args[0];
  // `if PREFIX: urlpatterns = [path(PREFIX, include(urlpatterns))]` moves the routes of some deployments only.
  if (target?.text === parent && ancestor(call.node, ['if_statement'])) return;
  const module = stringOf(target);
  const { chain = '?' } = target ?? {};
  const routers = module ? [`module:${module}.urlpatterns`] : [chain.replace(/\.urls$/, ''), `${chain}.urlpatterns`];
  for (const router of routers) source.mount({ router, parent, prefix: path, line: call.node.line });
}

function includedUnder(node: Syntax | undefined, source: Source): string {
  if (!node) return '';
  const call = source.callAt(node);
  return includedUnder(node.parent, source) + (call?.name.endsWith('path') ? readable(givenPath(call.args[0])) : '');
}

/** `^/(?P<db>[^/]+)(\.json)?$` as `/{db}[.json]`. A path that is no regular expression stays as it is. */
function readable(pattern: string): string {
  if (!/^\^|\$$|[\\(]/.test(pattern)) return pattern;
  const groups: { name?: string; text: string }[] = [{ text: '' }];
  for (const [token, name] of pattern.matchAll(/\\.|\[(?:\\.|[^\]\\]){0,200}\]|\((?:\?P<(\w+)>|\?:)?|\)\??|\$\{|./g)) {
    if (token.startsWith('(')) groups.push({ name, text: '' });
    else {
      const closed = token.startsWith(')') && groups.length > 1 ? groups.pop() : undefined;
      const open = groups.at(-1) as { text: string };
      open.text += closed ? wordGroup(closed, token.endsWith('?')) : token.replace(/^[$^?]$|^\\(?=\W)/, '');
    }
  }
  return groups.map(({ text }) => text).join('');
}

function wordGroup({ name, text }: { name?: string; text: string }, isOptional: boolean): string {
  const isOpen = /[+*\\]|\[\^/.test(text);
  const worded = name && !/^\.[\w|]+$/.test(text) ? `{${name}}` : isOpen ? '{value}' : text;
  return isOptional ? `[${worded}]` : worded;
}
