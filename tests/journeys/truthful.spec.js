// Whatever the screen says is true of the board that it shows.

import { expect, test } from "../support/app.js";

test.use({ reducedMotion: "no-preference" });

test("after the arrow keys, Enter plays the hint", async ({ app }) => {
  await app.open("burnt?position=-2,-5,1,-4,3,7,6");
  await app.keys("ArrowDown", "ArrowDown", "Enter");
  await app.showHint();
  const [hinted] = (await app.caption.textContent()).match(/\d/);
  await app.board.press("Enter");
  expect((await app.parameter("moves")).split(",")[1]).toBe(hinted);
});

test("a solver's work is called its own, from here, even after a reload", async ({ app }) => {
  await app.open("pancakes?position=2,1,3,4,5,6,7&moves=5,3,7&at=3");
  await app.frozen(async () => {
    await app.press("Solve");
    await expect(app.caption).toContainText("from here");
  });
  await expect(app.status).toHaveText("Solved in 7 flips");
  await app.reload();
  await expect(app.caption).toContainText("solver");
  await expect(app.caption).not.toContainText("Well done");
});

test("the topics count against the goal, and give a verdict on the board", async ({ app, page }) => {
  const topic = page.getByRole("article");
  await app.open("line-8-4?position=1,0,2,3,4,5,6,7&explore=search");
  await expect(topic.locator("section")).toContainText(["all 20,160 positions", "all 20,160 positions"]);

  await app.open("tiles-3x3?position=1,2,3,8,0,4,7,6,5&goal=spiral&explore=swaps");
  await app.press("Use the board's tiles");
  await expect(topic).toContainText(/0\s*inversions/);

  await app.open("topspin-19-4?explore=map");
  await app.press("Swap two beads by hand");
  await expect(topic).toContainText(/On the board: .*cannot reach/);

  for (const link of ["pancakes?position=1,2,3&goal=reversed&explore=graph", "burnt?position=1,2,3&goal=reversed&explore=census", "line-6-4?goal=reversed&explore=map"]) {
    await app.open(link);
    await topic.getByRole("slider").first().fill("4");
    await expect.poll(async () => (await app.drawn()).split(",").length).toBe(4);
    expect(await app.parameter("goal")).toBe("reversed");
  }
});

test("Present's sentence is about the move under way, or else the next", async ({ app, page }) => {
  const said = page.locator(".said");
  await app.open("flip?view=notes&n=6&present=1");
  await app.keys("r", "r");
  for (const [index, size] of [3, 2, 5].entries()) {
    const sentence = `Move ${index + 1} of 3: Flip the top ${size}`;
    await expect(said).toContainText(sentence);
    await app.frozen(async () => {
      await app.keys("PageDown");
      await expect(said).toContainText(sentence);
    });
  }
  await expect(said).toContainText("That is the goal");
});

test("the tab's title follows the puzzle", async ({ app, page }) => {
  await app.open("pancakes");
  await expect(page).toHaveTitle(/^Pancakes/);
  await app.open("backspin");
  await expect(page).toHaveTitle(/^Backspin/);
  await app.back();
  await expect(page).toHaveTitle(/^Pancakes/);
});

test("a key says what its sheet shows", async ({ app, page }) => {
  await page.goto("./#spin?view=key");
  await expect(page.locator("section").nth(5)).toContainText("1 swap");
  await expect(app.button("Print")).toBeEnabled();
  await expect(page.locator(".solution").filter({ hasText: /\bf\d/ })).toHaveCount(0);

  await page.goto("./#disk?view=key");
  await expect(page.locator(".solution").first()).toContainText(/[AB]\d/);
  await expect(page.locator(".solution").first()).not.toContainText(/[a-z]/);
  const slot = await page.locator(".solution li").first().textContent();
  await app.follow("Worksheet");
  await expect(page.locator("section").first().getByText(slot, { exact: true })).toBeVisible();

  // Its numerals are too small to read in the picture.
  await page.goto("./#lesson?v=1&c=pancakes:2,1,3..60&end&view=worksheet");
  await expect(page.locator(".note").first()).toContainText(/2, 1, 3, .* 59, 60/);
});

test("Top Spin's instruction is the same after Step back or Undo, and names the beads", async ({ app }) => {
  const instruction = app.caption.locator("strong");
  await app.open("topspin?position=7,15,2,19,11,4,20,9,13,1,17,6,10,3,18,12,5,16,8,14&moves=f3,f9,f15&at=1");
  for (const back of ["Step back", "Undo"]) {
    await app.press("Step forward");
    await app.settled();
    await app.press(back);
    await app.settled();
    await expect(instruction).toHaveText("Slide the beads 6 places to the left, until 1, 17, 6 and 10 are on the turntable, then turn.");
  }
});

test("a win is credited to whoever made its moves", async ({ app }) => {
  await app.open("pancakes?position=2,1,3");
  await app.press("Solve");
  await expect(app.status).toHaveText("Solved in 1 flip");
  await app.press("Reset");
  await app.flip(2);
  await expect(app.caption).toContainText("Perfect!");

  await app.open("pancakes?position=3,2,1");
  await app.showHint();
  await app.press("Hint");
  await expect(app.caption).toContainText("Done, with help");
});
