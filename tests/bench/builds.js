// Prints a table with a column for dist/, and one for each other build on the command line.

import { pathToFileURL } from "node:url";

import { DIST, serveSite } from "../support/site.js";

/** @typedef {Awaited<ReturnType<typeof serveSite>>} Site */

/**
 * Prints the table's heading.
 * @param {string} title
 * @returns {Promise<Site[]>}
 */
export function serveBuilds(title) {
  const others = process.argv.slice(2);
  const folders = [DIST, ...others.map((folder) => pathToFileURL(`${folder}/`))];
  console.log(`| ${[title, "dist", ...others].join(" | ")} |\n|---|${"---|".repeat(folders.length)}`);
  return Promise.all(folders.map((folder) => serveSite({}, folder)));
}

/**
 * Prints a row of medians. The builds take turns, so that the machine's noise falls on all.
 * @param {string} name
 * @param {Site[]} sites
 * @param {number} runs
 * @param {(site: Site) => Promise<number>} measure
 * @returns {Promise<void>}
 */
export async function compare(name, sites, runs, measure) {
  const figures = sites.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, site] of sites.entries()) figures[index].push(await measure(site));
  }
  const medians = figures.map((all) => all.sort((a, b) => a - b)[Math.floor(runs / 2)]);
  console.log(`| ${[name, ...medians.map((median) => median.toFixed(2))].join(" | ")} |`);
}
