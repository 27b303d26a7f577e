import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { digest } from '../../core/digest.js';
import { ProofplanError } from '../../core/errors.js';
import { groupsOf } from '../../core/group-by.js';
import { readText } from '../../core/read-text.js';
import { oneLine, plain } from '../../core/text.js';
import { createFile } from '../../core/whole-files.js';
import { keptInside, plansFolder } from '../../store/features.js';
import { patchFile, withEndingsOf } from '../../store/files.js';
import type { Proposal } from './decide/proposal.js';
import type { Dismissals, Evidence } from './evidence.js';
import { isEntry, textOf } from './reach/units.js';

export const DISMISSALS_FILE = 'plans/dismissals.yaml';

const HEADER = '# Decisions of `proofplan strategy` that were dismissed. Each holds until its code changes.\n';
const schema = z.record(z.string(), z.object({ reason: z.string().trim().min(1), code: z.string() }));

export type Keyed = Proposal & { key: string };

/** Gives each proposal a key made of what it is about, and of no line. Namesakes are told apart by their order. */
export function keyed(proposals: Proposal[]): Keyed[] {
  const identityOf = ({ test, risk, source, subject, rationale }: Proposal) => {
    if (risk?.area === 'dependency') return risk.area;
    const { unit, requirement } = risk ?? {};
    const name = requirement && requirement.idOrigin !== 'author' ? requirement.quote : subject;
    const detail = risk
      ? unit && !isEntry(unit) && source.file.endsWith('.java') && unit.parameters
      : rationale.replace(/\d+/g, '');
    return JSON.stringify(test ? [test.file, test.name] : [source.file, name, detail || '']);
  };
  const keys = new Map(
    groupsOf(
      proposals.toSorted((a, b) => (a.source.line ?? 0) - (b.source.line ?? 0)),
      identityOf,
    ).flatMap((same) => same.map((one, at) => [one, digest(`${identityOf(one)} ${at}`)] as const)),
  );
  return proposals.map((one) => ({ ...one, key: keys.get(one) ?? '' }));
}

/** A digest of the test, the function or the requirement, whatever its layout. */
function codeOf({ test, risk, source: { file, line = 1 } }: Proposal, { linesOf }: Evidence): string {
  const text = risk?.requirement?.quote ?? textOf(test ?? risk?.unit ?? { file, line, endLine: line }, linesOf);
  return digest(text.replace(/\s+/g, ''));
}

/** A dismissed risk is an accepted one, and a dismissed test is kept. */
export function withDismissal(proposal: Keyed, evidence: Evidence): Keyed {
  const { key, action, rationale, risk, checks } = proposal;
  const { reason, code } = evidence.dismissals[key] ?? {};
  if (!reason || action === 'KEEP' || action === 'NO_TEST') return proposal;
  if (code !== codeOf(proposal, evidence))
    return { ...proposal, rationale: `${rationale} It was dismissed ("${reason}"), but its code has changed since.` };
  return {
    ...proposal,
    ...(risk && { level: undefined, levelReason: undefined, setup: [] }),
    ...{ replacement: undefined, unsure: undefined, dismissed: { action, reason } },
    action: risk ? 'NO_TEST' : 'KEEP',
    checks: risk ? [] : checks,
    rationale: `Its ${action} was dismissed. Accepted risk: ${reason}`,
    trigger: 'Its code changes',
  };
}

function pathIn(workspace: string): string {
  return keptInside(plansFolder(workspace), join(workspace, DISMISSALS_FILE));
}

export async function readDismissals(workspace: string): Promise<Dismissals> {
  const path = pathIn(workspace);
  if (!existsSync(path)) return {};
  // A key may look like a number.
  const document = (await import('yaml')).parseDocument(readText(path), { schema: 'failsafe' });
  const [error] = document.errors;
  const read = schema.safeParse(error ? {} : document.toJS() || {});
  if (!error && read.success) return read.data;
  const [issue] = read.error?.issues ?? [];
  throw new ProofplanError(
    'BAD_DISMISSALS',
    `${DISMISSALS_FILE} cannot be read: ${error?.message.split('\n')[0] ?? `${issue?.path.join('.')}: ${issue?.message}`}`,
    'Give each key a `reason` and a `code`, or remove the entry and dismiss it again. After a merge, keep both sides.',
  );
}

/** Entries stand in the order of their keys, so that two branches seldom add theirs at one line. */
export async function writeDismissal(proposal: Keyed, reason: string, evidence: Evidence): Promise<void> {
  const { key, action, subject, source } = proposal;
  const { isMap, parseDocument } = await import('yaml');
  const path = pathIn(evidence.code.workspace);
  const entry = {
    decision: `${action} ${plain(subject)} in ${source.file}`,
    reason: oneLine(reason),
    code: codeOf(proposal, evidence),
  };
  createFile(path, `${HEADER}\n`);
  await patchFile(path, (text) => {
    const document = parseDocument(text, { schema: 'failsafe' });
    document.set(key, document.createNode(entry));
    if (isMap(document.contents)) document.contents.items.sort((a, b) => (String(a.key) < String(b.key) ? -1 : 1));
    return withEndingsOf(text, document.toString({ lineWidth: 0 }));
  });
}
