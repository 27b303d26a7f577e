import { groupsOf } from '../../core/group-by.js';
import { listedFirst } from '../../core/lists.js';
import { counted } from '../../core/text.js';
import type { LikelyLink } from '../../store/state/likely-links.js';
import type { ImportOptions, ImportResult, Skipped } from './types.js';

const SHOWN = 30;

/** What `import` prints: the totals, the rows that it left out, what needs a person, and the next step. */
export function summariseImport(
  result: Omit<ImportResult, 'notices'>,
  options: ImportOptions,
  hasFiles: boolean,
): string[] {
  const { feature, created, updated, unchanged, conflicts, skipped, suggestions, accepted } = result;
  const totals = `${created.length} created, ${updated.length} updated, ${unchanged.length} unchanged`;
  const range = created.length > 1 ? `${created[0]} to ${created.at(-1)}` : created[0];
  return [
    ...(hasFiles ? [`${feature}: ${totals}${conflicts.length > 0 ? `, ${conflicts.length} in conflict` : ''}`] : []),
    ...(range ? [`  created: ${range}`] : []),
    ...(updated.length > 0 ? [`  updated: ${listedFirst(updated, SHOWN)}`] : []),
    ...block(`${counted(skipped.length, 'row')} left out:`, skippedLines(skipped)),
    ...block(
      'Both sides changed these. Each file keeps its own words, and has the others under "Import conflict":',
      conflicts.map(({ file, parts }) => `${file}: ${parts.join(', ')}`),
    ),
    ...linkLines(`${options.dryRun ? 'Would accept' : 'Accepted'} ${counted(accepted.length, 'link')}:`, accepted),
    ...linkLines(
      `${counted(suggestions.length, 'link')} suggested from shared words. Some may be wrong, and none counts until accepted:`,
      suggestions,
    ),
    ...(hasFiles || suggestions.length + accepted.length > 0
      ? []
      : [
          `No link is suggested for the imported cases of ${feature}. To link one yourself, write a requirement's id after "Traces to" in its file.`,
        ]),
    '',
    `Next: ${nextStep(result, options)}`,
  ];
}

function block(heading: string, lines: string[]): string[] {
  const more = lines.length > SHOWN ? [`and ${lines.length - SHOWN} more, which --json lists`] : [];
  return lines.length > 0 ? ['', heading, ...[...lines.slice(0, SHOWN), ...more].map((line) => `  ${line}`)] : [];
}

/** Every link is shown, since `--accept` takes them all. */
function linkLines(heading: string, links: LikelyLink[]): string[] {
  const lines = groupsOf(links, ({ requirementId }) => requirementId).flatMap((own) => [
    `  ${own[0].requirementId} “${own[0].quote}”`,
    ...own.map(({ caseId, title }) => `    ${caseId} ${title}`),
  ]);
  return lines.length > 0 ? ['', heading, ...lines] : [];
}

function skippedLines(skipped: Skipped[]): string[] {
  return groupsOf(skipped, ({ file, sheet, reason }) => [file, sheet, reason].join('\n')).map((own) => {
    const [{ file, sheet, row, reason }] = own;
    const rows = own.length === 1 ? `row ${row}` : `${own.length} rows from row ${row}`;
    return `${file}, ${sheet ? `sheet "${sheet}", ` : ''}${rows}: ${reason}`;
  });
}

function nextStep(
  { feature, conflicts, suggestions, accepted }: Omit<ImportResult, 'notices'>,
  { dryRun }: ImportOptions,
): string {
  if (dryRun) return 'nothing was written; run again without --dry-run.';
  if (conflicts.length > 0)
    return 'settle each file and delete that section, or import again with --prefer theirs or --prefer ours.';
  if (suggestions.length > 0)
    return `"proofplan import --feature ${feature} --accept" accepts them all; name cases after it to accept only those. To decline one, write the right id or "none" after "Traces to" in its file.`;
  if (accepted.length > 0)
    return `plan the spec with --feature ${feature} --redraft, which retires the unused built-in cases that these stand in for.`;
  return `plan the spec with --feature ${feature}, which shows what these cases do not cover.`;
}
