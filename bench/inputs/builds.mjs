import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A JUnit report with a test for each case. One in fifty fails, and which those are moves from build to build. */
export function makeReport(ids, build) {
  const tests = ids.map((id, at) => {
    const failure = (at + build) % 50 === 0 ? '<failure message="expected 200 to be 409"/>' : '';
    return `<testcase classname="office" name="behaves as specified @${id}">${failure}</testcase>`;
  });
  return `<testsuite timestamp="2024-01-01T00:00:00Z">${tests.join('\n')}</testsuite>`;
}

/** Adds earlier builds, each with the results of a real recording moved along by one case. `record` would take minutes. */
export function addEarlierBuilds(folder, file, count) {
  const recording = JSON.parse(readFileSync(join(folder, file), 'utf8'));
  for (let build = 1; build <= count; build++) {
    const recordedAt = new Date(Date.UTC(2024, 0, build)).toISOString();
    const results = recording.results.map((result, at, all) => {
      const { outcome, message } = all[(at + build) % all.length];
      return { ...result, outcome, message };
    });
    const own = join(folder, 'plans/_runs', String(build));
    mkdirSync(own);
    writeFileSync(
      join(own, `${recordedAt.replace(/[-:.]/g, '')}.json`),
      JSON.stringify({ ...recording, recordedAt, results }),
    );
  }
}
