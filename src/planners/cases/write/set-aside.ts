import { groupBy } from '../../../core/group-by.js';
import { escapeText } from '../../../core/markdown.js';
import type { Ruling } from '../../../store/ledger/schema.js';
import type { Gathered } from '../../../store/state/gathered.js';
import { bullets, paragraphs, quoted, sourceLink } from '../report/markup.js';
import type { Sections } from '../report/plan-file.js';

/** Adds what drafters added, dismissed and dropped to the plan's coverage, so that a reader can overrule it. */
export function withSetAside(sections: Sections, rulings: Ruling[], gathered: Gathered): Sections {
  const because = (reason = '', drafter = '') => `${escapeText(reason)} (${escapeText(drafter)})`;
  const statements = gathered.all.map((tracked) => {
    const { id, source } = tracked.requirement;
    return { ...tracked, line: `**${escapeText(id)}** ${quoted(tracked.wording)} ${sourceLink(source, gathered)}` };
  });
  const added = statements.flatMap(({ line, addedBy, dismissal }) =>
    addedBy && !dismissal ? `${line} (${escapeText(addedBy)})` : [],
  );
  const dismissed = statements.flatMap(({ line, dismissal }) =>
    dismissal ? `${line}\n  - ${because(dismissal.reason, dismissal.drafter)}` : [],
  );
  const dropped = [...groupBy(rulings, ({ reason, drafter }) => because(reason, drafter))].map(([reason, own]) =>
    [reason, ...own.map(({ title }) => escapeText(title))].join('\n  - '),
  );
  const lists = [
    added.length > 0 && paragraphs('Requirements that were added to those found:', bullets(added)),
    dismissed.length > 0 && paragraphs('Statements that are not requirements, and do not count:', bullets(dismissed)),
    dropped.length > 0 && paragraphs('Built-in cases and questions that were dropped:', bullets(dropped)),
  ];
  if (!lists.some(Boolean)) return sections;
  return (stamp) => {
    const bodies = sections(stamp);
    return { ...bodies, coverage: paragraphs(bodies.coverage ?? '', "## Drafter's Decisions", ...lists) };
  };
}
