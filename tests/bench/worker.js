// Gives tasks from standard input to the site's own worker, with the page's own messages.

import { json } from "node:stream/consumers";

import { chromium } from "@playwright/test";

import { launchOptions, serveSite } from "../support/site.js";

/**
 * Runs in the page, on a new worker.
 * @param {object[]} tasks
 * @returns {Promise<{ answer: object, millis: number }[]>}
 */
async function solveAll(tasks) {
  let asked = performance.now();
  const worker = (window.worker = new Worker("worker.js"));
  /** @type {(kind: string) => Promise<any>} */
  const next = (kind) =>
    new Promise((resolve, reject) => {
      worker.onerror = (error) => reject(error.message);
      worker.onmessage = ({ data }) => (data.failed ? reject(data.failed) : kind in data && resolve(data[kind]));
    });
  await next("ready");
  const results = [];
  for (const solve of tasks) {
    worker.postMessage({ solve });
    const { answer } = await next("answer");
    results.push({ answer, millis: performance.now() - asked });
    asked = performance.now();
  }
  return results;
}

const { tasks, eachCold } = await json(process.stdin);
const site = await serveSite();
const browser = await chromium.launch(launchOptions);
const run = { answers: [], millis: [], memory_bytes: 0 };
for (const batch of eachCold ? tasks.map((task) => [task]) : [tasks]) {
  const page = await browser.newPage();
  await page.goto(site.url, { waitUntil: "networkidle" });
  for (const { answer, millis } of await page.evaluate(solveAll, batch)) {
    run.answers.push(answer);
    run.millis.push(millis);
  }
  const bytes = await page.workers()[0].evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)");
  run.memory_bytes = Math.max(run.memory_bytes, bytes);
  await page.close();
}
await browser.close();
site.close();
console.log(JSON.stringify(run));
