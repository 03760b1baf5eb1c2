// Measures an article of fifty figures: how soon it can be played, how it scrolls, and its memory.

import { chromium } from "@playwright/test";

import { launchOptions, serveSite } from "../support/site.js";
import { keepWasmInstance } from "../support/wasm.js";

const RUNS = 5;
/** Ten kinds of figure, five times over. */
const KINDS = [
  'puzzle="pancakes">',
  'puzzle="fifteen" labels="R,A,T,E,Y,O,U,R,M,I,N,D,P,A,L" controls="basic">',
  'puzzle="line-12-4" position="0..11" blocks="4" controls="player"><ol><li data-moves="f0 f2">One<li data-moves="f4">Two</ol>',
  'puzzle="topspin">',
  'puzzle="burnt" solution="method" controls="player">',
  'puzzle="backspin" controls="none">',
  'puzzle="books" moves="L3 R4 L2" controls="strip">',
  'puzzle="tiles-3x3" solution="optimal" controls="player">',
  'puzzle="burnt-books" controls="board">',
  'puzzle="backspin">',
];
const figures = Array.from({ length: 50 }, (_, index) => `<p>Text.</p><permuzzle-board ${KINDS[index % KINDS.length]}</permuzzle-board>`);
const ARTICLE = `<!doctype html><script src="permuzzle.js" defer></script><main style="max-width: 44rem; margin: auto">${figures.join("")}</main>`;

/**
 * Runs in the page: scrolls from top to bottom at 1,500 pixels a second.
 * @returns {Promise<{ rate: number, longest: number }>} frames a second, and the longest in milliseconds
 */
async function scrollThrough() {
  scrollTo(0, 0);
  const times = [await new Promise(requestAnimationFrame)];
  while (scrollY + innerHeight < document.body.scrollHeight) {
    times.push(await new Promise(requestAnimationFrame));
    scrollBy(0, 1.5 * (times.at(-1) - times.at(-2)));
  }
  const longest = Math.max(...times.slice(1).map((time, index) => time - times[index]));
  return { rate: (1000 * (times.length - 1)) / (times.at(-1) - times[0]), longest };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 * @param {number} slowing
 * @returns {Promise<Record<string, number>>}
 */
async function measure(browser, address, slowing) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const client = await page.context().newCDPSession(page);
  await client.send("Emulation.setCPUThrottlingRate", { rate: slowing });
  await page.addInitScript(keepWasmInstance);
  await page.goto(address);
  const playable = await page.evaluate(() => document.querySelector("permuzzle-board").ready.then(() => performance.now()));
  const first = await page.evaluate(scrollThrough);
  const second = await page.evaluate(scrollThrough);
  await page.requestGC();
  const { usedSize, embedderHeapUsedSize } = await client.send("Runtime.getHeapUsage");
  const figures = {
    "Until the first is playable, ms": playable,
    "Frames a second, as they start": first.rate,
    "Longest frame then, ms": first.longest,
    "Frames a second, once started": second.rate,
    "Figures started": await page.locator(".started").count(),
    "Workers": page.workers().length,
    "The page's wasm memory, MB": (await page.evaluate(() => self.wasmInstance.exports.memory.buffer.byteLength)) / 1e6,
    "JavaScript and DOM heaps, MB": (usedSize + embedderHeapUsedSize) / 1e6,
  };
  await page.close();
  return figures;
}

const site = await serveSite({ "article.html": ARTICLE });
const browser = await chromium.launch(launchOptions);
const columns = [];
for (const slowing of [1, 6]) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await measure(browser, `${site.url}article.html`, slowing));
  columns.push(runs);
}
console.log("| Fifty figures | Full speed | 6 times slower |\n|---|---|---|");
for (const name of Object.keys(columns[0][0])) {
  const medians = columns.map((runs) => runs.map((run) => run[name]).sort((a, b) => a - b)[RUNS >> 1]);
  console.log(`| ${name} | ${medians.map((median) => Math.round(median)).join(" | ")} |`);
}
await browser.close();
site.close();
