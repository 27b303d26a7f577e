import { ProofplanError } from '../../core/errors.js';
import { once } from '../../core/memoise.js';
import { BUILT_IN, type Job, type Task } from '../../drafting/job.js';
import { withoutFaulty } from '../../drafting/verify/items.js';
import { assemble } from './assemble.js';
import type { Proposal } from './decide/proposal.js';
import { decideRisks } from './decide/risks.js';
import { decideTests } from './decide/tests.js';
import { DISMISSALS_FILE, keyed, withDismissal, writeDismissal } from './dismissals.js';
import { applyDraft } from './draft/apply.js';
import { briefEvidence, lineOf, spansOf } from './draft/brief.js';
import { INSTRUCTIONS } from './draft/instructions.js';
import { Ledger, targetOf } from './draft/ledger.js';
import { type StrategyDraft, strategyDraftSchema } from './draft/schema.js';
import { verifyDraft } from './draft/verify.js';
import { gather, type StrategyOptions } from './gather.js';
import { textOf } from './reach/units.js';
import { blockerOf } from './remarks.js';
import type { Decision, StrategyResult } from './types.js';
import { unknownDecision } from './why.js';

export interface DismissOptions extends StrategyOptions {
  reason: string;
  /** Those of the strategy that made the decision. */
  paths?: string[];
}

export type Dismissal = Pick<Decision, 'key' | 'action' | 'subject' | 'source'> & { file: string };

/** A drafter is shown this many of the most urgent decisions, and every MERGE and DELETE. */
const MOST_DRAFTED = 60;

/** Records in the workspace that a built-in decision is not to be carried out, until its code changes. */
export async function dismissDecision(key: string, options: DismissOptions): Promise<Dismissal> {
  const { paths = [], reason } = options;
  if (typeof reason !== 'string' || !reason.trim())
    throw new ProofplanError('BAD_USAGE', 'A dismissal needs its reason.', 'Add --reason "why this needs no work".');
  const evidence = await gather(paths, options);
  const found = keyed([...decideRisks(evidence), ...(await decideTests(evidence))]).find((one) => one.key === key);
  if (!found)
    throw unknownDecision(
      key,
      'Copy the key from the report, and give the same paths and flags. An id such as D3 is no key.',
    );
  const { action, subject, source } = found;
  if (action === 'KEEP' || action === 'NO_TEST')
    throw new ProofplanError(
      'BAD_USAGE',
      `${key} is a ${action}, which asks for no work.`,
      'Dismiss an ADD, UPDATE, MERGE or DELETE.',
    );
  await writeDismissal(found, reason, evidence);
  return { key, action, subject, source, file: DISMISSALS_FILE };
}

export async function strategyJob(
  paths: string[],
  options: StrategyOptions,
): Promise<Job<StrategyDraft, StrategyResult>> {
  const evidence = await gather(paths, options);
  const proposals = [...decideRisks(evidence), ...(await decideTests(evidence))];
  const ledger = once(() => new Ledger(evidence, proposals));
  const builtIn = once(() =>
    assemble(
      { risks: evidence.risks, proposals, attestations: [], unverified: [], drafter: BUILT_IN },
      evidence,
      options.why,
    ),
  );
  const verify = (draft: StrategyDraft) => verifyDraft(draft, ledger());
  const taskOf = (shown: Proposal[], room?: number): Task<StrategyDraft> => ({
    instructions: INSTRUCTIONS,
    evidence: () => briefEvidence(shown, evidence, builtIn(), room),
    schema: strategyDraftSchema,
    builtIn: () => strategyDraftSchema.parse({}),
    verify,
    salvage: (draft) => salvage(draft, verify),
  });
  const shown = toDraft(keyed(proposals).map((one) => withDismissal(one, evidence)));
  return {
    ...taskOf(shown),
    idle: blockerOf(evidence, evidence.risks) !== undefined,
    split(maxCharacters) {
      const room = Math.max(0, maxCharacters - INSTRUCTIONS.length) / 2;
      const sizeOf = (one: Proposal) =>
        [lineOf(one), ...spansOf(one).map((span) => textOf(span, evidence.linesOf))].join().length;
      const parts = inParts(shown, room, sizeOf).map((part, at) => taskOf(part, at === 0 ? room : 0));
      return { parts, join: (drafts) => salvage(joined(drafts), verify) };
    },
    finish: async (drafted) =>
      drafted ? assemble(applyDraft(drafted.draft, ledger(), drafted.drafter), evidence, options.why) : builtIn(),
  };
}

function toDraft(proposals: Proposal[]): Proposal[] {
  const open = proposals.filter(
    ({ action, test, risk, dismissed }) => action !== 'KEEP' && !dismissed && (test || risk),
  );
  const distinct = [...new Map(open.map((one) => [targetOf(one), one])).values()];
  return distinct
    .sort((a, b) => a.priority.localeCompare(b.priority))
    .filter(({ action }, at) => at < MOST_DRAFTED || action === 'MERGE' || action === 'DELETE');
}

function inParts(proposals: Proposal[], room: number, sizeOf: (proposal: Proposal) => number): Proposal[][] {
  const parts: Proposal[][] = [[]];
  let used = 0;
  for (const proposal of proposals) {
    const size = sizeOf(proposal);
    if (used > 0 && used + size > room) {
      parts.push([]);
      used = 0;
    }
    parts.at(-1)?.push(proposal);
    used += size;
  }
  return parts;
}

/** Each part numbers its own risks. No one part has seen enough to settle an item of the checklist. */
function joined(drafts: StrategyDraft[]): StrategyDraft {
  const [first] = drafts;
  if (first && drafts.length === 1) return first;
  const all = (key: 'actors' | 'nonGoals' | 'assumptions' | 'unverified') => [
    ...new Set(drafts.flatMap((draft) => draft[key])),
  ];
  const ownId = (id: string | null, at: number) =>
    drafts[at]?.risks.some((risk) => risk.id === id) ? `${id}.${at + 1}` : id;
  return {
    actors: all('actors'),
    nonGoals: all('nonGoals'),
    assumptions: all('assumptions'),
    risks: drafts.flatMap(({ risks }, at) => risks.map((risk) => ({ ...risk, id: ownId(risk.id, at) ?? risk.id }))),
    decisions: drafts.flatMap(({ decisions }, at) => decisions.map((one) => ({ ...one, risk: ownId(one.risk, at) }))),
    checklist: [],
    unverified: all('unverified'),
  };
}

/** What is dropped keeps its built-in decision. Dropping one item may fault another, so it goes on until none is left. */
function salvage(draft: StrategyDraft, verify: Task<StrategyDraft>['verify']): StrategyDraft {
  const problems = verify(draft);
  if (problems.length === 0) return draft;
  const { risks, decisions, checklist } = draft;
  return salvage(
    {
      ...draft,
      risks: withoutFaulty(risks, 'risks', problems),
      decisions: withoutFaulty(decisions, 'decisions', problems),
      checklist: withoutFaulty(checklist, 'checklist', problems),
    },
    verify,
  );
}
