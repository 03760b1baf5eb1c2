// The service worker, against hosts and networks that misbehave.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import { App, test as base, expect } from "../support/app.js";
import { violationsIn } from "../support/axe.js";
import { DIST, hashedName, serveSite } from "../support/site.js";

const test = base.extend({
  serviceWorkers: "allow",
  /** A host of the test's own, whose `files` stand in for those of dist/. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const files = {};
    const site = await serveSite(files);
    await use(Object.assign(site, { files }));
    site.close();
  },
});

const STYLES = hashedName("app", "css");
const published = (name) => readFile(new URL(name, DIST), "utf8");
const digest = (text, encoding = "base64") => createHash("sha256").update(text).digest(encoding);
const releases = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));
const running = (page) => page.evaluate(() => document.scripts[0].src.split("/").at(-1));

/** What a school's network does until someone signs in. It even lets the browser cache its page. */
function signInPage(answer) {
  answer.status = 200;
  answer.headers = { "content-type": "text/html", "cache-control": "max-age=86400" };
  answer.body = '<!doctype html><title>Sign in</title><link rel="icon" href="data:,"><h1>Sign in to the network</h1>';
}

/** Opens the app, and waits until it is kept. */
async function visit(app, site, link = "") {
  await app.page.goto(site.url + link);
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Has the browser look for a new release now, and waits until it has taken or refused it. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update().catch(() => {});
    const newest = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(newest.state)) await new Promise((wake) => (newest.onstatechange = wake));
  });
}

async function solve(app) {
  await app.press("Solve");
  await expect(app.status).toContainText("Solved");
}

/** A new visit starts the app, styled, and it solves. */
async function expectToWork(app, site) {
  await app.page.goto("about:blank");
  await app.page.goto(`${site.url}index.html?from=chat#burnt?position=-1,2,3`);
  await expect(app.page.locator("html")).toHaveCSS("background-color", "rgb(246, 244, 239)");
  await solve(app);
}

/** What Chrome asks of an app that it installs. Its headless shell, if asked, would pass any page. */
async function expectToBeInstallable(page) {
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  const manifest = JSON.parse(data);
  expect({ errors, manifest }).toMatchObject({ errors: [], manifest: { name: "Permuzzle", start_url: "./", display: "standalone" } });
  const drawnSize = async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return `${image.naturalWidth}x${image.naturalHeight}`;
  };
  const large = manifest.icons.find((icon) => icon.sizes === "512x512");
  expect(await page.evaluate(drawnSize, large.src)).toBe(large.sizes);
}

/** The files that differ in a later release, whose solver's script is changed, and so its app and page too. */
async function nextRelease(release) {
  const [solver, script] = [hashedName("solver", "js"), hashedName("app", "js")];
  const renamed = (text) => text.replaceAll(solver, "solver-next.js").replaceAll(script, "app-next.js");
  const files = {};
  let worker = renamed(await published("keeper.js")).replace(release, "next");
  for (const name of [solver, script, "index.html"]) {
    const text = await published(name);
    files[renamed(name)] = `${renamed(text)}\n`;
    worker = worker.replace(digest(text), digest(files[renamed(name)]));
  }
  return { ...files, "keeper.js": worker };
}

test("after one visit it solves with the host gone, and can be installed", async ({ app, context, page, site }) => {
  const elsewhere = [];
  context.on("request", (request) => (request.url().startsWith(site.url) && request.method() === "GET") || elsewhere.push(request.url()));
  await visit(app, site);
  site.close();
  await expectToBeInstallable(page);
  await expectToWork(app, site);
  expect(elsewhere).toEqual([]);
});

test("a language that was used is kept, through a new release too", async ({ app, page, site }) => {
  const kept = () => page.evaluate(async () => (await (await caches.open((await caches.keys()).at(-1))).keys()).flatMap(({ url }) => url.match(/words-\w+-(?:core|teacher)/) ?? []));
  await visit(app, site, "#?lang=fr");
  await expect.poll(async () => (await kept()).sort()).toEqual(["words-fr-core", "words-fr-teacher"]);
  Object.assign(site.files, await nextRelease((await releases(page))[0]));
  await update(page);
  expect([(await releases(page)).at(-1), (await kept()).length]).toEqual(["next", 2]);
  site.close();
  await app.reload();
  await expect(app.button("Langue")).toBeVisible();
});

for (const [header, value] of [["cache-control", "no-store"], ["vary", "*"], ["vary", "Accept, Origin, User-Agent, Cookie"]]) {
  test(`it works offline after a host that sends ${header}: ${value}`, async ({ app, site }) => {
    site.alter = (answer) => (answer.headers[header] = value);
    await visit(app, site);
    site.close();
    await expectToWork(app, site);
  });
}

test("it works offline after a host that redirects index.html to its folder", async ({ app, site }) => {
  site.files["folder.html"] = await published("index.html");
  site.alter = (answer) => answer.name === "index.html" && Object.assign(answer, { status: 308, headers: { location: "folder.html" } });
  await visit(app, site);
  site.close();
  await expectToWork(app, site);
});

test("it works behind a captive portal, and keeps nothing of the portal's", async ({ app, page, site }) => {
  app.expectedError = /unsupported MIME type/;
  await visit(app, site);
  site.alter = signInPage;
  await expectToWork(app, site);
  await update(page);
  await expectToWork(app, site);
  site.close();
  await expectToWork(app, site);
});

for (const [when, bad] of [["the page", 1], ["the service worker", 2]]) {
  test(`it is styled after the host once gave ${when} HTML for the style sheet`, async ({ app, site }) => {
    app.expectedError = /MIME type|integrity/;
    let asked = 0;
    site.alter = (answer) => answer.name === STYLES && ++asked === bad && signInPage(answer);
    await visit(app, site);
    expect(asked).toBeGreaterThan(bad);
    await expectToWork(app, site);
    site.close();
    await expectToWork(app, site);
  });
}

for (const [fault, wrong] of [
  ["a file missing", async () => ({ "solver-next.js": "" })],
  ["the last release's page", async () => ({ "index.html": await published("index.html") })],
  ["HTML for a script", async () => ({ "app-next.js": "<!doctype html>" })],
]) {
  test(`a new release with ${fault} is refused, and the old one still works`, async ({ app, page, site }) => {
    await visit(app, site);
    const [old] = await releases(page);
    Object.assign(site.files, await nextRelease(old), await wrong());
    await update(page);
    await expectToWork(app, site);
    expect([await releases(page), await running(page)]).toEqual([[old], hashedName("app", "js")]);
  });
}

test("a new release replaces the old whole, and an old tab keeps its own", async ({ app, context, page, site }) => {
  await visit(app, site, "#flip");
  await app.flip(3);
  const [old] = await releases(page);
  Object.assign(site.files, await nextRelease(old));
  // A check that began before the upload may still be under way, so ask until one finds it.
  await expect.poll(async () => (await update(page), releases(page))).toEqual([old, "next"]);
  await update(page);
  const second = await App.on(await context.newPage());
  site.close();
  await second.page.goto(`${site.url}#flip`);
  await second.page.getByRole("button", { name: "No name yet" }).click();
  await expect(second.page.locator(".brief")).toContainText("Your best: 1");
  for (const [tab, script, solver] of [[app, hashedName("app", "js"), hashedName("solver", "js")], [second, "app-next.js", "solver-next.js"]]) {
    await tab.page.evaluate(() => (location.hash = "pancakes?position=2,1"));
    await solve(tab);
    expect([await running(tab.page), tab.page.workers().at(-1).url()]).toEqual([script, site.url + solver]);
  }
});

test("a visit brings the next release by itself", async ({ app, page, site }) => {
  await visit(app, site);
  const [old] = await releases(page);
  Object.assign(site.files, await nextRelease(old));
  await page.reload();
  await expect.poll(() => releases(page)).toEqual([old, "next"]);
  // A new worker waits for the old one to be idle, which it never is while the page keeps reloading.
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.ready.then((it) => it.installing ?? it.waiting).then(Boolean))).toBe(false);
  await page.reload();
  expect(await running(page)).toBe("app-next.js");
});

test("a release that changes only an article and the element reaches its readers, and no page gets another's files", async ({ app, page, site }) => {
  const [article, topics] = ["pancake-numbers.html", "permuzzle-explore.js"];
  const oldTopics = await published(topics);
  const newTopics = `${oldTopics}// next`;
  const fetchedAs = (text) => page.evaluate(async (address) => (await (await fetch(address)).text()).length, `${topics}?release=${digest(text, "hex").slice(0, 12)}`);
  await visit(app, site);
  await page.goto(site.url + article);
  await page.locator("[explore=graph]").scrollIntoViewIfNeeded();
  await expect(page.getByRole("article").first()).toBeVisible();

  let worker = (await published("keeper.js")).replace((await releases(page))[0], "next");
  for (const [name, more] of [[article, "<h2>Postscript</h2>"], ["permuzzle.js", "document.title = 'next';"], [topics, "// next"]]) {
    site.files[name] = (await published(name)) + more;
    worker = worker.replace(digest(await published(name)), digest(site.files[name]));
  }
  expect(await fetchedAs(newTopics)).toBe(newTopics.length);
  site.files["keeper.js"] = worker;
  await expect.poll(async () => (await update(page), releases(page))).toContain("next");
  await update(page);
  site.close();
  expect(await fetchedAs(oldTopics)).toBe(oldTopics.length);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Postscript" })).toBeVisible();
  await expect(page).toHaveTitle("next");
});

test("files that were cleared are kept again at the next visit", async ({ app, page, site }) => {
  await visit(app, site);
  const kept = () => page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().length);
  const count = await kept();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(kept).toBe(count);
  site.close();
  await expectToWork(app, site);
});

test("the one file is downloaded, or the page says why not", async ({ app, page, site }) => {
  app.expectedError = /Failed to load|unsupported MIME type/;
  const saved = [];
  page.on("download", (file) => saved.push(file));
  await visit(app, site, "#teach");
  for (const [alter, words] of [[signInPage, "sent another page"], [(answer) => (answer.status = 404), "does not have it"]]) {
    site.alter = alter;
    await app.follow("as one file");
    await expect(app.alert).toContainText(words);
  }

  site.alter = undefined;
  await app.follow("as one file");
  await expect.poll(() => saved.map((file) => file.suggestedFilename())).toEqual(["permuzzle-offline.html"]);
  expect(await readFile(await saved[0].path(), "utf8")).toBe(await published("permuzzle-offline.html"));
  await expect(app.alert).toHaveCount(0);

  site.close();
  await app.follow("as one file");
  await expect(app.alert).toContainText("You may be offline");
  await expect(app.alert).toBeInViewport();
  expect(await violationsIn(page, "main", {})).toEqual([]);
  expect(saved).toHaveLength(1);
});

test("the QR reader is fetched at its first use, and kept from then on", async ({ app, page, site }) => {
  const served = [];
  site.alter = ({ name }) => served.push(name);
  const readAPhoto = async () => {
    await page.getByLabel("Read photos").setInputFiles(fileURLToPath(new URL("icon.png", DIST)));
    await expect(app.alert).toContainText("no hand-in code");
  };
  await visit(app, site, "#flip?view=results");
  expect(served.join()).not.toContain("scanner");
  await readAPhoto();
  site.alter = signInPage;
  await app.reload();
  await readAPhoto();
});
