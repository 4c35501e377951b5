import { defineConfig } from 'vitest/config';

// Tests import a package by its name and get its source, so they need no build.
const conditions = ['@sitelore/source', 'node'];
const fromSource = { resolve: { conditions }, ssr: { resolve: { conditions } } };

export default defineConfig({
  test: {
    projects: [
      {
        ...fromSource,
        test: { name: 'unit', include: ['{packages,apps}/*/test/**/*.test.ts'], testTimeout: 60_000 },
      },
      {
        ...fromSource,
        test: {
          name: 'e2e',
          include: ['e2e/**/*.test.ts'],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          fileParallelism: false,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
