import type { CodeSymbol } from '../types.js';
import { type Framework, SCRIPTS, type Source } from './framework.js';
import { HTTP_METHOD } from './routers.js';

/** The first match for each framework counts. */
const CONVENTIONS = [
  { framework: 'next', kind: 'route', file: /(?:^|\/)app\/(?<path>(?:.*\/)?)route\.[jt]sx?$/ },
  { framework: 'next', kind: 'page', file: /(?:^|\/)app\/(?<path>(?:.*\/)?)page\.[jt]sx?$/ },
  { framework: 'next', kind: 'route', file: /(?:^|\/)pages\/(?<path>api\/.*)\.[jt]sx?$/ },
  { framework: 'next', kind: 'page', file: /(?:^|\/)pages\/(?<path>(?!_).*)\.(?:[jt]sx|js)$/ },
  { framework: 'nuxt', kind: 'page', file: /(?:^|\/)pages\/(?<path>.*)\.vue$/ },
  {
    framework: 'nuxt',
    kind: 'route',
    file: /(?:^|\/)server\/(?:routes\/|(?=api\/))(?<path>.*?)(?:\.(?<method>get|post|put|patch|delete))?\.[jt]s$/,
  },
  { framework: 'sveltekit', kind: 'route', file: /(?:^|\/)routes\/(?<path>(?:.*\/)?)\+server\.[jt]s$/ },
  {
    framework: 'sveltekit',
    kind: 'page',
    file: /(?:^|\/)routes\/(?<path>(?:.*\/)?)\+page(?:\.server)?\.(?:svelte|[jt]s)$/,
  },
  { framework: 'remix', kind: 'page', file: /(?:^|\/)app\/routes\/(?<path>[^/]*?)(?:\/route)?\.[jt]sx?$/ },
] as const;

/** Folders of these names are common, so their routes count only below a package.json that names the framework. */
export const FILE_ROUTE_PACKAGES: Record<string, RegExp> = {
  next: /"next"\s*:/,
  nuxt: /"(nuxt3?|nitro(pack)?|vite-plugin-pages|unplugin-vue-router)"\s*:/,
  sveltekit: /"@sveltejs\/kit"\s*:/,
  remix: /"@(remix-run|react-router)\/(react|node|dev)"\s*:/,
};

const REMIX_HANDLERS: Record<string, string> = { loader: 'GET', action: 'POST' };

export const fileRoutes: Framework = {
  languages: SCRIPTS,
  read(source) {
    const { file, symbols } = source.facts;
    const seen = new Set<string>();
    for (const { framework, kind, file: pattern } of CONVENTIONS) {
      const groups = pattern.exec(file)?.groups;
      if (!groups || seen.has(framework)) continue;
      seen.add(framework);
      const path = urlOf(framework === 'remix' ? flatRoute(groups.path ?? '') : (groups.path ?? ''));
      const handlers = handlersOf(source, framework);
      for (const [method, handler] of handlers) source.add(handler, { kind: 'route', framework, method, path });
      const method = kind === 'route' ? (groups.method?.toUpperCase() ?? 'ANY') : undefined;
      const isWhole =
        kind === 'page' ? framework !== 'remix' || hasDefault(source) : handlers.length === 0 && hasDefault(source);
      if (isWhole) source.add(symbols[0] as CodeSymbol, { kind, framework, method, path });
    }
  },
};

function hasDefault({ facts }: Source): boolean {
  return facts.exports.some(({ name }) => name === 'default');
}

function handlersOf({ facts }: Source, framework: string): [string, CodeSymbol][] {
  return facts.exports.flatMap(({ name, local }): [string, CodeSymbol][] => {
    const method =
      framework === 'remix' ? REMIX_HANDLERS[name] : HTTP_METHOD.test(name) && name === name.toUpperCase() && name;
    const handler = facts.symbols.find((symbol) => symbol.name === local) ?? facts.symbols[0];
    return method && handler ? [[method, handler]] : [];
  });
}

function flatRoute(name: string): string {
  const segments = name.split('.').filter((segment) => !segment.startsWith('_'));
  return segments.map((segment) => segment.replace(/_$/, '').replace(/^\$$/, '*').replace(/^\$/, ':')).join('/');
}

function urlOf(path: string): string {
  // Next's `(.)photos` intercepts the address `photos` beside it.
  const segments = path
    .replaceAll('(.)', '')
    .split('/')
    .filter((segment) => !/^(\(.*\)|@.*|index|)$/.test(segment));
  return `/${segments.map((segment) => segment.replace(/\[+(?:\.{3})?(\w+)[^\]]*\]+/g, ':$1')).join('/')}`;
}
