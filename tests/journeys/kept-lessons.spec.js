// A lesson, its results and each student's work survive, and are marked fairly.

import { App, expect, test } from "../support/app.js";

const LESSON = "lesson?v=1&of=3&allow=hints,minimum&title=Mine&c=pancakes:2,1,3&c=pancakes:3,2,1&c=pancakes:2,1,3&end";
const step = (app, number) => app.page.getByRole("link", { name: `Challenge ${number},` });
const cards = (page) => page.locator(".kept h3");

test("typing on a slow laptop makes one lesson, and the cards are dated, latest first", async ({ app, page }) => {
  const title = "A long title, typed faster than it can be drawn";
  await page.goto(`./#${LESSON}&view=build`);
  await app.fill("Title", "Earlier");
  await app.follow("for teachers");
  await app.follow("Build a lesson");
  await app.throttle(8);
  await app.field("Title").pressSequentially(title);
  await app.follow("for teachers");
  await expect(cards(page)).toHaveText([title, "Earlier"]);
  await expect(page.locator(".kept > small")).toContainText([/\d:\d\d/, /\d:\d\d/]);
});

test("two tabs that edit different parts make one lesson with both edits", async ({ app, context, page }) => {
  const other = await App.on(await context.newPage());
  await page.goto(`./#${LESSON}&view=build`);
  await app.fill("Title", "Shared");
  await other.page.goto(page.url());
  await other.expectKeptFrom(app);
  await other.fill("Prompt 2", "Theirs");
  await app.expectKeptFrom(other);
  await app.press("Move challenge 2 up");
  await expect(app.field("Prompt 1")).toHaveValue("Theirs");
  await app.follow("for teachers");
  await expect(cards(page)).toHaveText(["Shared"]);
});

test("Back, a long prompt and double clicks lose nothing in the builder", async ({ app, page }) => {
  const challenges = page.locator(".building li");
  await page.goto(`./#${LESSON}&view=build`);
  await app.fill("Title", "First");
  await app.follow("Student's view");
  await app.follow("Back to the builder");
  await app.fill("Prompt 1", "x".repeat(501));
  await app.fill("Title", "Second");
  await expect(app.alert).toContainText("limit of 500");
  await expect(page).toHaveTitle("Second · Permuzzle");
  await app.back();
  await app.back();
  await expect(app.field("Title")).toHaveValue("Second");

  await app.act(() => app.button("Remove challenge 1").dblclick());
  await expect(challenges).toHaveCount(2);
  await app.press("Undo");
  await expect(app.field("Prompt 1")).toHaveValue("x".repeat(500));

  await app.follow("for teachers");
  const file = JSON.stringify({ permuzzle_lesson: 1, title: "From a file", challenges: [{ puzzle: "burnt", position: "-1" }] });
  for (let time = 0; time < 2; time++) {
    await app.dropFile(file);
    await expect(app.field("Title")).toHaveValue("From a file");
    await app.follow("for teachers");
  }
  await app.act(() => app.button("Delete").first().dblclick());
  await expect(cards(page)).toHaveText(["Second"]);
  await app.press("Undo");
  await app.reload();
  await expect(cards(page)).toHaveText(["From a file", "Second"]);
});

test("codes are marked against what was sent, and kept until they are deleted", async ({ app, context, page }) => {
  await app.open(LESSON);
  await app.flip(2);
  const first = await app.handIn("Ana");
  await expect(step(app, 3)).toHaveAccessibleName(/to do/);
  await app.press("Next");
  await app.flip(3);
  const second = await app.handIn("Ana");

  await page.goto(`./#${LESSON}&view=build`);
  await app.press("Move challenge 2 up");
  await app.press("Remove challenge 3");
  await app.follow("Results");
  await app.fill("Paste", `${second} ${first}`);
  await page.close();

  const later = await App.on(await context.newPage());
  const cells = later.page.getByRole("cell");
  await later.page.goto("./#teach");
  await later.follow("Mine With results · 2 challenges");
  await later.follow("Results");
  await expect(cells).toHaveText(["67", "2 of 3best of 2 codes", "1", "1", "–"]);
  await expect(later.page.getByRole("columnheader").last()).toContainText("No. 3 (removed)");
  await later.press("Delete these results");
  expect(await later.stored()).not.toContain("PZ3-");
  await later.press("Undo");
  await expect(cells).toHaveCount(5);
});

test("a shared laptop says whose work is open, and keeps each student's apart", async ({ app, page }) => {
  await app.open("flip");
  await app.flip(3);
  await app.handIn("Ana");
  await app.press("Ana Change student");
  await app.fill("Your name", "Ben");
  await app.press("Start as a new student");
  await app.reload();
  await expect(step(app, 1)).toHaveAccessibleName(/to do/);
  await app.expectDrawn("3,2,1,4");
  await app.press("Ben Change student");
  await app.press("Ana");
  await expect(step(app, 1)).toHaveAccessibleName(/perfect/);
  await expect(page.getByRole("link", { name: "Back to the builder" })).toHaveCount(0);
});

test("a new tab, or a pause, asks who is working before it shows any work", async ({ app, context, page }) => {
  const question = (tab) => tab.page.getByRole("heading", { name: "Who is working?" });
  await app.open("flip");
  await app.flip(3);
  await app.handIn("Ana");

  const other = await App.on(await context.newPage());
  await other.page.goto(page.url());
  await expect(question(other)).toBeVisible();
  await expect(other.board).toHaveCount(0);
  await other.fill("Your name", "Ben");
  await other.keys("Enter");
  await expect(step(other, 1)).toHaveAccessibleName(/to do/);
  await other.page.close();

  await expect(step(app, 1)).toHaveAccessibleName(/perfect/);
  await page.evaluate(() => {
    const later = Date.now() + 11 * 60_000;
    Date.now = () => later;
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await expect(question(app)).toBeVisible();
  await expect(app.board).toHaveCount(0);
  await app.press("Ana");
  await expect(step(app, 1)).toHaveAccessibleName(/perfect/);
});

test("help and moves in a student's Present are recorded, and no hints means no minimum to reveal", async ({ app, page }) => {
  const lesson = LESSON.replace("allow=", "allow=solver,");
  await app.open(lesson);
  await app.keys("p", "r");
  await app.flip(2);
  await app.press("Next challenge");
  await app.keys("c");
  await app.press("Leave (Esc)");
  await app.flip(3);
  const code = await app.handIn("Ana");
  await page.goto(`./#${lesson}&view=results`);
  await app.fill("Paste", code);
  await expect(page.getByRole("cell")).toHaveText(["50", "2 of 3", "1with hints", "1 · ½saw the solver", "–"]);

  await app.open("lesson?v=1&allow=minimum&c=tiles-2x2:0,1,3,2&c=tiles-2x2:2,1,3,0&end");
  await expect(page.locator(".brief")).not.toContainText(/minimum|Shortest/);
  await app.keys("p", "r");
  await expect(page.locator(".minimum")).toBeEmpty();
});

test("a sheet past the limit is refused, and a solver that fails can be tried again", async ({ app, context, page }) => {
  await page.goto(`./#lesson?v=1${"&c=pancakes:500..1".repeat(7)}&end&view=worksheet`);
  await expect(app.alert).toContainText("limited to 3,000 pieces in all, and this lesson has 3,500");

  app.expectedError = /Failed to load/;
  await context.route("**/solver-*.js", (route) => route.abort());
  await page.goto("./#lesson?v=1&c=topspin-6-4:1,2,3,4,6,5&c=topspin-6-4:4,3,2,1,5,6&end&view=key");
  await expect(page.locator("section strong")).toContainText(["stopped", "stopped"]);
  await context.unrouteAll();
  await app.press("Try again");
  await expect(page.locator("section").last().getByRole("listitem")).toHaveText(["4 3 2 1"]);

  await page.goto(`./#lesson?v=1${"&c=pancakes:200..1".repeat(3)}&end&view=worksheet`);
  await expect(page.locator("section")).toHaveCount(3);
  await expect(app.button("Print")).toBeEnabled();
});
