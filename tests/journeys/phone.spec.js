// What must be seen on a phone is seen whole.

import { expect, test } from "../support/app.js";
import { PHONES, visit } from "../support/screens.js";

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
