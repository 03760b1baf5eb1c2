// What an article can do with the element: solutions, steps, labels, links, topics and strips.

import { board, expect, policy, test } from "../support/blog.js";

test.use({ reducedMotion: "no-preference" });

const STACK = 'id="stack" puzzle="pancakes" position="3,2,4,1"';
const STEPS = `<ol>
  <li data-moves="2" data-highlight="3">Flip <em>two</em>.</li>
  <li>Look.</li>
  <li data-moves="3 4">Finish with <math><mi>x</mi></math>.</li>
</ol><a href="elsewhere">Play</a>`;

const position = (boards) => boards.evaluate((board) => board.currentPosition.join());

test("steps keep their markup, and a reader can leave them, follow links, and come back", async ({ app, baseURL, blog, page }) => {
  const prose = '<a href="#stack" data-at="2">two</a> <button data-board="stack" data-moves="4">other</button> <a href="#stack" data-step="9">bad</a>';
  await blog.open(prose + board(`${STACK} labels="a,b,<i>,d" controls="basic"`, STEPS), { "content-security-policy": policy(baseURL) });
  const current = page.locator("li[aria-current]");
  await app.press("Step forward");
  await expect(current.locator("em")).toBeVisible();
  await expect(page.getByRole("link", { name: "Play" })).toBeHidden();
  await expect(app.board).toHaveAccessibleName(/top first: b, <i>, d, a/);
  await current.locator("em").evaluate((word) => word.replaceWith("2, typeset late"));
  await app.press("Step forward");
  await expect(current).toHaveText("Look.");

  await app.click(1);
  await expect(current).toHaveCount(0);
  await app.press("Back to the steps");
  expect(await position(blog.boards)).toBe("2,3,4,1");
  await page.getByText("Finish with").click();
  await expect(app.status).toHaveText("Solved in 3 flips");

  await app.press("other");
  await expect.poll(() => position(blog.boards)).toBe("1,4,2,3");
  await app.follow("two");
  await expect.poll(() => position(blog.boards)).toBe("4,3,2,1");
  await app.follow("bad");
  await expect(app.alert).toContainText('data-step="9", which must be a number from 1 to 3');
  expect(page.url()).not.toContain("#");
});

test("a strip puts each caption beside its picture, as does paper for a stepper", async ({ app, baseURL, blog, page }) => {
  const far = board(`${STACK} moves="2 3 4" controls="player"`);
  await blog.open(`${board(`${STACK} controls="none"`, STEPS)}${"<br>".repeat(200)}${far}`, { "content-security-policy": policy(baseURL) });
  const pictures = blog.boards.first().getByRole("img");
  await expect(pictures).toHaveCount(4);
  await expect(pictures.last()).toHaveAccessibleName(/1, 2, 3, 4$/);
  const middles = (parts) => parts.map((part) => Math.round(part.getBoundingClientRect().top + part.offsetHeight / 2));
  const captions = await page.getByRole("listitem").evaluateAll(middles);
  (await pictures.evaluateAll(middles)).slice(1).forEach((middle, index) => expect(Math.abs(middle - captions[index])).toBeLessThan(2));

  // A page is printed as soon as its listeners have returned.
  const printed = await blog.boards.last().evaluate((board) => {
    dispatchEvent(new Event("beforeprint"));
    return Array.from(board.shadowRoot.querySelectorAll("figcaption"), (caption) => caption.textContent);
  });
  expect(printed).toEqual(["Start", "1. Flip 2", "2. Flip 3", "3. Flip 4"]);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(app.button("Step forward")).toBeAttached();
  await expect(page.locator(".paper")).toHaveCount(0);
});

test("a solution comes narrated; a topic's code comes once, and shares the worker", async ({ app, baseURL, blog, page }) => {
  const requests = [];
  page.on("request", (request) => request.url().includes("explore") && requests.push(request));
  const topic = board('puzzle="pancakes" position="2,4,1,3" explore="census"');
  await blog.open(`${board(`${STACK} solution="method" at="1" controls="player"`)}${"<br>".repeat(200)}${topic}`, { "content-security-policy": policy(baseURL) });
  await blog.boards.first().evaluate((board) => board.ready);
  expect(await position(blog.boards.first())).toBe("4,2,3,1");
  await expect(app.caption.first()).toContainText("That takes pancake 4 to its place");

  await blog.boards.last().scrollIntoViewIfNeeded();
  await expect(page.getByRole("article")).toContainText("24");
  expect(await blog.boards.last().evaluate((board) => board.solve())).toMatchObject({ length: 4 });
  expect([requests.length, page.workers().length]).toEqual([1, 1]);
});

test("with letters that move the blank, answers and events are in those letters too", async ({ blog }) => {
  await blog.open(board('puzzle="tiles-3x2" position="0 1 2/1 2 1" goal="1 1 1/2 2 0" letters="blank"'));
  const { moves, told, position } = await blog.boards.evaluate(async (board) => {
    const told = { move: [], solved: [] };
    for (const type in told) board.addEventListener(type, ({ detail }) => told[type].push(...(detail.moves ?? [detail.move])));
    const { moves } = await board.solve({ solver: "optimal" });
    board.play(moves.join(" "));
    if (told.solved.length === 0) await new Promise((solved) => board.addEventListener("solved", solved));
    return { moves, told, position: board.currentPosition };
  });
  expect(moves.join()).toMatch(/[UDLR]/);
  expect([position.join(), told]).toEqual(["1,1,1,2,2,0", { move: moves, solved: moves }]);
});

test("embed.html takes steps and topics in a sandbox", async ({ baseURL, blog, page }) => {
  const frame = (link) => `<iframe sandbox="allow-scripts" width="600" height="700" src="${baseURL}embed.html#${link}"></iframe>`;
  await blog.openBare(frame("line-8-4?position=0..7&blocks=4&step=f0&caption=%3Cb%3EOne&step=f4&caption=Two&at=2") + frame("fifteen?explore=swaps&numbers=3+4+5+2+1"));
  const [steps, topic] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  await expect(steps.getByRole("listitem")).toHaveText(["<b>One", "Two"]);
  await expect(steps.locator("li[aria-current]")).toHaveText("Two");
  await expect(steps.locator(".board")).toContainText("A′B′");
  await expect(topic.getByLabel("Any different numbers")).toHaveValue("3 4 5 2 1");
  await topic.getByLabel("Any different numbers").fill("2 1 3");
  await expect(topic.getByRole("article")).toContainText(/1\s*inversion/);
});

test("mistakes are shown in place, and a topic that cannot be fetched is tried again", async ({ app, blog, context, page }) => {
  app.expectedError = /ERR_FAILED/;
  await context.route("**/permuzzle-explore.js*", (route) => route.abort(), { times: 1 });
  await blog.open(board('puzzle="pancakes" explore="graph"', "Instead"));
  await expect(app.alert).toContainText("could not be loaded");
  await expect(page.getByText("Instead")).toBeVisible();
  const bad = [`${STACK} explore="rim"`, 'puzzle="fifteen" explore="permutations" items="9"', 'puzzle="pancakes" position="1..9" explore="graph"', 'puzzle="books" postion="2,1"'];
  await page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), bad.map((attributes) => board(attributes)).join(""));
  await blog.boards.evaluateAll((boards) => Promise.all(boards.map((board) => board.ready)));
  await expect(app.alert).toContainText(["it has compare, graph", 'items="9"', "cannot use this position", 'Did you mean "position"']);
  await expect(page.getByRole("article")).toHaveCount(1);
});

test("the articles on Home have no mistake, and their figures do what they say", async ({ app, page }) => {
  // The fewest moves from where each figure starts, by its id.
  const claims = {
    "line of beads": { eight: 6, pairs: 6, shortest: 15 },
    "14 and 15": { swapped: undefined, pal: 40 },
    "Pancake numbers": { five: 3, gaps: 3, six: 7 },
    "two-sided disk": { rim: 4 },
  };
  for (const [title, lengths] of Object.entries(claims)) {
    await page.goto("./");
    await app.follow(title);
    await page.waitForFunction(() => document.querySelector("footer") && customElements.get("permuzzle-board"));
    await page.locator("permuzzle-board").evaluateAll((boards) => Promise.all(boards.map((board) => board.ready)));
    for (const [id, length] of Object.entries(lengths)) {
      const answer = await page.locator(`#${id}`).evaluate((board) => board.solve({ solver: "optimal" }));
      expect([answer.status, answer.length], id).toEqual([length ? "solved" : "unsolvable", length]);
    }
    for (const link of await page.locator("a:is([data-at], [data-step], [data-moves])").all()) await link.dispatchEvent("click");
    for (const stepper of await page.locator("permuzzle-board[id]:not(#trip)", { has: page.getByRole("slider") }).all()) {
      await stepper.evaluate((board) => board.querySelector("li")?.click());
      await stepper.getByRole("slider").press("End");
      await expect(stepper.getByRole("status")).toContainText("Solved");
    }
    await expect(app.alert).toHaveCount(0);
  }
});
