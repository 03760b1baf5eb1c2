// Challenges, positions made to order, and what is saved.

import { App, expect, test } from "../support/app.js";

const SET = "challenges?set=pancakes";
const step = (app, number) => app.page.getByRole("link", { name: `Challenge ${number},` });

/** Solves the challenge on the board by following hints. */
async function followHints(app, moves) {
  for (let move = 0; move < moves; move++) {
    await app.press("Hint");
    await expect(app.caption).toContainText("Press Hint again");
    await app.press("Hint");
  }
}

test("a solve by hints is kept but is not perfect, and the solver's is not kept", async ({ app, page }) => {
  await page.goto("./");
  await app.follow("Challenges");
  await app.follow(/^Pancakes 0 of 12/);
  await followHints(app, 1);
  await expect(app.caption).toContainText("Done, with help");
  await app.press("Next");
  await expect(step(app, 2)).toHaveAttribute("aria-current", "true");
  await app.press("Solve");
  await expect(app.status).toHaveText("Solved in 2 flips");
  await expect(app.caption).not.toContainText("Perfect");
  await page.reload();
  await expect(step(app, 1)).toHaveAccessibleName("Challenge 1, done");
  await expect(step(app, 2)).toHaveAccessibleName("Challenge 2, to do");
  await app.follow("all challenges");
  await expect(page.getByText("1 of 12 done")).toHaveCount(1);
});

test("an impossible challenge looks like any other until it is called", async ({ app, page }) => {
  await app.open("challenges?set=tiles&n=3");
  const possible = await page.locator(".brief, .controls").allTextContents();
  await app.press("It is impossible");
  await expect(app.caption).toContainText("This one can be done");
  await app.press("Next");
  await expect(step(app, 4)).toHaveAttribute("aria-current", "true");
  expect(await page.locator(".brief, .controls").allTextContents()).toEqual(possible);
  await expect(page.getByText("cannot reach")).toHaveCount(0);
  await app.press("It is impossible");
  await expect(app.caption).toContainText("Well spotted!");
  await expect(page.getByText("cannot reach")).toBeVisible();
  await app.open("challenges?set=topspin&n=12");
  await app.press("Hand in");
  await expect(page.locator(".brief")).toContainText("Best known");
});

test("positions are made to order, or the reason is given", async ({ app, page }) => {
  const verdict = page.locator(".verdict");
  await page.goto("./#challenges");
  await app.press("Make some to order");
  await page.getByLabel("Moves needed").fill("6");
  await app.press("Make");
  await expect(verdict).toContainText("There is no such position: the hardest need 5 flips");
  await app.choose("Start from", "A set in which one is impossible");
  await app.press("Make");
  await expect(verdict).toContainText("every position of this puzzle can be solved");
  await app.choose("Puzzle", "Top Spin: Oval");
  await app.choose("Start from", "The hardest of its size");
  await app.press("Make");
  await expect(verdict).toContainText("too deep to prove");
  await app.choose("Start from", "Needs exactly so many moves");
  await page.getByLabel("Moves needed").fill("40");
  await app.press("Make");
  await app.press("Cancel");
  await page.getByLabel("Moves needed").fill("4");
  await app.press("Make");
  await app.press("Start");
  await expect(page.locator(".steps a")).toHaveCount(5);
  await expect(page.locator(".brief")).toContainText("Shortest possible: 4 flips");
  await app.follow("all challenges");
  await app.follow("Made to order 0 of 5 done");
  await expect(page.locator(".steps a")).toHaveCount(5);
});

test("a position of one's own goes to a friend as a challenge", async ({ app, page }) => {
  await app.open("pancakes?position=1,2,3");
  await app.press("Arrange");
  await app.flip(1, 2);
  await app.press("Share");
  await app.press("Challenge");
  await page.goto(await app.field("Link").inputValue());
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("A challenge for you");
  await app.flip(2);
  await expect(app.caption).toContainText("Nobody can beat 1 flip");
});

for (const [name, script] of [
  ["blocked", () => ["localStorage", "sessionStorage"].forEach((name) => Object.defineProperty(window, name, { get: () => document.querySelector("!") }))],
  ["full", () => (Storage.prototype.setItem = () => document.querySelector("!"))],
]) {
  test(`with storage ${name}, play and hand-in go on and the page says so`, async ({ app, page }) => {
    await page.addInitScript(script);
    await app.open("flip");
    await app.flip(3);
    await expect(app.alert).toContainText("cannot save");
    await app.press("Next");
    await expect(step(app, 1)).toHaveAccessibleName(/perfect/);
    await app.press("Hand in");
    await app.fill("Your name", "A");
    await expect(app.field("Your code")).toHaveValue(/^PZ3-/);
  });
}

test("a damaged record is set aside and spoils no other; starting afresh clears only its lesson", async ({ app, page }) => {
  await app.open(SET);
  await followHints(app, 1);
  await app.open("flip");
  await app.flip(3);
  await app.follow("Challenge 3,");
  await expect(step(app, 3)).toHaveAttribute("aria-current", "true");
  await app.flip(4, 3);
  await expect(step(app, 3)).toHaveAccessibleName(/perfect/);
  await page.evaluate(() => localStorage.setItem(Object.keys(localStorage).find((key) => key.includes(":4,1,2,3:") && !key.includes("/pancakes/")), "{torn"));
  await page.reload();
  await expect(app.alert).toContainText("set aside");
  await expect(step(app, 1)).toHaveAccessibleName(/perfect/);
  await app.flip(4);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("{torn");
  for (const name of ["Hand in", "Start afresh, for the next student", "Erase my work on this lesson"]) await app.press(name);
  await expect(step(app, 1)).toHaveAccessibleName(/to do/);
  await app.open(SET);
  await expect(step(app, 1)).toHaveAccessibleName(/done/);
});

test("a second tab adds to the first one's work, and follows its lesson", async ({ app, context, page }) => {
  const other = await App.on(await context.newPage());
  for (const tab of [app, other]) await tab.open("flip");
  await other.flip(3);
  await expect(step(app, 1)).toHaveAccessibleName(/perfect/);
  // A tab that is behind another gets few frames.
  await page.bringToFront();
  await app.flip(2, 2, 3);
  await expect(app.status).toHaveText("Solved in 3 flips");
  await expect(page.locator(".brief")).toContainText("Your best: 1");

  await page.goto("./#flip?view=build");
  await app.fill("Title", "Shared");
  await expect.poll(() => app.link()).toContain("draft=");
  await other.expectKeptFrom(app);
  await other.page.goto(page.url());
  await other.fill("Title", "Theirs");
  await expect(app.field("Title")).toHaveValue("Theirs");
  await app.follow("for teachers");
  await expect(page.locator(".kept h3")).toHaveText(["Theirs"]);
});
