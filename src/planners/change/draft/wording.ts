import { posix } from 'node:path';
import { listedFirst } from '../../../core/lists.js';
import { codeSpan } from '../../../core/markdown.js';
import { oneLine } from '../../../core/text.js';
import type { ScenarioStep } from '../../../store/scenarios/types.js';
import { unique } from '../trace/identifiers.js';
import type { Place, Target } from '../trace/types.js';

type Named = Pick<Place, 'kind' | 'name'>;

const MAX_CODE = 140;

export function quote(text: string): string {
  return `"${oneLine(text).replaceAll('`', "'")}"`;
}

/** Code, cut to what a line can hold. `from` is the first character that must show. */
export function excerpt(code: string, from = 0): string {
  const start = code.length > MAX_CODE && from > MAX_CODE / 2 ? from - MAX_CODE / 4 : 0;
  const rest = oneLine(code.slice(start));
  return codeSpan((start > 0 ? '…' : '') + (rest.length > MAX_CODE ? `${rest.slice(0, MAX_CODE)}…` : rest));
}

/** `a, b, c and 3 more`, each name once. */
export function someOf(names: string[], most = 3): string {
  return listedFirst(unique(names), most);
}

export function lineName({ file, line }: Place['declared']): string {
  return codeSpan(`${file}:${line}`);
}

export function targetName({ symbol, path }: Pick<Target, 'symbol' | 'path'>): string {
  return codeSpan(symbol && symbol !== 'default' ? symbol.replace(/^default\./, '') : posix.basename(path));
}

export function placeName({ kind, name }: Named): string {
  const isLabelled = kind !== 'route' && kind !== 'api' && kind !== 'flag';
  return (isLabelled ? `the ${kind} ` : '') + codeSpan(name.replace(/^(?:ANY|RPC) /, ''));
}

/** What a tester does at a place, as the start of a sentence. */
export function useOf(place: Named): string {
  const name = placeName(place);
  switch (place.kind) {
    case 'page':
      return `Use ${name}`;
    case 'component':
      return `Use a screen that shows ${name}`;
    case 'route':
      if (place.name.startsWith('RPC ')) return `Call the RPC ${name}`;
      if (place.name.startsWith('ANY ')) return `Open or call ${name}`;
      return /^(?:GET|HEAD) (?!or )/.test(place.name) ? `Request ${name}` : `Send ${name}`;
    case 'api':
      return `From a program, use ${name}`;
    case 'flag':
      return `Pass ${name}`;
    default:
      return `Run ${name}`;
  }
}

/** How a tester runs some code, whether or not a place is known for it. */
export function useAt(targets: Target[], place: Place | undefined): string {
  return place ? useOf(place) : `Use a feature that depends on ${someOf(targets.map(targetName))}`;
}

/** A step whose outcome the code does not give, and a tester would assume. */
export function inferredStep(action: string, outcome: string, before: string | null = null): ScenarioStep {
  return { action, outcome, inferred: true, before };
}
