// What the plan took in or left out, so that a reader can overrule it.

import { groupBy } from '../../../core/group-by.js';
import { escapeText } from '../../../core/markdown.js';
import type { Passage } from '../../../core/source.js';
import type { Candidate } from '../../../store/identity/candidates.js';
import type { Tracked } from '../../../store/identity/types.js';
import type { Ruling } from '../../../store/ledger/schema.js';
import { bullets, paragraphs, quoted, table } from '../../../store/markup.js';
import type { Proof } from '../../../store/state/coverage.js';
import { idRanges } from './id-ranges.js';
import type { PlanLinks } from './links.js';

/** Empty where there is nothing to list. */
export function decisionLists(rulings: Ruling[], candidates: Candidate[], links: PlanLinks): string {
  const { all } = links.gathered;
  const lineOf = ({ id, quote, source }: Passage & { id: string }) =>
    `${escapeText(id)} ${quoted(quote, Infinity)} ${links.inline(source)}`;
  const statement = ({ requirement, wording }: Tracked) => lineOf({ ...requirement, quote: wording });
  const byReason = <Item>(items: Item[], reasonOf: (item: Item) => string | undefined, show: (item: Item) => string) =>
    [...groupBy(items, reasonOf)].map(([reason, own]) => [escapeText(reason), ...own.map(show)].join('\n  - '));
  const section = (heading: string, items: string[], lead?: string) =>
    items.length > 0 && paragraphs(`## ${heading}`, lead, bullets(items));
  return paragraphs(
    section(
      'Dismissed Statements',
      byReason(all, ({ dismissal }) => dismissal?.reason, statement),
      'These are not counted as requirements.',
    ),
    section(
      'Dropped Built-in Cases and Questions',
      byReason(
        rulings,
        ({ reason }) => reason,
        ({ title }) => escapeText(title),
      ),
    ),
    section(
      'Candidates',
      candidates.map(lineOf),
      'These sentences may be requirements. They are not counted and have no case. Settle one with `proofplan plan SPEC --promote ID` or `--dismiss ID`.',
    ),
  );
}

export function requirementTable(proof: Proof, links: PlanLinks): string {
  const rows = proof.counted.map(({ id, source }) => {
    const { wording = '', addedBy } = links.gathered.byId.get(id) ?? {};
    const words = `${quoted(wording, Infinity)}${addedBy ? ` (added by ${escapeText(addedBy)})` : ''}`;
    return [escapeText(id), words, links.inline(source), idRanges(proof.cases(id)) || 'None'];
  });
  return table(['ID', 'Requirement', 'Source', 'Test Cases'], rows);
}
