import { groupBy } from '../../core/group-by.js';
import { formatSource } from '../../core/source.js';
import { linkTests } from '../../evidence/code/tests/links.js';
import type { Test } from '../../evidence/code/tests/types.js';
import { below } from '../../evidence/project/project.js';
import { cachedEvidence } from '../../evidence/requirements/cached.js';
import { caseName } from '../../store/cases/ids.js';
import { featureFolder, plansFolder } from '../../store/features.js';
import { withoutUnread } from '../../store/identity/dismissed.js';
import { track } from '../../store/identity/track.js';
import { plannedFeatures, readLedger } from '../../store/ledger/index.js';
import { nameFeature } from '../../store/naming/name.js';
import type { Runs, Spec } from './evidence.js';
import type { Claim } from './proof/claims.js';
import { AREA_FACTS } from './risks/areas.js';
import { areaMentioned } from './risks/classify.js';
import type { Unnumbered } from './risks/types.js';
import { checksByRequirement } from './spec-checks.js';

const STORY_ROLE = /^As an? ([^,]{2,40}?),? I\b/i;
const NON_GOALS = /non[- ]?goals?|out[- ]of[- ]scope|not in scope|won't do/i;

export async function readSpec(paths: string[], workspace: string, tests: Test[]): Promise<Spec> {
  const found = await cachedEvidence(paths, workspace, { ask: true });
  const { documents } = found;
  const blocks = documents.flatMap((document) => document.blocks);
  const plans = plansFolder(workspace);
  const features = plannedFeatures(plans).map((name) => ({ name, ledger: readLedger(featureFolder(plans, name)) }));
  const files = documents.map(({ file }) => file);
  const planned = features.find(({ ledger }) =>
    ledger?.sources.some((source) => files.some((file) => below(source, file) !== undefined)),
  );
  // The plan gives the ids, and knows what was promoted and dismissed.
  const { requirements, questions } = planned
    ? withoutUnread(track(found, planned.ledger, 'redraft'), new Set()).evidence
    : found;
  const rivals = features.filter((one) => one !== planned).map(({ name }) => name);
  const { names, aliases } = nameFeature(documents, workspace);
  const feature = {
    names: [...(planned ? [planned.name] : names.slice(0, 1)), ...aliases].filter((name) => !rivals.includes(name)),
    rivals,
    requirements,
    cases: (planned?.ledger?.cases ?? [])
      .filter(({ state }) => state === 'written')
      .map(({ number, traces }) => ({
        id: caseName(planned?.name ?? '', number).id,
        requirementIds: traces.map(({ id }) => id),
      })),
  };
  return {
    ...found,
    requirements,
    questions,
    cases: feature.cases,
    checks: checksByRequirement(documents, requirements),
    links: linkTests(feature, tests, workspace),
    actors: [...new Set(blocks.flatMap(({ text }) => STORY_ROLE.exec(text)?.[1]?.toLowerCase() ?? []))],
    nonGoals: blocks
      .filter(({ kind, section }) => kind !== 'heading' && NON_GOALS.test(section.at(-1) ?? ''))
      .map(({ text, source }) => `${text.replace(/\.$/, '')} (${formatSource(source)})`),
  };
}

/** One risk for each requirement that no other one details. */
export function requirementRisks({ requirements, links, questions }: Spec, runs: Runs): Unnumbered[] {
  const parents = new Set(requirements.map(({ parentId }) => parentId));
  const linked = groupBy(links, ({ requirementId }) => requirementId);
  return requirements
    .filter(({ id }) => !parents.has(id))
    .map((requirement) => {
      const own = linked.get(requirement.id) ?? [];
      const proving = own.filter(({ proves }) => proves);
      const passing = proving.filter(({ test }) => !['FAIL', 'BLOCKED'].includes(runs.stateOf(test).state));
      const exact = passing.filter(({ test }) => test.assertions.some(({ strength }) => strength !== 'weak'));
      const { source, quote, kind, id } = requirement;
      const grades = [
        ['named', exact],
        ['weaklyNamed', passing],
        ['notPassing', proving],
      ] as const;
      const [cause, witnesses] = grades.find(([, tests]) => tests.length > 0) ?? ['unnamed', own];
      const claim: Claim = { source, cause, witnesses };
      const area = areaMentioned(quote) ?? 'requirement';
      const { priority } = AREA_FACTS[area];
      return {
        ...{ area, subject: id, source, requirement },
        priority: requirement.priority ?? (priority === 'P0' && kind !== 'security' ? 'P1' : priority),
        claims: [claim],
        gaps: proving.length > 0 ? [] : [claim],
        blockedBy: questions.find(({ blocking, requirementIds }) => blocking && requirementIds.includes(id))?.text,
      };
    });
}
