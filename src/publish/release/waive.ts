import { ProofplanError } from '../../core/errors.js';
import { oneLine } from '../../core/text.js';
import { checkBuildName } from '../../store/runs/builds.js';
import { addWaiver, readWaivers, withBuild } from '../../store/runs/files.js';
import { placesOf } from '../plans/read.js';
import { onlyIdMeant } from '../plans/typed-id.js';
import { release } from './index.js';
import { currentUser } from './origin.js';
import type { WaiveOptions, WaiveResult } from './types.js';

/** Sets aside, for one build, the reasons that name a case. `typed` may also be another reason's subject. */
export async function waive(typed: string, options: WaiveOptions): Promise<WaiveResult> {
  const places = placesOf(options);
  checkBuildName(options.build);
  const reason = oneLine(options.reason ?? '');
  if (!reason)
    throw new ProofplanError('BAD_USAGE', 'A waiver needs a reason.', 'Say why the build may ship, with --reason.');
  const { reasons, waivers, cases, builds } = await release(options);
  const stopping = [...reasons, ...waivers.flatMap(({ waives }) => waives)].flatMap(({ subject }) => subject ?? []);
  const subject = onlyIdMeant(typed, [...cases.map(({ id }) => id), ...stopping]);
  if (subject === undefined) {
    throw new ProofplanError(
      'CASE_NOT_FOUND',
      `No plan has a case ${typed}, and no reason names it.`,
      'Pass a case, a requirement or a test file as "proofplan release" prints it, such as login-TC-001.',
    );
  }
  const waiver = { subject, reason, author: await currentUser(places.workspace), at: new Date().toISOString() };
  const stored = await withBuild(options.build, places, (build) => {
    const same = readWaivers(build, places).find((each) => each.subject === subject && each.reason === reason);
    return { build: build.name, ...(same ?? { ...waiver, file: addWaiver(build.name, waiver, places) }) };
  });
  const notices = [
    !builds.at(-1)?.recordedAt && `Nothing is recorded for build ${stored.build} yet.`,
    !stopping.includes(subject) && `${subject} does not stop build ${stored.build} at present.`,
  ];
  return { ...stored, notices: notices.filter((notice) => notice !== false) };
}
