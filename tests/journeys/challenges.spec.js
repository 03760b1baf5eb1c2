// Positions made to order, and what is saved.

import { App, expect, test } from "../support/app.js";

const OTHER_LESSON = "lesson?v=1&allow=hints&c=pancakes:3,2,1&c=pancakes:2,1&end";
const step = (app, number) => app.page.getByRole("link", { name: `Challenge ${number},` });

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
  await expect(app.button("Hand in")).toHaveCount(0);
  await app.follow("all paths");
  await app.follow("Made to order 0 of 5 done");
  await expect(page.locator(".steps a")).toHaveCount(5);
});

test("a position of one's own goes to a friend, who is told the minimum only after solving it", async ({ app, page }) => {
  await app.open("pancakes?position=1,2,3");
  await app.press("Coach");
  await app.press("Set up");
  await app.arrange(() => app.flip(1, 2));
  await app.press("Start");
  await app.press("Share");
  await app.press("Challenge");
  await page.goto(await app.field("Link").inputValue());
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("A challenge for you");
  await expect(page.locator(".controls button")).toHaveText(["Undo", "Redo", "Reset", "More"]);
  await app.flip(3);
  await app.reload();
  await expect(page.locator("main")).not.toContainText(/Shortest|to go/);
  await app.flip(3, 2);
  await app.press("Show the minimum");
  await expect(app.caption).toContainText("Shortest possible: 1 flip.");
});

test("a challenge that release 2 sent to a friend keeps its minimum back too", async ({ app, page }) => {
  await app.open("lesson?v=1&allow=minimum&c=pancakes:2,1,3&end");
  await expect(page.locator(".brief")).not.toContainText("Shortest");
  await app.flip(2);
  await expect(page.locator(".brief")).toContainText("Shortest possible: 1 flip");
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
  await app.open(OTHER_LESSON);
  await app.playHint();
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
  await app.open(OTHER_LESSON);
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
