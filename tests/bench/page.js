// Measures the page itself: frames a second while it animates or searches, and how soon Cancel acts.

import { json } from "node:stream/consumers";

import { chromium } from "@playwright/test";

import { launchOptions, serveSite } from "../support/site.js";
import { chooseSolver } from "./solver-choice.js";

const REPLAYS = ["topspin", "line-12-4", "fifteen", "pancakes", "burnt", "books", "burnt-books", "backspin"];
const LARGEST = ["topspin-100-4", "tiles-12x12", "pancakes?goal=1..500"];
const LONGEST = "topspin-100-4?position=1..100&moves=(f0,f3,f50,f97)^25000";

/**
 * Counts the page's frames for three seconds.
 * @returns {Promise<string>} frames a second, and the longest gap between two
 */
async function frameRate() {
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1) - times[0] < 3000) times.push(await new Promise(requestAnimationFrame));
  const longest = Math.max(...times.slice(1).map((time, i) => time - times[i]));
  return `${((1000 * (times.length - 1)) / (times.at(-1) - times[0])).toFixed(0)} | ${longest.toFixed(0)} ms`;
}

/**
 * Times Cancel in the page. The worker has heard it once it answers the trivial task sent after it.
 * @param {number[][]} requests a long task, its Cancel, and the trivial task
 * @returns {Promise<number>} the slowest of several, in milliseconds
 */
async function cancelDelay(requests) {
  const [long, cancel, trivial] = requests.map((request) => Uint8Array.from(request));
  const worker = new Worker("permuzzle-solver.js");
  const reply = (isWanted) => new Promise((resolve) => (worker.onmessage = ({ data }) => isWanted(data) && resolve()));
  await reply(Number.isInteger);
  let slowest = 0;
  for (let wait = 100; wait < 3000; wait *= 1.3) {
    worker.postMessage(long);
    await new Promise((resolve) => setTimeout(resolve, wait));
    const pressed = performance.now();
    worker.postMessage(cancel);
    worker.postMessage(trivial);
    // The last report of job 2.
    await reply((data) => data[0] === 1 && data[1] === 2);
    slowest = Math.max(slowest, performance.now() - pressed);
  }
  worker.terminate();
  return slowest;
}

const replays = [...REPLAYS, ...LARGEST, LONGEST].map((link) => ({ link }));
const searches = await json(process.stdin);
const site = await serveSite();
const browser = await chromium.launch(launchOptions);
console.log("| Page, 1920x1080 | Frames a second | Longest frame | Slowest Cancel |\n|---|---|---|---|");
for (const { link, requests } of [...replays, ...searches]) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.goto(`${site.url}#${link}`);
  await chooseSolver(page, requests ? "optimal" : "method");
  await page.getByRole("button", { name: link === LONGEST ? "Play" : "Solve", exact: true }).click();
  await page.getByRole("button", { name: requests ? "Cancel" : "Pause" }).waitFor();
  if (link === LONGEST) await page.getByLabel("Speed").selectOption("128×");
  const rate = await page.evaluate(frameRate);
  await page.reload();
  const cancel = requests ? `${(await page.evaluate(cancelDelay, requests)).toFixed(0)} ms` : "";
  console.log(`| ${requests ? `searching \`${link.split("?")[0]}` : `playing \`${link.replace(/\?position.*/, ", 100,000 moves at 128×")}`}\` | ${rate} | ${cancel} |`);
  await page.close();
}
await browser.close();
site.close();
