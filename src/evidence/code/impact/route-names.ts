import { groupBy } from '../../../core/group-by.js';
import { memoise } from '../../../core/memoise.js';
import type { EntryPoint } from '../types.js';

/** Finds the routes that a name stands for, after any namespace (`shop:`) or blueprint (`shop.`). */
export function routeNamer(routes: EntryPoint[]): (name: string) => EntryPoint[] {
  const named = routes.filter(({ alias }) => alias !== undefined);
  const byAlias = groupBy(named, ({ alias }) => alias);
  const ofViewSets = named.filter(({ alias }) => alias?.includes('ViewSet-'));
  return memoise((whole: string) => {
    const name = whole.slice(whole.lastIndexOf(':') + 1);
    return byAlias.get(name) ?? byAlias.get(name.slice(name.lastIndexOf('.') + 1)) ?? viewSetRoutes(name, ofViewSets);
  });
}

/** `order-cancel` is the action `cancel` of the view set that is named most like `order`. */
function viewSetRoutes(name: string, routes: EntryPoint[]): EntryPoint[] {
  const letters = (text: string) => text.replace(/[_-]/g, '').toLowerCase();
  const fits = routes.flatMap((route) => {
    const [viewSet = '', ending = ''] = route.alias?.split('ViewSet') ?? [];
    const [own, asked] = [letters(viewSet), letters(name.slice(0, -ending.length))];
    const alike = name.endsWith(ending) && (own.includes(asked) || asked.includes(own));
    return alike ? [{ route, gap: Math.abs(own.length - asked.length) }] : [];
  });
  const least = Math.min(...fits.map(({ gap }) => gap));
  return fits.filter(({ gap }) => gap === least).map(({ route }) => route);
}
