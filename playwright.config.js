import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/find-browser.js';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: true,
  // More workers than cores are no faster, and make every wait less certain.
  workers: Math.min(4, availableParallelism()),
  reporter: 'dot',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 45_000,
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 720 },
    locale: 'en-GB',
    serviceWorkers: 'block',
  },
});
