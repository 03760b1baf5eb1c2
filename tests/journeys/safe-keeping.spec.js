// What is kept outlasts a full disk, a second tab, a new computer and a new release.

import { App, expect, test } from "../support/app.js";
import { sample } from "../support/samples.js";

const LESSON = "lesson?v=1&title=Mine&c=pancakes:2,1,3&c=pancakes:3,2,1&end";
const names = (app) => app.page.getByRole("rowheader");

/** Runs in the page: local storage is full for as long as `isFull` is. */
function fillStorage() {
  const { setItem } = Storage.prototype;
  window.isFull = true;
  Storage.prototype.setItem = function (...given) {
    if (window.isFull && this === localStorage) throw new DOMException("full", "QuotaExceededError");
    setItem.apply(this, given);
  };
}

for (const [name, link, work, moreWork] of [
  ["a course", "learn?course=pancakes&level=top&step=1", (app) => app.flip(2), (app) => app.keys("Shift").then(() => app.flip(4))],
  ["a puzzle", "pancakes?position=3,2,4,1", (app) => app.flip(2), (app) => app.flip(4)],
  ["the robot", "robot", (app) => app.press("Add: Flip under it"), (app) => app.press("Add: Repeat until sorted")],
]) {
  test(`with storage full ${name} says so, and saves once there is room`, async ({ app, page }) => {
    await page.addInitScript(fillStorage);
    await page.goto(`./#${link}`);
    await page.locator("main").waitFor();
    await work(app);
    await expect(app.alert).toContainText("cannot save");
    await page.evaluate(() => (window.isFull = false));
    await moreWork(app);
    await expect(app.alert).toHaveCount(0);
    expect(await page.evaluate(() => Object.values(localStorage).join())).toMatch(/moves=2,4|under/);
  });
}

test("two tabs of one course keep each other's steps and moves", async ({ app, context, page }) => {
  const other = await App.on(await context.newPage());
  const step = "learn?course=pancakes&level=top&step=1";
  await app.open(step);
  await other.open(step);
  await other.flip(2);
  await page.bringToFront();
  await app.expectDrawn("3,2,5,1,4");
  await app.flip(3);
  await expect(app.button("Next")).toBeVisible();
  await other.page.bringToFront();
  await other.expectDrawn("5,2,3,1,4");
  await other.open("learn?course=pancakes&level=down&step=1");
  await other.flip(2);
  expect(await other.stored()).toContain("top/1/done");
});

test("a double click on a student's name plays no move in their work", async ({ app, context }) => {
  const lesson = "lesson?v=1&c=tiles-3x3:1,2,3,4,5,6,0,7,8&end";
  await app.open(lesson);
  await app.click(3);
  await app.handIn("Ana");
  const later = await App.on(await context.newPage());
  await later.page.setViewportSize({ width: 390, height: 844 });
  await later.page.goto(`./#${lesson}`);
  const { x, y, width, height } = await later.button("Ana").boundingBox();
  const mouse = await context.newCDPSession(later.page);
  const began = Date.now() / 1000;
  const clickAfter = async (seconds) => {
    const click = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1, timestamp: began + seconds };
    for (const type of ["mousePressed", "mouseReleased"]) await mouse.send("Input.dispatchMouseEvent", { type, ...click });
    await later.settled();
  };
  await clickAfter(0);
  await clickAfter(0.2);
  await expect(later.status).toHaveText("1 move");
  await clickAfter(1);
  await expect(later.status).toHaveText("2 moves");
});

test("a backup takes lessons, their versions and their results to another computer, and merges there", async ({ app, otherDevice, page }) => {
  await page.addInitScript(() => (StorageManager.prototype.persist = async () => (window.hasAsked = true)));
  await app.open(LESSON);
  await app.flip(2);
  const [first, second] = [await app.handIn("Ana"), await app.handIn("Ben")];
  expect(await page.evaluate(() => window.hasAsked)).toBeUndefined();
  await page.goto(`./#${LESSON}&view=build`);
  await app.press("Remove challenge 2");
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);
  const file = await app.saved("Save as a file");
  await app.follow("Results");
  await app.fill("Paste", first);
  await expect(page.getByText("Never backed up")).toBeVisible();
  const backup = await app.saved("Back up");
  await expect(page.getByText(/Last backed up.*\d:\d\d/)).toBeVisible();

  // The lesson's own file marks a code for the version before it.
  const home = await otherDevice();
  await home.page.goto("./#teach");
  await home.dropFile(file.text);
  await home.follow("Results");
  await home.fill("Paste", second);
  await expect(names(home)).toHaveText(["Ben"]);
  await home.follow("for teachers");
  for (const added of [1, 0]) {
    await home.page.getByLabel("Restore").setInputFiles({ name: backup.name, mimeType: "application/json", buffer: backup.bytes });
    await expect(home.page.getByText(`Lessons added: 0. Codes added: ${added}.`)).toBeVisible();
  }
  await home.follow("Mine");
  await home.follow("Results");
  await expect(names(home)).toContainText(["Ana", "Ben"]);
});

test("what format version 2 stored opens whole, without the addresses that came with its codes", async ({ app, page }) => {
  await page.goto("./icon.svg");
  await page.evaluate((stored) => Object.assign(localStorage, stored), JSON.parse(sample("v2/storage.json")));
  await page.goto("./#flip");
  await app.press("A");
  await expect(page.getByRole("link", { name: "Challenge 1," })).toHaveAccessibleName(/perfect/);
  expect(await app.stored()).not.toContain("example.org");

  await page.goto("./#flip&view=results");
  await expect(names(app)).toHaveCount(1);
  // The copy that an edit makes has the ready lesson's results.
  await app.follow(/^Build$/);
  await app.press("Remove challenge 2");
  await app.follow("Results");
  await expect(names(app)).toHaveCount(1);

  await app.follow("for teachers");
  await app.follow("Año 8");
  await app.follow("Results");
  await expect(names(app)).toContainText(["Student"]);
  await app.open("learn?course=pancakes&level=top&step=1");
  await app.expectDrawn("3,2,5,1,4");
});
