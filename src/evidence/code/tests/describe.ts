import { hashOf } from '../../../core/cache.js';
import { folderOf } from '../../project/project.js';
import { caseIdsIn } from '../../results/case-ids.js';
import type { Mark } from './facts.js';
import { follow } from './follow.js';
import type { Found } from './frameworks/types.js';
import { levelOf } from './level.js';
import type { Library } from './library.js';
import { skipOf, tagsOf } from './marks.js';
import type { Assertion, Framework, Test } from './types.js';

const KNOWN_DECORATOR = /^(?:\w+\.)*(?:mark\.|patch\b)/;
const EXPANDS = /^(?:each|for|prop|parametrize|expand|given|(?:Parameterized|Repeated)Test|TestFactory|Theory)$/;
const ORDERED =
  /^(?:serial|sequential|order|dependency|incremental|Order|TestMethodOrder|FixMethodOrder|TestInstance)$/;
const LABELLING = /^(?:annotation|DisplayName|Description|TmsLink|Issue)$/;

/** Gathers what the test's own code, its helpers, its hooks and the scopes around it say. */
export function describeTest(found: Found, framework: Framework, library: Library): Test {
  const { routine, scopes, call, heir } = found;
  const { file, line, endLine } = call ?? routine;
  const title = found.title ?? routine.name;
  const own = call ? [routine, call] : [routine];
  const classes = scopes.filter((scope) => scope.parent !== undefined && scope.file === (heir ?? routine).file);
  const effects = own.map((one) => follow(one, classes, library));
  const hooks = found.hooks.map((hook) => ({ ...hook, ...follow(hook.routine, classes, library) }));
  const marks = [
    ...own.flatMap((one) => [...one.marks, ...one.body.marks]),
    ...scopes.toReversed().flatMap((scope) => scope.marks),
    ...hooks.flatMap((hook) => hook.routine.body.marks),
  ];
  const skip = skipOf(marks);
  const titles = [...found.suites, title];
  const commented = marks.flatMap(({ name, text }) => (name === 'comment' ? text : []));
  const tags = tagsOf(marks, [...titles, ...commented]);
  const labels = [
    ...new Set([
      ...titles,
      ...tags,
      ...marks.flatMap(({ name, values }) => (LABELLING.test(name) || tags.includes(name) ? values.map(String) : [])),
    ]),
  ];
  const mocks = [
    ...[...effects, ...hooks].flatMap((one) => one.mocks),
    ...scopes.flatMap((scope) => scope.mocks.map((mock) => ({ ...mock, file: scope.file }))),
  ];
  const names = [
    ...effects.flatMap((one) => one.calls),
    ...marks.map(({ name }) => name),
    ...scopes.flatMap(({ bases }) => bases),
  ];
  const setUp = hooks.flatMap((hook) => hook.calls);
  const modules = library.facts(file)?.imports.map(({ module }) => module) ?? [];
  const assertions = effects.flatMap((one, index) =>
    call && index === 0
      ? one.assertions.map((assertion) => ({
          ...assertion,
          line,
          via: assertion.via ?? { name: call.callee ?? '', file: routine.file, line: assertion.line },
        }))
      : one.assertions,
  );
  const context = [
    framework,
    folderOf(file),
    skip?.state ?? '',
    found.overrides ? title : '',
    ...scopes.map(({ print }) => print).filter(Boolean),
    ...hooks.map((hook) => hook.routine.print),
  ];
  return {
    file,
    line,
    endLine,
    name: titles.join(' > '),
    title,
    titles: titles.map((one) => templateIn(marks, one)),
    displayName: routine.marks.find(({ name }) => name === 'DisplayName')?.reason,
    framework,
    kind: found.kind ?? 'test',
    skipped: skip?.state === 'skip' || skip?.state === 'todo',
    skip,
    wrapped: file.endsWith('.py') && marks.some(({ name, text }) => name !== 'comment' && !KNOWN_DECORATOR.test(text)),
    subtest: found.subtest,
    parameterised:
      routine.within !== undefined && !found.subtest
        ? true
        : marks.some(({ name, text }) => EXPANDS.test(name) || text.includes('Parameterized.class')),
    ...levelOf({ framework, file, tags, names, setUp, modules }),
    tags,
    caseIds: caseIdsIn(labels),
    labels,
    assertions: [
      ...assertions.map((one) => settled(one, framework)).sort((a, b) => Number(!!a.via) - Number(!!b.via)),
      ...routine.marks.flatMap((mark) => declaredOracle(mark, line, assertions.length)),
    ],
    mocks: [
      ...new Map(
        mocks.map((mock) => [
          `${mock.kind} ${mock.target}`,
          { ...mock, file: mock.file === file ? undefined : mock.file },
        ]),
      ).values(),
    ],
    smells: (call ?? routine).body.smells,
    hooks: hooks.map(({ routine: { name, file, line, endLine }, assertions }) => ({
      name,
      file,
      line,
      endLine,
      assertions,
    })),
    literals: [...new Set(own.flatMap(({ body }) => body.literals))],
    failureNames: own.flatMap(({ body }) => body.failureNames),
    calls: [...new Set(own.flatMap(({ body }) => body.calls.map(({ name }) => name)))],
    // A subtest sees the variables of the test around it.
    fingerprint: hashOf(...own.map(({ print }) => print), ...context, found.subtest ? `${file} ${routine.within}` : ''),
    sharesState:
      !!found.subtest ||
      own.some((one) => one.sharesState) ||
      hooks.some(({ shared }) => shared) ||
      marks.some(({ name }) => ORDERED.test(name)),
    declaredAt: call && { file: routine.file, line: routine.line, endLine: routine.endLine },
    overrides: found.overrides,
    inheritedBy: heir && [heir],
  };
}

function templateIn(marks: Mark[], title: string): string {
  return String(marks.find(({ name, values }) => name === 'computedTitle' && values[0] === title)?.values[1] ?? title);
}

/** jest-dom's matchers have the names of Playwright's, but give no promise. */
function settled(assertion: Assertion, framework: Framework): Assertion {
  const immediate =
    framework !== 'playwright' && assertion.kind === 'element' && /^(?:not\.)?to[A-Z]/.test(assertion.matcher);
  return immediate ? { ...assertion, unawaited: undefined } : assertion;
}

/** A Go example's output comment, a `done` callback, and JUnit 4's `@Test(expected = …)`. */
function declaredOracle({ name, values }: Mark, line: number, others: number): Assertion[] {
  if (name === 'done' && others === 0)
    return [
      { line, kind: 'call', subject: 'done', matcher: 'is called without an error', expected: [], strength: 'weak' },
    ];
  if (name === 'output')
    return [
      { line, kind: 'value', subject: 'standard output', matcher: 'Output', expected: values, strength: 'exact' },
    ];
  return name === 'expected'
    ? [{ line, kind: 'error', subject: 'the test method', matcher: name, expected: values, strength: 'partial' }]
    : [];
}
