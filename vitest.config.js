import path from 'node:path';
import { defineConfig } from 'vitest/config';

/** These keep nothing in their modules, so they can share a process and its compiled code. */
const PURE = 'src/{engine,games,arena}/**/*.test.ts';

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    projects: [
      { extends: true, test: { name: 'pure', include: [PURE], isolate: false } },
      {
        extends: true,
        test: {
          name: 'others',
          include: ['src/**/*.test.ts', 'scripts/*.test.js'],
          exclude: [PURE],
        },
      },
    ],
    setupFiles: ['scripts/seed-tests.js'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    // The command must speak English, and leave the developer's own data alone.
    env: { LC_ALL: 'C.UTF-8', OCTET_HOME: path.resolve('.cache/home') },
  },
});
