// What each page fetches until it can be used, gzipped as a web server would. A budget only goes down.

import { gzipSync } from "node:zlib";

import { board, expect, test } from "../support/blog.js";
import { sample } from "../support/samples.js";
import { serveSite } from "../support/site.js";

const POST = `<!doctype html><link rel="icon" href="data:,"><script src="permuzzle.js" defer></script>${board('puzzle="pancakes" position="3,2,4,1"')}`;

/** Sizes are in thousands of bytes. */
const BUDGETS = [
  { page: "a puzzle", link: "#fifteen?position=5,1,2,3,9,6,7,4,13,10,11,8,0,14,15,12", usable: "[role=application]", size: 450, requests: 5 },
  { page: "a puzzle with a topic", link: "#fifteen?explore=invariant", usable: ".explore article", size: 650, requests: 10 },
  { page: "a ready lesson", link: "#flip", usable: "[role=application]", size: 750, requests: 13 },
  { page: "a teacher's own lesson", link: `#${sample("v2/link.txt")}`, usable: "[role=application]", size: 750, requests: 13 },
  { page: "a script embed", link: "post.html", usable: "[role=application]", size: 385, requests: 2 },
];

for (const { page: name, link, usable, size, requests } of BUDGETS) {
  test(`${name} can be used after ${size} KB`, async ({ page }) => {
    test.skip(Boolean(process.env.PERMUZZLE_UNOPTIMISED), "the budgets are for a build with wasm-opt");
    const site = await serveSite({ "post.html": POST });
    const sizes = new Map();
    // A page may start the solver by itself. One that could not be used without it would never pass.
    await page.route(/solver/, () => {});
    site.alter = ({ name, body }) => body && sizes.set(name, gzipSync(body).length / 1000);
    await page.goto(site.url + link);
    await page.locator(usable).waitFor();
    const total = Math.ceil([...sizes.values()].reduce((sum, size) => sum + size));
    console.log(`${name}: ${total} KB in ${sizes.size} requests`);
    expect(total, JSON.stringify([...sizes])).toBeLessThanOrEqual(size);
    expect(sizes.size).toBeLessThanOrEqual(requests);
    site.close();
  });
}
