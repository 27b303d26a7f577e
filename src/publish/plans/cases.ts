import { PRIORITIES, type Priority } from '../../core/priority.js';
import type { Source } from '../../core/source.js';
import { readSelector } from '../../store/cases/selectors.js';
import type { Section, Step } from '../../store/cases/types.js';
import { idsIn } from '../../store/identity/wording.js';
import { tracesText } from '../../store/state/case-text.js';
import { sectionOf } from '../../store/state/coverage.js';
import { executionOrder } from '../../store/state/order.js';
import type { PlannedCase } from '../../store/state/view.js';
import type { StoredPlan, ViewedCase } from './read.js';

/** A case with all that someone needs who cannot open its file. */
export interface FullCase extends Omit<PlannedCase, 'steps'> {
  feature: string;
  /** The heading above its first requirement, else its scenario's name. May be empty. */
  section: string;
  steps: Step[];
  /** Without a spec, only the ids that the file lists. */
  requirements: { id: string; wording?: string; source?: Source }[];
  /** Without `@`, and always with the case's id. */
  tags: string[];
  otherSections: Section[];
}

const SCENARIO_LETTER = /^\p{Lu}{1,3} [—–-] /u;

/** The plan's cases, less those whose file cannot be read. */
export function fullCases(plan: StoredPlan): FullCase[] {
  return plan.cases.filter(({ malformed }) => !malformed).map((each) => fullCase(each, plan));
}

function fullCase({ view, file }: ViewedCase, { gathered, hasSpec }: StoredPlan): FullCase {
  const { name: feature } = gathered.feature;
  const content = file?.content;
  const ids = hasSpec || !content ? view.requirementIds : idsIn(tracesText(content));
  const tags = content?.tags ?? [view.smoke ? 'smoke' : 'regression', view.priority, feature];
  return {
    ...view,
    feature,
    section: sectionOf(ids[0] ?? '', gathered) ?? content?.scenario.replace(SCENARIO_LETTER, '') ?? '',
    steps:
      content?.steps ??
      view.steps.map((text, index) => ({ number: index + 1, text, selector: readSelector('', text) })),
    requirements: ids.map((id) => {
      const tracked = gathered.byId.get(id);
      return { id, wording: tracked?.wording, source: tracked?.requirement.source };
    }),
    tags: [...new Set([...tags.map((tag) => currentTag(tag, view.priority)), view.id])].filter(Boolean),
    otherSections: content?.sections ?? [],
  };
}

/** The expected results that no single step has, and that therefore follow the last. */
export function finalResults({ steps, expectedResult }: FullCase): string[] {
  return expectedResult.filter((result) => !steps.some(({ expected }) => expected === result));
}

export function inRunOrder({ cases, gathered }: StoredPlan): PlannedCase[] {
  const views = cases.map(({ view }) => view);
  const stages = executionOrder(views, [...gathered.byId.keys()], gathered.feature.ledger?.outline?.order);
  return stages.flatMap((stage) => stage.cases);
}

/** A priority's tag may lag behind a Priority field that a person changed. */
function currentTag(written: string, priority: Priority): string {
  const tag = written.replace(/^@+/, '');
  return PRIORITIES.some((level) => level === tag) ? priority : tag;
}
