// What there is to see and do while the app's wasm is on the way.

import AxeBuilder from "@axe-core/playwright";

import { App, expect, test } from "../support/app.js";

const GAME = "pancakes?position=3,1,2";

/** Opens an address with the app's wasm held back. Returns a function that lets it through. */
async function openWithoutApp(page, link, { isSlow }) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/app-*.wasm", (route) => released.then(() => route.continue()));
  await page.addInitScript((isSlow) => (window.isNetworkSlow = isSlow), isSlow);
  await page.goto(`./#${link}`);
  return async () => {
    release();
    await expect(page.locator(".downloading")).toHaveCount(0);
  };
}

const expectApp = (page) => expect(page.locator("#shell")).toHaveCount(0);
const flip = (app, count) => app.board.locator(`[data-place="${count - 1}"]`).click();

test("Home looks the same before the app runs, and keeps the focus and the scroll", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 500 });
  const arrive = await openWithoutApp(page, "", { isSlow: false });
  const links = () => page.getByRole("link").evaluateAll((links) => links.map((link) => [link.href, link.textContent, JSON.stringify(link.getBoundingClientRect())]));
  const link = page.getByRole("link", { name: "For teachers" });
  await link.focus();
  const before = await links();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(app.field("Lesson name")).toBeDisabled();
  await arrive();
  await expect(link).toBeFocused();
  await expect(app.field("Lesson name")).toBeEnabled();
  expect(await links()).toEqual(before);
});

test("each address has a shell with its heading, which passes axe", async ({ app: { page } }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await openWithoutApp(page, "", { isSlow: false });
  for (const [link, heading, tab] of [
    ["Fifteen?position=1..15,0", "Sliding tiles", "Fifteen"],
    ["tiles-3x3", "Sliding tiles", "Eight"],
    ["line-9-4", "Top Spin", "Straight"],
    ["burnt-books", "Pancakes", "Titled books"],
    ["backspin", "Backspin"],
    ["teach", "For teachers"],
    ["lesson?d=x", "Loading…"],
    ["", "Permuzzle"],
  ]) {
    await page.goto(`./#${link}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
    await expect(page.locator("[aria-current]")).toHaveText(tab ? [tab] : []);
    expect(await page.locator("header, .home").evaluate((top) => [top.offsetWidth, document.documentElement.scrollWidth])).toEqual([320, 320]);
    await page.emulateMedia({ colorScheme: tab ? "dark" : "light" });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(["wcag2a", "wcag2aa", "wcag22aa"]).analyze();
    expect(violations.map(({ id }) => id), link).toEqual([]);
  }
});

test("somebody with a game is not shown Home's links to new ones, or an early board", async ({ app, context, page }) => {
  await app.open(GAME);
  await app.flip(2);
  const second = await context.newPage();
  await App.on(second);
  const asked = [];
  second.on("request", (request) => asked.push(request.url()));
  const arrive = await openWithoutApp(second, "", { isSlow: true });
  await expect(second.getByRole("heading")).toHaveText("Loading…");
  await arrive();
  await expect(second.getByRole("link", { name: /^Pancakes/ })).toHaveAttribute("href", new URL(page.url()).hash);
  expect(asked.filter((address) => address.includes("early"))).toEqual([]);
});

test("a button that is pressed in a shell acts once the app runs", async ({ app, page }) => {
  const arrive = await openWithoutApp(page, GAME, { isSlow: false });
  await app.button("Set up").click();
  await app.button("Share").dblclick();
  await arrive();
  await expect(page.getByRole("dialog")).toHaveAccessibleName(/Share/);
});

test("if the wasm cannot be fetched, the shell gives way to the reason", async ({ app, page }) => {
  app.expectedError = /Failed to/;
  await page.route("**/app-*.wasm", (route) => route.abort());
  await page.goto(`./#${GAME}`);
  await expect(page.getByText("the download failed")).toBeVisible();
  await expectApp(page);
});

test.describe("on a slow network", () => {
  test("the shell and the early board are in the link's language, and keep it in the address", async ({ app, page }) => {
    const arrive = await openWithoutApp(page, "?lang=fr", { isSlow: true });
    await expect(page.getByRole("link", { name: /^Crêpes/ })).toBeVisible();
    await page.goto(`./#${GAME}&lang=fr`);
    await flip(app, 2);
    await expect(app.status).toHaveText("1 retournement");
    await app.expectLink(`${GAME}&moves=2&at=1&lang=fr`);
    await arrive();
    await app.button("Langue").click();
    await expect(page.getByRole("dialog")).toContainText("traduction");
  });

  test("a board is chosen on Home and solved before the app arrives", async ({ app, page }) => {
    await openWithoutApp(page, "", { isSlow: true });
    await page.getByRole("link", { name: /^Pancakes/ }).click();
    await app.button("Solve").click();
    await expect(app.status).toContainText("Solved in");
    await page.goBack();
    await expect(app.board).toHaveCount(0);
  });

  test("a board that nobody has touched gives way to the app, with the same scramble", async ({ app, page }) => {
    const arrive = await openWithoutApp(page, "fifteen", { isSlow: true });
    const scramble = await app.drawn();
    await arrive();
    await expectApp(page);
    await app.expectDrawn(scramble);
  });

  for (const [way, ask, expectAnswer] of [
    ["a button", (page) => page.getByRole("button", { name: /^Set up/ }).click(), (page) => expect(page.getByRole("dialog")).toBeVisible()],
    ["a key", (page) => page.keyboard.press("?"), (page) => expect(page.getByRole("dialog")).toHaveAccessibleName("Keys")],
    ["a link", (page) => page.getByRole("link", { name: "Burnt" }).click(), (page) => page.getByRole("link", { name: "Plain" }).click()],
  ]) {
    test(`a board in use stays until ${way} asks for the app, which carries on with its game`, async ({ app, page }) => {
      const arrive = await openWithoutApp(page, GAME, { isSlow: true });
      await flip(app, 3);
      await app.button("Hint").click();
      await expect(app.caption).toContainText("Hint");
      await arrive();
      await expect(page.locator("#shell").locator(app.caption)).toContainText("Hint");
      await ask(page);
      await expectApp(page);
      await expectAnswer(page);
      await app.expectLink(`${GAME}&moves=3&at=1&hints=seen`);
      await expect.poll(() => page.workers().length).toBe(0);
    });
  }

  test("a reload keeps the moves that were made on an early board", async ({ app, page }) => {
    const arrive = await openWithoutApp(page, GAME, { isSlow: true });
    await flip(app, 3);
    await expect(app.status).toHaveText("1 flip");
    await page.reload();
    await arrive();
    await app.expectDrawn("2,1,3");
  });

  test("a link with a mistake waits for the app, which explains it", async ({ app, page }) => {
    const fetched = page.waitForRequest("**/app-*.wasm");
    const arrive = await openWithoutApp(page, `${GAME}&at=9`, { isSlow: true });
    await fetched;
    await arrive();
    await expect(app.alert).toContainText("mistake");
    await app.expectLink(`${GAME}&at=9`);
  });

  test("the app starts even if the early board cannot be fetched", async ({ app, page }) => {
    app.expectedError = /Failed to load/;
    await page.route("**/early-*", (route) => route.abort());
    const arrive = await openWithoutApp(page, GAME, { isSlow: true });
    await arrive();
    await app.expectDrawn("3,1,2");
  });
});
