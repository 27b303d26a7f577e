import { digest } from '../../../core/digest.js';
import { fold } from '../../../core/fold.js';
import { groupBy } from '../../../core/group-by.js';
import type { Passage } from '../../../core/source.js';
import { oneLine } from '../../../core/text.js';
import { BUILT_IN } from '../../../drafting/job.js';
import type { Fact } from '../../../facts/types.js';
import { type Amendments, amend } from '../../../store/identity/amend.js';
import type { Tracked } from '../../../store/identity/types.js';
import type { Outline } from '../../../store/ledger/schema.js';
import { Proof } from '../../../store/state/coverage.js';
import type { Gathered } from '../../../store/state/gathered.js';
import { designCases } from '../../../techniques/index.js';
import { type DraftCase, type Origin, originKey, SUPERSEDED } from '../types.js';
import { type Baseline, builtInCase, type ExistingCase } from './baseline.js';
import { asFact, factProblems } from './facts.js';
import type { FullDraft, WrittenCase, WrittenFact } from './schema.js';
import type { RuledCase } from './standing.js';

/** The requirements that one brief asks for. */
export type Scope = ReadonlySet<string> | undefined;

export const DISMISSED = 'Its requirement is dismissed.';

/** What a draft does to the plan. It is made of any draft, so it passes over what `verify` refuses. */
export class DraftEffect {
  /** With the draft's additions and dismissals. */
  readonly gathered: Gathered;
  /** The draft's own facts. */
  readonly facts: Fact[] = [];
  /** The cases that follow from those facts. */
  readonly expanded: (DraftCase & { origin: Origin })[] = [];
  /** The cases that the drafter wrote. */
  readonly written: { index: number; item: WrittenCase; origin: Origin }[] = [];
  /** The built-in cases that stay, by `originKey`. `isNamed` where the draft keeps one by its ref. */
  readonly kept = new Map<string, RuledCase & { isNamed?: boolean; isRanked?: boolean }>();
  /** The cases that go, by `originKey`, with the reason. */
  readonly dropped = new Map<string, string>();
  /** The plan's starting states, with the draft's. */
  readonly states: Outline['states'];
  /** The requirement's id for each label of the draft, and for each candidate that it names. */
  private readonly labels: Map<string, string>;
  /** The cases that the draft has ruled on or rewritten so far. */
  private readonly settled = new Set<string>();

  constructor(
    readonly draft: FullDraft,
    readonly baseline: Baseline,
    drafter = 'drafter',
  ) {
    const { tracking, ids } = amend(baseline.gathered, amendmentsOf(draft, baseline, drafter));
    this.gathered = { ...baseline.gathered, ...tracking };
    this.labels = ids;
    const states = [...(this.gathered.feature.ledger?.outline?.states ?? []), ...draft.startingStates];
    const tidied = states.map(({ name, description }) => ({ name: oneLine(name), description: oneLine(description) }));
    this.states = [...new Map(tidied.map((state) => [fold(state.name), state])).values()];
    for (const fact of draft.facts) this.readFact(fact);
    this.readRulings();
    for (const [index, item] of draft.cases.entries()) this.readCase(item, index);
    this.readSilence();
  }

  /** The requirement that an id, a candidate's id or one of the draft's labels names, unless it is dismissed. */
  requirement(id: string): Tracked | undefined {
    return this.gathered.byId.get(this.labels.get(id) ?? id);
  }

  ids(named: string[]): string[] {
    return [...new Set(named.flatMap((id) => this.requirement(id)?.requirement.id ?? []))];
  }

  state(name: string): Outline['states'][number] | undefined {
    return this.states.find((each) => fold(each.name) === fold(name));
  }

  /** A quote, widened to whole sentences, at its place nearest to the first of those requirements. */
  passage(quote: string, requirementIds: string[]): Passage | undefined {
    return this.baseline.quotes.sentences(quote, this.requirement(requirementIds[0] ?? '')?.requirement.source);
  }

  /** The requirements that the draft's own cases and facts trace to. */
  drafted(): Set<string> {
    return new Set(this.ids([...this.draft.cases, ...this.expanded].flatMap(({ requirementIds }) => requirementIds)));
  }

  /** The cases of the plan that stay as they are. */
  staying(): ExistingCase[] {
    const goes = ({ origin }: ExistingCase) => this.settled.has(originKey(origin));
    return this.baseline.existing.filter((each) => each.isEdited || !goes(each));
  }

  /** The requirements that are left without a case. */
  uncovered(scope: Scope): Tracked[] {
    const cases = [
      ...[...this.kept.values(), ...this.written].map(({ item }) => item),
      ...this.expanded,
      ...this.staying().map(({ view }) => view),
    ].map(({ requirementIds, basis }) => ({ requirementIds: this.ids(requirementIds), basis }));
    const proof = new Proof(this.gathered.evidence.requirements, cases);
    const isAsked = (id: string) => !scope || scope.has(id) || !this.baseline.requirements.has(id);
    return proof.counted.flatMap(({ id }) =>
      isAsked(id) && proof.cases(id).length === 0 ? (this.requirement(id) ?? []) : [],
    );
  }

  private readFact(written: WrittenFact): void {
    const { requirementId, quote, priority, stage } = written;
    const [owner, passage] = [this.requirement(requirementId), this.passage(quote, [requirementId])];
    if (!owner || !passage || factProblems(written, '', passage).length > 0) return;
    const fact = asFact(written, owner.requirement.id, passage);
    this.facts.push(fact);
    for (const idea of designCases([fact])) {
      const origin = { key: owner.key, purpose: idea.purpose };
      for (let repeat = 2; this.settled.has(originKey(origin)); repeat++) origin.purpose = `${idea.purpose}#${repeat}`;
      this.settled.add(originKey(origin));
      const type = idea.type ?? (idea.path === 'error' ? 'Negative' : 'Functional');
      const labels = { priority, type, category: 'E2E', smoke: false, stage: stage ?? undefined } as const;
      this.expanded.push({ ...idea, ...labels, origin, evidence: [fact], isRevised: true });
    }
  }

  private readRulings(): void {
    const { draft, baseline } = this;
    for (const { refs, priority, smoke } of draft.keep) {
      for (const { item, ...names } of refs.flatMap((ref) => builtInCase(ref, baseline) ?? [])) {
        const ranked = { ...item, priority: priority ?? item.priority, smoke: smoke ?? item.smoke };
        const isRanked = ranked.priority !== item.priority || ranked.smoke !== item.smoke;
        if (this.isOfDismissed(item) || this.settled.has(originKey(item.origin))) continue;
        this.kept.set(originKey(item.origin), { ...names, item: ranked, isNamed: true, isRanked });
        this.settled.add(originKey(item.origin));
      }
    }
    for (const { refs, reason } of draft.drop)
      for (const origin of refs.flatMap((ref) => baseline.origins.get(ref) ?? [])) this.drop(origin, oneLine(reason));
    for (const ref of draft.cases.flatMap(({ replaces }) => replaces))
      if (baseline.origins.has(ref)) this.settled.add(originKey(baseline.origins.get(ref)));
  }

  private readCase(item: WrittenCase, index: number): void {
    const [replaced, ...merged] = item.replaces.flatMap((ref) => this.baseline.origins.get(ref) ?? []);
    const origin = replaced ?? this.originOfNew(item);
    for (const other of merged.filter((each) => originKey(each) !== originKey(origin)))
      this.drop(other, `Merged into “${oneLine(item.title)}”.`);
    this.settled.add(originKey(origin));
    this.written.push({ index, item, origin });
  }

  /** A case that is drafted again under one title is the same case. A new one takes the place of a line that it supersedes. */
  private originOfNew({ title, requirementIds }: WrittenCase): Origin {
    const { key = '', requirement } = this.requirement(requirementIds[0] ?? '') ?? {};
    const same = this.baseline.existing.find(
      ({ view }) =>
        view.drafter !== BUILT_IN && view.requirementIds[0] === requirement?.id && fold(view.title) === fold(title),
    );
    const line = originKey({ key, purpose: 'stated' });
    const isEdited = this.baseline.existing.some((each) => each.isEdited && originKey(each.origin) === line);
    const superseded = this.baseline.standing.find(
      ({ item }) => item.origin.key === key && originKey(item.origin) === line && this.givesWay(item),
    );
    const free = isEdited || this.settled.has(line) ? undefined : superseded?.item.origin;
    return same?.origin ?? free ?? { key, purpose: `drafted:${digest(fold(title))}` };
  }

  /** What becomes of the cases that the draft does not name. */
  private readSilence(): void {
    const drafted = this.drafted();
    const gaps = groupBy(this.draft.gaps, ({ requirementId }) => this.ids([requirementId])[0]);
    for (const ruled of this.baseline.standing.filter(({ item }) => !this.settled.has(originKey(item.origin)))) {
      const { origin, requirementIds } = ruled.item;
      const [gap] = gaps.get(requirementIds[0] ?? '') ?? [];
      const isSuperseded =
        this.givesWay(ruled.item) && drafted.size > 0 && requirementIds.every((id) => drafted.has(id));
      if (this.isOfDismissed(ruled.item)) this.drop(origin, DISMISSED);
      else if (gap) this.drop(origin, oneLine(gap.reason));
      else if (isSuperseded) this.drop(origin, SUPERSEDED);
      else this.kept.set(originKey(origin), ruled);
    }
    for (const { origin, view } of this.baseline.existing)
      if (origin && view.requirementIds.length > 0 && this.ids(view.requirementIds).length === 0)
        this.drop(origin, DISMISSED);
  }

  private givesWay({ depth }: DraftCase): boolean {
    return this.draft.complete || depth === 'checklist';
  }

  private isOfDismissed({ requirementIds: [id] }: DraftCase): boolean {
    return id !== undefined && !this.requirement(id);
  }

  private drop(origin: Origin, reason: string): void {
    this.dropped.set(originKey(origin), reason);
    this.settled.add(originKey(origin));
  }
}

/** A draft adds the passages that it quotes, and the candidates that it traces to. */
function amendmentsOf(draft: FullDraft, { quotes, candidates }: Baseline, drafter: string): Amendments {
  const traced = new Set([
    ...draft.cases.flatMap(({ requirementIds }) => requirementIds),
    ...[...draft.facts, ...draft.gaps].map(({ requirementId }) => requirementId),
  ]);
  const added = draft.addRequirements.flatMap(({ id, quote }) => {
    const passage = quotes.sentences(quote);
    return passage ? { ...passage, id } : [];
  });
  const reasons = draft.dismiss.flatMap(({ requirementIds, reason }) =>
    requirementIds.map((id) => [id, oneLine(reason)] as const),
  );
  return {
    wanted: [...added, ...[...traced].flatMap((id) => candidates.get(id) ?? [])],
    dismissed: new Map(reasons),
    drafter,
  };
}
