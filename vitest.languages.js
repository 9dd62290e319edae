// The tests that need Python, Java and a C++ compiler, which `npm test` does not.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    include: ['e2e/languages/*.check.ts'],
    testTimeout: 120_000,
    maxConcurrency: 2,
    env: { LC_ALL: 'C.UTF-8' },
  },
});
