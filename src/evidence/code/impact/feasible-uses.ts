import { groupBy } from '../../../core/group-by.js';
import type { Test } from '../tests/types.js';
import type { Codebase, Span, Use } from '../types.js';

/**
 * The uses of the spans, without the test files and set-up files whose only way there is a method of a class that
 * they never get hold of.
 */
export function feasibleUses(code: Codebase, tests: Test[], spans: Span[], isSetUp: (file: string) => boolean): Use[] {
  const uses = code.usesOf(spans);
  const byFile = groupBy(tests, ({ file }) => file);
  const guessed = new Set(uses.filter(({ widened }) => widened).map(({ symbol }) => symbol.file));
  const doubtful = [...guessed].filter((file) => byFile.has(file) || isSetUp(file));
  const filesBehind = (file: string) => {
    const others = (byFile.get(file) ?? []).flatMap(({ declaredAt, inheritedBy = [], hooks }) =>
      [declaredAt ?? [], inheritedBy, hooks].flat(),
    );
    return [...new Set([file, ...others.map((span) => span.file)])].filter((one) => !one.endsWith('conftest.py'));
  };
  const feasible = code.canReach(doubtful.map(filesBehind), spans);
  const excluded = new Set(doubtful.filter((_, index) => !feasible[index]));
  return uses.filter(({ symbol }) => !excluded.has(symbol.file));
}
