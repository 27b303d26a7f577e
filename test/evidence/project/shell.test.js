import { expect, test } from 'vitest';
import { flagValues } from '../../../src/evidence/project/shell.js';

test.each(['-e lint', '-elint', '-e=lint', '--env lint', '--env=lint'])('%s gives the flag its value', (typed) => {
  expect(flagValues([...typed.split(' '), '--exit-zero'], '-e', '--env')).toEqual(['lint']);
});
