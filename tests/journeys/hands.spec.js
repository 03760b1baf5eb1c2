import { expect, test } from "../support/app.js";

test.use({ reducedMotion: "no-preference" });

const SOLVED_DISK = "1,1,1,4,4,4,2,2,2,5,5,5,3,3,3,6,6,0,7,7,7,1,1,1,8,8,8,2,2,2,9,9,9,3,3,3";

test("undo, redo and reset keep the count and the picture in step", async ({ app }) => {
  await app.open("pancakes?position=3,2,4,1");
  await app.click(1);
  await app.click(2);
  await app.expectDrawn("4,3,2,1");
  await app.press("Undo");
  await expect(app.status).toHaveText("1 flip");
  await app.expectDrawn("2,3,4,1");
  await app.press("Redo");
  await app.click(3);
  await expect(app.status).toHaveText("Solved in 3 flips");
  await app.press("Reset");
  await expect(app.status).toHaveText("0 flips");
  await app.expectDrawn("3,2,4,1");
  await expect(app.button("Undo")).toBeDisabled();
});

test("a row of tiles is dragged together", async ({ app }) => {
  await app.open("tiles-3x2?position=1,2,3,0,4,5");
  await app.drag(await app.centre(5), await app.centre(4));
  await expect(app.status).toHaveText("Solved in 2 moves");
});

test("beads are dragged round for free, and the turntable is twisted", async ({ app }) => {
  await app.open("topspin-10-4?position=1,2,6,5,4,3,7,8,9,10");
  const [first, last] = [await app.centre(0), await app.centre(3)];
  await app.drag(await app.centre(2), first);
  await app.settled();
  await expect(app.status).toHaveText("0 flips");
  const [x, reach] = [(first.x + last.x) / 2, (last.x - first.x) / 2];
  await app.drag({ x, y: first.y - reach }, { x: x + reach, y: first.y });
  await expect(app.status).toHaveText("Solved in 1 flip");
  expect(await app.parameter("moves")).toBe("f2");
});

test("a book is dragged toward the end to flip", async ({ app }) => {
  await app.open("burnt-books?position=1,-4,-3,-2");
  await app.drag(await app.centre(1), await app.centre(3));
  await app.expectDrawn("1,2,3,4");
  expect(await app.parameter("moves")).toBe("R3");
});

test("the disk turns for free, which brings another ball to the hole", async ({ app }) => {
  await app.open(`backspin?position=${SOLVED_DISK}`);
  await app.drag(await app.centre(18), await app.centre(21));
  await app.keys("Enter");
  await app.expectLink(`backspin?position=${SOLVED_DISK}&moves=B0&at=1`);
});

for (const [link, keys, moves] of [
  ["line-6-4?position=1,2,6,5,4,3", ["ArrowRight", "ArrowRight", "Enter"], "f2"],
  ["tiles-2x2?position=0,1,3,2", ["ArrowLeft", "ArrowUp"], "1,2"],
  ["pancakes?position=3,2,1,4", ["ArrowDown", "ArrowDown", "Space"], "3"],
  ["books?position=1,4,3,2", ["ArrowRight", "ArrowDown", "Enter"], "R3"],
]) {
  test(`${link} is solved by keyboard`, async ({ app }) => {
    await app.open(link);
    await app.keys(...keys);
    await expect(app.status).toContainText("Solved");
    expect(await app.parameter("moves")).toBe(moves);
    await app.keys("Control+z");
    await expect(app.status).not.toContainText("Solved");
  });
}

test("hovering previews a move without making it", async ({ app, page }) => {
  await app.open("pancakes?position=3,2,4,1");
  const { x, y } = await app.centre(2);
  const still = await app.board.innerHTML();
  await page.mouse.move(x, y);
  await expect.poll(() => app.board.innerHTML()).not.toBe(still);
  await page.mouse.move(0, 0);
  await expect.poll(() => app.board.innerHTML()).toBe(still);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a tap flips and a swipe slides", async ({ app, page, context }) => {
    await app.open("topspin?position=1,5,4,3,2,6..20");
    const touch = await context.newCDPSession(page);
    const [from, to] = [await app.centre(1), await app.centre(0)];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await app.settled();
    await page.touchscreen.tap(from.x, from.y);
    await expect(app.status).toHaveText("Solved in 1 flip");
  });

  test("the goal is a button away", async ({ app, page }) => {
    await app.open("tiles-2x2?goal=blank-first");
    await app.press("Goal");
    await expect(page.getByRole("figure", { name: "Goal: Sliding tiles, 2 by 2, row by row: blank, 1; 2, 3" })).toBeVisible();
  });
});

test("pieces are arranged by dragging, even into an impossible position", async ({ app, page }) => {
  await app.open("tiles-2x2?position=1,2,3,0");
  await app.press("Set up");
  await app.arrange(async () => app.drag(await app.centre(0), await app.centre(1)));
  await expect(page.locator(".verdict")).toContainText("cannot reach");
  await app.press("Start");
  await app.expectLink("tiles-2x2?position=2,1,3,0");
  await expect(page.getByText("Impossible.")).toBeVisible();
  await app.click(1);
  await expect(app.status).toHaveText("1 move");
});

test("a typed position is checked as it is typed, and survives a refusal", async ({ app, page }) => {
  await app.open("pancakes?position=2,1");
  await page.getByRole("button", { name: "Set up" }).click();
  const position = page.getByRole("textbox", { name: "Position" });
  await position.fill("3, <b>two</b>, 1");
  await expect(page.getByText('Item 2, "<b>two<", is not a whole number.')).toBeVisible();
  await expect(app.button("Start")).toBeDisabled();
  await expect(position).toHaveValue("3, <b>two</b>, 1");
  await position.fill("[70 60 40 60]");
  await app.choose("Goal", "Reversed");
  await app.press("Start");
  await app.expectLink("pancakes?position=70,60,40,60&goal=reversed");
  await app.expectDrawn("70,60,40,60");
  await expect(page.getByRole("button", { name: "Set up" })).toBeFocused();
});

test("the size and a goal of one's own are set in the form", async ({ app, page }) => {
  await app.open("fifteen");
  await page.getByRole("button", { name: "Set up" }).click();
  await page.getByLabel("Columns").fill("13");
  await expect(page.getByText("limit of 2 to 12")).toBeVisible();
  await page.getByLabel("Columns").fill("3");
  await page.getByLabel("Rows").fill("2");
  await app.choose("Goal", "My own");
  await page.getByLabel("Arrangement to reach").fill("5 4 3/2 0 1");
  await app.press("Shuffle");
  await expect(page.getByText("can reach the goal 5,4,3,2,0,1")).toBeVisible();
  await app.press("Start");
  await expect.poll(() => app.link()).toMatch(/^tiles-3x2\?position=[\d,]{11}&goal=5,4,3,2,0,1$/);
});
