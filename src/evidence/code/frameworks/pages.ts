import type { Syntax } from '../facts/syntax.js';
import { named } from '../facts/values.js';
import { isComponentFile } from '../parser.js';
import { type Framework, SCRIPTS, type Source } from './framework.js';
import { givenPath, joinPaths } from './routers.js';

const SHOWS = ['component', 'components', 'Component', 'element', 'lazy', 'loadComponent', 'render'];
const ROUTERS = /^(?:react-router|vue-router|@angular\/router|@tanstack\/\w+-router|wouter)/;

/** React Router's elements, and the route objects of React, Vue and Angular. */
export const pages: Framework = {
  languages: SCRIPTS,
  read(source) {
    if (!/\bpath\s*[:=]/.test(source.root.text)) return;
    const framework = source.imported(ROUTERS) ?? 'router';
    for (const node of source.root.descendants()) {
      const settings = settingsOf(node, source);
      const view = named(settings, ...SHOWS);
      const isLeaf =
        !named(settings, 'children') && !node.children.some((child) => settingsOf(child, source).length > 0);
      const hasPath = named(settings, 'path') !== undefined || /\bindex\b/.test(node.excerpt(30));
      if (!hasPath || !(view || (node.type === 'jsx_element' && settings.length > 0 && isLeaf))) continue;
      source.add(isLeaf || !view ? node : view, { kind: 'page', framework, path: fullPath(node, source) });
    }
  },
};

function settingsOf(node: Syntax, source: Source): Syntax[] {
  if (node.type === 'object') return [node];
  const tag = node.type === 'jsx_self_closing_element' ? node : node.field('open_tag');
  const call = source.callAt(tag);
  return call?.name.endsWith('Route') ? call.args : [];
}

function fullPath(node: Syntax | undefined, source: Source): string {
  if (!node) return '';
  const path = givenPath(named(settingsOf(node, source), 'path'));
  return /^(\/|\$\{)/.test(path) ? path : joinPaths(fullPath(node.parent, source), path);
}

export const components: Framework = {
  languages: SCRIPTS,
  read({ facts, add }) {
    const [module] = facts.symbols;
    const [, stem = '', framework = ''] = /^(.*)\.(\w+)$/.exec(module?.name ?? '') ?? [];
    if (module && isComponentFile(facts.file)) add(module, { kind: 'component', name: stem, framework });
    for (const symbol of facts.symbols.filter(({ kind, exported }) => kind === 'component' && exported))
      add(symbol, { kind: 'component', name: symbol.name, framework: 'react' });
  },
};
