/** The test runners that are known. */
export type Framework =
  'vitest' | 'jest' | 'mocha' | 'node:test' | 'playwright' | 'cypress' | 'pytest' | 'unittest' | 'go' | 'junit';
