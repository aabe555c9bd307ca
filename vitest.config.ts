import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,bench,scripts}/**/*.test.ts'],
    setupFiles: ['fake-indexeddb/auto', 'src/core/testing/seed.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
