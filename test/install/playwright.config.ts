import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

// These install from the registry, with the machine's own Node and npm.
export default defineConfig(base, {
  testDir: '.',
  timeout: 600_000,
  outputDir: '../../test-results/install',
});
