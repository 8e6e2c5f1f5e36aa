import { defineConfig } from '@playwright/test';
import { chromiumPath, QUIET_CHROMIUM } from './scripts/ensure-browser.ts';

// The tests serve apps/web/dist, so build the page first.
export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 90_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { launchOptions: { executablePath: chromiumPath(), args: [...QUIET_CHROMIUM] } },
});
