import { posix } from 'node:path';
import { codeSpan } from '../../../core/markdown.js';
import { listed, oneLine } from '../../../core/text.js';
import { unique, without } from '../trace/identifiers.js';
import type { Place, Target } from '../trace/types.js';

type Named = Pick<Place, 'kind' | 'name' | 'control'>;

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

/** `a, b and 3 others`. */
export function someOf(names: string[], most = 3): string {
  const all = unique(names);
  return listed(all.length > most + 1 ? [...all.slice(0, most), `${all.length - most} others`] : all);
}

export function targetName({ symbol, path }: Target): string {
  return codeSpan(symbol && symbol !== 'default' ? symbol.replace(/^default\./, '') : posix.basename(path));
}

export function placeName({ kind, name }: Named): string {
  const isLabelled = kind !== 'route' && kind !== 'api' && kind !== 'flag';
  return (isLabelled ? `the ${kind} ` : '') + codeSpan(name.replace(/^(?:ANY|RPC) /, ''));
}

/** What a tester does at a place, as the start of a sentence. */
export function useOf(place: Named): string {
  const name = placeName(place);
  const hint = place.control ? ` (look for ${quote(place.control)})` : '';
  switch (place.kind) {
    case 'page':
      return `Use ${name}${hint}`;
    case 'component':
      return `Use a screen that shows ${name}${hint}`;
    case 'route':
      if (place.name.startsWith('RPC ')) return `Call the RPC ${name}`;
      return /^(?:GET|ANY|HEAD) (?!or )/.test(place.name) ? `Request ${name}` : `Send ${name}`;
    case 'api':
      return `From a program, use ${name}`;
    case 'flag':
      return `Pass ${name}`;
    default:
      return `Run ${name}`;
  }
}

/** How a tester runs the target, whether or not its place is known. */
export function useAt(target: Target, place: Place | undefined): string {
  if (place) return place.isMain && place.depth > 0 ? reach([target], place) : useOf(place);
  return `Use a feature that depends on ${target.symbol && target.symbol !== 'default' ? `${targetName(target)} in ` : ''}${codeSpan(target.path)}`;
}

/** Like `useAt`, but names the targets where the place does more than run them. */
export function reach(targets: Target[], place: Place): string {
  const isHandler = targets.length === 1 && place.depth <= (place.kind === 'route' && targets[0]?.symbol ? 1 : 0);
  const names = without(targets.map(targetName), [codeSpan(place.name)]);
  return isHandler || names.length === 0 ? useOf(place) : `${useOf(place)} and try to exercise ${someOf(names)}`;
}
