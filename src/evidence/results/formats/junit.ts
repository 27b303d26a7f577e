import { EXPECTED_FAILURE, failureOutside } from '../outcome.js';
import { timeOf } from '../time.js';
import type { ReportedTest, ResultFormat, Verdict, XmlElement } from '../types.js';
import { childrenNamed, textAt } from '../xml.js';

const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|rb|php|feature)$/;
const NOT_RUN = /^(?:skipped|disabled|notrun|ignored|pending|suppressed|todo)$/i;
const FAILED = /^(?:fail|failed|failure|error)$/i;
/** What Surefire, Gradle, Go's converters, unittest and jest-junit call a failure that is no test's. */
const NO_TEST =
  /^(?:|initializationError|executionError|TestMain|\[(?:build|setup) failed\]|(?:setUp|tearDown)(?:Class|Module)\b.*| ?Test (?:suite failed to run|execution failure).*)$/;
/** Node 20 writes `undefined` around a failure of a hook at the top of a file. */
const SUITES = ['testsuite', 'testsuites', 'undefined'];
const JEST = 'jest tests';
const GO_LOG = /^ +[\w.-]+\.go:\d+: .*/gm;

export const junit: ResultFormat = {
  name: 'JUnit XML',
  startOf(content) {
    if (content.syntax !== 'xml') return undefined;
    const { root } = content;
    const start = [root, ...root.children].map(({ attributes }) => attributes.timestamp).find(timeOf);
    // A time without a zone is local, except that jest-junit cuts the zone off UTC.
    return root.attributes.name === JEST ? start?.replace(/T[\d:.]+$/, '$&Z') : start;
  },
  read(content) {
    if (content.syntax !== 'xml' || !['testsuites', 'testsuite'].includes(content.root.name)) return undefined;
    const { root } = content;
    const isPytest = [root, ...root.children].some(({ attributes }) => /^pytest\b/.test(attributes.name ?? ''));
    if (isPlaywright(root)) return root.children.flatMap(readProject);
    const tests = readSuite(root, []);
    if (tests.length === 0 && root.attributes.name === JEST) {
      return [failureOutside(undefined, 'Jest reported no test. jest-junit leaves out a file that fails to load.')];
    }
    return isPytest ? mergeReruns(tests) : tests;
  },
};

function isPlaywright({ attributes, children }: XmlElement): boolean {
  const isSpec = (suite: XmlElement) => /\.[cm]?[jt]sx?$/.test(suite.attributes.name ?? '');
  return attributes.id !== undefined && children.length > 0 && children.every(isSpec);
}

// Playwright writes the project as the suite's host, and before each name if it is asked to.
function readProject(suite: XmlElement): ReportedTest[] {
  const project = suite.attributes.hostname || undefined;
  return readSuite(suite, []).map((test) => ({ ...test, project, title: test.title?.replace(`[${project}] `, '') }));
}

function readSuite(suite: XmlElement, parents: XmlElement[]): ReportedTest[] {
  const suites = [...parents, suite];
  const tests = suite.children.flatMap((child) => {
    if (child.name === 'testcase') return [readTest(child, suites)];
    return SUITES.includes(child.name) ? readSuite(child, suites) : [];
  });
  const [error] = childrenNamed(suite, 'error', 'failure');
  const counted = Number(suite.attributes.errors ?? 0) + Number(suite.attributes.failures ?? 0);
  const isShown = tests.some(({ outcome }) => outcome === 'fail' || outcome === 'flaky');
  const unexplained = (counted > 0 && !isShown) || hidesFailure(suite);
  if (!error && !unexplained) return tests;
  const message = messageOf(error) ?? 'The report counts a failure that none of its tests shows.';
  return [...tests, failureOutside(suite.attributes.name, message, suite.attributes.file)];
}

/** Of a test that fails after its subtests passed, Node's only trace is the count in its closing comments. */
function hidesFailure(root: XmlElement): boolean {
  const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
  // A test with subtests is written as a suite, and fails along with them.
  const shownIn = ({ name, children }: XmlElement): number => {
    const inner = sum(children.map(shownIn));
    return inner + Number(name === 'failure' || (name === 'testsuite' && inner > 0));
  };
  const counted = sum(root.comments.map((text) => Number(/^ (?:fail|cancelled) (\d+) $/.exec(text)?.[1] ?? 0)));
  return root.name === 'testsuites' && counted > 0 && counted > shownIn(root);
}

function readTest(test: XmlElement, parents: XmlElement[]): ReportedTest {
  const suites = parents.filter((parent) => parent.name === 'testsuite');
  const { name = '', classname = '', line } = test.attributes;
  const titles = suites.map((suite) => suite.attributes.name ?? '');
  // Not the suite's properties: Surefire lists the whole command line there.
  const properties = childrenNamed(test, 'properties').flatMap((list) => list.children);
  const values = properties.flatMap(({ attributes, text }) => [attributes.name ?? '', attributes.value ?? text.trim()]);
  // Node's runner gives every test this class, under a root with no name.
  const isNode =
    classname === 'test' && parents[0]?.name === 'testsuites' && !parents[0].attributes.name && titles[0] !== 'pytest';
  const file =
    [test, ...suites.toReversed()].map(({ attributes }) => attributes.file ?? attributes.filepath).find(Boolean) ??
    [classname, ...titles, ...(isNode && titles.length === 0 ? [name] : [])].find((title) => SOURCE_FILE.test(title));
  const verdict = verdictOf(test, properties);
  // Vitest, pytest and Node report a file that did not load as a test with the file's name.
  const isOutside =
    verdict.outcome === 'fail' && (name === file || verdict.message === 'collection failure' || NO_TEST.test(name));
  // jest-junit calls a whole file by its first `describe`, and Surefire files a class's tests under its last nested class.
  const isJest = parents[0]?.attributes.name === JEST || name === classname;
  const isOwnSuite = !(classname && titles.some((title) => title.includes('$'))) && !isJest;
  const logged = childrenNamed(test, 'failure', 'error', 'skipped').flatMap(
    (element) => `${element.attributes.message ?? ''}\n${element.text}`.match(GO_LOG) ?? [],
  );
  return {
    name: [...(isNode ? titles : classname === file || name.startsWith(classname) ? [] : [classname]), name.trim()]
      .filter(Boolean)
      .join(' > '),
    title: name,
    className: classname || undefined,
    suites: titles,
    file,
    line: Number(line) || undefined,
    ...verdict,
    // Go's converters give every failure the message "Failed".
    ...(logged[0] && { message: logged.join('\n') }),
    labels: [name, classname, ...(isOwnSuite ? titles : []), ...values],
    output: [textAt(test, 'system-out'), textAt(test, 'system-err'), ...logged].join('\n'),
    ...(isOutside && { outsideTest: true }),
  };
}

function verdictOf(test: XmlElement, properties: XmlElement[]): Verdict {
  // GoogleTest's status says whether it ran, and its result how that ended.
  const states = [test.attributes.status ?? '', test.attributes.result ?? ''];
  const [failure] = childrenNamed(test, 'failure', 'error', 'rerunFailure', 'rerunError');
  if (failure || states.some((state) => FAILED.test(state))) return { outcome: 'fail', message: messageOf(failure) };
  const [skipped] = childrenNamed(test, 'skipped');
  if (skipped || states.some((state) => NOT_RUN.test(state)))
    return { outcome: 'skipped', message: messageOf(skipped) };
  // Playwright's only trace of `test.fail()`.
  if (properties.some(({ attributes }) => attributes.name === 'fail')) return EXPECTED_FAILURE;
  const [flake] = childrenNamed(test, 'flakyFailure', 'flakyError');
  return flake ? { outcome: 'flaky', message: messageOf(flake) } : { outcome: 'pass' };
}

function messageOf(element?: XmlElement): string | undefined {
  return element?.attributes.message || element?.text.trim() || undefined;
}

// pytest's names are unique, and it writes each attempt that it reran as one more test, which looks like a pass.
function mergeReruns(attempts: ReportedTest[]): ReportedTest[] {
  const tests = new Map<string, ReportedTest>();
  for (const attempt of attempts) {
    const earlier = tests.get(attempt.name);
    if (earlier?.outcome === 'fail') continue;
    tests.set(attempt.name, earlier && attempt.outcome === 'pass' ? { ...attempt, outcome: 'flaky' } : attempt);
  }
  return [...tests.values()];
}
