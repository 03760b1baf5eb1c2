// Measures a first visit on a slow network and processor. Each argument is the folder of another
// build, which is measured in turn with dist/.

import { gzipSync } from "node:zlib";

import { chromium } from "@playwright/test";

import { launchOptions } from "../support/site.js";
import { compare, serveBuilds } from "./builds.js";

const RUNS = 3;
const BOARD = "#fifteen?position=5,1,2,3,9,6,7,4,13,10,11,8,0,14,15,12";
/** Two tools give different round trips the name "Slow 4G". */
const NETWORKS = {
  Lighthouse: { latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 },
  DevTools: { latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_000 },
};
const MOMENTS = [
  { name: "Home's puzzle links are seen", hash: "", selector: "a.card" },
  { name: "a linked board can be played", hash: BOARD, selector: "[role=application]" },
  { name: "a topic is shown beside it", hash: `${BOARD}&explore=invariant`, selector: ".explore article" },
  { name: "a lesson can be played", hash: "#flip", selector: "[role=application]" },
];

/**
 * Notes in `seenAt` when the first frame with the element was done. It runs in the page, before the
 * page's own scripts.
 * @param {string} selector
 * @returns {void}
 */
function watchFor(selector) {
  window.seenAt = new Promise((resolve) => {
    const look = () => {
      if (document.querySelector(selector)?.checkVisibility()) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 * @param {string} selector
 * @param {object} network
 * @returns {Promise<number>} seconds
 */
async function timeUntilSeen(browser, address, selector, network) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", { offline: false, ...network });
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await page.addInitScript(watchFor, selector);
  await page.goto(address, { waitUntil: "commit" });
  const millis = await page.evaluate(() => window.seenAt);
  await page.close();
  return millis / 1000;
}

/** @returns {(answer: { name: string, headers: object, body: Buffer }) => void} what a usual host does to its answers */
function gzipping() {
  const gzipped = new Map();
  return (answer) => {
    if (!answer.body) return;
    if (!gzipped.has(answer.name)) gzipped.set(answer.name, gzipSync(answer.body));
    answer.body = gzipped.get(answer.name);
    answer.headers["content-encoding"] = "gzip";
  };
}

const sites = await serveBuilds("First visit: seconds until");
for (const site of sites) site.alter = gzipping();
const browser = await chromium.launch(launchOptions);
for (const [tool, network] of Object.entries(NETWORKS)) {
  for (const { name, hash, selector } of MOMENTS) {
    await compare(`${name} (${tool})`, sites, RUNS, (site) => timeUntilSeen(browser, site.url + hash, selector, network));
  }
}
await browser.close();
for (const site of sites) site.close();
