// What must be seen on a phone is seen whole.

import { expect, test } from "../support/app.js";
import { clippedTexts, switchLanguage } from "../support/languages.js";
import { SCREENS, visit } from "../support/screens.js";

const PHONES = [{ width: 320, height: 568 }, { width: 390, height: 664 }];

test.use({ reducedMotion: "reduce" });

for (const [name, screens] of Object.entries(SCREENS)) {
  test(`${name}: no text is cut off on a phone, in any language`, async ({ app, page }) => {
    test.slow();
    for (const screen of screens) {
      await page.setViewportSize({ width: 1280, height: 800 });
      await visit(page, screen);
      for (const code of ["en", "es", "fr", "ar", "zh"]) {
        await switchLanguage(page, code);
        for (const size of PHONES) {
          await app.act(() => page.setViewportSize(size));
          expect.soft(await page.evaluate(clippedTexts), `${screen[0]} in ${code} at ${size.width}`).toEqual([]);
        }
      }
    }
  });
}

test("Set up keeps its verdict and Start in view, and clear of the field that is typed in", async ({ app, page }) => {
  const field = app.field(/^Position/);
  const isUncovered = (box) => {
    const { left, top } = box.getBoundingClientRect();
    return document.elementFromPoint(left + 20, top + 20) === box;
  };
  for (const size of [...PHONES, { width: 844, height: 390 }]) {
    await page.setViewportSize(size);
    await visit(page, ["#fifteen?position=1..15,0", /^Set up/]);
    await expect(app.button("Start")).toBeInViewport({ ratio: 1 });
    await field.focus();
    await field.fill("1..13,15,14,0");
    await expect(page.locator(".verdict")).toHaveText(/^This position cannot reach/);
    await expect(page.locator(".verdict")).toBeInViewport({ ratio: 0.99 });
    await expect(app.button("Start")).toBeInViewport({ ratio: 1 });
    expect(await field.evaluate(isUncovered)).toBe(true);
  }
});
