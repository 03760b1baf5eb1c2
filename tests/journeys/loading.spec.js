// How the app gets its wasm, wherever it is opened.

import { expect, test } from "../support/blog.js";
import { DIST, hashedName, serveSite } from "../support/site.js";

const GAME = "#pancakes?position=2,1";

async function expectToSolve(within) {
  await within.getByRole("button", { name: "Solve" }).click();
  await expect(within.getByRole("status")).toHaveText("Solved in 1 flip");
}

test("from a host it streams plain wasm, and fetches the solver's when it is first used", async ({ app, context, page }) => {
  const scripts = [];
  context.on("request", (request) => /\.(js|wasm)$/.test(request.url()) && scripts.push(request.url().split("/").at(-1)));
  await page.addInitScript(() => delete WebAssembly.instantiate);
  await app.open(GAME.slice(1));
  expect(scripts).toEqual([hashedName("app", "js"), hashedName("app", "wasm")]);
  await expectToSolve(page);
  expect(scripts.slice(2)).toEqual([hashedName("solver", "js"), hashedName("solver", "wasm")]);
});

for (const [host, headers] of [
  ["does not know the type of .wasm", { "content-type": "application/octet-stream" }],
  ["allows no inline script", { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" }],
]) {
  test(`it solves on a host that ${host}`, async ({ app }) => {
    const site = await serveSite();
    site.alter = (answer) => {
      if (answer.name.endsWith(".wasm") || !headers["content-type"]) Object.assign(answer.headers, headers);
    };
    await app.page.goto(site.url + GAME);
    await expectToSolve(app.page);
    site.close();
  });
}

test("it solves in a bare sandbox, with no CORS", async ({ baseURL, blog, page }) => {
  await blog.openBare(`<iframe sandbox="allow-scripts" width="1100" height="700" src="${baseURL}${GAME}"></iframe>`);
  await expectToSolve(page.frameLocator("iframe"));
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

test("a solver whose wasm cannot be fetched is reported, and fetched again at the next press", async ({ app, context }) => {
  app.expectedError = /Failed to load/;
  await context.route("**/solver-*.wasm", (route) => route.abort());
  await app.open(GAME.slice(1));
  await app.press("Solve");
  await expect(app.alert).toContainText("The solver stopped");
  await context.unrouteAll();
  await expectToSolve(app.page);
});

for (const ending of ["js", "wasm"]) {
  test(`a tab whose solver's ${ending} has gone in a release offers a reload, which keeps the game`, async ({ app, page }) => {
    app.expectedError = /404/;
    const site = await serveSite();
    await page.goto(`${site.url}#pancakes?position=3,1,2`);
    await app.flip(3);
    site.alter = (answer) => answer.name === hashedName("solver", ending) && Object.assign(answer, { status: 404, body: "" });
    await app.press("Solve");
    await expect(app.alert).toContainText("could not be downloaded");
    site.alter = undefined;
    await Promise.all([page.waitForEvent("load"), app.button("Reload").click()]);
    await app.press("Solve");
    await expect(app.status).toHaveText("Solved in 2 flips");
    site.close();
  });
}
