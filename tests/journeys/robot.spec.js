// The pancake robot's page.

import { expect, test } from "../support/app.js";

test("a robot is built by keyboard, shown where it fails, mended, stepped, and kept", async ({ app, page }) => {
  const byKeyboard = async (name) => {
    await app.button(name).focus();
    await app.keys("Enter");
  };
  const blocks = page.locator(".blocks li");
  const trial = page.locator(".trial");
  await app.open("pancakes");
  await app.follow("Pancake robot");
  for (const block of ["Find the biggest pancake out of place", "Flip under it", "Flip all that are unsorted"]) await byKeyboard(`Add: ${block}`);
  await app.press("Try every stack");
  await expect(trial).toContainText(/It stops with the stack \d, \d, \d unsorted/);
  await app.press("Watch it go wrong");
  await expect(page.locator(".robot-says")).toContainText("the stack is not sorted");

  await byKeyboard("Add: Repeat until sorted");
  await expect(trial).not.toContainText("unsorted");
  for (let place = 0; place < 3; place++) await byKeyboard("Move the block up");
  await byKeyboard("Remove the block");
  await byKeyboard("Undo");
  await byKeyboard("Find the biggest pancake out of place");
  await app.act(() => app.button("Add: If it is not on top").dblclick());
  await app.press("Flip under it");
  await byKeyboard("Move the block up");
  expect(await app.parameter("program")).toBe("until,biggest,if-not-top,under,end,unsorted,end");
  await app.press("Try every stack");
  await expect(page.getByRole("row").last()).toHaveText("813139");

  await page.goto("./#robot");
  await expect(blocks).toHaveCount(7);
  await app.press("Step");
  await app.press("Step");
  await expect(page.locator(".blocks [aria-current]")).toHaveText("Find the biggest pancake out of place");
  await expect(page.locator(".robot-says")).toContainText("it is pancake 5");
  await app.act(() => page.getByLabel("Burnt pancakes").check());
  await app.press("Try every stack");
  await expect(trial).toContainText("round for ever on the stack -1");

  await page.goto("./#robot?program=whole");
  await app.press("Add: Flip under it");
  await app.follow("Open the robot that you built last");
  await expect(blocks).toHaveCount(7);
});

test("a robot that only counts is shown a larger stack that it does not sort", async ({ app, page }) => {
  await page.goto("./#robot?program=repeat-7,biggest,under,unsorted,end");
  await app.press("Try every stack");
  await expect(page.locator(".trial")).toContainText(/every stack of up to 8, but it stops with the stack (\d, ){8}\d unsorted/);
  await app.press("Watch it go wrong");
  await expect(page.locator("[data-place]")).toHaveCount(9);
});
