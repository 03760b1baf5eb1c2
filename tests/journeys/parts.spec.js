// Parts that are fetched ahead, that are slow to come, and that fail to.

import { violationsIn } from "../support/axe.js";
import { board, expect, test } from "../support/blog.js";
import { sample } from "../support/samples.js";
import { DIST, hashedName, packsOf, serveSite } from "../support/site.js";

const GAME = "pancakes?position=3,1,2";
const LATER_PARTS = /\/part-(?!core)/;

/** Holds some files back. Returns a function that lets them through. */
async function hold(page, files) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

test("pointing at a button or a link fetches its part", async ({ app, page }) => {
  await app.open(GAME);
  const fetched = new Set();
  page.on("request", (request) => fetched.add(request.url().split("/").pop()));
  const missing = (part) => packsOf(part).filter((pack) => !fetched.has(pack));
  // Home's code is all in packs that it shares, so it goes first.
  for (const [control, part] of [[page.getByRole("link", { name: "all puzzles" }), "home"], [app.button("Share"), "share"], [app.button("More"), "extras"]]) {
    expect(missing(part)).not.toEqual([]);
    await control.hover();
    await expect.poll(() => missing(part)).toEqual([]);
  }
});

test("More, a dialog or Teach me that fails to load says so, loses nothing, and can be tried again", async ({ app, page }) => {
  app.expectedError = /Failed to load/;
  await page.route(LATER_PARTS, (route) => route.abort());
  await app.open(GAME);
  await app.flip(3);
  await app.press("More");
  await expect(page.getByRole("dialog")).toContainText("could not be loaded");
  await app.press("Close");
  await app.press("Hint");
  await expect(app.caption).toContainText("Hint: the idea");
  await app.press("Teach me");
  await expect(app.alert).toContainText("could not be loaded");
  await app.keys("p");
  await app.press("Close");
  await app.press(/^Set up/);
  await expect(page.getByRole("dialog")).toContainText("could not be loaded");
  expect(await violationsIn(page)).toEqual([]);

  await page.unroute(LATER_PARTS);
  await app.press("Try again");
  await expect(app.field(/^Position/)).toHaveValue("2, 1, 3");
  await app.keys("Escape");
  await app.press("Teach me");
  await expect(page.locator(".guidance")).toBeVisible();
  await expect(app.status).toHaveText("1 flip");
});

test("an address or a dropped lesson whose part fails is kept for another try", async ({ app, page }) => {
  app.expectedError = /Failed to load/;
  for (const [open, heading] of [
    [() => page.goto("./#flip"), "Sorting pancakes"],
    [() => page.goto("./#pancakes?position=312"), "Pancakes"],
    [() => app.open(GAME).then(() => app.dropFile(sample("v1/lesson.json"))), "Año 7"],
  ]) {
    await page.goto("about:blank");
    await page.route(LATER_PARTS, (route) => route.abort());
    await open();
    await expect(app.alert).toContainText("could not be loaded");
    await page.unroute(LATER_PARTS);
    await app.press("Try again");
    await expect(page.getByRole("heading", { level: 1 })).toContainText(heading);
    await expect(app.alert).toHaveCount(0);
  }
});

test("a game that is being taught can be played before Teach me comes, which then catches up", async ({ app, page }) => {
  const release = await hold(page, LATER_PARTS);
  await page.goto(`./#${GAME}&teach=0`);
  await app.board.locator('[data-place="2"]').click();
  await expect(app.caption).toHaveText("Loading…");
  await app.expectLink(`${GAME}&moves=3&at=1&teach=0`);
  release();
  await expect(page.locator(".guidance")).toContainText("2");
});

test("a part comes with its words in the language that was picked while it was on its way", async ({ app, page }) => {
  await app.open(GAME);
  const release = await hold(page, /part-set_up/);
  await app.button(/^Set up/).click();
  await page.evaluate(() => {
    Object.defineProperty(navigator, "languages", { value: ["fr"] });
    dispatchEvent(new Event("languagechange"));
  });
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  release();
  await expect(page.getByRole("dialog").getByRole("button", { name: "Jouer" })).toBeVisible();
});

test("where no service worker may run, an idle page fetches every part, and outlasts the host", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const site = await serveSite();
  const last = page.waitForResponse(/part-wall-/);
  await page.goto(`${site.url}#${GAME}`);
  await (await last).finished();
  site.close();
  await app.press("Share");
  await expect(app.field("Link")).toHaveValue(/position=3,1,2$/);
});

test("a file of another release is refused, and is not linked with this one", async ({ app, page }) => {
  const site = await serveSite();
  site.alter = (answer) => answer.name === hashedName("part-share", "js") && (answer.body = `${answer.body}`.replace(/"release":"\w+"/, '"release":"next"'));
  await page.goto(`${site.url}#${GAME}`);
  await app.press("Share");
  await expect(app.alert.getByRole("button", { name: "Reload" })).toBeVisible();
  site.close();
});

test("the files that the manual lists for the element are enough for Teach me, a topic, a custom puzzle and a language", async ({ blog, page }) => {
  const listed = /^permuzzle(|-solver|-explore|-custom|-translator|-lang-es)\.js$/;
  const site = await serveSite();
  site.alter = (answer) => listed.test(answer.name) || Object.assign(answer, { status: 404, body: "" });
  await blog.openBare(`<script src="${site.url}permuzzle.js"></script>${board('puzzle="pancakes" position="3,1,2" explore="compare" lang="es"')}${board('puzzle="rings" controls="board" lang="es"')}`);
  await expect(page.getByRole("application")).toHaveCount(2);
  await page.getByRole("button", { name: "Enséñame" }).click();
  await expect(page.locator(".guidance")).toContainText("panqueque");
  await expect(page.getByRole("article")).toContainText("panqueque");
  site.close();
});

for (const [cause, prepare, words] of [
  ["its core cannot be fetched", (page) => page.route("**/part-core-*", (route) => route.abort()), "could not be downloaded"],
  ["WebAssembly is off", (page) => page.addInitScript(() => delete globalThis.WebAssembly), "needs WebAssembly"],
  ["the browser is too old", (page) => page.addInitScript(() => delete globalThis.DecompressionStream), "Chrome 111, Safari 16.4, Firefox 121"],
]) {
  test(`the page names the cause when ${cause}`, async ({ app, page }) => {
    app.expectedError = /Failed to load/;
    await prepare(page);
    await page.goto(`./#${GAME}`);
    await expect(app.alert).toContainText(words);
  });
}

test("the source's index.html says that it is the source, and what to do", async ({ app: { page } }) => {
  await page.goto(new URL("../index.html", DIST).href);
  await expect(page.getByRole("heading")).toContainText("source");
  await expect(page.getByRole("listitem").first()).toContainText("permuzzle-offline.html");
});
