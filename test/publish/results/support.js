import { check } from '../../../src/publish/check/index.js';
import { workspace } from '../../support/workspace.js';

export const caseId = (number, feature = 'cart') => `${feature}-TC-${String(number).padStart(3, '0')}`;

/** Cases that people wrote, with no plan. */
export function caseFiles(count, feature = 'cart') {
  const ids = Array.from({ length: count }, (_, index) => caseId(index + 1, feature));
  return Object.fromEntries(
    ids.map((id) => [`plans/${feature}/${id}.md`, `# ${id}: A case\n\n**Steps:**\n1. Do it\n`]),
  );
}

export function junit(...tests) {
  const cases = tests.map(
    ([name, classname = '', inner = '']) => `<testcase name="${name}" classname="${classname}">${inner}</testcase>`,
  );
  return `<testsuite>${cases.join('')}</testsuite>`;
}

export const FAILED = '<failure message="wrong"/>';

/** Checks `files` with these reports. `outcomes` has the first feature's results in order, with `-` for not run. */
export async function checked(files, reports = ['junit.xml'], options = {}) {
  const { root, path } = workspace(files);
  const result = await check({ root, results: reports.map(path), ...options });
  return {
    ...result,
    outcomes: result.features[0].cases.map((each) => each.result.replace('not-run', '-')).join(' '),
    kinds: result.problems.map(({ kind }) => kind),
  };
}
