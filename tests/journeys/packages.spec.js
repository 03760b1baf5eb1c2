// The site's zip, the element's tarball and the app as one file.

import { execFileSync } from "node:child_process";
import { copyFile, mkdir, readFile, readdir, writeFile } from "node:fs/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

import { unzipSync } from "fflate";

import { board, expect, test } from "../support/blog.js";
import { DIST, serveSite } from "../support/site.js";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const PACKAGES = `${ROOT}target/package/`;
const LEGAL = ["LICENSE-MIT", "LICENSE-APACHE", "THIRD-PARTY-NOTICES.txt"];

const archive = async (ending) => PACKAGES + (await readdir(PACKAGES)).findLast((name) => name.endsWith(ending));
const published = (name) => readFile(new URL(name, DIST), "utf8");

test("the zip and the npm tarball work once they are unpacked, and carry the licences", async ({ app, page }, testInfo) => {
  const folder = testInfo.outputPath("unpacked");
  await mkdir(`${folder}/permuzzle`, { recursive: true });
  for (const [name, bytes] of Object.entries(unzipSync(await readFile(await archive(".zip"))))) await writeFile(`${folder}/${name}`, bytes);
  await writeFile(`${folder}/package.json`, "{}");
  execFileSync("npm", ["install", "--offline", "--no-audit", await archive(".tgz")], { cwd: folder });

  const post = `<!doctype html><script src="permuzzle.js"></script>${board('puzzle="pancakes" position="2,1"')}`;
  for (const [files, path] of [["permuzzle", "#pancakes?position=2,1"], ["node_modules/permuzzle", "post.html"]]) {
    const site = await serveSite({ "post.html": post }, pathToFileURL(`${folder}/${files}/`));
    await page.goto(site.url + path);
    await app.press("Solve");
    await expect(app.status).toHaveText("Solved in 1 flip");
    site.close();
    for (const name of LEGAL) expect(await readFile(`${folder}/${files}/${name}`, "utf8")).toBe(await published(name));
  }
});

test("the packages are dated by the commit", async () => {
  test.skip(!(await readdir(ROOT)).includes(".git"), "a copy of the source alone has no commit");
  const seconds = Number(execFileSync("git", ["log", "-1", "--no-show-signature", "--format=%ct"], { cwd: ROOT }));
  const date = new Date(1000 * seconds);
  // The first entry's header in each: a zip has the day in 16 bits, and a tar has seconds in octal.
  const day = (await readFile(await archive(".zip"))).readUInt16LE(12);
  expect([1980 + (day >> 9), (day >> 5) & 15, day & 31]).toEqual([date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()]);
  expect(parseInt(gunzipSync(await readFile(await archive(".tgz"))).toString("ascii", 136, 147), 8)).toBe(seconds);
});

test("the notices give the locked version and the licence of what is shipped, and of nothing else", async () => {
  const notices = await published("THIRD-PARTY-NOTICES.txt");
  const lockfile = await readFile(`${ROOT}Cargo.lock`, "utf8");
  for (const name of ["yew", "wasm-bindgen", "qrcodegen", "foldhash", "postcard"]) {
    const [, version] = lockfile.match(`name = "${name}"\r?\nversion = "(.*)"`);
    expect(notices).toContain(`\n${name} ${version}: `);
    // Alone on a line, a name heads a licence's text.
    expect(notices).toContain(`\n${name} ${version}\n`);
  }
  expect(notices).toContain("Copyright (c) 2024 Orson Peters");
  expect(notices).not.toMatch(/^(clap|proptest|walrus|permuzzle-\w+) /m);
});

test("the one file plays, solves in a worker, and runs a lesson, alone in a folder", async ({ app, page }, testInfo) => {
  const stick = testInfo.outputPath("my puzzles.html");
  await copyFile(new URL("permuzzle-offline.html", DIST), stick);
  const requests = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await page.goto(pathToFileURL(stick).href);
  await app.follow("Backspin");
  await app.follow("Free play");
  await app.choose("Solver", "Step by step");
  await app.press("Solve");
  await app.choose("Speed", "128×");
  await expect(app.status).toContainText("Solved");
  expect(page.workers()).toHaveLength(1);
  await app.follow("all puzzles");
  await app.fill("Lesson name", "flip");
  await app.press("Go");
  await app.flip(3);
  await expect(app.caption).toContainText("Perfect!");
  expect(requests).toEqual([pathToFileURL(stick).href]);

  const licences = await page.evaluate(() => document.getElementById("licences").content.textContent);
  for (const name of LEGAL) expect(licences).toContain(await published(name));
});
