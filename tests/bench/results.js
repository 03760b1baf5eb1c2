// Pastes a class's codes from standard input into Results, and times what follows.

import { json } from "node:stream/consumers";

import { chromium } from "@playwright/test";

import { launchOptions, serveSite } from "../support/site.js";

const RUNS = 5;

/**
 * Pastes codes in the page. Each time is from the paste to the first frame that has got that far.
 * @param {string[]} codes
 * @returns {Promise<{ table: number, marked: number }>}
 */
async function paste(codes) {
  const began = performance.now();
  /** @type {(isReady: () => boolean) => Promise<number>} */
  const millisUntil = async (isReady) => {
    while (!isReady()) await new Promise(requestAnimationFrame);
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return performance.now() - began;
  };
  const field = document.querySelector("textarea");
  field.value = codes.join("\n");
  field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  const table = await millisUntil(() => document.querySelectorAll("tbody tr").length === codes.length);
  const marked = await millisUntil(() => !document.querySelector(".results button[aria-disabled]"));
  return { table, marked };
}

const { link, codes } = await json(process.stdin);
const site = await serveSite();
const browser = await chromium.launch(launchOptions);
const runs = [];
for (let run = 0; run < RUNS; run++) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}#${link}&view=results`, { waitUntil: "networkidle" });
  await page.getByRole("textbox").waitFor();
  runs.push(await page.evaluate(paste, codes));
  await page.close();
}
await browser.close();
site.close();
/** @type {(name: "table" | "marked") => string} */
const median = (name) => runs.map((run) => run[name]).sort((a, b) => a - b)[RUNS >> 1].toFixed(0);
console.log("| Results | The table is drawn | Every answer is marked |\n|---|---|---|");
console.log(`| ${codes.length} students | ${median("table")} ms | ${median("marked")} ms |`);
