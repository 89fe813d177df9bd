import { availableParallelism } from 'node:os';
import { findChromium } from '@kindling/tooling/chromium';
import { defineConfig } from '@playwright/test';
import { DESKTOP } from './fixtures/screens';

const { CI, TEST_RESULTS } = process.env;

export default defineConfig({
  testMatch: '**/*.test.ts',
  globalSetup: './fixtures/seeded-folder.ts',
  // Each worker runs a browser and a server.
  workers: availableParallelism() >= 4 ? 2 : 1,
  forbidOnly: Boolean(CI),
  reporter: TEST_RESULTS ? [['list'], ['json', { outputFile: `${TEST_RESULTS}/playwright.json` }]] : 'list',
  // Only a test that hangs should meet these limits, however busy the machine is.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    ...DESKTOP,
    locale: 'en-GB',
    timezoneId: 'Europe/London',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium() },
  },
});
