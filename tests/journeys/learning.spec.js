// Teach me, the courses, and copying a real toy.

import { board, expect, test } from "../support/blog.js";

test("Teach me follows a wrong move, outlasts a reload, and H alone finishes", async ({ app }) => {
  await app.open("pancakes?position=1,3,2,4");
  await app.press("Teach me");
  await expect(app.caption).toContainText("pancake 3, to the top");
  await app.flip(4);
  await expect(app.caption).toContainText("breaks work you had finished");
  await app.reload();
  await app.press("Take it back");
  await app.expectDrawn("1,3,2,4");
  await app.keys(..."h".repeat(12));
  await expect(app.status).toHaveText("Solved in 3 flips");
  await expect(app.button("Try one alone")).toBeVisible();
});

test("Teach me works in the element, and gives a move that a real toy can follow", async ({ app, blog, page }) => {
  await blog.open(board('puzzle="topspin" position="1..10,14,13,12,11,15..20"'));
  await app.press("Teach me");
  await expect(app.caption).toContainText("Bring 11 next to 10.");
  await app.keys("h", "h", "h");
  await expect(app.caption).toContainText(/Slide the beads 10 places to the (left|right), until .* are on the turntable, then turn/);
  await app.keys("h");
  await expect(page.getByRole("status")).toHaveText("Solved in 1 flip");
});

test("a course keeps its place and its game, and Home continues it", async ({ app, page }) => {
  await page.goto("./");
  await app.follow("Pancakes");
  await app.follow("the map");
  await app.follow("Can it be done?");
  await app.press("It cannot be done");
  await expect(page.getByText("Try a few moves first.")).toBeVisible();
  await app.flip(2);
  await app.press("It cannot be done");
  await expect(page.getByText("This one can be done.")).toBeVisible();

  await page.goto("about:blank");
  await page.goto("./");
  await app.follow("Continue: Can it be done?");
  await app.expectDrawn("2,3,4,1");
  await app.flip(3, 4);
  await app.act(() => app.button("Next").dblclick());
  await app.expectDrawn("2,4,1,3");
  await app.flip(2);
  await app.press("It cannot be done");
  await app.press("Next");
  await app.press("Two");
  await expect(app.button("Next")).toBeHidden();
  await app.press("One");
  await app.follow("the map");
  await expect(page.getByRole("link", { name: "Can it be done?" })).toContainText("Done");
});

test("Teach me accepts the other twin, and counts down the relay", async ({ app, page }) => {
  await page.goto("./#learn?course=backspin&level=relay&step=1");
  await app.press("Teach me");
  await app.click(22);
  await expect(app.caption).toHaveText("Your way works too: 5 moves to go.");
  for (const slot of [16, 21, 4, 22, 16]) await app.click(slot);
  await expect(app.button("Next")).toBeVisible();
});

test("a sequence's card is whole on a phone, and leaves the board in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./#learn?course=backspin&level=conveyor&step=3");
  await app.press("The conveyor");
  for (const part of [".sequence-card figcaption", ".sequence-card p", ".guidance button:not(.round)", ".board"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
});

test("tiles are copied by touching the picture and the palette", async ({ app, page }) => {
  await app.open("tiles-2x2?position=1,2,3,0");
  await app.press("Set up");
  await app.press("Copy my toy");
  await app.act(() => page.locator('.toy-picture [data-place="2"]').click());
  await app.press("2, 1 left");
  await app.press("gap, 1 left");
  await expect(app.field("Position")).toHaveValue("?, ?\n2, 0");
  await app.press("3, 1 left");
  await app.press("Start");
  await app.expectLink("tiles-2x2?position=3,1,2,0");
});

test("a disk of other colours is set up and taught in them, one face at a time on a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await app.open("backspin");
  await app.press("Set up");
  await app.press("My colours differ");
  await app.press("black");
  await app.press("My colours differ");
  const area = (colour) => `${colour} `.repeat(3);
  const faceA = "black green yellow orange blue".split(" ").map(area).join("") + "white white black";
  const faceB = "purple purple purple hole black black " + "pink yellow teal blue".split(" ").map(area).join("");
  await app.fill("Position", `${faceA}\n${faceB}`);
  await expect(page.locator(".toy-picture")).toBeInViewport({ ratio: 0.9 });
  await app.press("Start");
  await app.press("Teach me");
  await app.reload();
  await expect(app.caption).toContainText("the black ball at the clockwise end of the white arc");
  expect((await app.board.locator('[data-place="17"]').boundingBox()).width).toBeGreaterThan(26);
  await app.click(17);
  await expect(app.status).toHaveText("Solved in 1 move");
});
