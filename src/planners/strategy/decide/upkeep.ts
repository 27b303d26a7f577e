import { listedFirst } from '../../../core/lists.js';
import type { Evidence } from '../evidence.js';
import { code, type TestRule, update } from './proposal.js';

const SMELLS = {
  sleep: ['waits a fixed time', 'after waiting for the event or moving a fake clock'],
  locator: ['finds an element by style or position', 'on an element found by its role, label or test id'],
};

/** A test that does not run, or that keeps others from running. */
export function idleRule(): TestRule {
  return ({ skip }) => {
    const reason = skip?.reason ? ` (${code(skip.reason)})` : '';
    if (skip?.state === 'only')
      return update(
        'P1',
        'It is marked `only`, so the tests beside it do not run.',
        'The same assertions, with the mark removed',
      );
    if (skip?.state === 'todo') return update('P3', 'It is a placeholder, and never runs.', 'What its title promises');
    if (skip?.state !== 'skip') return undefined;
    return update(
      'P3',
      `It is skipped${reason || ' with no reason given'}, so it proves nothing.`,
      'Its own assertions, once it runs again',
    );
  };
}

/** A test that can fail while the product is right. */
export function brittleRule({ runs }: Evidence): TestRule {
  return (test) => {
    const [smell] = test.smells;
    const { flaky, stateReason } = runs.stateOf(test);
    if (flaky) {
      const rationale = `It passed only on a retry${stateReason ? `, after ${code(stateReason)}` : ''}.`;
      return { ...update('P2', rationale, 'The same assertions, passing at the first try'), basis: 'run' };
    }
    if (!smell) return undefined;
    const [fault, cure] = SMELLS[smell.kind];
    const others = test.smells.slice(1).map(({ line }) => `line ${line}`);
    const more = others.length > 0 ? ` See also ${listedFirst(others)}.` : '';
    const rationale = `Line ${smell.line} ${fault}: ${code(smell.text)}.${more}`;
    return { ...update('P3', rationale, `The same assertions, ${cure}`), minor: true };
  };
}
