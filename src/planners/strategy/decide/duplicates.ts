import { posix } from 'node:path';
import { groupBy } from '../../../core/group-by.js';
import { identifierWords } from '../../../core/identifiers.js';
import { holdsMask } from '../../../core/secrets.js';
import { listed } from '../../../core/text.js';
import type { Test } from '../../../evidence/code/tests/types.js';
import { terms } from '../../../language/terms.js';
import type { Evidence } from '../evidence.js';
import { canFail } from '../risks/expectations.js';
import { cite, type Finding, type TestRule } from './proposal.js';

const SAYS_NOTHING = terms(
  'test should work handle return correct correctly properly also still copy duplicate check verify case string value give get',
);
/** A comment that tells a runner or a compiler how to treat the file. */
const DIRECTIVE = /^\s*(?:\/\/|\/?\*+) *(?:@(?:vitest|jest|jsx|group)|go:build)/;
/** Such a test runs the same code again on purpose. */
const REPEATS = /twice|second|repeat|idempoten|cach|warm|leak|isolat|reset|between|previous|after|fresh|persist/i;

/** Whether the second test would show every failure that the first can. */
export function areTwins(one: Test, other: Test, linesOf: Evidence['linesOf']): boolean {
  const key = twinKey(one, linesOf);
  return one !== other && key !== undefined && key === twinKey(other, linesOf);
}

// A file's name may choose its project or platform, as `cart.browser.test.ts` and `open_linux_test.go` do.
function twinKey(test: Test, linesOf: Evidence['linesOf']): string | undefined {
  const { fingerprint, file, kind, skipped, skip, sharesState, overrides, inheritedBy, declaredAt, assertions, tags } =
    test;
  if (kind !== 'test' || skipped || sharesState || overrides || inheritedBy || declaredAt || !assertions.some(canFail))
    return undefined;
  const variant = /\..*|_(?:linux|darwin|windows|unix|amd64|arm64|js|wasm)_test\.go$/.exec(posix.basename(file))?.[0];
  return JSON.stringify([
    fingerprint,
    variant,
    linesOf(file).some(holdsMask) && file,
    linesOf(file).filter((line) => DIRECTIVE.test(line)),
    skip,
    tags.toSorted(),
  ]);
}

/** Tests with the same code and set-up. One stays. A title that promises what the code lacks is a fault, not a spare test. */
export function duplicateRule({ inventory, linesOf }: Evidence): TestRule {
  const findings = new Map<Test, Finding>();
  const promisesOf = (test: Test, twin: Test) => {
    const body = linesOf(test.file).slice(test.line, test.endLine).join(' ');
    const known = terms(identifierWords(`${twin.name} ${body}`).join(' '));
    const words = identifierWords(test.file === twin.file ? test.name : test.title);
    return [
      ...new Set(words.filter((word) => [...terms(word)].some((term) => !known.has(term) && !SAYS_NOTHING.has(term)))),
    ];
  };
  const alike = [...groupBy(inventory.tests, ({ fingerprint }) => fingerprint).values()]
    .filter(({ length }) => length > 1)
    .flatMap((tests) => [...groupBy(tests, (test) => twinKey(test, linesOf)).values()]);
  for (const twins of alike) {
    const [first, second] = twins;
    if (!first || !second || twins.some(({ title }) => REPEATS.test(title))) continue;
    const kept = promisesOf(first, second).length > promisesOf(second, first).length ? second : first;
    for (const test of twins.filter((one) => one !== kept))
      findings.set(test, findingOf(test, kept, promisesOf(test, kept)));
  }
  return (test) => findings.get(test);
}

function findingOf(test: Test, kept: Test, promises: string[]): Finding {
  const same = `Its code, input and set-up equal those of ${cite(kept)}`;
  if (promises.length > 0) {
    const words = listed(promises.map((word) => `"${word}"`));
    return {
      action: 'UPDATE',
      priority: 'P2',
      rationale: `${same}, yet its title also says ${words}.`,
      checks: [{ oracle: `An input or an assertion for ${words}. If there is none to add, merge the two` }],
    };
  }
  const isCopy = test.file === kept.file && test.title === kept.title && test.caseIds.length === 0;
  return {
    action: isCopy ? 'DELETE' : 'MERGE',
    priority: 'P3',
    minor: true,
    replacement: kept,
    rationale: `${same}, which fails whenever it does.`,
    checks: [{ oracle: `${cite(kept)} stays${isCopy ? ' as it is' : ', under a title that covers both'}` }],
  };
}
