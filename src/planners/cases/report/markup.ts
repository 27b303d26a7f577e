import type { Source } from '../../../core/source.js';
import { href, type LinkBase, linkTo } from '../../../store/markup.js';
import type { Gathered } from '../../../store/state/gathered.js';
import type { PlannedCase } from '../../../store/state/view.js';

export { bullets, paragraphs, quoted, table } from '../../../store/markup.js';

type Named = Pick<PlannedCase, 'id'>;

function shortId({ id }: Named): string {
  return id.slice(id.lastIndexOf('TC-'));
}

export function caseLink(testCase: PlannedCase, gathered: Gathered): string {
  return testCase.file === null
    ? shortId(testCase)
    : `[${shortId(testCase)}](${href(testCase.file, baseOf(gathered))})`;
}

export function sourceLink(source: Source, gathered: Gathered): string {
  return linkTo(source, baseOf(gathered));
}

/** `TC-001 to TC-004, TC-009`. */
export function idRanges(cases: Named[]): string {
  return idsInOrder(cases.toSorted((a, b) => numberOf(a) - numberOf(b)));
}

function numberOf(testCase: Named): number {
  return Number(shortId(testCase).slice(3));
}

/** As `idRanges`, in the order given. */
export function idsInOrder(cases: Named[]): string {
  const runs: Named[][] = [];
  for (const testCase of cases) {
    const previous = runs.at(-1)?.at(-1);
    if (previous && numberOf(previous) + 1 === numberOf(testCase)) runs.at(-1)?.push(testCase);
    else runs.push([testCase]);
  }
  return runs
    .map((run) => run.map(shortId))
    .map((ids) => (ids.length > 2 ? `${ids[0]} to ${ids.at(-1)}` : ids.join(', ')))
    .join(', ');
}

function baseOf({ workspace, feature }: Gathered): LinkBase {
  return { workspace, folder: feature.folder };
}
