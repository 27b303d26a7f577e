import { groupBy, groupsOf } from '../../../core/group-by.js';
import type { CodeSymbol, FileFacts, Link } from '../types.js';

/**
 * The links of one chain, less the Java overloads that take another number of arguments than the symbol at `from` passes.
 * The types of the arguments are not known, so a choice between two methods of one class stays open.
 */
export function amongOverloads(links: Link[], { argumentCounts }: FileFacts, from: number): Link[] {
  if (!argumentCounts || links.length < 2) return links;
  const namesakes = groupBy(new Set(links.flatMap(({ to, widened }) => (widened ? [] : to))), ({ name }) => name);
  return links.flatMap((link) => {
    const name = link.widened ? undefined : link.to[0]?.name;
    const methods = name === undefined ? [] : (namesakes.get(name) ?? []);
    const takers = (argumentCounts[`${from} ${name}`] ?? []).map((count) => methods.filter((one) => takes(one, count)));
    if (takers.flat().length === 0) return link;
    const to = link.to.filter((one) => takers.flat().includes(one));
    const rivals = takers.flatMap((same) => groupsOf(same, ({ file, parent }) => `${parent} ${file}`));
    const isSure = to.every((one) => rivals.some((same) => same.length === 1 && same[0] === one));
    return { ...link, to, widened: isSure ? undefined : `\`${name}\` has several overloads that fit` };
  });
}

function takes({ kind, parameters = [], variadic }: CodeSymbol, count: number): boolean {
  if (kind !== 'method' || count < 0) return true;
  return variadic ? count >= parameters.length - 1 : count === parameters.length;
}
