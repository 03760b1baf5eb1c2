// A long proof is shared with more workers, on a machine that has cores to spare.

import { board, expect, test } from "../support/blog.js";
import { serveSite } from "../support/site.js";
import { withCores } from "../support/time.js";

const OUT_OF_REACH = "topspin-60-4";
/** A stack that takes seconds to prove. */
const PANCAKES =
  "78,75,81,76,34,66,48,39,14,69,42,33,68,84,63,55,16,86,74,61,3,8,44,37,17,15,25,26,72,10,50,36,79,29,85,31,27,30,11,24,60,35,22,18,71,83,1,6,59,82,43,4,21,67,51,32,41,5,64,46,2,57,12,9,65,80,7,53,20,28,52,77,73,62,45,13,54,23,49,70,58,19,40,38,56,47";
const SHORTEST = 86;

/** Serves the site to a machine with four cores. `change` is given the solver's script. */
async function withFourCores(use, change = (script) => script) {
  const site = await serveSite();
  site.alter = (answer) => {
    if (/solver.*\.js$/.test(answer.name)) answer.body = withCores(4, change(answer.body));
  };
  await use(site.url).finally(site.close);
}

const solve = (boards) => boards.evaluate((element) => element.solve({ solver: "optimal", seconds: 600 }));
const embed = (site) => `<script src="${site}permuzzle.js"></script>${board(`puzzle="pancakes" position="${PANCAKES}"`)}`;

test("helpers leave a core for the page, and end when the search is cancelled", async ({ app, page }) => {
  await withFourCores(async (site) => {
    await page.goto(`${site}#${OUT_OF_REACH}`);
    await app.choose("Solver", "Shortest");
    await app.press("Solve");
    await expect.poll(() => page.workers().length).toBe(3);
    await expect(app.caption).toContainText("Searching");
    await app.press("Cancel");
    await expect.poll(() => page.workers().length).toBe(1);
  });
});

/** Runs in each of the solver's workers. A loan is the only message that is an array. */
function onLoan(act) {
  return (script) => `addEventListener("message", (event) => { if (Array.isArray(event.data)) { ${act} } });${script}`;
}

const HELPERS = {
  "do their share": onLoan('console.info("loan");'),
  throw: onLoan('console.info("loan"); event.stopImmediatePropagation(); throw new Error("broken helper");'),
  "fall silent": onLoan('console.info("loan"); event.stopImmediatePropagation();'),
};

for (const [what, change] of Object.entries(HELPERS)) {
  test(`an embed on another origin gets its proof when helpers ${what}`, async ({ app, blog, page }) => {
    app.expectedError = /broken helper/;
    const loan = page.waitForEvent("console", (message) => message.text() === "loan");
    await withFourCores(async (site) => {
      await blog.openBare(embed(site));
      expect(await solve(blog.boards)).toMatchObject({ status: "solved", optimal: true, length: SHORTEST });
      await loan;
      await expect.poll(() => page.workers().length).toBe(1);
    }, change);
  });
}
