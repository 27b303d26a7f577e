import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { ZodType } from 'zod';
import { digest } from '../../core/digest.js';
import { ProofplanError } from '../../core/errors.js';
import { readText } from '../../core/read-text.js';
import { createFile } from '../../core/whole-files.js';
import { workspacePath } from '../../core/workspace.js';
import { keptInside } from '../features.js';
import { withLock } from '../files.js';
import type { Places } from '../state/gathered.js';
import { type BuildFiles, buildNamed, listBuilds, runsFolder, WAIVER_PREFIX } from './builds.js';
import { type Recording, RUNS_VERSION, recordingSchema, type Stored, type Waiver, waiverSchema } from './schema.js';

/** Oldest first. */
export function readRecordings({ recordings }: BuildFiles, places: Places): Stored<Recording>[] {
  return recordings
    .map((path) => readStored(path, recordingSchema, places))
    .sort((a, b) => Date.parse(a.recordedAt) - Date.parse(b.recordedAt));
}

export function readWaivers({ waivers }: BuildFiles, places: Places): Stored<Waiver>[] {
  return waivers.map((path) => readStored(path, waiverSchema, places));
}

/** The reports of other builds, from the recordings that hold one of these digests. Only those are parsed. */
export function reportsOfOtherBuilds(wanted: { digest: string }[], build: string, places: Places) {
  const pattern = new RegExp(wanted.map((each) => each.digest).join('|'));
  return listBuilds(places.plans)
    .filter(({ name }) => name !== build)
    .flatMap(({ name, recordings }) =>
      recordings
        .filter((path) => pattern.test(readText(keptInside(places.plans, path))))
        .map((path) => readStored(path, recordingSchema, places))
        .flatMap(({ file, reports }) => reports.map((report) => ({ ...report, build: name, recording: file }))),
    );
}

/** Runs `work` while no other process adds to a build. */
export async function withBuild<Result>(
  name: string,
  { plans }: Places,
  work: (build: BuildFiles) => Result,
): Promise<Result> {
  mkdirSync(runsFolder(plans), { recursive: true });
  return withLock(runsFolder(plans), () => work(buildNamed(listBuilds(plans), name)));
}

/** Gives the new file. A result takes one line, so that the file stays small and `grep` finds a case. */
export function addRecording(build: string, { results, ...head }: Recording, places: Places): string {
  const lines = results.map((result) => `\n    ${JSON.stringify(result)}`);
  const text = withVersion({ ...head, results: [] }).replace(/\[\]\n\}\n$/, () => `[${lines.join(',')}\n  ]\n}\n`);
  return addFile(build, stampOf(head.recordedAt), text, places);
}

export function addWaiver(build: string, waiver: Waiver, places: Places): string {
  return addFile(build, WAIVER_PREFIX + stampOf(waiver.at), withVersion(waiver), places);
}

function withVersion(content: object): string {
  return `${JSON.stringify({ version: RUNS_VERSION, ...content }, null, 2)}\n`;
}

function stampOf(time: string): string {
  return time.replace(/[-:.]/g, '');
}

function addFile(build: string, stem: string, text: string, { workspace, plans }: Places): string {
  const path = join(runsFolder(plans), build, `${stem}-${digest(text)}.json`);
  createFile(path, text);
  return workspacePath(workspace, path);
}

// A damaged file stops the command, since it may hold a failure.
function readStored<Content>(path: string, schema: ZodType<Content>, { workspace, plans }: Places): Stored<Content> {
  const file = workspacePath(workspace, path);
  const damaged = (why: string) =>
    new ProofplanError(
      'BAD_RECORDING',
      `${file} is damaged: ${why}.`,
      'Restore it from git, or delete it and record again.',
    );
  let value: unknown;
  try {
    value = JSON.parse(readText(keptInside(plans, path), file));
  } catch (error) {
    throw error instanceof SyntaxError ? damaged(error.message) : error;
  }
  const { version } = Object(value);
  if (version > RUNS_VERSION) {
    const message = `${file} has format version ${version}, and this proofplan reads up to ${RUNS_VERSION}.`;
    throw new ProofplanError('RECORDING_TOO_NEW', message, 'Upgrade proofplan.');
  }
  const { data, error } = schema.safeParse(value);
  if (error) throw damaged(`${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}`);
  return { ...data, file };
}
