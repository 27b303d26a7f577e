import { codeSpan } from '../../../../core/markdown.js';
import type { ChangeEvidence } from '../../types.js';
import { intendedOutcome } from '../purpose.js';
import type { Finding, Visit } from '../visits.js';
import { inferredStep, placeName, quote, useOf } from '../wording.js';

/** A route, page, command, flag or job that a file starts or stops declaring. */
export function changedEntries(visits: Visit[], evidence: ChangeEvidence): Finding[] {
  return evidence.trace.entries.map((entry) => {
    const { file, line, isNew, kind, command, description, path } = entry;
    const name = placeName(entry);
    const action = command ? `Run ${codeSpan(command)} with ${name}` : useOf(entry);
    const own = visits.filter(({ site }) => site.path === file).map(({ site }) => site);
    const why = `${codeSpan(file)} ${isNew ? 'now' : 'no longer'} declares ${name}.`;
    if (!isNew) {
      const step = inferredStep(
        `${action}${path === undefined ? '' : ', below any prefix that it had'}, as a user of the base version would.`,
        'It still works, leads to a successor, or is refused as unknown with nothing left that points to it.',
      );
      const sites = own.filter(({ status }) => status === 'removed');
      return {
        title: `A declaration of ${name} is removed`,
        priority: 'P1',
        why,
        steps: [step],
        sites: sites.length > 0 ? sites : own,
      };
    }
    const hasHelp = kind !== 'job' && description;
    const isVisited = visits.some(({ place }) => place?.declared.file === file && place.declared.line === line);
    const outcome = hasHelp ? `It does what its help says: ${quote(description)}.` : intendedOutcome(evidence, true);
    const steps = isVisited && !hasHelp ? [] : [inferredStep(`${action}.`, outcome)];
    const place = { kind, name: entry.name, declared: entry, distance: 0, path: [] };
    return { priority: 'P2', why, steps, sites: [], place };
  });
}
