import { listedFirst } from '../../../core/lists.js';
import { formatSource } from '../../../core/source.js';
import { counted } from '../../../core/text.js';
import { standingOf } from '../proof/claims.js';
import { always, cleared, type Item, open, proven } from './item.js';

const FIELD_REPORT = /(?:^|\/)(?:incidents?|post-?mortems?|exploratory)[^/]*(?:\/|\.md$)/i;

export const SCOPE_ITEMS: Item[] = [
  {
    title: 'Behaviour, actors and non-goals',
    attestable: true,
    judge({ spec, blocker, risks }) {
      if (blocker) return open(blocker.reason, 'Nothing can be planned.', blocker.question);
      const waiting = risks.find(({ blockedBy }) => blockedBy);
      if (waiting)
        return open(
          `${waiting.subject} has an open question.`,
          'Its test can neither pass nor fail.',
          `Ask its author: ${waiting.blockedBy}`,
        );
      if (spec?.requirements.length)
        return proven(`The spec gives ${counted(spec.requirements.length, 'requirement')}.`);
      return open(
        'No requirements were given.',
        'A rule that the code lacks altogether is not seen.',
        'Pass the spec to --spec.',
      );
    },
  },
  {
    title: 'Repository instructions and git state',
    attestable: true,
    judge({ instructions, scope }) {
      const rule = instructions.flatMap(({ aboutTests }) => aboutTests)[0];
      if (rule)
        return open(
          `${rule.source.file} speaks of tests, and rules cannot apply prose.`,
          'A decision may break a house rule.',
          `Check the decisions against ${formatSource(rule.source)}.`,
        );
      return proven(
        `No instruction speaks of tests. ${scope.head ? `Git shows ${counted(scope.dirtyFiles.length, 'uncommitted file')}.` : 'There is no commit.'}`,
      );
    },
  },
  {
    title: 'Languages, runners and gates',
    judge({ scope, inventory }) {
      const unread = scope.notAnalysed.filter(({ reason }) => reason !== 'generated');
      if (unread.length === 0)
        return proven(
          `Found ${counted(inventory.runners.length, 'runner')} and ${counted(inventory.gates.length, 'CI command')}.`,
        );
      return open(
        `${counted(unread.length, 'file')} could not be read in full.`,
        'Their risks and tests may be missing.',
        `Read ${listedFirst(
          unread.map(({ file }) => file),
          2,
        )} by hand.`,
      );
    },
  },
  {
    title: 'Existing proof of each risk',
    attestable: true,
    judge({ risks, decisions }) {
      const settled = new Set(decisions.flatMap(({ action, riskIds }) => (action === 'NO_TEST' ? riskIds : [])));
      const unsure = risks.filter(
        ({ id, claims }) => !settled.has(id) && claims.some((one) => /lead|unsure/.test(standingOf(one))),
      );
      const [first] = unsure;
      if (!first) return proven(`The assertions were matched against ${counted(risks.length, 'risk')}.`);
      return open(
        `For ${counted(unsure.length, 'risk')}, it is not certain whether a test would fail.`,
        'A gap may hide behind a KEEP, and an ADD may repeat a test.',
        `Pass a mutation report to --results, or break ${first.subject} (${formatSource(first.source)}) and run the tests.`,
      );
    },
  },
  {
    title: 'Manual, incident and production evidence',
    attestable: true,
    judge({ code, reach, manualCases }) {
      const report = code.paths.find((path) => FIELD_REPORT.test(path));
      const impact = 'A failure that users have met may be missing.';
      if (report)
        return open('The workspace holds reports from the field.', impact, `Compare the risks with ${report}.`);
      if (reach.units.routes.length > 0)
        return open(
          "A service's incidents are not in its repository.",
          impact,
          'Compare the risks with the latest incidents and bug reports.',
        );
      return cleared(
        `The workspace has no service, no incident report and ${counted(manualCases.length, 'manual case')}.`,
      );
    },
  },
  always('Environment, data and credentials', 'A decision that needs any names them in its set-up.'),
  always('Assumptions and unknowns', 'Scope records them.'),
];
