// Times the engine for scripts on the games from standard input. Each run has a new worker.

import { json } from "node:stream/consumers";

import { chromium } from "@playwright/test";

import { launchOptions, serveSite } from "../support/site.js";

const RUNS = 5;

const WORKER = `
  import { loadEngine } from "./permuzzle-engine.js";
  onmessage = async ({ data: { call, game } }) => {
    const engine = await loadEngine();
    const began = performance.now();
    const { solvable } = engine[call](game);
    postMessage({ solvable, millis: performance.now() - began });
  };`;

/**
 * @param {{ call: string, game: object }} request
 * @returns {Promise<{ solvable: boolean, millis: number }>}
 */
function askNewWorker(request) {
  const worker = new Worker("timed.js", { type: "module" });
  worker.postMessage(request);
  return new Promise((resolve, reject) => {
    worker.onerror = (error) => reject(error.message);
    worker.onmessage = ({ data }) => resolve(data);
  }).finally(() => worker.terminate());
}

const rows = await json(process.stdin);
const site = await serveSite({ "timed.js": WORKER, "empty.html": "<!doctype html>" });
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(`${site.url}empty.html`);
console.log("| Group | `check` | `analyze` |\n|---|---|---|");
for (const { name, game, solvable } of rows) {
  const medians = [];
  for (const call of ["check", "analyze"]) {
    const times = [];
    while (times.length < RUNS) {
      const answer = await page.evaluate(askNewWorker, { call, game });
      if (answer.solvable !== solvable) throw new Error(`the verdict is wrong for ${name}`);
      times.push(answer.millis);
    }
    medians.push(`${Math.round(times.sort((a, b) => a - b)[RUNS >> 1])} ms`);
  }
  console.log(`| ${name} | ${medians.join(" | ")} |`);
}
await browser.close();
site.close();
