import { codeSpan } from '../../core/markdown.js';
import type { Framework, Runner } from '../../evidence/code/tests/types.js';
import type { Runs } from './evidence.js';

/** The command, the file that it writes, and what it needs. */
type Recipe = [command: string, report: string, needs?: string];

const LCOV = 'coverage/lcov.info';
const CONTEXTS = 'coverage json --show-contexts';
const COVERAGE: Partial<Record<Framework | 'gradle', Recipe>> = {
  vitest: ['npx vitest run --coverage --coverage.reporter=lcov', LCOV, '@vitest/coverage-v8'],
  jest: ['npx jest --coverage --coverageReporters=lcov', LCOV],
  mocha: ['npx c8 --reporter=lcov {tests}', LCOV],
  'node:test': ['npx c8 --reporter=lcov {tests}', LCOV],
  pytest: [`pytest --cov --cov-context=test && ${CONTEXTS}`, 'coverage.json', 'pytest-cov'],
  unittest: [`coverage run {module} && ${CONTEXTS}`, 'coverage.json', 'coverage.py'],
  go: ['go test -coverpkg=./... -coverprofile=cover.out ./...', 'cover.out'],
  junit: [
    'mvn org.jacoco:jacoco-maven-plugin:prepare-agent test org.jacoco:jacoco-maven-plugin:report',
    'target/site/jacoco/jacoco.xml',
  ],
  gradle: ['{tests} jacocoTestReport', 'build/reports/jacoco', 'the jacoco plugin with XML reports'],
};
const stryker = (runner: string): Recipe => [
  `npx stryker run --testRunner ${runner} --reporters json --disableBail`,
  'reports/mutation/mutation.json',
  `@stryker-mutator/core and @stryker-mutator/${runner}-runner`,
];
const MUTATION: typeof COVERAGE = {
  vitest: stryker('vitest'),
  jest: stryker('jest'),
  mocha: stryker('mocha'),
  junit: [
    'mvn test-compile org.pitest:pitest-maven:mutationCoverage -DoutputFormats=XML -DfullMutationMatrix=true',
    'target/pit-reports/mutations.xml',
    'pitest-junit5-plugin for JUnit 5',
  ],
  gradle: ['gradle pitest', 'build/reports/pitest/mutations.xml', 'the info.solidsoft.pitest plugin with XML output'],
};

/** How to make each kind of report that was not given, with the workspace's own runners. */
export function missingReports(runners: Runner[], { hasCoverage, mutants }: Runs): string[] {
  const lines = (kind: string, recipes: typeof COVERAGE) =>
    runners
      .filter(({ framework }, at) => runners.findIndex((other) => other.framework === framework) === at)
      .flatMap(({ framework, command: tests, folder, config = '' }) => {
        const [command, report, needs] = recipes[/gradle/.test(`${tests} ${config}`) ? 'gradle' : framework] ?? [];
        if (!command) return [];
        const module = /manage\.py/.test(tests) ? 'manage.py test' : '-m unittest';
        const filled = command.replace('{tests}', () => tests).replace('{module}', module);
        return `For a ${kind}, run ${codeSpan(filled)}${folder && ` in ${folder}`}, and pass ${report} to --results.${needs ? ` It needs ${needs}.` : ''}`;
      });
  return [
    ...(hasCoverage || mutants.length > 0 ? [] : lines('coverage report, which shows what never runs', COVERAGE)),
    ...(mutants.length > 0 ? [] : lines('mutation report, which gives the proof', MUTATION)),
  ];
}
