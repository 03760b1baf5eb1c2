// A game, and whatever was typed for it, survives or can be brought back.

import { App } from "../support/app.js";
import { board, expect, test } from "../support/blog.js";

const GAME = "pancakes?position=3,5,4,2,1&moves=2,4&at=2";

test("each variant keeps its game, through its tab, Home and a new browser tab", async ({ app, context, page }) => {
  await app.open("pancakes?position=3,5,4,2,1");
  await app.flip(2, 4);
  await app.follow("Plain");
  await app.expectLink(GAME);
  await app.follow("Burnt");
  await app.flip(1);
  const burnt = await app.link();
  await app.follow("Plain");
  await app.expectLink(GAME);
  await app.follow("all puzzles");
  await app.follow(/^Pancakes/);
  await app.expectLink(GAME);
  await page.close();

  const later = await context.newPage();
  await later.goto("./");
  await expect(later.getByRole("link", { name: /^Pancakes/ })).toHaveAttribute("href", `#${burnt}`);
});

test("an older copy of a game never wins, after Back or in a second tab", async ({ app, context, page }) => {
  await page.goto("./");
  await app.open("pancakes");
  await app.press("Scramble");
  await app.flip(2, 4, 3);
  await app.back();
  await app.back();
  await app.follow(/^Pancakes/);
  await expect(app.status).toHaveText("3 flips");

  await app.follow("all puzzles");
  const second = await App.on(await context.newPage());
  await second.page.goto("./");
  await second.follow(/^Pancakes/);
  await second.flip(5);
  await expect(page.getByRole("link", { name: /^Pancakes/ })).toHaveAttribute("href", `#${await second.link()}`);
  await app.back();
  await expect(app.status).toHaveText("4 flips");
  await app.expectLink(await second.link());
});

test("a game that was scrambled away, and one of 6,000 moves, are on Home in a later tab", async ({ app, context, page }) => {
  await app.open("pancakes?position=3,5,4,2,1&moves=(2+3)^3000&at=6000");
  await app.flip(4);
  await app.press("Scramble");
  await page.close();

  const later = await App.on(await context.newPage());
  await later.page.goto("./");
  await later.act(() => later.page.getByText("Your recent games").click());
  await later.follow(/6,?001 flips/);
  await later.expectDrawn("2,4,5,3,1");
});

test("after a 3 by 3 win, the next thing is the Fifteen game that is under way", async ({ app }) => {
  await app.open("fifteen?position=2,3,1,4..15,0");
  await app.click(14);
  const fifteen = await app.link();
  await app.open("tiles-3x3?position=1..7,0,8");
  await app.click(8);
  await app.press("Continue your 4 × 4");
  await app.expectLink(fifteen);
});

test("undone moves are still only for Redo after a reload", async ({ app }) => {
  await app.open(GAME);
  await app.press("Undo");
  await app.reload();
  await expect(app.caption).toContainText("Tap a pancake");
  await app.press("Redo");
  await app.expectLink(GAME);
});

test("an owner's colours outlast the tab, even before Start, and leave a link's disk alone", async ({ app, context, page }) => {
  await app.open("backspin");
  const usual = await app.link();
  await app.press("Set up");
  await app.press("My colours differ");
  await app.press("black");
  await page.close();

  const later = await App.on(await context.newPage());
  await later.open("backspin");
  await expect.poll(() => later.parameter("disk")).toMatch(/^10,4,/);
  await later.open(usual);
  await later.expectLink(usual);
});

test("a size that has no tab gets one", async ({ app }) => {
  await app.open("tiles-3x2?position=1,2,3,0,4,5");
  await app.follow("Eight");
  await app.follow("My size");
  await app.expectLink("tiles-3x2?position=1,2,3,0,4,5");
});

test("Undo and Back each take back a replacement, and an unchanged Set up makes none", async ({ app }) => {
  const replacements = [
    () => app.press("Scramble"),
    async () => (await app.press("Set up"), await app.arrange(() => app.flip(1, 2)), app.press("Start")),
    async () => (await app.press("Set up"), await app.fill("Position", "2 1"), app.press("Start")),
  ];
  await app.open(GAME);
  for (const replace of replacements) {
    for (const takeBack of [() => app.press("Undo"), () => app.back()]) {
      await replace();
      await expect(app.status).not.toHaveText("2 flips");
      await takeBack();
      await app.expectLink(GAME);
      await app.expectDrawn("2,4,3,5,1");
    }
  }
  await app.press("Set up");
  await app.press("Start");
  await app.expectLink(GAME);
});

test("an embed undoes a scramble, resets to the author's position, and leaves its host's history alone", async ({ app, blog, page }) => {
  await blog.open(board('puzzle="pancakes" position="3,5,4,2,1"'));
  const entries = await page.evaluate(() => history.length);
  await app.flip(2);
  await app.press("Scramble");
  await app.press("Undo");
  await app.expectDrawn("5,3,4,2,1");
  await app.press("Scramble");
  await blog.boards.evaluate((element) => element.reset());
  await app.expectDrawn("3,5,4,2,1");
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("the last of 60 quick moves survives a reload, or a link and Back", async ({ app, page }) => {
  const hurry = (then) =>
    page.evaluate(`for (let press = 0; press < 60; press++) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true })); ${then}`);
  await app.open("topspin?position=2,1,3..20");
  await Promise.all([page.waitForEvent("load"), hurry("location.reload()")]);
  await expect(app.status).toHaveText("60 flips");
  await hurry("location.hash = 'teach'");
  await expect(page.getByRole("heading", { name: "For teachers" })).toBeVisible();
  await app.back();
  await expect(app.status).toHaveText("120 flips");
});

test("Set up and a reload follow the oval's slide, and typed text outlasts Escape, K and Shuffle", async ({ app, page }) => {
  await app.open("topspin-6-4?position=2,1,3,4,5,6");
  await app.keys("ArrowLeft", "ArrowLeft");
  const seen = await app.centre(0);
  await app.reload();
  expect(await app.centre(0)).toEqual(seen);
  await app.press("Set up");
  await expect(app.field("Position")).toHaveValue("3, 4, 5, 6, 2, 1");

  await app.fill("Position", "6 5 4 3 1 2");
  await page.getByRole("spinbutton", { name: "On the turntable" }).fill("3");
  await app.keys("Escape");
  await app.reload();
  await app.press("Set up");
  await expect(app.field("Position")).toHaveValue("6 5 4 3 1 2");
  await app.press("Shuffle");
  await app.press("Put back what I typed");
  await app.press("Start");
  await app.expectLink("topspin-6-3?position=6,5,4,3,1,2");
});

test("the Workshop keeps all that was typed, through a change of tab and of size", async ({ app, page }) => {
  const names = page.locator(".named button");
  await app.open("topspin?explore=workshop");
  await app.fill("A sequence of moves", "x = f0; y = f1; comm(x, y)");
  await app.press("Keep as a button");
  await expect(page.locator(".definition code").last()).toHaveText("a = comm(x, y)");
  await app.follow("Straight");
  await expect(names).toHaveText(["x", "y", "a"]);
  await app.press("Set up");
  await page.getByLabel("Beads", { exact: true }).fill("9");
  await app.press("Start");
  await expect.poll(() => app.link()).toContain("line-9-4");
  await expect(names).toHaveText(["x", "y", "a"]);
});

test("what a topic's button writes over can be brought back", async ({ app }) => {
  await app.open("pancakes?explore=hunt");
  await app.fill("Your stack", "2,4,6,8,1,3,5,7");
  await app.press("Show me one");
  await expect.poll(() => app.drawn()).not.toBe("2,4,6,8,1,3,5,7");
  await app.press("Undo");
  await app.expectDrawn("2,4,6,8,1,3,5,7");

  await app.open("fifteen?explore=swaps");
  await app.fill("Any different numbers", "2 4 1 3");
  await app.press("Use the board's tiles");
  await app.back();
  await expect(app.field("Any different numbers")).toHaveValue("2 4 1 3");
});

test("a link that came through mail opens the same thing", async ({ app, page }) => {
  const mailed = `${GAME.replaceAll("&", "&amp;")}).`;
  await app.open(mailed);
  await app.expectLink(GAME);
  await page.goto(`./embed.html#${mailed}`);
  await expect(app.status).toHaveText("2 flips");
});
