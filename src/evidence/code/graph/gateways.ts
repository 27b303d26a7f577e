import { groupBy } from '../../../core/group-by.js';
import type { CodeFiles } from '../modules/types.js';
import type { EntryPoint } from '../types.js';

const RPC_OR_RULE = /^[ \t]*rpc[ \t]+(\w+)|\b(get|put|post|patch|delete)\)?[ \t]*[:=][ \t]*"(\/[^"\n]{0,300})"/gm;

/** Gives each gRPC method the URLs that a `google.api.http` option in a .proto file binds it to. */
export function withGateways({ paths, read }: CodeFiles, entries: EntryPoint[]): EntryPoint[] {
  if (!entries.some(({ framework }) => framework === 'grpc')) return entries;
  const rules = groupBy(
    paths
      .filter((path) => path.endsWith('.proto'))
      .map(read)
      .flatMap(rulesIn),
    ({ rpc }) => `RPC ${rpc}`,
  );
  return entries.flatMap(
    (entry) =>
      rules
        .get(entry.framework === 'grpc' ? entry.name : '')
        ?.map(({ method, path }) => ({ ...entry, method, path, name: `${method} ${path}` })) ?? entry,
  );
}

function rulesIn(proto: string): { rpc: string; method: string; path: string }[] {
  let rpc = '';
  return [...proto.matchAll(RPC_OR_RULE)].flatMap(([, name, verb = '', template = '']) => {
    rpc = name ?? rpc;
    return name ? [] : { rpc, method: verb.toUpperCase(), path: pathOf(template) };
  });
}

/** A variable with a pattern of its own is replaced by that pattern, with `{id}` for each wildcard. */
function pathOf(template: string): string {
  return template.replace(/\{[\w.]+=([^}]*)\}/g, (_, pattern: string) => pattern.replace(/\*+/g, '{id}'));
}
