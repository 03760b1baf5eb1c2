// Solves cases from standard input with one board on a new page, as a script on a blog would.

import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

import { chromium } from "@playwright/test";

import { launchOptions, serveSite } from "../support/site.js";

const PAGE = `<script src="permuzzle.js"></script>
<permuzzle-board puzzle="pancakes" position="2,1" controls="none"></permuzzle-board>`;

/**
 * Solves each case in the page. The first time includes the solver's download and start.
 * @param {any} board
 * @param {{ cases: string[][], options: object }} input
 * @returns {Promise<{ answer: object, millis: number }[]>}
 */
async function solveAll(board, { cases, options }) {
  await board.ready;
  const results = [];
  for (const [puzzle, position, goal] of cases) {
    for (const [name, value] of Object.entries({ puzzle, position, goal })) board.setAttribute(name, value);
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const asked = performance.now();
    const answer = await board.solve(options);
    results.push({ answer, millis: performance.now() - asked });
  }
  return results;
}

const { dist, ...input } = await json(process.stdin);
const site = await serveSite({ "blog.html": PAGE }, pathToFileURL(`${dist}/`));
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(`${site.url}blog.html`);
console.log(JSON.stringify(await page.locator("permuzzle-board").evaluate(solveAll, input)));
await browser.close();
site.close();
