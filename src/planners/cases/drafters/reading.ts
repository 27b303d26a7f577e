import { isDeepStrictEqual } from 'node:util';
import { digest } from '../../../core/digest.js';
import { fold } from '../../../core/fold.js';
import type { Passage } from '../../../core/source.js';
import { oneLine } from '../../../core/text.js';
import { BUILT_IN } from '../../../drafting/job.js';
import { requirementAt } from '../../../store/identity/added.js';
import { amend, type Tracked } from '../../../store/identity/track.js';
import { Proof } from '../../../store/state/coverage.js';
import type { Gathered } from '../../../store/state/gathered.js';
import { type Origin, originKey } from '../types.js';
import { type Desk, type Held, type Offer, offerOf } from './desk.js';
import type { PlanDraft, WrittenCase } from './schema.js';

/** The requirements that one brief asks for, and the built-in cases that belong to them. */
export type Scope = ReadonlySet<string> | undefined;

function isCharter({ written }: Offer): boolean {
  return written.requirementIds.length === 0;
}

/** What a draft means. It is made of any draft, so it passes over what `verify` refuses. */
export class Reading {
  /** With the draft's additions and dismissals. */
  readonly gathered: Gathered;
  /** For each of `addRequirements`, its words and the requirement that holds them already, if any. */
  readonly additions: { passage?: Passage; known?: Tracked }[];
  /** The built-in cases that it keeps, by `originKey`. */
  readonly kept = new Map<string, { offer: Offer; priority: WrittenCase['priority']; smoke: boolean }>();
  /** The cases that the drafter wrote. */
  readonly written: { index: number; item: WrittenCase; origin: Origin }[] = [];
  /** The cases that it drops or merges into another, by `originKey`, with the reason. */
  readonly dropped = new Map<string, string>();
  private readonly labels = new Map<string, string>();

  constructor(
    readonly draft: PlanDraft,
    readonly desk: Desk,
    drafter = 'drafter',
  ) {
    const { gathered, quotes, origins } = desk;
    this.additions = draft.addRequirements.map(({ quote }) => {
      const passage = quotes.sentences(quote);
      const words = fold(passage?.quote ?? '');
      return { passage, known: passage && gathered.all.find((each) => fold(each.requirement.quote).includes(words)) };
    });
    this.gathered = this.amended(drafter);

    for (const { refs, priority, smoke } of draft.keep) {
      for (const offer of refs.flatMap((ref) => offerOf(ref, desk) ?? [])) {
        this.keep(offer, { priority: priority ?? offer.written.priority, smoke: smoke ?? offer.written.smoke });
      }
    }
    for (const { refs, reason } of draft.drop) {
      for (const origin of refs.flatMap((ref) => origins.get(ref) ?? []))
        this.dropped.set(originKey(origin), oneLine(reason));
    }
    for (const [index, item] of draft.cases.entries()) this.readCase(item, index);
    // A charter belongs to no requirement, and so to no part of a split draft. It stays unless it is named.
    for (const offer of this.unmentioned().filter(isCharter)) this.keep(offer, offer.written);
  }

  /** The requirement that an id or one of the draft's labels names, unless it is dismissed. */
  requirement(id: string): Tracked | undefined {
    return this.gathered.byId.get(this.labels.get(id) ?? id);
  }

  ids(named: string[]): string[] {
    return [...new Set(named.flatMap((id) => this.requirement(id)?.requirement.id ?? []))];
  }

  /** A quote, widened to whole sentences, at its place nearest to the first of those requirements. */
  passage(quote: string, requirementIds: string[]): Passage | undefined {
    return this.desk.quotes.sentences(quote, this.requirement(requirementIds[0] ?? '')?.requirement.source);
  }

  /** The built-in cases that it neither keeps, replaces nor drops. */
  unmentioned(): Offer[] {
    const named = new Set([
      ...this.kept.keys(),
      ...this.dropped.keys(),
      ...this.written.map(({ origin }) => originKey(origin)),
    ]);
    return this.desk.offers.filter(({ origin }) => !named.has(originKey(origin)));
  }

  /** The cases of the plan that stay as they are. */
  staying(): Held[] {
    const rewritten = new Set([...this.kept.keys(), ...this.written.map(({ origin }) => originKey(origin))]);
    const goes = ({ origin }: Held) => this.dropped.has(originKey(origin)) || rewritten.has(originKey(origin));
    return this.desk.held.filter((held) => held.isEdited || !goes(held));
  }

  /** Whether a built-in case goes with its requirement, which is dismissed or has a gap. */
  isMoot({ written: { requirementIds } }: Offer): boolean {
    const [id = ''] = requirementIds;
    return !this.requirement(id) || this.draft.gaps.some(({ requirementId }) => requirementId === id);
  }

  /** The requirements that are left without a case. An unmentioned built-in case counts as kept. */
  uncovered(scope: Scope): Tracked[] {
    const offers = [
      ...[...this.kept.values()].map(({ offer }) => offer),
      ...this.unmentioned().filter((each) => !this.isMoot(each)),
    ];
    const cases = [
      ...offers.map(({ written }) => written),
      ...this.written.map(({ item }) => item),
      ...this.staying().map(({ view }) => view),
    ].map(({ requirementIds, basis }) => ({ requirementIds: this.ids(requirementIds), basis }));
    const proof = new Proof(this.gathered.evidence.requirements, cases);
    const isAsked = (id: string) => !scope || scope.has(id) || !this.desk.requirements.has(id);
    return proof.counted.flatMap(({ id }) =>
      isAsked(id) && proof.cases(id).length === 0 ? (this.requirement(id) ?? []) : [],
    );
  }

  private keep(offer: Offer, { priority, smoke }: Pick<WrittenCase, 'priority' | 'smoke'>): void {
    if (isCharter(offer) || this.requirement(offer.written.requirementIds[0] ?? ''))
      this.kept.set(originKey(offer.origin), { offer, priority, smoke });
  }

  private readCase(item: WrittenCase, index: number): void {
    const { builtIn, origins } = this.desk;
    const offer = builtIn.get(item.replaces[0] ?? '');
    const { priority, smoke } = item;
    if (offer && isDeepStrictEqual(item, { ...offer.written, priority, smoke })) {
      this.keep(offer, item);
      return;
    }
    const [replaced, ...merged] = item.replaces.flatMap((ref) => origins.get(ref) ?? []);
    const origin = replaced ?? this.originOfNew(item);
    for (const other of merged.map(originKey).filter((key) => key !== originKey(origin))) {
      this.dropped.set(other, `Merged into “${oneLine(item.title)}”.`);
    }
    this.written.push({ index, item, origin });
  }

  // A case that is drafted again under the same title is the same case.
  private originOfNew({ title, requirementIds }: WrittenCase): Origin {
    const tracked = this.requirement(requirementIds[0] ?? '');
    const isSame = ({ view }: Held) =>
      fold(view.title) === fold(title) && view.requirementIds[0] === tracked?.requirement.id;
    const same = this.desk.held.find((held) => isSame(held) && held.view.drafter !== BUILT_IN);
    return same?.origin ?? { key: tracked?.key ?? '', purpose: `drafted:${digest(fold(title))}` };
  }

  private amended(drafter: string): Gathered {
    const { draft, desk, additions } = this;
    const { evidence } = desk.gathered;
    const fresh = draft.addRequirements.flatMap(({ id }, index) => {
      const { passage, known } = additions[index] ?? {};
      if (known) this.labels.set(id, known.requirement.id);
      return passage && !known ? requirementAt(passage, id, evidence.documents) : [];
    });
    const reasons = new Map(
      draft.dismiss.flatMap(({ requirementIds, reason }) => requirementIds.map((id) => [id, reason])),
    );
    const wanted = new Set(this.labels.values());
    const { added, ...tracking } = amend(
      desk.gathered,
      { requirements: fresh, drafter },
      ({ key, wording, requirement: { id }, dismissal }) => {
        const reason = reasons.get(id);
        if (reason !== undefined) return { key, wording, reason: oneLine(reason), drafter };
        return wanted.has(id) ? undefined : dismissal;
      },
    );
    for (const [index, { id }] of fresh.entries()) this.labels.set(id, added[index]?.requirement.id ?? id);
    return { ...desk.gathered, ...tracking };
  }
}
