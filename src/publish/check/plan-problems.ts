// Where the plans no longer fit their documents, or cannot be read.
import { CONFIG_FILE, readConfig } from '../../core/config/index.js';
import { groupBy } from '../../core/group-by.js';
import { workspacePath } from '../../core/workspace.js';
import { caseName, sameName } from '../../store/cases/ids.js';
import { IMPORT_CONFLICT, isImported } from '../../store/cases/imports.js';
import { plansFolder } from '../../store/features.js';
import { idsIn } from '../../store/identity/wording.js';
import { ledgerPath } from '../../store/ledger/index.js';
import { tracesText } from '../../store/state/case-text.js';
import type { Proof } from '../../store/state/coverage.js';
import { explainChanges } from '../../store/state/explain.js';
import type { Gathered, Places } from '../../store/state/gathered.js';
import { unexplainedEdits } from '../../store/state/unexplained.js';
import { plannedNames, type StoredPlan, type ViewedCase } from '../plans/read.js';
import { fileProblems } from './files.js';
import type { Problem } from './types.js';

/** `only` is set where `plans` are only that feature's. */
export function planProblems(plans: StoredPlan[], places: Places, only?: string): Problem[] {
  const problems = plans.flatMap((plan) => {
    const { gathered, scan, hasSpec, faults } = plan;
    const own = [
      ...fileProblems(scan, gathered.workspace),
      ...plan.cases.flatMap(importConflict),
      ...(hasSpec ? specProblems(plan) : faults),
    ];
    return own.map((each) => ({ ...each, feature: gathered.feature.name }));
  });
  return [...problems, ...unplannedProblems(places, only)];
}

function importConflict({ file: stored, view: { id: caseId, file } }: ViewedCase): Problem[] {
  const line = stored?.content.lines.get(IMPORT_CONFLICT.toLowerCase());
  if (line === undefined || file === null) return [];
  const message = `The case file and an imported file changed the same part. Settle it, and delete the section "${IMPORT_CONFLICT}".`;
  return [{ kind: 'import-conflict', message, caseId, file, source: { file, line } }];
}

function specProblems(plan: StoredPlan): Problem[] {
  const { gathered, cases, proof } = plan;
  const series = new Set([...gathered.byId.keys()].map(seriesOf));
  return [
    ...ledgerTwins(gathered),
    ...cases.flatMap((each) => caseProblems(each, series)),
    ...requirementProblems(gathered, proof),
    ...textProblems(plan),
  ];
}

function caseProblems({ entry, file: stored, view }: ViewedCase, series: Set<string>): Problem[] {
  const { id: caseId, file, review } = view;
  const inFile = file === null ? {} : { file, source: { file, line: stored?.content.lines.get('traces to') } };
  if (review) {
    const { kind, changes } = review;
    const { source } = changes.find((change) => change.source) ?? inFile;
    const { requirementId } = changes[0] ?? {};
    return [{ kind, message: explainChanges(changes), caseId, requirementId, ...inFile, source, changes }];
  }
  if (!stored || entry.traces.length > 0) return [];
  const listed = tracesText(stored.content);
  const ids = idsIn(listed).filter((id) => /\d/.test(id) && !id.endsWith(' (removed)'));
  // An imported case may refer to tickets, which are of another series than the spec's ids.
  if (!ids.some((id) => !isImported(stored.content) || series.has(seriesOf(id)))) return [];
  const message = `Traces to ${listed}, which the spec does not have. "proofplan requirements" lists the ids.`;
  return [{ kind: 'unknown-requirement', message, caseId, ...inFile }];
}

/** The letters before an id's number: `fr` for `FR-012`. */
function seriesOf(id: string): string {
  return id.replace(/\d.*|\P{L}/gu, '').toLowerCase();
}

/** The features that the config lists, and that nobody has planned. It says nothing of another folder of plans. */
function unplannedProblems(places: Places, only?: string): Problem[] {
  const listed = Object.keys(readConfig(places.workspace).specs ?? {});
  if (listed.length === 0 || places.plans !== plansFolder(places.workspace)) return [];
  const message = `${CONFIG_FILE} lists this feature, which has no plan. Run proofplan plan.`;
  return listed
    .filter((feature) => (only === undefined || sameName(feature, only)) && plannedNames(places, feature).length === 0)
    .map((feature) => ({ kind: 'unplanned', message, feature }));
}

function requirementProblems({ byKey, text }: Gathered, proof: Proof): Problem[] {
  const counted = new Set(proof.counted);
  return [...byKey.values()].flatMap(({ requirement, wording, known }): Problem[] => {
    const { id: requirementId, source } = requirement;
    if (counted.has(requirement) && proof.cases(requirementId).length === 0 && !known?.gap) {
      return [
        { kind: 'uncovered', message: `Has neither a case nor a recorded gap: “${wording}”`, requirementId, source },
      ];
    }
    // With cases of its own, those are stale instead.
    if (!known || text.edits.alike(known.wording, wording) || proof.ownCases(requirementId).length > 0) return [];
    const changes = [{ requirementId, before: known.wording, after: wording, source }];
    const message = explainChanges(changes);
    return [{ kind: 'changed-requirement', message, requirementId, source, changes }];
  });
}

function textProblems({ gathered, cases }: StoredPlan): Problem[] {
  const entries = cases.map(({ entry }) => entry);
  return unexplainedEdits(gathered, entries).map((change) => ({
    kind: 'changed-text',
    message: explainChanges([change], 'Text that no case rests on'),
    source: change.source,
    changes: [change],
  }));
}

function ledgerTwins({ feature, workspace }: Gathered): Problem[] {
  const { cases = [], requirements = [] } = feature.ledger ?? {};
  const source = { file: workspacePath(workspace, ledgerPath(feature.folder)) };
  const message = 'The ledger has this id twice, as after a merge. Run proofplan plan to settle it.';
  const twice = (ids: string[]) => [...groupBy(ids, (id) => id)].filter(([, own]) => own.length > 1).map(([id]) => id);
  const caseIds = twice(cases.map(({ number }) => caseName(feature.name, number).id));
  const requirementIds = twice(requirements.filter(({ removed }) => !removed).map(({ id }) => id));
  return [
    ...caseIds.map((caseId): Problem => ({ kind: 'duplicate-id', message, caseId, source })),
    ...requirementIds.map((requirementId): Problem => ({ kind: 'duplicate-id', message, requirementId, source })),
  ];
}
