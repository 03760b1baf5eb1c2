// Controls do what was meant, and stay within reach.

import { board, expect, test } from "../support/blog.js";

test.use({ reducedMotion: "no-preference" });

async function expectInView(...locators) {
  for (const locator of locators) await expect(locator).toBeInViewport({ ratio: 0.99 });
}

test("Arrange works from the keyboard", async ({ app }) => {
  await app.open("burnt?position=1,2,3");
  await app.press("Set up");
  await app.arrange(() => app.board.focus());
  await app.keys("ArrowDown", "Enter", "ArrowDown", "ArrowDown", "Enter", "Enter", "Enter");
  await expect(app.field(/^Position/)).toHaveValue("3, 2, -1");
  await app.press("Start");
  await app.expectDrawn("3,2,-1");
});

test("Cancel hands the focus on, and a double click on Use best so far does not seek", async ({ app, page }) => {
  await app.open("topspin-60-4");
  await app.choose("Solver", "Shortest");
  await app.button("Solve").press("Enter");
  await app.button("Cancel").press("Enter");
  await expect(app.button("Solve")).toBeFocused();

  await app.press("Solve");
  await expect(app.caption).toContainText("At least");
  await app.frozen(async () => {
    await app.button("Use best so far").dblclick({ delay: 60 });
    await expect(app.button("Pause")).toBeVisible();
    await expect(page.getByRole("slider")).toHaveValue("0");
  });
});

test("the scrubber stays where it is put, with 500 pancakes at full speed", async ({ app, page }) => {
  await app.open("pancakes?position=2,1,3..500&moves=(500,250,3)^3000");
  await app.choose("Speed", "128×");
  await app.press("Play");
  await expect(app.status).not.toHaveText(/^\d /);
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  await app.drag({ x: x + width / 2, y: y + height / 2 }, { x: x - 20, y: y + height / 2 });
  await expect(app.status).toHaveText("0 flips");
  await expect(app.button("Play")).toBeVisible();
});

test("a worker that ends without a word is reported and replaced", async ({ app, page }) => {
  await app.open("topspin-60-4");
  await app.choose("Solver", "Shortest");
  await app.press("Solve");
  await expect(app.caption).toContainText("At least");
  await page.workers()[0].evaluate("void (self.postMessage = () => {})");
  await expect(app.alert).toContainText("The solver stopped");
  await app.press("Solve");
  await expect(app.caption).toContainText("At least");
});

test("a new worker is given its full time to answer", async ({ app, page }) => {
  await app.open("topspin-60-4");
  // The checks for life come only when the test says, so the machine's speed plays no part.
  await page.evaluate(() => {
    window.setInterval = (check) => {
      window.checkForLife = check;
      return 0;
    };
    Worker.prototype.postMessage = () => (window.hasAskedSolver = true);
  });
  const passSeconds = async (seconds) => {
    for (let second = 0; second < seconds; second++) await app.act(() => page.evaluate("checkForLife()"));
  };
  await app.choose("Solver", "Shortest");

  for (const worker of ["the first", "its replacement"]) {
    await page.evaluate("hasAskedSolver = false");
    await app.press("Solve");
    await page.waitForFunction("hasAskedSolver");
    await passSeconds(9);
    await expect(app.caption, worker).toContainText("Searching");
    await passSeconds(1);
    await expect(app.alert, worker).toContainText("The solver stopped");
  }
});

test("the board and its buttons stay on small screens", async ({ app, page }) => {
  await page.setViewportSize({ width: 844, height: 340 });
  await app.open("fifteen?position=1..13,15,14,0");
  await expectInView(app.board, app.button("Scramble"), page.getByText("Impossible").first());

  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("disk");
  await expectInView(app.button("Undo"), app.button("Next"));
});

test("the longest prompt is whole in Present", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const words of [34, 50]) {
    await app.open(`lesson?v=1&c=pancakes:3,1,2::${"wonderful+".repeat(words)}&end&view=build&present=1`);
    const prompt = page.locator(".present .top p");
    await expectInView(prompt, app.board, app.button("Forward"));
    expect(await prompt.evaluate((text) => text.scrollHeight - text.clientHeight)).toBeLessThan(4);
  }
});

test("an embed's controls fit from 320 px down to 250", async ({ app, blog, page }) => {
  await blog.open(board('puzzle="pancakes" position="3,2,4,1" goal="2,1,3,4" moves="2 3"'));
  await app.board.waitFor();
  for (const width of [320, 300, 250]) {
    await blog.boards.evaluate((element, width) => (element.style.width = `${width}px`), width);
    const frame = await blog.boards.boundingBox();
    for (const control of await page.locator("button:visible, select:visible, input:visible").all()) {
      const box = await control.boundingBox();
      expect(box.x + box.width, `${await control.textContent()} at ${width}`).toBeLessThanOrEqual(frame.x + width);
      expect(box.width).toBeGreaterThanOrEqual(43.5);
    }
  }
});
