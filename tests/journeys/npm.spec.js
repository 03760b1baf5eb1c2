// The npm tarball, in a new project: under Vite, in Node, and with the type checker.

import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { fileURLToPath, pathToFileURL } from "node:url";

import { build, createServer } from "vite";

import { board, expect, test } from "../support/blog.js";
import { cli } from "../support/command-line.js";
import { serveSite } from "../support/site.js";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

const FILES = {
  "package.json": '{ "type": "module" }',
  "index.html": `<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.ts"></script>
    ${board('puzzle="pancakes" position="3,2,4,1" solution="optimal" explore="graph" lang="es"')}`,
  "main.ts": `
    import "permuzzle";
    import type { Answer } from "permuzzle";
    import { loadEngine } from "permuzzle/engine";
    const board = document.querySelector("permuzzle-board")!;
    const engine = await loadEngine();
    await board.ready;
    const answer: Answer = await engine.solve({ puzzle: "pancakes", position: board.currentPosition! });
    board.addEventListener("solved", ({ detail }) => (document.title = detail.moves.join(" ")));
    if (answer.status === "solved") board.play(answer.moves.join(" "));
    // @ts-expect-error
    export const wrong = () => engine.solve({ puzzle: "pancakes", position: [1] }, { solver: "best" });`,
  "server.js": `
    import "permuzzle";
    import { loadEngine } from "permuzzle/engine";
    const { parse, apply, check, scramble, solve, draw } = await loadEngine();
    const game = { puzzle: "burnt", position: [2, -1], moves: "(1 2)^2" };
    const refusal = async (attempt) => attempt();
    const refusals = [
      () => apply({ ...game, moves: "3" }),
      () => parse({ puzzle: "fifteen" }),
      () => solve({ puzzle: "topspin", position: scramble({ puzzle: "topspin", seed: 1 }) }, { solver: "optimal", signal: AbortSignal.timeout(20) }),
    ];
    console.log(JSON.stringify({
      parsed: parse(parse(game)),
      lone: apply({ puzzle: "books", position: [12] }),
      applied: apply(game),
      checked: check({ puzzle: "fifteen", position: "1..13,15,14,0" }),
      scrambled: scramble({ puzzle: "fifteen", seed: 7 }).join(),
      answer: await solve({ puzzle: "pancakes", position: "3 2 4 1", labels: ["a", "b", "c", "1,000"] }, { solver: "method" }),
      svg: draw({ puzzle: "pancakes", position: [2, 1], moves: ["2"] }),
      refusals: await Promise.all(refusals.map((attempt) => refusal(attempt).catch((error) => error.message))),
    }));`,
};

// It is outside the checkout, so that nothing can be found in our own node_modules.
let project;

test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  project = await mkdtemp(`${tmpdir()}/permuzzle-`);
  for (const [name, text] of Object.entries(FILES)) await writeFile(`${project}/${name}`, text);
  const tarball = (await readdir(`${ROOT}target/package`)).findLast((name) => name.endsWith(".tgz"));
  execFileSync("npm", ["install", "--offline", "--no-audit", `${ROOT}target/package/${tarball}`], { cwd: project });
});

test.afterAll(() => rm(project, { recursive: true }));

test("Node can import the element, and the engine answers as the command line does", () => {
  const results = JSON.parse(execFileSync("node", ["server.js"], { cwd: project }));
  expect(results).toMatchObject({
    parsed: { puzzle: "burnt", position: [2, -1], goal: [1, 2], moves: ["1", "2", "1", "2"] },
    lone: [12],
    applied: [-2, 1],
    checked: { solved: false, solvable: false },
    scrambled: cli("scramble", "fifteen", "--seed", "7").trim(),
    svg: cli("draw", "pancakes", "2,1", "--moves", "2", "-o", "-"),
    refusals: [expect.stringContaining("not legal"), expect.stringContaining("position"), expect.stringContaining("abort")],
  });
  expect(results.answer.steps[0].say).toContain("Pancake 1,000 is the largest");
});

test("the types hold, under either way of resolving modules", () => {
  const tsc = `${ROOT}tests/node_modules/typescript/bin/tsc`;
  for (const module of ["nodenext", "preserve"]) {
    const check = () => execFileSync("node", [tsc, "--strict", "--noEmit", "--target", "es2022", "--module", module, "main.ts"], { cwd: project, stdio: "inherit" });
    expect(check).not.toThrow();
  }
});

test("Vite's build and its server both find the solver, the topics and a language; the manifest is true", async ({ app, page }) => {
  const settings = { root: project, base: "./", logLevel: "error", build: { assetsDir: "" }, server: { host: "127.0.0.1", port: 0 } };
  await build(settings);
  const built = await serveSite({}, pathToFileURL(`${project}/dist/`));
  const server = await (await createServer(settings)).listen();
  for (const address of [built.url, server.resolvedUrls.local[0]]) {
    await page.goto(address);
    await expect(page).toHaveTitle("2 3 4");
    await expect(app.caption).toContainText("3 volteos");
    await expect(page.getByRole("article")).toBeVisible();
    expect(page.workers()).toHaveLength(1);
  }
  const manifest = JSON.parse(await readFile(`${project}/node_modules/permuzzle/custom-elements.json`, "utf8"));
  const listed = manifest.modules[0].declarations[0].attributes.map(({ name }) => name);
  expect(listed).toEqual(await page.evaluate(() => customElements.get("permuzzle-board").observedAttributes));
  await page.goto("about:blank");
  built.close();
  await server.close();
});
