// The mathematics is about the sequence that was typed, the moves that are allowed, and the board that is shown.

import { expect, test } from "../support/app.js";

const topic = (page) => page.getByRole("article");

test("the Workshop counts a sequence's slide, and its cycles can be set up", async ({ app, page }) => {
  await app.open("topspin?position=1..20&explore=workshop");
  await page.getByRole("textbox").fill("(TR^-1)^17");
  await expect(topic(page)).toContainText(/2\s*order.*odd\s*number of swaps/);
  const cycles = await topic(page).locator("code").first().textContent();
  expect(cycles).toBe("cycles (1 3)");
  await app.press(/^Set up/);
  await app.field(/^Position/).fill(cycles);
  await app.press("Start");
  await expect.poll(() => app.parameter("position")).toMatch(/^3,2,1,4,5,/);
});

test("a button that is kept slides the beads each time", async ({ app, page }) => {
  await app.open("topspin-8-4?position=1..8&explore=workshop");
  await page.getByRole("textbox").fill("a = T L");
  await app.press("Keep as a button");
  await app.press("a");
  await app.press("a");
  await app.press("Do it");
  await expect.poll(() => app.parameter("moves")).toMatch(/;f0,f1,f2$/);
});

test("a proof is about the board that it stands beside", async ({ app, page }) => {
  await app.open("pancakes?position=1,4,3,2&explore=one-more");
  await expect(topic(page)).toContainText("2 flips to sink pancake 4");
  await app.flip(2);
  await expect(topic(page)).toContainText("1 flip to sink pancake 4");

  await app.open("pancakes?position=1,2,3&moves=3&at=1&explore=compare");
  await expect(topic(page)).toContainText("Shortest possible: 1 flip");

  await app.open("line-6-4?position=1..6&moves=f0,f1&at=2&explore=search");
  await expect(topic(page).locator("section")).toContainText(["Shortest: 2 flips", "Shortest: 2 flips"]);
});

test("the cycles of Swaps can be set up", async ({ app, page }) => {
  await app.open("fifteen?explore=swaps&numbers=2,3,1");
  await app.open(`pancakes?position=cycles ${await topic(page).locator("code").first().textContent()}`);
  await app.expectDrawn("2,3,1");
});

test("the builder counts the positions that the allowed moves reach", async ({ app, page }) => {
  await page.goto("./#lesson?v=1&c=pancakes:2,1,3,4,5,6&end&view=build");
  await app.field("Only these moves").fill("2 4 6");
  await page.getByRole("combobox", { name: "Question" }).selectOption("Number: the reachable positions");
  await expect(page.getByRole("main")).toContainText("48, out of 720 arrangements");
});
