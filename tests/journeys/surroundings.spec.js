// The page goes on working under a browser's Translate, on other keyboards, and after a panic.

import { board, expect, test } from "../support/blog.js";

/** Runs in the page. Like Chrome's Translate, it puts each text in <font> elements; here, in capitals. */
function translate() {
  const roots = [document.body, ...[...document.querySelectorAll("permuzzle-board")].map((board) => board.shadowRoot)];
  const elements = roots.flatMap((root) => [...root.querySelectorAll(":not(font, script, style, textarea, option, [translate=no], [translate=no] *)")]);
  for (const text of elements.flatMap((element) => [...element.childNodes]).filter((node) => node instanceof Text && node.data.trim())) {
    const font = document.createElement("font");
    font.append(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
    text.before(font);
    text.remove();
  }
}

async function playTranslated(app) {
  const translated = () => app.act(() => app.page.evaluate(translate));
  await app.status.waitFor();
  await translated();
  await expect(app.status).toHaveText("0 FLIPS");
  for (const [count, status] of [
    [2, "1 flip"],
    [3, "2 flips"],
    [4, "Solved in 3 flips"],
  ]) {
    await app.flip(count);
    await expect(app.status).toHaveText(new RegExp(`^${status}$`, "i"));
    await translated();
  }
  await app.act(() => app.page.getByRole("button", { name: "undo" }).click());
  await expect(app.status).toHaveText("2 flips");
  await expect(app.board.locator("font")).toHaveCount(0);
}

test("a translated page and a translated embed go on playing, and say what is so", async ({ app, blog, page }) => {
  await app.open("pancakes?position=3,2,4,1&explore=numbers");
  await playTranslated(app);
  for (const name of ["set up", "close", "share", "close", "more", "teach me", "hint", "hint"]) {
    await app.act(() => page.evaluate(translate));
    await app.act(() => page.getByRole("button", { name }).first().click());
  }
  await app.follow("all puzzles");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Permuzzle");

  await blog.open(board('puzzle="pancakes" position="3,2,4,1"'));
  await playTranslated(app);
});

test("a panic is owned up to, and Reload keeps the game", async ({ app, blog, page }) => {
  app.expectedError = /./;
  const breakThePage = () =>
    app.status.evaluate((status) => {
      status.insertBefore = () => {
        throw new Error("broken");
      };
    });
  await app.open("pancakes?position=2,1,3");
  await breakThePage();
  await app.board.locator('[data-place="1"]').click();
  await expect(app.alert).toContainText("Permuzzle has stopped");
  await Promise.all([page.waitForEvent("load"), app.button("Reload").click()]);
  await expect(app.status).toHaveText("Solved in 1 flip");

  await blog.open(board('puzzle="pancakes" position="2,1,3"'));
  await breakThePage();
  await app.board.locator('[data-place="1"]').click();
  await expect(app.alert).toContainText("this board has stopped");
  await expect(app.button("Reload")).toBeVisible();
});

for (const [layout, z, y, h, p] of [
  ["Russian", "я", "н", "р", "з"],
  ["Arabic", "ئ", "غ", "ا", "ح"],
]) {
  test(`shortcuts work on the ${layout} keyboard`, async ({ app, page }) => {
    const press = (key, code, ctrlKey) => app.act(() => page.locator("body").dispatchEvent("keydown", { key, code, ctrlKey }));
    await app.open("pancakes?position=3,2,4,1&moves=2&at=1");
    await press(z, "KeyZ", true);
    await expect(app.status).toHaveText("0 flips");
    await press(y, "KeyY", true);
    await expect(app.status).toHaveText("1 flip");
    await press(h, "KeyH");
    await expect(app.caption).toContainText("Hint: the idea");
    await press(p, "KeyP");
    await expect.poll(() => app.parameter("present")).toBe("1");
  });
}

test("Enter plays after a click on a button, still presses one that has been tabbed to, and Escape leaves Arrange", async ({ app, blog }) => {
  await app.open("topspin?position=2,1,3..20");
  for (const [index, name] of ["Coach", "Teach me"].entries()) {
    await app.press(name);
    await app.keys("Enter");
    await expect(app.status).toContainText(`${index + 1} flip`);
    await expect(app.caption).toContainText(index === 0 ? "to go" : /Bring|breaks/);
  }
  await blog.open(board('puzzle="topspin"'));
  await app.button("Arrange").focus();
  await app.keys("Enter");
  await expect(app.button("Arrange")).toHaveAttribute("aria-pressed", "true");
  await app.keys("Escape");
  await expect(app.button("Arrange")).toHaveAttribute("aria-pressed", "false");
});
