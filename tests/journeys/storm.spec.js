// Whatever is done, in whatever order, the picture ends up matching the position, and nothing is lost.

import { App, expect, test } from "../support/app.js";

test.use({ reducedMotion: "no-preference" });

const ACTIONS = 2000;
const ACTIONS_PER_LOOK = 25;
const LINKS = ["topspin", "line-12-4", "fifteen", "tiles-3x2", "pancakes", "burnt", "books", "burnt-books", "backspin", "topspin-60-4", "pancakes?explore=compare", "challenges?set=tiles&n=5"];
const BUTTONS = "Scramble,Undo,Redo,Reset,Hint,Solve,Solve,Solve,Play,Pause,Step back,Step forward,Cancel,Use best so far,Coach,Teach me,See where,Explore".split(",");
const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Enter", "Control+z", "Control+y"];
const SIZES = [[1280, 800], [390, 844], [844, 390], [320, 640], [1024, 768]];
const BALLS = { "#e2372f": "red", "#ffd92e": "yellow", "#2d6ae3": "blue", "#2c9a3f": "green", "#ff8f1f": "orange", "#f5f3ee": "white", "#9347d1": "purple", "#ff9ccb": "pink", "#27c7c0": "teal" };

const seeded = (seed) => () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const picker = (random) => (list) => list[Math.floor(random() * list.length)];

/** Runs in the page: the pieces as they are drawn, and as the board's name gives them. */
function drawnAndNamed(balls) {
  const board = document.querySelector(".play-area .board");
  const named = board.ariaLabel.split(": ")[1].split(". ")[0].replace(/the \w+ \w+ holds /g, "").split(/[,;] /);
  const drawn = named.map((name) => (["blank", "empty"].includes(name) ? name : "missing"));
  for (const piece of board.querySelectorAll("[data-place]")) {
    const numeral = piece.querySelector(":scope > text")?.textContent.replace("−", "-");
    drawn[piece.dataset.place] = numeral ?? balls[piece.querySelector("[fill]").getAttribute("fill")];
  }
  return String(drawn) === String(named) || `${drawn} is drawn for ${named}`;
}

test(`${ACTIONS} seeded random actions raise no error`, async ({ app, page }) => {
  test.slow();
  const random = seeded(7);
  const pick = picker(random);
  const click = (name) => page.evaluate((name) => [...document.querySelectorAll("button")].find((button) => button.textContent === name)?.click(), name);
  const point = async () => {
    const box = await page.evaluate(() => document.querySelector(".play-area .board").getBoundingClientRect().toJSON());
    return [box.x + box.width * (0.15 + 0.7 * random()), box.y + box.height * (0.15 + 0.7 * random())];
  };
  const choose = (name, option) =>
    page.evaluate(([name, option]) => {
      const menu = document.querySelector(`select[aria-label=${name}]`);
      if (menu) (menu.selectedIndex = Math.floor(option * menu.length)), menu.dispatchEvent(new Event("change", { bubbles: true }));
    }, [name, option]);
  const actions = [
    ...Array(7).fill(() => click(pick(BUTTONS))),
    ...Array(7).fill(async () => (await page.evaluate(() => document.querySelector(".play-area .board").focus()), page.keyboard.press(pick(KEYS)))),
    ...Array(4).fill(async () => page.mouse.click(...(await point()))),
    async () => (await page.mouse.move(...(await point())), await page.mouse.down(), await page.mouse.move(...(await point())), page.mouse.up()),
    () => choose(pick(["Solver", "Speed"]), random()),
    () => page.evaluate(async (frames) => { while (frames-- > 0) await new Promise(requestAnimationFrame); }, 4 * random()),
    () => page.evaluate((link) => (location.hash = link), pick(LINKS)),
    () => {
      const [width, height] = pick(SIZES);
      return random() < 0.5 ? page.setViewportSize({ width, height }) : page.evaluate(() => navigation.canGoBack && history.back());
    },
  ];
  // The actions wait for nothing, so the page that is in a part must have been loaded.
  await app.open(LINKS.at(-1));
  await app.open("pancakes");
  for (let done = 0; done < ACTIONS; done += ACTIONS_PER_LOOK) {
    await test.step(`after ${done} actions`, async () => {
      for (let count = 0; count < ACTIONS_PER_LOOK; count++) await pick(actions)();
      // A search may yet answer and start a replay, so it is stopped each time round.
      await expect.poll(async () => (await click("Cancel"), await click("Pause"), page.evaluate(drawnAndNamed, BALLS)), { intervals: [50] }).toBe(true);
      app.expectNoErrors();
    });
  }
});

/** The position after these flips of a plain stack, or a burnt one. */
const flipped = (pieces, flips, sign) => flips.reduce((stack, size) => [...stack.slice(0, size).reverse().map((piece) => sign * piece), ...stack.slice(size)], pieces);

test("tabs, Back, reloads and a slow processor lose no move and no word", async ({ app, context, page }) => {
  test.slow();
  const random = seeded(11);
  const pick = picker(random);
  const games = {
    Plain: { link: "pancakes", start: [3, 6, 5, 2, 7, 1, 4], sign: 1, flips: [] },
    Burnt: { link: "burnt", start: [-2, 5, 1, -4, 3], sign: -1, flips: [] },
  };
  let open;
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const [name, { link, start }] of Object.entries(games)) {
    await app.open(`${link}?position=${start}`);
    open = name;
  }
  const teacher = await App.on(await context.newPage());
  await teacher.page.goto("./#flip?view=build");
  await teacher.fill("Title", "T");
  let title = "T";
  // A slowed tab keeps a core busy even when it is idle, so only the one in front is slowed.
  const turnTo = async (tab, other) => {
    await Promise.all([tab.throttle(6), other.throttle(1)]);
    await tab.page.bringToFront();
  };

  const flip = async () => {
    const size = pick([2, 3, 4, 5]);
    await app.flip(size);
    games[open].flips.push(size);
  };
  const type = async () => {
    await teacher.field("Title").press("End");
    await teacher.page.keyboard.type("abc");
    title += "abc";
  };
  const playing = [
    flip,
    () => app.follow(open),
    async () => (await flip(), app.reload()),
    () => app.follow((open = open === "Plain" ? "Burnt" : "Plain")),
    async () => (await app.follow("all puzzles"), app.follow(/^Pancakes/)),
    async () => (await app.follow("all puzzles"), app.back()),
    async () => (await app.press("Scramble"), app.press("Undo")),
    async () => (await app.act(() => app.button("Scramble").dblclick()), app.back()),
    async () => (await app.press("Set up"), app.press("Start")),
  ];
  const teaching = [
    async () => (await type(), teacher.reload()),
    async () => (await teacher.follow("Send out"), await teacher.follow("Build"), await type(), await teacher.back(), teacher.back()),
    async () => (await teacher.act(() => teacher.button("Remove challenge 2").dblclick()), teacher.press("Undo")),
  ];
  const shuffled = (list) => list.map((item) => [random(), item]).sort(([a], [b]) => a - b).map(([, item]) => item);
  for (const [round, play] of shuffled([...playing, ...playing]).entries()) {
    await turnTo(app, teacher);
    await play();
    const { start, flips, sign } = games[open];
    await app.expectDrawn(String(flipped(start, flips, sign)));
    expect((await app.parameter("moves")) ?? "", `after ${round}`).toBe(String(flips));
    if (round % 4) continue;
    await turnTo(teacher, app);
    await teaching[(round / 4) % teaching.length]();
    await expect(teacher.field("Title")).toHaveValue(title);
  }
  await teacher.follow("for teachers");
  await expect(teacher.page.locator(".kept a")).toHaveAccessibleName(`${title} 13 challenges`);
  teacher.expectNoErrors();
});

test("a worker that dies in mid-search is reported and replaced, and the position is kept", async ({ app, page }) => {
  app.expectedError = /out of luck/;
  await app.open("topspin-60-4?position=2,1,3..60&moves=f7,f30,f11,f50,f9,f33,f13,f52,f10,f31&at=10");
  const before = await app.drawn();
  await app.choose("Solver", "Shortest");
  await app.press("Solve");
  await expect(app.caption).toContainText("At least");
  await page.workers()[0].evaluate("setTimeout(() => { throw new Error('out of luck'); })");
  await expect(app.alert).toContainText("The solver stopped");
  expect(await app.drawn()).toBe(before);
  await app.choose("Solver", "Step by step");
  await app.choose("Speed", "128×");
  await app.press("Solve");
  await expect(app.status).toContainText("Solved");
});
