import { defineConfig } from "@playwright/test";

import { launchOptions } from "./support/site.js";

export default defineConfig({
  testDir: "journeys",
  globalSetup: "./support/site.js",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, since a busy machine must not fail a test; speed is for the benchmarks.
  timeout: 300_000,
  expect: { timeout: 120_000 },
  // A service worker would hide requests from the tests; those of working offline allow it.
  use: { serviceWorkers: "block", baseURL: process.env.SITE, launchOptions, viewport: { width: 1280, height: 800 } },
});
