import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isSystemError } from '../../core/errors.js';
import { groupBy } from '../../core/group-by.js';
import { listedFirst } from '../../core/lists.js';
import { codeSpan } from '../../core/markdown.js';
import { counted } from '../../core/text.js';
import { createFile } from '../../core/whole-files.js';
import { contentId } from '../../evidence/git/hunks.js';
import { withLock } from '../../store/files.js';
import { plannedHunks, readPlan, scenarioFileName, writeFailed } from '../../store/scenarios/folder.js';
import { renderScenario } from '../../store/scenarios/render.js';
import { appendSummary, runHeading } from '../../store/scenarios/summary.js';
import type { CoveredHunks } from '../../store/scenarios/types.js';
import { SKIP_REASONS } from './empty.js';
import type { DraftScenario, WholeDraft } from './schema.js';
import type { ChangeEvidence, ChangeHunk } from './types.js';

export interface Destination {
  folder: string;
  /** The ids that a hunk has in the whole branch's diff, where they differ from its own. */
  aliases?: Map<string, string[]>;
}

const SHOWN_FILES = 8;

/** Adds the draft's scenarios to the folder, riskiest first: all of them or none. Gives their paths. */
export async function writePlan(
  evidence: ChangeEvidence,
  draft: WholeDraft,
  { folder, aliases }: Destination,
  drafterOf: (scenario: DraftScenario) => string,
): Promise<string[]> {
  const { workspace, base, head } = evidence;
  const covers = (ids: string[]) =>
    coverLines(
      evidence.hunks.filter(({ id }) => ids.includes(id)),
      aliases,
    );
  const createdAt = new Date().toISOString();
  const written: string[] = [];
  try {
    mkdirSync(folder, { recursive: true });
    await withLock(folder, async () => {
      // Another run may have planned the same hunks while this one was drafting.
      const existing = readPlan(workspace, folder);
      const planned = plannedHunks(folder, existing);
      const isNew = ({ hunks }: { hunks: string[] }) => hunks.some((id) => !planned.has(id));
      let number = existing.at(-1)?.number ?? 0;
      for (const scenario of draft.scenarios.filter(isNew).sort((a, b) => a.priority.localeCompare(b.priority))) {
        const path = join(folder, scenarioFileName(++number));
        const scenarioId = `scenario-${number}-${contentId(head, createdAt, scenario).slice(0, 6)}`;
        const identity = { scenarioId, baseCommit: base.commit, generatedFromHead: head, createdAt };
        const text = renderScenario({
          ...scenario,
          ...identity,
          drafter: drafterOf(scenario),
          covers: covers(scenario.hunks),
        });
        if (!createFile(path, text)) throw writeFailed(path, 'something else has that name');
        written.push(path);
      }
      const setAside = draft.setAside
        .filter(isNew)
        .flatMap(({ hunks, reason }) =>
          covers(hunks).map(({ text, ids }) => ({ text: `Set aside ${text}: ${reason}`, ids })),
        );
      if (written.length + setAside.length === 0) return;
      const heading = runHeading(base.commit, head);
      await appendSummary(folder, { heading, summary: draft.summary, facts: factsOf(evidence), setAside });
    });
    return written;
  } catch (error) {
    for (const path of written) rmSync(path, { force: true });
    throw isSystemError(error) ? writeFailed(folder, error.message) : error;
  }
}

function coverLines(hunks: ChangeHunk[], aliases?: Map<string, string[]>): CoveredHunks[] {
  return [...groupBy(hunks, ({ file }) => file)].map(([file, own]) => {
    const [first, ...rest] = new Set(own.filter(({ note }) => !note).map(rangeOf));
    return {
      text: [codeSpan(first ? `${file}:${first}` : file), ...rest].join(', '),
      ids: [...new Set(own.flatMap(({ id }) => [id, ...(aliases?.get(id) ?? [])]))],
    };
  });
}

function rangeOf({ line, added }: ChangeHunk): string {
  return added.length > 1 ? `${line}-${line + added.length - 1}` : String(line);
}

function factsOf({ base, commits, files, skipped }: ChangeEvidence): string[] {
  const names = (paths: string[]) => listedFirst(paths.map(codeSpan), SHOWN_FILES);
  const uncommitted = files.filter((file) => file.uncommitted).map(({ path }) => path);
  return [
    `Compared with ${codeSpan(base.ref)}: ${counted(commits.length, 'commit')}, and ${counted(files.length, 'file')} to test.`,
    ...(uncommitted.length > 0 ? [`Includes work that is not committed: ${names(uncommitted)}.`] : []),
    ...[...groupBy(skipped, ({ reason }) => reason)].map(
      ([reason, same]) => `No scenario for ${SKIP_REASONS[reason]}: ${names(same.map(({ file }) => file))}.`,
    ),
  ];
}
