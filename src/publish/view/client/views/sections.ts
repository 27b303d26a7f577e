import { groupBy } from '../../../../core/group-by.js';
import { counted } from '../../../../core/text.js';
import type { PageFeature, PageRequirement } from '../../data.js';
import { type Child, disclosure, h, link, rich, table } from '../dom.js';
import { data } from '../model.js';
import { legend, meter } from '../parts/meter.js';
import { requirementHref } from '../route.js';
import { stateOf } from '../states.js';

const COLUMNS = ['Section', 'Covered', 'Cases', 'Requirements'];

/** Coverage by section. Several features are a line each, which opens. */
export function sections(): Child {
  const features = data.features.filter(({ requirements }) => requirements.length > 0);
  const tables = features.map((feature) =>
    features.length === 1
      ? sectionTable(feature)
      : disclosure('card feature', featureLine(feature), () => sectionTable(feature)),
  );
  return features.length > 0 && h('section', 'stack', h('h2', {}, 'Coverage by section'), tables);
}

function featureLine({ title, requirements, cases }: PageFeature): Child {
  const own = requirements.filter((each) => each.counted);
  const figures = h('span', 'quiet', `${covered(own)} covered, ${counted(cases.length, 'case')}`);
  return [h('b', {}, rich(title)), ' ', figures, shares(own)];
}

function shares(requirements: PageRequirement[]): HTMLElement {
  const states = requirements.map(stateOf);
  return h('span', 'shares', meter(states), legend(states));
}

function covered(requirements: PageRequirement[]): string {
  return `${requirements.filter(({ caseIds }) => caseIds.length > 0).length} of ${requirements.length}`;
}

function sectionTable({ name, requirements }: PageFeature): HTMLElement {
  const rows = [...groupBy(requirements, ({ section }) => section)].map(([section, all]) => {
    const own = all.filter((each) => each.counted);
    return [
      h('th', { scope: 'row' }, link(requirementHref(name, all[0]?.id ?? ''), rich(section))),
      h('td', 'figure', covered(own)),
      h('td', 'figure', new Set(all.flatMap(({ caseIds }) => caseIds)).size),
      h('td', {}, shares(own)),
    ];
  });
  return table('sections', COLUMNS, rows);
}
