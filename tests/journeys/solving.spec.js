import { expect, test } from "../support/app.js";

test.use({ reducedMotion: "no-preference" });

const OUT_OF_REACH = "topspin-60-4";

test("one press finds a shortest solution and plays it", async ({ app }) => {
  await app.open("pancakes?position=3,2,4,1");
  await app.choose("Solver", "Shortest");
  await app.press("Solve");
  await expect(app.status).toHaveText("Solved in 3 flips");
  await expect(app.caption).toContainText("Shortest possible: 3 flips.");
  await app.expectDrawn("1,2,3,4");
});

test("a random fifteen puzzle is proved in the worker", async ({ app, page }) => {
  await app.open("fifteen?position=8,1,12,13,15,0,7,3,11,9,5,14,10,2,4,6");
  await app.choose("Solver", "Shortest");
  await app.press("Solve");
  await expect(app.caption).toContainText("Shortest possible: 58 moves.");
  expect(page.workers()).toHaveLength(1);
});

test("the player pauses, steps and scrubs, with the sentence of each step", async ({ app, page }) => {
  await app.open("pancakes?position=3,5,4,2,1");
  await app.choose("Solver", "Step by step");
  await app.solveAndPause();
  await page.getByRole("slider").fill("0");
  await expect(app.caption).toContainText("Pancake 5 is the largest one out of place. Bring it to the top.");
  await app.press("Step forward");
  await app.expectDrawn("5,3,4,2,1");
  await expect(app.caption).toContainText("Step 2 of 6");
  await page.getByRole("slider").fill("4");
  await app.expectDrawn("3,1,2,4,5");
  await app.press("Step back");
  await app.expectDrawn("4,2,1,3,5");
  await expect(page.getByRole("slider")).toHaveValue("3");
  await app.press("Play");
  await expect(app.status).toHaveText("Solved in 6 flips");
});

test("a move of one's own takes over from the solution", async ({ app }) => {
  await app.open("line-20-4?position=0..19&goal=reversed");
  await app.choose("Solver", "Step by step");
  await app.frozen(async () => {
    await app.press("Solve");
    await expect(app.caption).toContainText("65 flips");
    await expect(app.caption).toContainText("six-flip trick");
    await app.keys("ArrowRight", "ArrowRight", "ArrowLeft", "Enter");
  });
  await expect(app.button("Pause")).toHaveCount(0);
  await expect(app.button("Redo")).toBeDisabled();
  await expect.poll(async () => (await app.parameter("moves")).split(",").length).toBeLessThan(65);
});

test("a long search shows its bounds, and can be cancelled or cut short", async ({ app }) => {
  await app.open(OUT_OF_REACH);
  await app.choose("Solver", "Shortest");
  await app.press("Solve");
  await expect(app.caption).toContainText(/At least \d+, found \d+/);
  await app.press("Cancel");
  await expect(app.caption).toContainText("Drag the beads");
  expect(await app.parameter("moves")).toBeNull();

  await app.press("Solve");
  await app.press("Use best so far");
  await expect(app.caption).toContainText("no way takes fewer than");
  await expect(app.button("Pause")).toBeVisible();
});

test("changing puzzle in mid-search leaves no trace of it", async ({ app, page }) => {
  await app.open(OUT_OF_REACH);
  await app.choose("Solver", "Shortest");
  await app.press("Solve");
  await expect(app.caption).toContainText("At least");
  await page.getByRole("link", { name: "all puzzles" }).click();
  await app.open("books?position=2,1,3");
  await app.press("Solve");
  await expect(app.status).toHaveText("Solved in 1 flip");
  expect(page.workers()).toHaveLength(1);
});

test("hints lead home by a shortest way", async ({ app }) => {
  await app.open("tiles-3x3?position=103725846");
  for (let move = 0; move < 7; move++) {
    await app.showHint();
    await expect(app.caption).toContainText(/Slide \d (up|down|left|right).*Press Hint again/);
    await app.press("Hint");
  }
  await expect(app.status).toHaveText("Solved in 7 moves");
});

test("the coach says how far is left after each move", async ({ app }) => {
  await app.open("pancakes?position=3,2,4,1");
  await app.press("Coach");
  await expect(app.caption).toContainText("Exactly 3 flips to go.");
  await app.click(1);
  await expect(app.caption).toContainText("Closer! Exactly 2 flips to go.");
  await app.click(1);
  await expect(app.caption).toContainText("Farther away. Exactly 3 flips to go.");
});

test("a solver that cannot be loaded is reported, and replaced at the next press", async ({ app, context }) => {
  app.expectedError = /Failed to load/;
  await context.route("**/solver-*.js", (route) => route.abort());
  await app.open("pancakes?position=2,1");
  await app.press("Solve");
  await expect(app.alert).toContainText("The solver stopped");
  await context.unrouteAll();
  await app.press("Solve");
  await expect(app.status).toHaveText("Solved in 1 flip");
});

test("a solver from another release is refused", async ({ app, context }) => {
  await context.route("**/solver-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "postMessage(1)" }));
  await app.open("pancakes?position=2,1");
  await app.press("Solve");
  await expect(app.alert).toContainText("another release");
});
