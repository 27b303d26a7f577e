import { groupBy } from '../../../../core/group-by.js';
import { codeSpan } from '../../../../core/markdown.js';
import { listed } from '../../../../core/text.js';
import { unique, without } from '../../trace/identifiers.js';
import { inputsIn } from '../../trace/inputs.js';
import { isEnglishCatalogue } from '../../trace/labels.js';
import { MAIN_DISTANCE, varied } from '../../trace/places.js';
import type { EntryChange, Place, Site } from '../../trace/types.js';
import type { ChangeEvidence } from '../../types.js';
import { intendedOutcome } from '../purpose.js';
import { type Finding, isAdded, type Visit } from '../visits.js';
import { excerpt, inferredStep, lineName, useAt } from '../wording.js';
import { isTriable } from './conditions.js';

const MAX_INPUTS = 4;
const MAX_CONDITIONS = 2;
const MAX_OTHER_PLACES = 6;
const MAX_PLACES_A_SITE = 4;
const TEMPLATE_CONDITION =
  /\{[{%]-?\s*(?:else |el)?#?if\s+(.+?)\s*-?[%}]\}|\{(?:#|:else )if\s+(.+?)\}|<%-?\s*if\s+(.+?)\s*-?%>|(?:v-(?:else-)?if|v-show|\*ngIf|th:if)="([^"]+)"/g;

/** One step at each place that runs the changed code, whatever that means, and one for the code that has no place. */
export function comparisons(visits: Visit[], evidence: ChangeEvidence): Finding[] {
  // New code that has a caller is run with it, and the head of a file is run with the declarations in it.
  const standsAlone = ({ path, symbol, status, callers }: Site) =>
    symbol
      ? status === 'changed' || callers.length === 0
      : !visits.some(({ site }) => site.path === path && site.symbol);
  const isMinor = (path: string) => isEnglishCatalogue(path) || path.startsWith('.');
  const present = visits.filter(({ site }) => site.status !== 'removed');
  const needed = present.filter(({ site, place }) => place || (standsAlone(site) && !isMinor(site.path)));
  const groups = [...groupBy(needed.length > 0 ? needed : present, ({ place }) => place?.name ?? '').values()];
  return groups
    .sort(([a], [b]) => Number(!a?.place) - Number(!b?.place))
    .map((same) => {
      const sites = same.map(({ site }) => site);
      return comparison(sites, same[0]?.place, variationsOf(sites), evidence);
    });
}

/** Comparisons at the places that refer to changed code and that no other step visits. */
export function otherPlaces(visits: Visit[], visited: Finding[], evidence: ChangeEvidence): Finding[] {
  // One declaration under another prefix is the same place.
  const taken = new Set(visited.map(({ place }) => place && lineName(place.declared)));
  // Components and public functions count only where no page, route, command or job is known.
  const placesOf = ({ places }: Site) => {
    const usable = places.filter(({ kind, distance }) => kind !== 'flag' && distance < MAIN_DISTANCE);
    const outer = usable.filter(({ kind }) => kind !== 'component' && kind !== 'api');
    return varied(outer.length > 0 ? outer : usable).filter(({ declared }) => !taken.has(lineName(declared)));
  };
  // Each site gives its first place before any gives its second.
  const turns = visits
    .filter(({ site }) => site.status === 'changed' && !isEnglishCatalogue(site.path))
    .flatMap(({ site }) => placesOf(site).map((place, turn) => ({ site, place, turn })))
    .filter(({ turn }) => turn < MAX_PLACES_A_SITE)
    .sort((a, b) => a.turn - b.turn);
  return unique(turns, ({ place }) => lineName(place.declared))
    .slice(0, MAX_OTHER_PLACES)
    .map(({ site, place }) => comparison([site], place, [], evidence));
}

function comparison(sites: Site[], place: Place | undefined, variations: string[], evidence: ChangeEvidence): Finding {
  const isNew = place ? mayBeNew(place, evidence) : sites.every(({ status }) => status === 'added');
  const ways = [...(/^\w+ or /.test(place?.name ?? '') ? ['with each method'] : []), ...variations];
  const [line, second] = sites.flatMap(({ now }) => now.lines);
  const action = [
    useAt(sites, place),
    isNew ? '.' : ', in the same way on this branch and on the base version.',
    ways.length > 0 ? ` As far as you can from there, try it ${ways.join(', and ')}.` : '',
    line && !second ? ` Look for the effect of ${excerpt(line)}.` : '',
  ].join('');
  return { priority: 'P2', steps: [inferredStep(action, intendedOutcome(evidence, isNew))], sites, place };
}

/** The base version may lack a place whose declaration the change wrote. */
function mayBeNew({ declared }: Place, evidence: ChangeEvidence): boolean {
  const isHere = ({ file, line }: EntryChange) => file === declared.file && line === declared.line;
  return isAdded(declared, evidence) || evidence.trace.entries.some((entry) => entry.isNew && isHere(entry));
}

/** The inputs that the sites start to read, and the conditions that they gain. Checks have steps of their own. */
function variationsOf(sites: Site[]): string[] {
  const gained = <Item>(read: (code: string) => Item[], keyOf?: (item: Item) => string) =>
    unique(
      sites.flatMap(({ old, now }) => without(read(now.lines.join('\n')), read(old.lines.join('\n')), keyOf)),
      keyOf,
    );
  const inputs = [...groupBy(gained(inputsIn, ({ name }) => name).slice(0, MAX_INPUTS), ({ kind }) => kind)].map(
    ([kind, same]) => `the ${kind}${same.length > 1 ? 's' : ''} ${listed(same.map(({ name }) => codeSpan(name)))}`,
  );
  const inCode = sites
    // A new helper's conditions are as often on its own workings as on what a user gives.
    .filter(({ status, places }) => status !== 'added' || places.some(({ path }) => path.length <= 2))
    .flatMap(({ now }) => now.conditions.filter((one) => isTriable(one) && !one.refusal).map(({ text }) => text));
  const inTemplates = gained((code) => [...code.matchAll(TEMPLATE_CONDITION)].map(([, ...groups]) => groups.join('')));
  const conditions = unique([...inCode, ...inTemplates]).slice(0, MAX_CONDITIONS);
  return [
    ...(inputs.length > 0 ? [`with and without ${listed(inputs)}`] : []),
    ...conditions.map((text) => `with ${excerpt(text)} both true and false`),
  ];
}
