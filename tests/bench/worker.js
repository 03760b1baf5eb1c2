// Gives tasks from standard input to the site's own worker, with the page's own messages.

import { json } from "node:stream/consumers";

import { chromium } from "@playwright/test";

import { hashedName, launchOptions, serveSite } from "../support/site.js";
import { keepWasmInstance } from "../support/wasm.js";

/**
 * Sends each request to a new worker, from the page. A report's first byte says whether it is the
 * job's last.
 * @param {number[][]} requests
 * @returns {Promise<{ report: number[], millis: number }[]>}
 */
async function solveAll(requests) {
  let asked = performance.now();
  const worker = (window.worker = new Worker("measured-solver.js"));
  /** @type {(isWanted: (data: any) => boolean) => Promise<any>} */
  const next = (isWanted) =>
    new Promise((resolve, reject) => {
      worker.onerror = (error) => reject(error.message);
      worker.onmessage = ({ data }) => (typeof data === "string" ? reject(data) : isWanted(data) && resolve(data));
    });
  await next(Number.isInteger);
  const results = [];
  for (const request of requests) {
    worker.postMessage(Uint8Array.from(request));
    const report = await next((data) => data[0] === 1);
    results.push({ millis: performance.now() - asked, report: Array.from(report) });
    asked = performance.now();
  }
  return results;
}

/** The solver's script, in a worker that keeps hold of the module so that its memory can be read. */
const MEASURED_SOLVER = `(${keepWasmInstance})(); importScripts("${hashedName("solver", "js")}");`;

const { requests, eachCold } = await json(process.stdin);
const site = await serveSite({ "measured-solver.js": MEASURED_SOLVER });
const browser = await chromium.launch(launchOptions);
const run = { reports: [], millis: [], memory_bytes: 0 };
for (const batch of eachCold ? requests.map((request) => [request]) : [requests]) {
  const page = await browser.newPage();
  await page.goto(site.url, { waitUntil: "networkidle" });
  for (const { report, millis } of await page.evaluate(solveAll, batch)) {
    run.reports.push(report);
    run.millis.push(millis);
  }
  const bytes = await page.workers()[0].evaluate("wasmInstance.exports.memory.buffer.byteLength");
  run.memory_bytes = Math.max(run.memory_bytes, bytes);
  await page.close();
}
await browser.close();
site.close();
console.log(JSON.stringify(run));
