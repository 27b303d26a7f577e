import { codeSpan } from '../../../../core/markdown.js';

import type { EntryChange, Site, Trace } from '../../trace/types.js';
import { placeName, quote, useOf } from '../wording.js';
import type { Finding, Rule } from './finding.js';

/** A route, page, command, flag or job that a file starts or stops declaring. */
export const changedEntries: Rule = (site, trace) =>
  trace.entries
    .filter((entry) => ownerOf(entry, trace) === site && !isRestated(entry, trace))
    .map((entry) => ({ ...findingOf(entry, site), entry: { ...entry, declared: entry.isNew ? entry : undefined } }));

function ownerOf({ file, line, isNew }: EntryChange, { sites }: Trace): Site | undefined {
  const own = sites.filter(({ path }) => path === file);
  return (isNew ? own.toSorted((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line)) : own)[0];
}

/** The other side's changed lines spell its name too, so it may only be declared in another way or place. */
function isRestated({ name, isNew }: EntryChange, { sites }: Trace): boolean {
  const spelt = new RegExp(`["'\`/]${lastPartOf(name).replaceAll('.', '\\.')}["'\`/]`);
  return sites.some((site) => site[isNew ? 'old' : 'now'].lines.some((line) => spelt.test(line)));
}

function lastPartOf(name: string): string {
  return name.split(/[ /]/).findLast((part) => /^[\w.-]+$/.test(part)) ?? name.replace(/[^/]/g, '');
}

function findingOf(entry: EntryChange, site: Site): Finding {
  const action = entry.command ? `Run ${codeSpan(entry.command)} with ${placeName(entry)}` : useOf(entry);
  const explains = [lastPartOf(entry.name)];
  if (!entry.isNew) {
    const outcome =
      'It still works, leads to a successor, or is refused as unknown with nothing left that points to it.';
    return {
      title: `A declaration of ${placeName(entry)} is removed`,
      priority: 'P1',
      why: `${codeSpan(entry.file)} no longer declares ${placeName(entry)}, which links, scripts and clients may still use.`,
      trials: [
        {
          action: `${action}${entry.path === undefined ? '' : ', below any prefix that it had'}, as a user of the base version would`,
          outcome,
          inferred: true,
        },
      ],
      explains,
    };
  }
  const found = {
    title: `A declaration of ${placeName(entry)} is added`,
    priority: 'P1' as const,
    why: `${codeSpan(entry.file)} now declares ${placeName(entry)}.`,
  };
  if (entry.kind !== 'job' && entry.description) {
    const outcome = `It does what its help says: ${quote(entry.description)}.`;
    return {
      ...found,
      trials: [{ action, outcome }],
      explains: site.status === 'added' || !site.symbol ? site.now.lines : explains,
    };
  }
  // The step that runs the site's new code is taken there.
  if (
    site.status === 'added' &&
    site.places[0]?.declared.file === entry.file &&
    site.places[0].declared.line === entry.line
  )
    return { ...found, trials: [], explains: [] };
  const trial = { action: `${action} with valid input`, outcome: 'It is found, and gives no error.', inferred: true };
  return { ...found, trials: [trial], explains };
}
