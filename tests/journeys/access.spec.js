import { expect, test } from "../support/app.js";

const SOLVED_DISK = "1,1,1,4,4,4,2,2,2,5,5,5,3,3,3,6,6,0,7,7,7,1,1,1,8,8,8,2,2,2,9,9,9,3,3,3";

for (const [link, keys, heard] of [
  ["topspin-6-4?position=1,5,4,3,2,6", "ArrowLeft", "On the turntable: 5, 4, 3, 2."],
  ["line-6-4?position=1,5,4,3,2,6", "ArrowRight", "On the turntable: 5, 4, 3, 2."],
  ["pancakes?position=3,2,1", "ArrowDown ArrowDown", "Enter will play: Flip the top 3"],
  ["burnt?position=-1,2", "ArrowUp ArrowUp", "Enter will play: Flip the top one"],
  ["books?position=2,1,3,4", "ArrowRight", "Enter will play: Flip the 2 books at the left end"],
  ["burnt-books?position=-2,-1,3", "ArrowRight", "Enter will play: Flip the 2 books at the left end"],
]) {
  test(`${link} is solved by keys and by ear`, async ({ app, page }) => {
    await app.open(link);
    while (!(await app.board.evaluate((board) => board === document.activeElement))) await app.keys("Tab");
    await expect(app.board).toHaveCSS("outline-style", "solid");
    await app.keys(...keys.split(" "));
    await expect(page.locator(".announcement")).toContainText(heard);
    await app.keys("Enter");
    await expect(page.locator(".announcement")).toContainText(/to finish\. Now 1, 2/);
    await expect(app.status).toHaveText("Solved in 1 flip");
  });
}

test("tiles and the disk are solved by keys and by ear", async ({ app, page }) => {
  const heard = page.locator(".announcement");
  await app.open("tiles-2x2?position=0,1,3,2");
  await app.keys("ArrowLeft");
  await expect(heard).toHaveText("Slide 1 left, into its place. Now 1, blank; 3, 2.");
  await app.keys("ArrowUp");
  await expect(app.status).toHaveText("Solved in 2 moves");

  await app.open(`backspin?position=${SOLVED_DISK.replace("6,0,7,7,7,1,1,1,8", "6,8,7,7,7,1,1,1,0")}`);
  await expect(app.board).toHaveAccessibleName(/the white arc holds white, white, pink;/);
  for (let turn = 0; turn < 12 && !(await heard.textContent()).includes("facing pink"); turn++) {
    const before = await heard.textContent();
    await app.keys("ArrowRight");
    await expect(heard).not.toHaveText(before);
  }
  await expect(heard).toHaveText("The hole is B6, in the pink spoke, facing pink at A17, in the white arc.");
  await app.keys("Enter");
  await expect(app.status).toHaveText("Solved in 1 move");
});

test("the sheet of keys opens from any page, and single letters can be switched off", async ({ app, page }) => {
  await app.open("pancakes");
  await app.press("Keys");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Up and Down move the spatula");
  await page.getByLabel("Use single letters").uncheck();
  await app.keys("Escape");
  await expect(page.locator(".player :focus")).toHaveCount(1);
  await app.keys("p", "ArrowDown");
  await expect(app.caption).toContainText("Up and Down");
  await expect(app.button("Share")).toBeVisible();
});

test("with reduced motion a move is a cut", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("pancakes?position=2,1");
  await app.flip(2);
  await app.expectDrawn("1,2");
  const pictures = await app.board.evaluate(async (board) => {
    const seen = new Set();
    for (let frame = 0; frame < 20; frame++, await new Promise(requestAnimationFrame)) seen.add(board.querySelector("svg").innerHTML);
    return seen.size;
  });
  expect(pictures).toBe(1);
});

test("with forced colours what is chosen is outlined, and the toys keep their colours", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.open("pancakes?position=2,1");
  await expect(page.getByRole("link", { name: "Plain" })).toHaveCSS("outline-style", "solid");
  await expect(app.board.locator('[data-place="0"] rect').first()).toHaveCSS("fill", "rgb(219, 50, 41)");
});

test("with the colours taken out, no two kinds of rod or ball are drawn alike", async ({ app }) => {
  for (const [link, kinds] of [["pancakes?position=1..12", 12], [`backspin?position=${SOLVED_DISK}`, 9]]) {
    await app.open(link);
    const forms = () => app.board.locator("[data-place]").evaluateAll((pieces) => new Set(pieces.map((piece) => piece.innerHTML.replace(/ (fill|stroke|transform)="[^"]*"/g, ""))).size);
    await expect.poll(forms).toBe(kinds);
  }
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("fast taps each play, and do not zoom", async ({ app, page }) => {
    await app.open("pancakes?position=3,1,2&moves=3&undone=1");
    const box = await app.button("Undo").boundingBox();
    for (const [{ x, y }, status] of [[await app.centre(1), "2 flips"], [{ x: box.x + 20, y: box.y + 20 }, "0 flips"]]) {
      for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x, y);
      await expect(app.status).toHaveText(status);
    }
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });
});
