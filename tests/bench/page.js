// Measures the page itself: frames a second while it animates or searches, and how soon Cancel acts.

import { chromium } from "@playwright/test";

import { launchOptions, serveSite } from "../support/site.js";

const REPLAYS = ["topspin", "line-12-4", "fifteen", "pancakes", "burnt", "books", "burnt-books", "backspin"];
const LARGEST = ["topspin-100-4", "tiles-12x12", "pancakes?goal=1..500"];
const SEARCHES = ["topspin", "tiles-5x5", "burnt?goal=1..100"];

/**
 * Runs in the page for three seconds.
 * @returns {Promise<string>} frames a second, and the longest gap between two
 */
async function frameRate() {
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1) - times[0] < 3000) times.push(await new Promise(requestAnimationFrame));
  const longest = Math.max(...times.slice(1).map((time, i) => time - times[i]));
  return `${((1000 * (times.length - 1)) / (times.at(-1) - times[0])).toFixed(0)} | ${longest.toFixed(0)} ms`;
}

/**
 * Runs in the page. The worker has heard a Cancel once it answers the trivial task sent after it.
 * @returns {Promise<number>} the slowest of several, in milliseconds
 */
async function cancelDelay(task) {
  const worker = new Worker("worker.js");
  const reply = (isWanted) => new Promise((resolve) => (worker.onmessage = ({ data }) => isWanted(data) && resolve()));
  await reply((data) => data.ready);
  let slowest = 0;
  for (let wait = 100; wait < 3000; wait *= 1.3) {
    worker.postMessage({ solve: { ...task, job: 1, solver: "optimal", seconds: 60 } });
    await new Promise((resolve) => setTimeout(resolve, wait));
    const pressed = performance.now();
    worker.postMessage({ cancel: 1 });
    worker.postMessage({ solve: { job: 2, puzzle: "pancakes", position: "1", goal: "", solver: "method", seconds: 0 } });
    await reply((data) => data.answer?.job === 2);
    slowest = Math.max(slowest, performance.now() - pressed);
  }
  worker.terminate();
  return slowest;
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
console.log("| Page, 1920x1080 | Frames a second | Longest frame | Slowest Cancel |\n|---|---|---|---|");
for (const [links, solver] of [[[...REPLAYS, ...LARGEST], "method"], [SEARCHES, "optimal"]]) {
  for (const link of links) {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    await page.goto(`${site.url}#${link}`);
    await page.getByLabel("Solver").selectOption(solver);
    const [puzzle, query] = new URL(page.url()).hash.slice(1).split("?");
    await press("Solve");
    await page.getByRole("button", { name: solver === "method" ? "Pause" : "Cancel" }).waitFor();
    const rate = await page.evaluate(frameRate);
    await page.reload();
    const task = { puzzle, position: new URLSearchParams(query).get("position"), goal: "" };
    const cancel = solver === "optimal" ? `${(await page.evaluate(cancelDelay, task)).toFixed(0)} ms` : "";
    console.log(`| ${solver === "method" ? "playing" : "searching"} \`${link}\` | ${rate} | ${cancel} |`);
    await page.close();
  }
}
await browser.close();
site.close();
