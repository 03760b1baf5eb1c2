import { defineConfig } from "@playwright/test";

import { launchOptions } from "./support/site.js";

export default defineConfig({
  testDir: "journeys",
  globalSetup: "./support/site.js",
  fullyParallel: true,
  // A journey waits for frames and timers about half the time.
  workers: "200%",
  retries: 0,
  // The journeys need no compiling, and source maps would slow each of their steps.
  build: { external: ["**"] },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, since a busy machine must not fail a test; speed is for the benchmarks.
  timeout: 300_000,
  expect: { timeout: 120_000 },
  use: {
    baseURL: process.env.SITE,
    launchOptions,
    viewport: { width: 1280, height: 800 },
    // A service worker would hide requests from the tests; those of working offline allow it.
    serviceWorkers: "block",
    // Drawing frames takes a quarter of the time, so only the journeys of play and replay ask for motion.
    reducedMotion: "reduce",
  },
});
