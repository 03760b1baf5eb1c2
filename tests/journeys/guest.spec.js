// How the element and embed.html behave in other people's pages.

import { readFile } from "node:fs/promises";

import { board, expect, policy, test } from "../support/blog.js";

const STACK = 'puzzle="pancakes" position="3,2,4,1"';
const TALL = '<div style="height: 3000px"></div>';

test("it solves from another origin under exactly the documented policy", async ({ app, baseURL, blog, page }) => {
  const manual = await readFile(new URL("../../docs/embedding.md", import.meta.url), "utf8");
  expect(manual).toContain(policy("https://example.org").replace("default-src 'none'; ", ""));
  const requests = [];
  page.on("request", (request) => request.url().startsWith("http") && requests.push(request.url()));
  await blog.open(board(STACK), { "content-security-policy": policy(baseURL) });
  await app.click(1);
  await app.expectDrawn("2,3,4,1");
  await expect(app.button("Hint")).toHaveCSS("color", "rgb(74, 61, 208)");
  expect(requests).toEqual([`${blog.url}post.html`, `${baseURL}permuzzle.js`]);
  await app.press("Solve");
  await expect(app.status).toHaveText("Solved in 3 flips");
  expect(page.workers()).toHaveLength(1);
  expect(requests.slice(2).filter((url) => !url.startsWith(`${baseURL}permuzzle-solver.js`))).toEqual([]);
});

test("where no worker can start, search runs on the page and can be cancelled", async ({ app, baseURL, blog, page }) => {
  app.expectedError = /worker-src/;
  await blog.open(board(STACK) + board('puzzle="topspin-60-4"'), { "content-security-policy": policy(baseURL).replace("blob:", "'none'") });
  const [easy, hard] = await blog.boards.all();
  await hard.scrollIntoViewIfNeeded();
  await hard.getByLabel("Solver").selectOption("Shortest");
  await hard.getByRole("button", { name: "Solve" }).click();
  await expect(hard).toContainText("At least");
  expect(await easy.evaluate((board) => board.solve())).toMatchObject({ length: 3 });
  await app.press("Cancel");
  await expect(hard).toContainText("Drag the beads");
  expect(page.workers()).toHaveLength(0);
});

test("embed.html plays and solves in a sandbox, with WordPress's secret, and leaves the host alone", async ({ baseURL, blog, page }) => {
  const address = `${baseURL}embed.html#burnt?position=-2%2C1+3&goal=1,2,3&theme=dark&utm=1#?secret=x`;
  await blog.openBare(`<iframe sandbox="allow-scripts" width="600" height="520" src="${address}"></iframe>`);
  const [frame, entries] = [page.frameLocator("iframe"), await page.evaluate(() => history.length)];
  await frame.locator('.board [data-place="0"]').click();
  await expect(frame.getByRole("status")).toHaveText("1 flip");
  await frame.getByRole("button", { name: "Solve" }).click();
  await expect(frame.getByRole("status")).toContainText("Solved");
  expect(await frame.locator(".embed").evaluate((box) => [box.offsetHeight, box.scrollHeight <= box.clientHeight])).toEqual([520, true]);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("embed.html takes the element's attributes, live", async ({ app, page }) => {
  await page.goto("embed.html#line-8-4?position=0..7&goal=reversed&moves=g=f0+f2+f0+f4+f2+f0;g&controls=player&autoplay");
  await expect(app.status).toHaveText("Solved in 6 flips");
  await page.goto("embed.html#rubik");
  await expect(app.alert).toContainText('no puzzle called "rubik"');
});

test("it takes no focus, keys, wheel, history or storage, and sets no globals", async ({ app, baseURL, blog, context, page }) => {
  const traces = "[Object.getOwnPropertyNames(window), history.length, location.href, localStorage.length, typeof wasm_bindgen]";
  await blog.openBare(`${board('puzzle="tiles-2x2" position="0,1,3,2"')}${TALL}`);
  const before = await page.evaluate(traces);
  for (let twice = 0; twice < 2; twice++) await page.addScriptTag({ url: `${baseURL}permuzzle.js` });
  await app.board.waitFor();
  expect(await page.evaluate(() => [document.activeElement.tagName, scrollY])).toEqual(["BODY", 0]);

  await app.keys("ArrowLeft", "ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(app.status).toHaveText("0 moves");
  await app.board.hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);

  await app.board.focus();
  await page.evaluate(() => document.addEventListener("keydown", (event) => (document.title = event.key)));
  await app.keys("ArrowLeft");
  await expect(page).toHaveTitle("Post");
  await app.press("Solve");
  await expect(app.status).toHaveText("Solved in 2 moves");
  expect(await page.evaluate(traces)).toEqual(before);
  expect(await context.cookies()).toEqual([]);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } });

  test("dragging a piece plays, and swiping beside it scrolls", async ({ app, blog, context, page }) => {
    await blog.open(`<meta name="viewport" content="width=device-width">${board('puzzle="tiles-3x3" position="1,2,3,4,5,0,7,8,6"')}${TALL}`);
    const client = await context.newCDPSession(page);
    const swipeUp = async (place) => {
      const { x, y } = await app.centre(place);
      for (let step = 0; step <= 10; step++) {
        const type = step === 0 ? "touchStart" : "touchMove";
        await client.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y: y - 10 * step }] });
      }
      await client.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await swipeUp(8);
    await expect(app.status).toHaveText("Solved in 1 move");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipeUp(3);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });
});

test("the host's styles cannot get in, but its custom properties can", async ({ app, blog, page }) => {
  const layout = () => blog.boards.locator("button, p, svg").evaluateAll((parts) =>
    parts.map((part) => [part.getBoundingClientRect().toJSON(), getComputedStyle(part).color, getComputedStyle(part).font]));
  await blog.open(`<body style="margin: 0">${board(STACK)}`);
  await app.settled();
  const before = await layout();
  await page.addStyleTag({
    content: `html { font-size: 62.5%; direction: rtl }
      * { color: red !important; font: italic 40px/3 serif !important; letter-spacing: 9px; text-transform: uppercase;
          text-indent: 50px; white-space: pre; stroke: lime; --ink: red; --target: 1px; --if-dark: ; }
      button, svg, div, p { display: none !important }`,
  });
  expect(await layout()).toEqual(before);
  await page.addStyleTag({ content: "body { --permuzzle-accent: #006400; --permuzzle-background: #fffff0 }" });
  await expect(app.button("Hint")).toHaveCSS("color", "rgb(0, 100, 0)");
  await expect(blog.boards.locator(".embed")).toHaveCSS("background-color", "rgb(255, 255, 240)");
});

test("fifty boards share one download and one worker, and start as they come into view", async ({ blog, page }) => {
  const downloads = [];
  page.on("request", (request) => request.url().endsWith("permuzzle.js") && downloads.push(request));
  await blog.open(Array.from({ length: 50 }, (_, i) => board(`puzzle="${["pancakes", "tiles-3x3", "line-8-4"][i % 3]}"`)).join(""));
  const started = page.getByRole("application");
  await expect(started.first()).toBeVisible();
  expect(await started.count()).toBeLessThan(6);
  await blog.boards.last().scrollIntoViewIfNeeded();
  await expect(blog.boards.last().getByRole("application")).toBeVisible();
  await expect(blog.boards.nth(25).getByRole("application")).toHaveCount(0);
  const answers = await blog.boards.evaluateAll((boards) => Promise.all(boards.map((board) => board.solve({ solver: "optimal" }))));
  expect(answers.filter((answer) => answer.optimal)).toHaveLength(50);
  expect([downloads.length, page.workers().length]).toEqual([1, 1]);
});
