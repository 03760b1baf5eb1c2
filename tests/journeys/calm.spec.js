// The play screen, More, and what follows a win.

import { board, expect, test } from "../support/blog.js";
import { PHONES } from "../support/screens.js";

const GAME = "pancakes?position=3,2,4,1";
const stars = (page) => page.locator(".ending").getByRole("img");

/** Runs in the page: the controls that are in sight, and the smallest text outside the picture. */
function survey() {
  const isSeen = (box) => box.checkVisibility({ visibilityProperty: true }) && box.getBoundingClientRect().width > 1;
  const texts = [...document.querySelectorAll("body :not(svg, svg *)")].filter((box) => isSeen(box) && [...box.childNodes].some((node) => node instanceof Text && node.data.trim()));
  return {
    controls: [...document.querySelectorAll("a, button, input, select")].filter(isSeen).map((box) => box.textContent || box.ariaLabel),
    smallest: Math.min(...texts.map((box) => parseFloat(getComputedStyle(box).fontSize))),
  };
}

test("a phone shows at most ten controls and no text under 12 px, whatever is going on", async ({ app, page }) => {
  await page.setViewportSize(PHONES[0]);
  const hint = () => app.showHint();
  for (const [link, step] of [
    [`${GAME}&moves=2&at=1`, hint],
    [`${GAME}&moves=2,3,4&at=1`],
    [`${GAME}&moves=2,2,2,3,4&at=5`, () => app.button("See where").waitFor()],
    ["fifteen?teach=0"],
    ["challenges?set=tiles&n=3", hint],
    ["learn?course=pancakes&level=top"],
    ["daily", hint],
  ]) {
    await app.open(link);
    await step?.();
    const { controls, smallest } = await page.evaluate(survey);
    expect(controls.length, `${link}: ${controls}`).toBeLessThanOrEqual(10);
    expect(controls).toContain("More");
    expect(smallest, link).toBeGreaterThanOrEqual(12);
  }
});

test("More has all the rest, works by keyboard, and takes a double click as one", async ({ app, page }) => {
  await page.setViewportSize(PHONES[1]);
  await app.open(`${GAME}&moves=2&at=1`);
  await app.act(() => app.button("More").press("Enter"));
  const menu = page.getByRole("dialog", { name: "More" });
  await expect(menu.getByRole("button")).toHaveText(["Close", "Coach", "Teach me", "Solve", "Redo", "Play", "Step back", "Step forward", "Set up", "Share", "Explore", "Present", "Language", "Keys"]);
  await app.keys("ArrowDown", "ArrowDown", "ArrowUp", "Enter");
  await expect(app.caption).toContainText("Exactly 2 flips to go");
  await expect(app.button("More")).toBeFocused();

  await app.act(() => app.button("More").dblclick({ delay: 40 }));
  await expect(page.getByRole("dialog")).toHaveAccessibleName("More");
  await app.act(() => page.mouse.click(5, 5));
  await expect(menu).toHaveCount(0);
  await expect(app.status).toHaveText("1 flip");
});

test("the element keeps every button", async ({ app, blog, page }) => {
  await blog.open(board('puzzle="pancakes" position="3,2,4,1"'));
  await app.flip(2);
  await expect(page.getByRole("button")).toHaveText(["Goal", "Coach", "Arrange", "Step back", "Play", "Step forward", "Scramble", "Undo", "Redo", "Reset", "Teach me", "Hint", "Solve"]);
});

test("a longer win is shown where it lost ground, and can be mended from there", async ({ app, page }) => {
  await app.open(GAME);
  await app.flip(2, 4, 4, 3, 4);
  await expect(stars(page)).toHaveAccessibleName("2 of 3 stars");
  await expect(app.caption).toContainText("Shortest possible: 3 flips.");
  await app.press("See where");
  await expect(app.caption).toContainText("Move 2 lost ground");
  await app.expectDrawn("2,3,4,1");
  await app.flip(3, 4);
  await expect(stars(page)).toHaveAccessibleName("3 of 3 stars");
  await expect(app.button("See where")).toHaveCount(0);
});

test("a personal best is kept for scrambles of a size, and not for a position that was set up", async ({ app }) => {
  await app.open("pancakes?position=2,1");
  await app.flip(2);
  await expect(app.caption).toHaveText(/shortest possible\.$/);
  await app.press("Scramble");
  await app.flip(1, 1, 2);
  await expect(app.caption).toContainText("Your best on such a scramble: 3 flips");
  await app.press("Scramble");
  await app.flip(2);
  await expect(app.caption).toContainText("A new best");
  await app.reload();
  await expect(app.caption).toContainText("Your best on such a scramble: 1 flip");
});

test("the timer runs from the first move to the goal, and outlasts a reload", async ({ app, page }) => {
  await page.addInitScript(() => {
    const ticks = new Map();
    window.setInterval = (tick) => ticks.set(ticks.size + 1, tick).size;
    window.clearInterval = (id) => ticks.set(id, () => {});
    window.passSecond = () => ticks.forEach((tick) => tick());
  });
  const afterASecond = (time) => app.act(() => page.evaluate("passSecond()")).then(() => expect(page.getByRole("timer")).toHaveText(time));
  await app.open(GAME);
  await expect(page.getByRole("timer")).toHaveCount(0);
  await app.press("More");
  await page.getByLabel("Timer").check();
  await app.press("Close");
  await afterASecond("0:00");
  await app.flip(2);
  await afterASecond("0:01");
  await app.reload();
  await afterASecond("0:02");
  await app.flip(3, 4);
  await afterASecond("0:02");
});

test("sound is off until it is turned on, apart for games, lessons and embeds", async ({ app, blog, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  const notesOfAWin = async () => {
    await page.evaluate("notes = 0");
    await app.flip(3);
    await expect(app.status).toContainText("Solved");
    return page.evaluate("notes");
  };
  await app.open("pancakes?position=3,2,1");
  expect(await notesOfAWin()).toBe(0);
  await app.press("Reset");
  await app.press("More");
  await page.getByLabel("Sound").check();
  await app.press("Close");
  expect(await notesOfAWin()).toBe(4);
  await app.open("flip");
  expect(await notesOfAWin()).toBe(0);
  await blog.open(board('puzzle="pancakes" position="3,2,1"'));
  expect(await notesOfAWin()).toBe(0);
  await page.locator(".onward").waitFor();
  await app.press("Reset");
  await app.act(() => blog.boards.evaluate((board) => board.setAttribute("sound", "")));
  expect(await notesOfAWin()).toBe(4);
});
