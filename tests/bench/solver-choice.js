/**
 * Picks the solver that Solve will use. It is in More, unless the build that is measured has none.
 * @param {import("@playwright/test").Page} page
 * @param {string} solver
 * @returns {Promise<void>}
 */
export async function chooseSolver(page, solver) {
  await page.getByRole("application").waitFor();
  for (const more of await page.getByRole("button", { name: "More" }).all()) await more.click();
  await page.getByLabel("Solver").selectOption(solver);
  await page.keyboard.press("Escape");
}
