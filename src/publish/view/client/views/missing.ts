import { h, link, list, rich } from '../dom.js';
import { data, groupKey } from '../model.js';
import { href, type Params } from '../route.js';
import type { View } from './view.js';

/** What stands in for a view whose address names a plan that the page lacks, as an old link may. */
export function noSuchPlan(view: string, { feature, group }: Params): View | undefined {
  const names = [...data.features.map(({ name }) => name), ...data.scenarios.map(groupKey)];
  const missing = [feature, group].find((name) => name && !names.includes(name));
  if (!missing) return undefined;
  const key = feature ? 'feature' : 'group';
  const plans = data.features.map(({ name, title }) => link(href(view, { [key]: name }), rich(title)));
  const words = h('p', {}, `This page has no plan named “${missing}”.`, plans.length > 0 && ' It has these:');
  return { element: h('div', 'stack page narrow', h('h1', {}, 'No such plan'), words, list('ul', '', plans)) };
}
