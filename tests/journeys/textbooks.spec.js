// What textbooks and contests write: questions with two answers, files of cases, and equal tiles.

import { board, expect, test } from "../support/blog.js";

const verdict = (page) => page.locator(".verdict");
const setUp = (page) => page.getByRole("button", { name: "Set up" }).click();

test("Set up and a link offer both readings, and Set up shows what moves came to", async ({ app, page }) => {
  await app.open("topspin-4-2?position=(1,2)(3,4)");
  await expect(page.getByRole("alert")).toContainText("cycles, or one list?");
  await page.getByRole("link", { name: "Read it as cycles" }).click();
  await app.expectLink("topspin-4-2?position=2,1,4,3");

  await setUp(page);
  await app.fill("Position", "(1 3)(2 4)");
  await app.press("Read it as one list");
  await page.getByText("Add moves").click();
  await app.fill("Moves", "[R^-2,T]");
  await expect(verdict(page)).toContainText("2 flips (f2 f0): [a, b] is the commutator");
  await app.press("Start");
  await app.expectLink("topspin-4-2?position=1,3,2,4&moves=f2,f0&at=0");
});

test("a file's cases are chosen one after another, outlast a reload, and make a set", async ({ app, page }) => {
  await app.open("tiles-2x2?position=1,2,3,0");
  await app.dropFile(Buffer.from("4\n1 2\n0 3\n1 1\n3 9\n0 1\n3 2\n1 0\n3 2\n"));
  await expect(verdict(page)).toContainText("This holds 4 cases");
  await expect(page.getByRole("group", { name: "Cases" })).toContainText("leaves out a bad case, on line 4");
  await app.press("Next case");
  await app.press("Start");
  await app.expectLink("tiles-2x2?position=1,2,0,3");

  await page.reload();
  await setUp(page);
  await app.press("Next case");
  await expect(verdict(page)).toContainText("1 appears twice");
  await app.press("Next case");
  await expect(app.field("Position")).toHaveValue("0 1\n3 2");
  await app.press("Play 3 as a set");
  await expect(page).toHaveURL(/#lesson/);
});

test("two stacks are asked about, and a table's case may be of another toy", async ({ app, page }) => {
  await app.open("pancakes?position=2,1");
  await setUp(page);
  await app.fill("Position", "2 1 3\n3 2 1");
  await expect(verdict(page)).toContainText("Is this 2 cases, or one position?");
  await app.press("One stack of 6");
  await expect(app.field("Position")).toHaveValue("2,1,3,3,2,1");
  await app.fill("Position", 'Position,Puzzle\n"2,1",books\n"1,2,0,3",tiles-2x2');
  await app.press("Previous case");
  await app.press("Start");
  await app.expectLink("tiles-2x2?position=1,2,0,3");
  await expect(page.getByRole("heading", { name: "Sliding tiles" })).toBeVisible();
});

test("a file that two shapes fit is asked about, and the choice outlasts a reload", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open("pancakes?position=2,1");
  await app.dropFile(Buffer.from("id,p1,p2,p3\n1,3,1,2\n2,2,3,1\n"));
  await expect(verdict(page)).toContainText("more than one way");
  await expect(app.button("The first number of each case is skipped.")).toBeInViewport({ ratio: 1 });
  await app.button("The first number of each case is skipped.").dblclick();
  await expect(verdict(page)).toContainText("This holds 2 cases");
  await expect(page.getByRole("group", { name: "Cases", exact: true })).toContainText('"id,p1,p2,p3" is skipped');

  await app.reload();
  await app.press("Set up");
  await app.press("Previous case");
  await app.press("Start");
  await app.expectLink("pancakes?position=2,3,1");
});

test("equal tiles are set up, played by key, undone and solved", async ({ app, page }) => {
  await app.open("tiles-2x2?position=1,2,3,0");
  await setUp(page);
  await app.fill("Position", "1 2\n  1");
  await app.press("Are some tiles equal?");
  await expect(verdict(page)).toContainText("because some tiles are equal");
  await app.press("Start");
  await app.expectLink("tiles-2x2?position=1,2,0,1&goal=1,1,2,0");
  await page.keyboard.press("ArrowLeft");
  await app.expectLink("tiles-2x2?position=1,2,0,1&goal=1,1,2,0&moves=L&at=1");
  await page.reload();
  await app.press("Undo");
  await app.press("Solve");
  await expect(page.getByRole("status")).toContainText("Solved");
  expect((await app.parameter("moves")).split(",")).toHaveLength(5);
});

test("an element takes the same forms, and tells its author how they were read", async ({ blog, page }) => {
  const notes = [];
  page.on("console", (message) => notes.push(message.text()));
  await blog.open(board(`puzzle="topspin-6-4" position="(1,3)(2,5)" moves="TR'T"`) + board('puzzle="tiles-2x2" position="A B/_ A" goal="AA/B_"') + board('puzzle="burnt" position="3 +1 +2 +3"'));
  const found = await blog.boards.evaluateAll(async ([beads, tiles]) => {
    await Promise.all([beads.ready, tiles.ready]);
    const { moves } = await tiles.solve({ solver: "optimal" });
    tiles.play(moves.join(" "));
    return [beads.currentPosition, moves.length, tiles.currentPosition];
  });
  expect(found).toEqual([[3, 5, 1, 4, 2, 6], 5, [1, 1, 2, 0]]);
  expect(notes.join()).toContain("2 flips (f0 f1): a power or prime binds to the last letter");
  await blog.boards.nth(2).scrollIntoViewIfNeeded();
  await expect(blog.boards.nth(2)).toContainText("a count, or a piece?");

  await page.goto("./embed.html#burnt?position=-+-");
  expect(await page.locator("permuzzle-board").evaluate((stack) => stack.ready.then(() => stack.currentPosition))).toEqual([-1, 1, -1]);
});
