// The paste box, dropped files and links all go through the one reader.

import { board, expect, test } from "../support/blog.js";
import { keepWasmInstance } from "../support/wasm.js";

const verdict = (page) => page.locator(".verdict");

test("the paste box says how it read, and asks about a shape that does not fit", async ({ app, page }) => {
  await app.open("fifteen?position=1..14,0,15");
  await page.getByRole("button", { name: "Set up" }).click();
  await app.fill("Position", "1 2 3 _ 4 5");
  await expect(verdict(page)).toContainText("Found 6 numbers, but tiles-4x4 needs 16");
  await app.button("Start").click({ force: true });
  await expect(app.field("Position")).toHaveValue("1 2 3 _ 4 5");
  expect(await app.parameter("position")).toMatch(/14,0,15$/);
  await expect(page.getByRole("button", { name: "Is it" })).toHaveText(["Is it 2 wide, 3 high?", "Is it 3 wide, 2 high?"]);
  await app.press("Is it 3 wide, 2 high?");
  await expect(verdict(page)).toContainText('Read as 1,2,3,0,4,5: "_" is the blank. The board is 3 wide and 2 high.');
  await page.getByText("Add moves").click();
  await app.fill("Moves", "R2");
  await expect(verdict(page)).toContainText("legal if the letters move the blank");
  await page.getByLabel("Letters move the blank").check();
  await app.press("Start");
  await app.expectLink("tiles-3x2?position=1,2,3,0,4,5&moves=4,5&at=0");
});

test("a dropped file is read in its encoding, and a bad one leaves the board alone", async ({ app, page }) => {
  await app.open("pancakes?position=2,1");
  await app.dropFile(20 << 20);
  await expect(verdict(page)).toContainText("limit of 1 MB");
  await app.dropFile([80, 75, 3, 4, 0, 0]);
  await expect(verdict(page)).toContainText("not plain text");
  await expect(app.field("Position")).toHaveValue("2, 1");
  await app.dropFile(Buffer.from("\ufeffSizes\r\n1\r\n−3\r\n2\r\n", "utf16le"));
  await page.getByLabel("Listed bottom first").check();
  await app.press("Is it burnt pancakes?");
  await app.press("Start");
  await app.expectLink("burnt?position=2,-3,1");
});

test("a link says how it was read, and attributes take the same forms and switches", async ({ app, blog, page }) => {
  await app.open("FIFTEEN?position=0x123456789a0bdefc&moves=LU");
  await expect(page.getByText("each hexadecimal digit is a piece")).toBeVisible();
  await expect.poll(() => app.parameter("moves")).toBe("11,12");
  await blog.open(board('puzzle="pancakes" position="&#x2460;&#x2463;&#x2461;&#x2462;" order="bottom-first"') + board('puzzle="tiles-2x2" position="_ 1/3 2" letters="blank" moves="R" at="1"'));
  const positions = await blog.boards.evaluateAll(async ([stack, tiles]) => {
    await stack.ready;
    tiles.play("D");
    return [stack.currentPosition, tiles.currentPosition];
  });
  expect(positions).toEqual([[3, 2, 4, 1], [1, 2, 3, 0]]);
});

test("texts past their limits are refused, and the page's memory stays under 256 MB", async ({ app, page }) => {
  await page.addInitScript(keepWasmInstance);
  const paste = (field, text, times) => field.evaluate((area, [text, times]) => {
    area.hidden = true;
    area.value = text.repeat(times);
    area.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }, [text, times]);
  await app.open("pancakes");
  await page.getByRole("button", { name: "Set up" }).click();
  await paste(app.field("Position"), "1,", 5e6);
  await expect(verdict(page)).toContainText("limit of 1 MB");
  await page.goto("./#flip?view=results");
  await paste(app.field("Paste"), "PZ1-A ", 501);
  await expect(app.alert).toContainText("limit of 500");
  await page.evaluate(() => (location.hash = `lesson?v=1&end${"&c=pancakes:1..500".repeat(30000)}`));
  await expect(app.alert).toContainText("limited to 40 challenges");
  await app.dropFile(`${"[".repeat(200000)}${"]".repeat(200000)}`);
  await expect(app.alert).toContainText("cannot be opened as a lesson");
  expect(await page.evaluate(() => window.wasmInstance.exports.memory.buffer.byteLength)).toBeLessThan(256 << 20);
});
