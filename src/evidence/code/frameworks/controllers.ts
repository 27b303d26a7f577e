import type { Syntax } from '../facts/syntax.js';
import { itemsOf, lastName, named } from '../facts/values.js';
import type { Call } from '../facts/walker.js';
import type { CodeSymbol } from '../types.js';
import { type Framework, SCRIPTS, type Source } from './framework.js';
import { givenPath, HTTP_METHOD, joinPaths } from './routers.js';

const SPRING_MAPPING = /^(Get|Post|Put|Patch|Delete|Request)Mapping$/;

export const nest: Framework = {
  languages: SCRIPTS,
  read(source) {
    for (const call of source.calls) {
      if (!call.decorates?.owner || !(HTTP_METHOD.test(call.name) || call.name === 'All')) continue;
      const controller = onClass(call.decorates, source, /Controller$/);
      if (controller) addAll(source, 'nest', call.decorates, controller, call, [call.name]);
    }
  },
};

export const spring: Framework = {
  languages: ['java'],
  read(source) {
    for (const call of source.calls) {
      const verb = SPRING_MAPPING.exec(call.name)?.[1];
      if (!verb || call.decorates?.kind !== 'method' || onClass(call.decorates, source, /^FeignClient$/)) continue;
      const methods =
        verb === 'Request' ? itemsOf(named(call.args, 'method')).map(({ text }) => lastName(text)) : [verb];
      addAll(source, 'spring', call.decorates, onClass(call.decorates, source, SPRING_MAPPING), call, methods);
    }
  },
};

export const jaxRs: Framework = {
  languages: ['java'],
  read(source) {
    if (!source.imported(/\.ws\.rs\b/)) return;
    for (const { name, decorates } of source.calls) {
      if (!decorates || !HTTP_METHOD.test(name)) continue;
      const path = source.decoratorsOf(decorates).find((one) => one.name === 'Path');
      addAll(source, 'jax-rs', decorates, onClass(decorates, source, /^Path$/), path, [name]);
    }
  },
};

function onClass(method: CodeSymbol, source: Source, name: RegExp): Call | undefined {
  return source.decoratorsOf(source.facts.symbols[method.parent ?? 0]).find((one) => name.test(one.name));
}

function pathsOf(annotation: Call | undefined): string[] {
  const args: Syntax[] = annotation?.args ?? [];
  const given = named(args, 'value', 'path') ?? args.find(({ type }) => !/pair$|^object$/.test(type));
  const paths = itemsOf(given).map(givenPath);
  return paths.length > 0 ? paths : [''];
}

function addAll(
  source: Source,
  framework: string,
  handler: CodeSymbol,
  outer: Call | undefined,
  inner: Call | undefined,
  verbs: string[],
): void {
  const paths = pathsOf(outer).flatMap((prefix) => pathsOf(inner).map((path) => joinPaths(prefix, path)));
  const methods = verbs.length > 0 ? verbs.map((verb) => verb.toUpperCase().replace('ALL', 'ANY')) : ['ANY'];
  for (const path of paths)
    for (const method of methods) source.add(handler, { kind: 'route', framework, method, path });
}
