import { named, stringOf, stringsOf } from '../facts/values.js';
import type { Call } from '../facts/walker.js';
import type { CodeSymbol } from '../types.js';
import type { Framework, Source } from './framework.js';

export const REST_FRAMEWORK = 'django rest framework';

interface Action {
  method: string;
  path: string;
  /** The end of the route's name, after the view set's. */
  urlName: string;
}

const ofList = (method: string): Action => ({ method, path: '', urlName: 'list' });
const ofDetail = (method: string): Action => ({ method, path: '{pk}/', urlName: 'detail' });

/** The standard actions, and the hooks that the mixins call from them. */
const STANDARD = new Map<string, Action[]>([
  ['list', [ofList('GET')]],
  ['create', [ofList('POST')]],
  ['perform_create', [ofList('POST')]],
  ['retrieve', [ofDetail('GET')]],
  ['update', [ofDetail('PUT')]],
  ['partial_update', [ofDetail('PATCH')]],
  ['perform_update', [ofDetail('PUT'), ofDetail('PATCH')]],
  ['destroy', [ofDetail('DELETE')]],
  ['perform_destroy', [ofDetail('DELETE')]],
]);

/** The routes of a view set, below the prefix that a router's `register` gives it. */
export const viewSets: Framework = {
  languages: ['python'],
  read(source) {
    const { symbols } = source.facts;
    for (const viewSet of symbols.filter(({ bases }) => bases?.some((base) => base.endsWith('ViewSet')))) {
      const add = (place: CodeSymbol, { method, path, urlName }: Action): void =>
        source.add(place, {
          kind: 'route',
          framework: REST_FRAMEWORK,
          method,
          path,
          router: viewSet.name,
          alias: `${viewSet.name.replace(/ViewSet$/, '')}ViewSet-${urlName}`,
        });
      const members = symbols.filter(({ kind, owner }) => kind === 'method' && owner === viewSet.name);
      const isBare =
        viewSet.bases?.every((base) => /\b(?:Generic)?ViewSet$/.test(base)) &&
        !members.some(({ name }) => STANDARD.has(name));
      for (const action of isBare ? [] : [ofList('ANY'), ofDetail('ANY')]) add(viewSet, action);
      for (const member of members) for (const action of actionsOf(member, source)) add(member, action);
    }
  },
};

function actionsOf(member: CodeSymbol, source: Source): Action[] {
  const marked = source.decoratorsOf(member).find(({ name }) => name === 'action');
  return marked ? extraActions(member.name, marked) : (STANDARD.get(member.name) ?? []);
}

function extraActions(name: string, { args }: Call): Action[] {
  const methods = stringsOf(named(args, 'methods'));
  const below = named(args, 'detail')?.text === 'True' ? '{pk}/' : '';
  return (methods.length > 0 ? methods : ['get']).map((method) => ({
    method: method.toUpperCase(),
    path: `${below}${stringOf(named(args, 'url_path')) ?? name}/`,
    urlName: stringOf(named(args, 'url_name')) ?? name.replaceAll('_', '-'),
  }));
}
