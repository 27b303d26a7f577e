import type { Syntax } from '../facts/syntax.js';
import { named, pathOf, placeholder, stringOf } from '../facts/values.js';
import type { Call } from '../facts/walker.js';
import { qualifiedName } from '../graph/symbols.js';
import { isFunction } from '../tests/syntax/nodes.js';
import type { Mount, RouterName } from '../types.js';
import { type Framework, placeOf, SCRIPTS, type Source } from './framework.js';

export const HTTP_METHOD = /^(get|post|put|patch|delete|head|options)$/i;
const ADDS_PREFIX = /^(Group|PathPrefix|Path|basePath|prefix)$/;
const CREATES_ROUTER = /^(New\w*|Default|[A-Z]?\w*Router|Blueprint)$/;
const SCOPES_CALLBACK = /^(Route|Group|group|register)$/;
const NAME = /^[\w$.]+$/;
const MAX_HOPS = 200;

interface Router {
  name: RouterName;
  prefix: string;
}

/** For a place that certainly holds a path: what is no string there is a placeholder. */
export function givenPath(node: Syntax | undefined): string {
  return !node || /^(none|null|undefined)$/.test(node.type) ? '' : (pathOf(node) ?? placeholder(node));
}

export function joinPaths(prefix: string, path: string): string {
  if (path === '' || (path === '/' && prefix !== '')) return prefix;
  return prefix === '' ? path : `${prefix.replace(/\/$/, '')}/${path.replace(/^\//, '')}`;
}

/** Follows variables, groups and the callbacks of groups back to the router that an expression started from. */
export function routerOf(node: Syntax, source: Source, hops = 0): Router {
  const owner = source.facts.symbols[(node.value ?? node).from];
  const around = owner ? qualifiedName(owner) : '';
  const call = source.callAt(node);
  if (hops > MAX_HOPS) return { name: around, prefix: '' };
  if (call?.receiver && !CREATES_ROUTER.test(call.name)) {
    const { name, prefix } = routerOf(call.receiver, source, hops + 1);
    const adds = ADDS_PREFIX.test(call.name) || (call.name === 'route' && call.args.length === 1);
    return { name, prefix: joinPaths(prefix, adds && !isFunction(call.args[0]) ? givenPath(call.args[0]) : '') };
  }
  if (call) return { name: around, prefix: variableOf(call) ? '' : ownPrefix(call) };
  const isLocal = node.type === 'identifier' && node.chain !== node.text;
  const name = isLocal ? `${around}#${node.text}` : node.chain;
  if (!node.value) return (isLocal && enclosingGroup(node, source, hops)) || { name, prefix: '' };
  const held = routerOf(node.value, source, hops + 1);
  return startsFromVariable(node.value, source) ? held : { name, prefix: held.prefix };
}

function ownPrefix({ name, args }: Call): string {
  return CREATES_ROUTER.test(name) ? givenPath(named(args, 'prefix', 'url_prefix')) : '';
}

function variableOf({ node: { parent } }: Call): string | undefined {
  const target = parent?.field('left') ?? parent?.field('name');
  return target?.type === 'identifier' ? target.text : undefined;
}

/** A router that is kept in a variable may get its routes in other files, which must learn its prefix. */
export const ownPrefixes: Framework = {
  languages: [...SCRIPTS, 'python'],
  read({ facts, calls, mount }) {
    for (const call of calls) {
      const [prefix, variable, owner] = [ownPrefix(call), variableOf(call), facts.symbols[call.node.from]];
      if (!prefix || !variable || !owner) continue;
      const router = owner.name === variable ? variable : `${qualifiedName(owner)}#${variable}`;
      mount({ router, prefix, role: 'own', line: call.node.line });
    }
  },
};

function startsFromVariable(node: Syntax, source: Source): boolean {
  const call = source.callAt(node);
  if (!call) return NAME.test(node.text);
  return call.receiver !== undefined && !CREATES_ROUTER.test(call.name) && startsFromVariable(call.receiver, source);
}

function enclosingGroup(node: Syntax, source: Source, hops: number): Router | undefined {
  for (let outer = node.parent; outer; outer = outer.parent) {
    const call = source.callAt(outer);
    if (!call?.receiver || !SCOPES_CALLBACK.test(call.name) || node.start < call.receiver.end) continue;
    const { name, prefix } = routerOf(call.receiver, source, hops + 1);
    const given = named(call.args, 'prefix') ?? (call.name !== 'register' && call.args[1] ? call.args[0] : undefined);
    return { name, prefix: joinPaths(prefix, givenPath(given)) };
  }
  return undefined;
}

export function aliasOf({ args, decorates }: Call, { facts }: Source): { alias?: string } {
  const alias = facts.language === 'python' && (stringOf(named(args, 'name', 'endpoint')) ?? decorates?.name);
  return alias ? { alias } : {};
}

/** Reports a route that `call` registers on its receiver, once for each method. */
export function addRoute(source: Source, framework: string, call: Call, path: string, methods: string[]): void {
  const router = call.receiver && routerOf(call.receiver, source);
  for (const method of methods.length > 0 ? methods : ['ANY']) {
    source.add(placeOf(call), {
      kind: 'route',
      framework,
      method: HTTP_METHOD.test(method) || method === 'WS' ? method.toUpperCase() : 'ANY',
      path: joinPaths(router?.prefix ?? '', path),
      router: router?.name,
      ...aliasOf(call, source),
    });
  }
}

/** Reports that `call` attaches `child`, a router or what fills one, to its receiver. */
export function addMount(source: Source, call: Call, child: Syntax, prefix: string, role?: Mount['role']): void {
  const parent = call.receiver && routerOf(call.receiver, source);
  const isLocalRouter =
    child.value !== undefined &&
    /(^|\.)(New(Router|ServeMux)?|\w*Router|express|Hono|Blueprint)\(\)$/.test(child.chain);
  const router = isLocalRouter ? routerOf(child, source).name : child.chain.replace(/\.(routes|middleware)\(\)$/, '');
  if (router.startsWith('?')) return;
  source.mount({
    router,
    parent: parent?.name,
    prefix: joinPaths(parent?.prefix ?? '', prefix),
    role,
    line: call.node.line,
  });
}
