import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.js'],
    exclude: ['test/fixtures/**'],
    setupFiles: ['test/support/environment.js'],
    maxWorkers: '100%',
    unstubEnvs: true,
    testTimeout: 120_000,
  },
});
