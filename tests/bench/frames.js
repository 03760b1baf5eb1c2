// Measures the main thread's work in a frame while a solution plays. Each argument is the folder of
// another build, which is measured in turn with dist/ so that the machine's noise falls on both.

import { chromium } from "@playwright/test";

import { launchOptions } from "../support/site.js";
import { compare, serveBuilds } from "./builds.js";
import { chooseSolver } from "./solver-choice.js";

const PUZZLES = ["topspin", "backspin", "tiles-12x12"];
const FRAMES = 100;
const RUNS = 9;

/**
 * Waits in the page for some frames.
 * @param {number} count
 * @returns {Promise<number>} frames a second
 */
async function waitForFrames(count) {
  const start = performance.now();
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  return (1000 * count) / (performance.now() - start);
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
 * @param {number} slowing how many times slower the processor is made
 * @returns {Promise<{ work: number, rate: number }>} milliseconds of work a frame, and frames a second
 */
async function play(browser, address, slowing) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, serviceWorkers: "block" });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.goto(address);
  await chooseSolver(page, "method");
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  const pause = page.getByRole("button", { name: "Pause" });
  await pause.waitFor();
  await page.getByLabel("Speed").selectOption("4×");
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowing });
  const before = await busyTime(devTools);
  const rate = await page.evaluate(waitForFrames, FRAMES);
  const after = await busyTime(devTools);
  if (!(await pause.isVisible())) throw new Error(`The solution ended too soon: ${address}`);
  await page.close();
  return { work: (after - before) / FRAMES, rate };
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

const sites = await serveBuilds("Playing");
const browser = await chromium.launch(launchOptions);
for (const puzzle of PUZZLES) {
  const hash = await scramble(browser, `${sites[0].url}#${puzzle}`);
  await compare(`\`${puzzle}\`: ms of work a frame`, sites, RUNS, async (site) => (await play(browser, site.url + hash, 1)).work);
  await compare(`\`${puzzle}\`: frames a second, 6 times slower`, sites, 3, async (site) => (await play(browser, site.url + hash, 6)).rate);
}
await browser.close();
for (const site of sites) site.close();
