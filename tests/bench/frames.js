// Measures the main thread's work in a frame while a solution plays. Each argument is the folder of
// another build, which is measured in turn with dist/ so that the machine's noise falls on both.

import { pathToFileURL } from "node:url";

import { chromium } from "@playwright/test";

import { DIST, launchOptions, serveSite } from "../support/site.js";

const PUZZLES = ["topspin", "backspin", "tiles-12x12"];
const FRAMES = 100;
const RUNS = 9;

/**
 * Runs in the page.
 * @param {number} count
 * @returns {Promise<void>}
 */
async function waitForFrames(count) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

/**
 * @param {import("@playwright/test").CDPSession} devTools
 * @returns {Promise<number>} how long the main thread has been busy, in milliseconds
 */
async function busyTime(devTools) {
  const { metrics } = await devTools.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 * @returns {Promise<number>} milliseconds
 */
async function workPerFrame(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, serviceWorkers: "block" });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.goto(address);
  await page.getByLabel("Solver").selectOption("method");
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  const pause = page.getByRole("button", { name: "Pause" });
  await pause.waitFor();
  await page.getByLabel("Speed").selectOption("4×");
  const before = await busyTime(devTools);
  await page.evaluate(waitForFrames, FRAMES);
  const after = await busyTime(devTools);
  if (!(await pause.isVisible())) throw new Error(`The solution ended too soon: ${address}`);
  await page.close();
  return (after - before) / FRAMES;
}

/**
 * Lets the app scramble once, so that every run plays the same solution.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 * @returns {Promise<string>} the scramble's address, from its `#`
 */
async function scramble(browser, address) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(address);
  await page.waitForURL(/position=/);
  const { hash } = new URL(page.url());
  await page.close();
  return hash;
}

const others = process.argv.slice(2);
const folders = [DIST, ...others.map((folder) => pathToFileURL(`${folder}/`))];
const sites = await Promise.all(folders.map((folder) => serveSite({}, folder)));
const browser = await chromium.launch(launchOptions);
console.log(`| Work per frame | ${["dist", ...others].join(" | ")} |\n|---|${"---|".repeat(sites.length)}`);
for (const puzzle of PUZZLES) {
  const hash = await scramble(browser, `${sites[0].url}#${puzzle}`);
  const times = sites.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, site] of sites.entries()) times[index].push(await workPerFrame(browser, site.url + hash));
  }
  const medians = times.map((runs) => runs.sort((a, b) => a - b)[Math.floor(RUNS / 2)]);
  console.log(`| \`${puzzle}\` | ${medians.map((median) => `${median.toFixed(2)} ms`).join(" | ")} |`);
}
await browser.close();
for (const site of sites) site.close();
