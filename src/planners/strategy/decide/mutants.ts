import { groupBy, groupByEach } from '../../../core/group-by.js';
import { listedFirst } from '../../../core/lists.js';
import { formatSource } from '../../../core/source.js';
import { counted } from '../../../core/text.js';
import type { Test } from '../../../evidence/code/tests/types.js';
import type { Evidence } from '../evidence.js';
import { isOneTests } from '../risks/index.js';
import type { TestRule } from './proposal.js';
import { describeMutant, mutantsOf } from './wording.js';

/** A test that alone runs a mutant of a risk, and passes. */
export function survivorRule({ risks }: Evidence): TestRule {
  const byTest = groupBy(
    risks.flatMap(({ claims }) => claims).filter(isOneTests),
    ({ witnesses }) => witnesses[0]?.test,
  );
  return (test) => {
    const claims = byTest.get(test) ?? [];
    const mutants = mutantsOf(claims);
    if (!mutants) return undefined;
    return {
      ...{ action: 'UPDATE', priority: 'P3', basis: 'run', mutants },
      rationale: `It is the only test that runs ${listedFirst(claims.map(({ source }) => formatSource(source)))}, and it passed when that code was mutated.`,
      checks: mutants.map((one) => ({
        oracle: `A result that differs under the mutant ${describeMutant(one)}`,
        source: one.source,
      })),
    };
  };
}

/**
 * Says of a test that it kills no mutant of its own. Only a full matrix shows that, and a timeout leaves one incomplete.
 * It is no ground to remove the test: two such tests may each be the other's cover, and other code was not mutated.
 */
export function killNotes({ runs }: Evidence): (test: Test) => string | undefined {
  const met = groupByEach(runs.mutants, ({ coverers, killers }) => [...new Set([...coverers, ...killers])]);
  return (test) => {
    const mutants = met.get(test) ?? [];
    const killed = mutants.filter(({ killers }) => killers.includes(test));
    const isKnown =
      mutants.length > 0 && mutants.every(({ isFullMatrix, status }) => isFullMatrix && status !== 'timeout');
    // The rows of one table are one test, and a killer that was not found in the source may be any.
    if (!isKnown || killed.some(({ killers }) => killers.length === 1)) return undefined;
    return `It kills no mutant of its own: of the ${counted(mutants.length, 'mutant')} that it runs, it kills ${killed.length > 0 ? `${killed.length}, and so do other tests` : 'none'}.`;
  };
}
