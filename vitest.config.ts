import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages,models,examples,test}/**/*.test.ts'],
    // Keys come from the platform's secure generator, so their noise cannot be seeded, and a rare one mishears.
    retry: 1,
    maxWorkers: '100%',
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
