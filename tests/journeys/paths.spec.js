// Each toy's path, its stars, and the daily puzzle.

import { App, expect, test } from "../support/app.js";

const FIRST = "challenges?set=pancakes";
const earned = (app) => app.page.locator(".brief").getByRole("img");

test("a puzzle earns one star by hints and none by the solver, and a fresh try can earn three", async ({ app, page }) => {
  await app.open(FIRST);
  await expect(app.button("Hand in")).toHaveCount(0);
  await app.press("Solve");
  await expect(app.status).toHaveText("Solved in 1 flip");
  await expect(earned(app)).toHaveAccessibleName("0 of 3 stars");
  await app.press("Reset");
  await app.playHint();
  await expect(earned(app)).toHaveAccessibleName("1 of 3 stars");
  await app.press("Reset");
  await app.flip(3);
  await expect(earned(app)).toHaveAccessibleName("3 of 3 stars");
  await app.act(() => app.button("Next").dblclick());
  await app.expectLink("learn?course=pancakes&level=down&step=1");

  await page.setViewportSize({ width: 390, height: 664 });
  await app.press("More");
  // The second click lands on the map.
  await app.act(() => page.getByRole("link", { name: "Levels" }).dblclick({ delay: 100 }));
  await expect(page.getByText("3 of 144 stars")).toBeVisible();
  await expect(page.locator(".path [aria-current]")).toHaveAccessibleName("You are here Down to the plate");
  await app.follow("Puzzle 48");
  await app.follow("the map");
  await expect(page.getByText("You are here")).toBeInViewport();
});

test("an impossible puzzle looks like any other until it is called", async ({ app, page }) => {
  await app.open("challenges?set=tiles&n=3");
  const possible = await page.locator(".brief, .controls").allTextContents();
  await app.click(0);
  await app.press("It cannot be done");
  await expect(page.getByText("This one can be done")).toBeVisible();
  await app.open("challenges?set=tiles&n=4");
  expect(await page.locator(".brief, .controls").allTextContents()).toEqual(possible);
  await app.press("It cannot be done");
  await expect(page.getByText("Try a few moves first")).toBeVisible();
  await app.click(3);
  await app.press("It cannot be done");
  await expect(page.getByText("cannot reach")).toBeVisible();
  await expect(earned(app)).toHaveAccessibleName("3 of 3 stars");
});

test("two players share a device, and a new tab asks which it is", async ({ app, context, page }) => {
  await app.open(FIRST);
  await app.flip(3);
  await app.follow("the map");
  await app.press("Who is playing?");
  await app.fill("Your name", "B");
  await app.press("Start as a new player");
  await expect(page.getByText("0 of 144 stars")).toBeVisible();

  const other = await App.on(await context.newPage());
  await other.page.goto(`./#${FIRST}`);
  await other.press("No name yet (stars: 3)");
  await expect(other.status).toHaveText("Solved in 1 flip");
  await app.follow(/^Puzzle 1 /);
  await expect(app.status).toHaveText("0 flips");
});

test("release 2's work on a set is on the path, and a teacher who sends a set out still gets codes", async ({ app, page }) => {
  await page.goto("./icon.svg");
  await page.evaluate(() => localStorage.setItem("permuzzle/work/pancakes/pancakes:3,2,1:1,2,3", "work?v=2&moves=3&called=0&help=0&best-moves=3&best-called=0&best-help=0"));
  await page.goto("./#challenges");
  await expect(page.getByText("3 of 144 stars")).toBeVisible();
  await page.goto(`./#${FIRST}&view=send`);
  await app.publishAt("example.org");
  await app.open((await app.field("Link").inputValue()).split("#")[1]);
  await expect(app.button("Hand in")).toBeVisible();
});

test.describe("the daily puzzle", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("goes by the local date, gives a result that spoils nothing, and keeps the days", async ({ app, page }) => {
    // In Auckland this is already Monday 28 December.
    await page.addInitScript(() => (Date.now = () => Date.UTC(2026, 11, 27, 20)));
    await page.goto("./");
    await app.follow("Daily puzzle");
    await app.expectDrawn("6,3,4,5,2,1,7");
    await expect(page.locator(".brief")).toContainText("Three stars for 4 flips");
    await app.flip(1);
    await app.reload();
    for (let move = 0; move < 4; move++) await app.playHint();
    await app.press("Your result");
    await expect(app.field("Your result")).toHaveValue("Permuzzle 2026-12-28\nPancakes\n★☆☆ 5 flips");
    await expect(page.getByText("Days played: 1")).toBeVisible();
    await app.follow("December 22");
    await app.expectLink("daily?date=2026-12-22");
    await expect(app.status).toHaveText("0 moves");

    for (const date of ["2026-12-29", "2026-02-30", "tomorrow"]) {
      await app.open(`daily?date=${date}`);
      await expect(app.alert).toContainText(`"${date}" is not a day that has come`);
      await expect(app.status).toHaveText("Solved in 5 flips");
    }
  });
});
