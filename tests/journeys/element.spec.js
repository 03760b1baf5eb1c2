import { board, expect, test } from "../support/blog.js";
import { keepWasmInstance } from "../support/wasm.js";

test.use({ reducedMotion: "no-preference" });

const STACK = 'puzzle="pancakes" position="3,2,4,1"';

test("every puzzle plays and solves through the script API, on one worker", async ({ blog, page }) => {
  const puzzles = ["topspin", "line-12-4", "fifteen", "pancakes", "burnt", "books", "burnt-books", "backspin"];
  await blog.open(puzzles.map((puzzle) => board(`puzzle="${puzzle}"`)).join(""));
  await blog.boards.evaluateAll((boards) =>
    Promise.all(
      boards.map(async (board) => {
        await board.ready;
        const before = String(board.currentPosition);
        const { moves } = await board.solve({ seconds: 0.1 });
        if (String(board.currentPosition) !== before) throw new Error("solve() played something");
        board.play(moves.join(" "));
      }),
    ),
  );
  await expect(page.getByRole("status")).toContainText(puzzles.map(() => "Solved in"));
  expect(page.workers()).toHaveLength(1);
});

test("solve gives the answers of the contract", async ({ blog }) => {
  await blog.open(board(STACK) + board('puzzle="fifteen" position="1..13,15,14,0"') + board('puzzle="topspin-60-4"'));
  const answers = await blog.boards.evaluateAll(([stack, impossible, hard]) =>
    Promise.all([
      stack.solve({ solver: "optimal" }),
      impossible.solve(),
      hard.solve({ solver: "optimal", seconds: 0.05 }),
      stack.solve({ solver: "best" }),
      stack.solve({ seconds: -1 }),
    ]),
  );
  const { steps, millis, ...solved } = answers[0];
  expect(solved).toEqual({ status: "solved", moves: ["2", "3", "4"], length: 3, optimal: true, lower_bound: 3 });
  expect([steps.flatMap((step) => step.moves), typeof steps[0].say, typeof millis]).toEqual([solved.moves, "string", "number"]);
  expect(answers.slice(1).map((answer) => answer.status)).toEqual(["unsolvable", "limit", "error", "error"]);
  expect(answers[3].reason).toContain("method, fast or optimal");
});

test("events follow each move, by script or by hand, and a bad move changes nothing", async ({ app, blog, page }) => {
  await blog.open(board(STACK));
  const refusal = await blog.boards.evaluate(async (board) => {
    window.heard = [];
    for (const type of ["move", "solved"]) board.addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
    await board.ready;
    board.play("2 3");
    try {
      board.play("4 9");
    } catch (error) {
      return [error.message, board.currentPosition];
    }
  });
  expect(refusal).toEqual([expect.stringContaining("Move 2, 9, is not legal"), [4, 3, 2, 1]]);
  await app.click(3);
  await expect(app.status).toHaveText("Solved in 3 flips");
  expect(await page.evaluate(() => window.heard)).toEqual([
    { type: "move", move: "2", position: [2, 3, 4, 1] },
    { type: "move", move: "3", position: [4, 3, 2, 1] },
    { type: "move", move: "4", position: [1, 2, 3, 4] },
    { type: "solved", moves: ["2", "3", "4"] },
  ]);
  expect(await blog.boards.evaluate((board) => (board.reset(), board.currentPosition))).toEqual([3, 2, 4, 1]);
});

test("a listener may call back into the board", async ({ blog }) => {
  await blog.open(board(STACK));
  const position = await blog.boards.evaluate(async (board) => {
    await board.ready;
    board.addEventListener("solved", () => (board.setAttribute("position", "2,1,3"), board.play("3")), { once: true });
    board.play("2 3 4");
    return board.currentPosition;
  });
  expect(position).toEqual([3, 1, 2]);
});

test("a changed attribute holds for the very next call; controls and theme keep the game", async ({ app, blog }) => {
  await blog.open(board(STACK));
  const seen = await blog.boards.evaluate(async (board) => {
    await board.ready;
    const set = (attributes) => (Object.entries(attributes).forEach((pair) => board.setAttribute(...pair)), board.currentPosition);
    const seen = [set({ puzzle: "tiles-2x2", position: "0,1,3,2" }), (await board.solve()).length];
    seen.push(set({ moves: "1 2", at: "1" }));
    board.play("2");
    seen.push(set({ controls: "board", theme: "dark" }));
    return seen;
  });
  expect(seen).toEqual([[0, 1, 3, 2], 2, [1, 0, 3, 2], [1, 2, 3, 0]]);
  await expect(app.status).toHaveText("Solved in 2 moves");
  await expect(blog.boards.getByRole("button")).toHaveCount(0);
  await expect(blog.boards.locator(".embed")).toHaveCSS("background-color", "rgb(22, 21, 28)");
  expect(await blog.boards.evaluate((board) => (board.setAttribute("at", "0"), board.currentPosition))).toEqual([0, 1, 3, 2]);
});

test("a stepper only steps, and a figure only shows", async ({ app, blog, page }) => {
  await blog.open(board(`${STACK} moves="2 3 4" controls="player"`) + board(`${STACK} moves="2" at="1" controls="none"`));
  await expect(page.getByRole("button")).toHaveText(["Step back", "Play", "Step forward"]);
  await expect(blog.boards.last().getByRole("img")).toHaveAccessibleName("A stack of 4 pancakes, top first: 2, 3, 4, 1");
  for (const each of await blog.boards.all()) await each.locator('[data-place="2"]').click();
  await app.press("Step forward");
  await app.keys("ArrowRight", "ArrowRight");
  await expect(app.status).toHaveText("Solved in 3 flips");
  expect(await blog.boards.last().evaluate((board) => board.currentPosition)).toEqual([2, 3, 4, 1]);
});

test("a bad attribute is shown in place, as text, and spoils no other board", async ({ app, blog, page }) => {
  const bad = ['puzzle="<img src=x>"', "", `${STACK} moves="2 9"`, `${STACK} controls="lots"`, `${STACK} theme="x y"`];
  await blog.open(bad.map((attributes) => board(attributes)).join("") + board(STACK));
  await blog.boards.evaluateAll((boards) => Promise.all(boards.map((board) => board.ready)));
  await expect(app.alert).toContainText(['called "<img src=x>"', "needs a puzzle", "Move 2, 9", "full, basic, board, player, none or strip", "auto, light or dark"]);
  await expect(page.locator("img")).toHaveCount(0);
  await app.press("Solve");
  await expect(app.status).toHaveText("Solved in 3 flips");
  expect(await blog.boards.first().evaluate((board) => board.solve())).toMatchObject({ status: "error" });
  await blog.boards.first().evaluate((board) => board.setAttribute("puzzle", "books"));
  await expect(app.board).toHaveCount(2);
});

test("child content shows until the board is ready, and for good without WebAssembly", async ({ app, blog, page }) => {
  await blog.open(board(STACK, "<p>A picture instead</p>"));
  await expect(app.board).toBeVisible();
  await expect(page.getByText("A picture instead")).toBeHidden();

  await page.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await expect(blog.boards.evaluate((board) => board.ready)).rejects.toThrow("cannot start here");
  await expect(page.getByText("A picture instead")).toBeVisible();
});

test("a board in a hidden container waits, then fits it and plays by itself", async ({ app, blog, page }) => {
  await blog.open(`<div hidden style="width: 300px">${board(`${STACK} moves="2 3 4" autoplay`)}</div>${board('puzzle="books" controls="none"')}`);
  await expect(page.getByRole("img")).toBeVisible();
  await expect(blog.boards.first().locator("svg")).toHaveCount(0);
  await page.evaluate(() => (document.querySelector("div").hidden = false));
  await expect(app.status).toHaveText("Solved in 3 flips");
  expect(await blog.boards.first().locator(".embed").evaluate((frame) => [frame.offsetWidth, frame.scrollWidth <= frame.clientWidth])).toEqual([300, true]);
  await page.evaluate(() => (document.querySelector("div").hidden = true));
  await page.evaluate(() => (document.querySelector("div").hidden = false));
  await app.click(1);
  await app.expectDrawn("2,1,3,4");
});

test("a board keeps its game when it is moved, or removed and put back", async ({ app, blog }) => {
  await blog.open(`${board(STACK)}<div></div>`);
  await app.click(1);
  await blog.boards.evaluate(async (board) => {
    document.querySelector("div").append(board);
    await new Promise(requestAnimationFrame);
    board.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(board);
  });
  await app.click(2);
  await app.expectDrawn("4,3,2,1");
});

test("removed boards are collected, and the module's memory stops growing", async ({ blog, page }) => {
  await page.addInitScript(keepWasmInstance);
  await blog.open("");
  const round = async () => {
    await page.evaluate(async () => {
      document.body.innerHTML = '<permuzzle-board puzzle="pancakes" goal="1..200" moves="(2 3)^2000" autoplay></permuzzle-board>'.repeat(10);
      window.boards = Array.from(document.body.children, (board) => new WeakRef(board));
      await Promise.all(window.boards.map((board) => board.deref().ready));
      document.body.replaceChildren();
    });
    // Some versions of Chromium hold on to the last <select> that was filled, and so to its board.
    await expect.poll(async () => (await page.requestGC(), page.evaluate(() => window.boards.slice(0, -1).filter((board) => board.deref()).length))).toBe(0);
    await page.requestGC();
    return page.evaluate(() => window.wasmInstance.exports.memory.buffer.byteLength);
  };
  const sizes = [];
  for (let i = 0; i < 8; i++) sizes.push(await round());
  // Ten such games hold about a megabyte, so five rounds of leaking would add five.
  expect(sizes[7] - sizes[2]).toBeLessThan(2 << 20);
});
