// The npm tarball, in a new project: under Vite, in Node, and with the type checker.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdir, mkdtemp, readFile, readdir, rm, symlink, writeFile } from "node:fs/promises";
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
  "figure.tsx": `
    import "permuzzle";
    import type { BoardElement } from "permuzzle";
    import { useRef } from "react";
    export function Figure() {
      const board = useRef<BoardElement>(null);
      return (
        <permuzzle-board ref={board} className="wide" puzzle="pancakes" at={1} autoplay onsolved={({ detail }) => board.current?.play(detail.moves[0])}>
          <ol><li data-moves="2">Flip two.</li></ol>
        </permuzzle-board>
      );
    }
    // @ts-expect-error
    export const badValue = <permuzzle-board puzzle="pancakes" controls="all" />;
    // @ts-expect-error
    export const misspelt = <permuzzle-board puzzle="pancakes" postion="2,1" />;`,
  "server.js": `
    import "permuzzle";
    import { loadEngine } from "permuzzle/engine";
    const { parse, apply, analyze, check, scramble, solve, draw } = await loadEngine();
    const game = { puzzle: "burnt", position: [2, -1], moves: "(1 2)^2" };
    const equal = { puzzle: "tiles-3x2", position: "0 1 2/1 2 1", goal: "1 1 1/2 2 0", letters: "blank" };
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
      lettered: apply({ ...equal, moves: (await solve(equal)).moves }),
      analysis: analyze({ puzzle: "custom:L=(1,2,3);R=(3,4,5)", position: "2,1,3,4,5" }),
      restricted: await solve({ puzzle: "pancakes", position: "2,1,3,4", only: [3, 4] }),
      rings: scramble({ puzzle: "rings", only: "L", seed: 7 }).join(),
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
    lettered: [1, 1, 1, 2, 2, 0],
    checked: { solved: false, solvable: false },
    scrambled: cli("scramble", "fifteen", "--seed", "7").trim(),
    analysis: JSON.parse(cli("analyze", "custom:L=(1,2,3);R=(3,4,5)", "2,1,3,4,5", "--json")),
    restricted: { status: "unsolvable" },
    rings: cli("scramble", "rings", "--only", "L", "--seed", "7").trim(),
    svg: cli("draw", "pancakes", "2,1", "--moves", "2", "-o", "-"),
    refusals: [expect.stringContaining("not legal"), expect.stringContaining("position"), expect.stringContaining("abort")],
  });
  expect(results.answer.steps[0].say).toContain("Pancake 1,000 is the largest");
});

/** What the type checker has against these files, under either way of resolving modules. */
function typeErrors(...files) {
  const options = [`${ROOT}tests/node_modules/typescript/bin/tsc`, "--strict", "--noEmit", "--target", "es2022", "--jsx", "react-jsx"];
  const results = ["nodenext", "preserve"].map((module) => spawnSync("node", [...options, "--module", module, ...files], { cwd: project, encoding: "utf8" }));
  return results.filter(({ status }) => status !== 0).map(({ stdout, stderr }) => stdout + stderr);
}

test("the types hold with no React, with React that has no types, and in its TSX with every attribute", async () => {
  const modules = `${project}/node_modules`;
  expect(typeErrors("main.ts")).toEqual([]);
  for (const folder of ["react", "@types"]) await mkdir(`${modules}/${folder}`);
  await writeFile(`${modules}/react/index.js`, "");
  expect(typeErrors("main.ts")).toEqual([]);

  await symlink(`${ROOT}tests/node_modules/@types/react`, `${modules}/@types/react`, "junction");
  const manifest = JSON.parse(await readFile(`${modules}/permuzzle/custom-elements.json`, "utf8"));
  const values = ({ text }) => (text === "boolean" ? [""] : (text.match(/[\w-]+/g) ?? []));
  const tags = manifest.modules[0].declarations[0].attributes.slice(1).flatMap(({ name, type }) => values(type).map((value) => `<permuzzle-board puzzle="" ${name}="${value}" />;`));
  await writeFile(`${project}/attributes.tsx`, `import "permuzzle";\n${tags.join("\n")}`);
  expect(typeErrors("figure.tsx", "attributes.tsx")).toEqual([]);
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
