// How the app gets its wasm, wherever it is opened.

import { expect, test } from "../support/blog.js";
import { DIST, hashedName, serveSite } from "../support/site.js";

const GAME = "#pancakes?position=2,1";

async function expectToSolve(within) {
  await within.getByRole("button", { name: "Solve" }).click();
  await expect(within.getByRole("status")).toHaveText("Solved in 1 flip");
}

test("the solver is fetched when it is first used", async ({ app, context, page }) => {
  const scripts = [];
  context.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url().split("/").at(-1)));
  await app.open(GAME.slice(1));
  expect(scripts.toSorted()).toEqual([hashedName("app", "js"), hashedName("part-core", "js")]);
  await expectToSolve(page);
  expect(scripts).toContain(hashedName("solver", "js"));
});

test("it solves on a host that allows no inline script", async ({ app }) => {
  const site = await serveSite();
  site.alter = (answer) => (answer.headers["content-security-policy"] = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
  await app.page.goto(site.url + GAME);
  await expectToSolve(app.page);
  site.close();
});

test("it solves in a bare sandbox, with no CORS, and loads a part there", async ({ baseURL, blog, page }) => {
  await blog.openBare(`<iframe sandbox="allow-scripts" width="1100" height="700" src="${baseURL}${GAME}"></iframe>`);
  const frame = page.frameLocator("iframe");
  await expectToSolve(frame);
  await frame.getByRole("button", { name: /^Set up/ }).click();
  await expect(frame.getByRole("button", { name: "Start" })).toBeVisible();
});

test("it solves when index.html is opened as a file", async ({ app }) => {
  await app.page.goto(new URL(`index.html${GAME}`, DIST).href);
  await expectToSolve(app.page);
});

test("index.html opened as a file still leads to the one-file app", async ({ app, page }) => {
  const reached = [];
  page.on("download", (file) => reached.push(file.url()));
  page.on("framenavigated", (frame) => reached.push(frame.url()));
  await page.goto(new URL("index.html#teach", DIST).href);
  await page.getByRole("link", { name: "as one file" }).click();
  await expect.poll(() => reached).toContain(new URL("permuzzle-offline.html", DIST).href);
  await expect(app.alert).toHaveCount(0);
});

test("a tab whose solver has gone in a release offers a reload, which keeps the game", async ({ app, page }) => {
  app.expectedError = /404/;
  const site = await serveSite();
  await page.goto(`${site.url}#pancakes?position=3,1,2`);
  await app.flip(3);
  site.alter = (answer) => answer.name === hashedName("solver", "js") && Object.assign(answer, { status: 404, body: "" });
  await app.press("Solve");
  await expect(app.alert).toContainText("could not be downloaded");
  site.alter = undefined;
  await Promise.all([page.waitForEvent("load"), app.button("Reload").click()]);
  await app.press("Solve");
  await expect(app.status).toHaveText("Solved in 2 flips");
  site.close();
});
