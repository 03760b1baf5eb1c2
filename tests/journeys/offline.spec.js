import { copyFile, readFile, readdir } from "node:fs/promises";
import { pathToFileURL } from "node:url";

import { App, expect, test } from "../support/app.js";
import { serveSite } from "../support/site.js";

test.use({ serviceWorkers: "allow" });

const DIST = new URL("../../dist/", import.meta.url);
const releases = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));
const running = (page) => page.evaluate(() => document.scripts[0].src.match(/app-(\w+)/)[1]);
const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function solve(app) {
  await app.press("Solve");
  await expect(app.status).toContainText("Solved");
}

test("after one visit it solves with the host gone, and can be installed", async ({ app, context, page }) => {
  const site = await serveSite();
  const elsewhere = [];
  context.on("request", (request) => (request.url().startsWith(site.url) && request.method() === "GET") || elsewhere.push(request.url()));
  await page.goto(site.url);
  await isKept(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
  site.close();
  await page.goto(`${site.url}index.html?from=chat#challenges?set=burnt`);
  await solve(app);
  expect(elsewhere).toEqual([]);
});

test("a new release replaces the old whole, and an old tab keeps its own", async ({ app, context, page }) => {
  const files = {};
  const site = await serveSite(files);
  await page.goto(`${site.url}#flip`);
  await isKept(page);
  await app.flip(3);
  const [old, next] = [await running(page), "feedfacecafe"];
  const upload = async (isWanted) => {
    for (const name of (await readdir(DIST)).filter((name) => /^(index|app-|keeper|permuzzle-solver)/.test(name) && isWanted(name))) {
      files[name.replace(old, next)] = (await readFile(new URL(name, DIST), "utf8")).replaceAll(old, next);
    }
  };
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && !["activated", "redundant"].includes(installing.state)) await new Promise((wake) => (installing.onstatechange = wake));
    });

  await upload((name) => !name.includes("solver"));
  await update();
  expect(await releases(page)).toEqual([old]);
  await upload(() => true);
  await update();
  await expect.poll(() => releases(page)).toEqual([old, next]);
  site.close();

  const fresh = new App(await context.newPage());
  await fresh.page.goto(`${site.url}#flip`);
  await expect(fresh.page.locator(".brief")).toContainText("Your best: 1");
  for (const [tab, release] of [[app, old], [fresh, next]]) {
    await tab.page.evaluate(() => (location.hash = "pancakes?position=2,1"));
    await solve(tab);
    expect([await running(tab.page), new URL(tab.page.workers()[0].url()).search]).toEqual([release, `?release=${release}`]);
  }
});

test("the one file plays, solves in a worker, and runs a lesson, alone in a folder", async ({ app, page }, testInfo) => {
  const stick = testInfo.outputPath("my puzzles.html");
  await copyFile(new URL("permuzzle-offline.html", DIST), stick);
  const requests = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await page.goto(pathToFileURL(stick).href);
  await app.follow("Backspin");
  await app.choose("Solver", "Step by step");
  await app.press("Solve");
  await app.choose("Speed", "128×");
  await expect(app.status).toContainText("Solved");
  expect(page.workers()).toHaveLength(1);
  await app.follow("all puzzles");
  await app.field("Lesson name").fill("flip");
  await app.press("Go");
  await app.flip(3);
  await expect(app.caption).toContainText("Perfect!");
  expect(requests).toEqual([pathToFileURL(stick).href]);
});
