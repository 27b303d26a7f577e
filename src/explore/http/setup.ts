// What must be sent before a request: the requests that create what it names.
import { blocked } from '../verdict.js';
import type { Kept, Wanted } from './helpers.js';
import { parameterIn, type Recipe, type Recipes } from './recipes.js';
import { codeValues, type ReadRequest, valuesOf, varied, withValues } from './request.js';

export interface Exchange {
  /** A `control` shows that a refusal had the case's reason, since the valid request is accepted. */
  role: 'setup' | 'step' | 'control';
  request: ReadRequest;
  wanted: Wanted;
  keeps?: Kept[];
  /** It uses the same made-up names as the exchange before it. */
  sharesNames?: boolean;
  step?: number;
}

export const SUCCESS: Wanted = { statuses: ['2xx'] };
const SIGN_IN = /\/(?:log-?in|sign-?in|sessions?|token|authenticate)\/?$/i;
export const MUST_EXIST = /^(?:The resource exists whose|You have a real value for) /;
export const NEEDS_SIGN_IN = /^(?:You have valid credentials|You call with the access)/;
const DEEPEST = 5;

/** Collects the exchanges of one case. */
export class Exchanges {
  readonly all: Exchange[] = [];
  private names = 0;

  constructor(
    private readonly recipes: Recipes,
    private readonly isSignedIn = true,
  ) {}

  /** Adds what a request needs, and then the request. `bound` has the path's parameters that are settled already. */
  add(recipe: Recipe, rest: Omit<Exchange, 'request'>, bound: string[] = [], depth = 0): Exchange {
    if (depth > DEEPEST) throw blocked(`What ${recipe.route} needs has no end.`);
    const { route } = recipe;
    const [path = '', query] = recipe.request.path.split(/(?=\?)/);
    const segments = path.split('/').map((segment, at) => bound[at] ?? segment);
    const template = route.replace(/^\w+ /, '').split('/');
    const named = recipe.preconditions.filter((line) => MUST_EXIST.test(line)).flatMap(codeValues);
    for (const [at, name] of template.map(parameterIn).entries()) {
      if (name && !bound[at] && (named.includes(name) || parameterIn(segments[at] ?? '')))
        segments[at] = this.provide(name, route, template.slice(0, at).join('/'), segments.slice(0, at), depth);
    }
    // A like is given before it is taken back, and a list gets an item whose shape can be checked.
    const maker = /^(?:DELETE|GET) .*[^}]$/.test(route) && this.recipes.valid.get(route.replace(/^\w+/, 'POST'));
    const isPossible = maker && (this.isSignedIn || !maker.preconditions.some((line) => NEEDS_SIGN_IN.test(line)));
    if (isPossible && (route.startsWith('DELETE') || (rest.role === 'step' && !isRefusal(rest.wanted))))
      this.add(fresh(maker), { role: 'setup', wanted: SUCCESS }, segments, depth + 1);
    const request = { ...recipe.request, path: segments.join('/') + (query ?? ''), body: this.withIds(recipe, depth) };
    const sharesNames = SIGN_IN.test(route) && this.signUp(request, depth);
    const exchange = { ...rest, request, ...(sharesNames && { sharesNames }) };
    this.all.push(exchange);
    return exchange;
  }

  private provide(name: string, route: string, collection: string, bound: string[], depth: number): string {
    const { valid } = this.recipes;
    const key = plainName(name);
    const isSame = (each: Recipe) => shapeOf(each.route) === shapeOf(`POST ${collection}`);
    const owner = [...valid.values()].find(isSame);
    const giver = this.creators().find(
      ({ request }) => key !== 'id' && [...valuesOf(request.body).keys()].some((each) => plainName(each) === key),
    );
    // Nothing that was there before the run is changed or deleted.
    const list = route.startsWith('GET') ? valid.get(`GET ${collection}`) : undefined;
    const source = owner ?? (/^(?:name|key|code|title)$/.test(key) ? undefined : giver) ?? list;
    if (!source) throw blocked(`No case shows how to create what \`${name}\` names in ${route}.`);
    const exchange = this.add(
      fresh(source),
      { role: 'setup', wanted: SUCCESS },
      source === giver && !owner ? [] : bound,
      depth + 1,
    );
    return this.keep(exchange, name, true);
  }

  /** A field such as `customerId` gets the id of a new customer, where a case shows how to create one. */
  private withIds({ request, route }: Recipe, depth: number): string | undefined {
    const ids = new Map<string, string>();
    for (const name of idFields(request)) {
      const creator = this.creators().find((each) => each.route !== route && this.makes(each, name));
      if (!creator) continue;
      const exchange = this.add(fresh(creator), { role: 'setup', wanted: SUCCESS }, [], depth + 1);
      ids.set(name, this.keep(exchange, name, false));
    }
    if (ids.size === 0) return request.body;
    // The id goes in as JSON, so that a number stays one.
    return withValues(request.body, (name, value) => ids.get(name) ?? value)?.replace(/"(\{\{KEPT_\d+\}\})"/g, '$1');
  }

  /** Another route calls its items by that name, or its path is the name's plural. */
  private makes({ route }: Recipe, name: string): boolean {
    const path = route.replace('POST ', '');
    const stem = plainName(name).replace(/y?id$/, '');
    const isNamed = [...this.recipes.valid.keys()].some((other) => other.includes(` ${path}/{${name}}`));
    return isNamed || ['', 'y', 's', 'es', 'ys', 'ies'].some((end) => plainName(path).endsWith(`/${stem}${end}`));
  }

  /** Creates the account that a request signs in to. */
  private signUp(request: ReadRequest, depth: number): boolean {
    const creator = this.creators().find((each) => valuesOf(each.request.body).has('password'));
    if (!creator) return false;
    request.body = varied(request).body;
    const given = valuesOf(request.body);
    const own = varied(creator.request);
    const body = withValues(own.body, (name, value) => (name === request.subject ? value : (given.get(name) ?? value)));
    this.add({ ...creator, request: { ...own, body } }, { role: 'setup', wanted: SUCCESS }, [], depth + 1);
    return true;
  }

  private creators(): Recipe[] {
    return [...this.recipes.valid.values()].filter(({ route }) => /^POST [^{:]+$/.test(route) && !SIGN_IN.test(route));
  }

  private keep(exchange: Exchange, name: string, isInPath: boolean): string {
    const as = `KEPT_${++this.names}`;
    const key = plainName(name);
    // `petId` is the `id` of a pet, and `articleSlug` its `slug`.
    const fields = [...new Set([key, plainName(name.split(/[_-]|(?=[A-Z])/).at(-1) ?? '')])];
    exchange.keeps = [...(exchange.keeps ?? []), { as, fields, isInPath }];
    return `{{${as}}}`;
  }
}

/** The account that signs in must be one that exists, so its name is varied only along with its creation. */
export function fresh(recipe: Recipe): Recipe {
  return SIGN_IN.test(recipe.route) ? recipe : { ...recipe, request: varied(recipe.request) };
}

/** The fields of a body that refer to something else, and are not what the case is about. */
export function idFields({ body, subject }: ReadRequest): string[] {
  const fields = [...(body ?? '').matchAll(/"(\w+(?:_id|Id))": ?(?!\{\{)/g)].map(([, name = '']) => name);
  return fields.filter((name) => name !== subject);
}

export function isRefusal({ statuses }: Wanted): boolean {
  return statuses.every((status) => status >= '4');
}

function plainName(name: string): string {
  return name.replace(/[_-]/g, '').toLowerCase();
}

function shapeOf(route: string): string {
  return route.replace(/\{[^{}]+\}|:\w+/g, '{}').replace(/\/$/, '');
}
