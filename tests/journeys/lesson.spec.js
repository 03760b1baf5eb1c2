// A lesson from end to end, and each of the teacher's tools.

import { App, expect, test } from "../support/app.js";
import { scan } from "../support/camera.js";
import { sample } from "../support/samples.js";

/** A student on a laptop of their own, who flips these numbers of pancakes for each challenge. */
async function handIn(browser, link, name, answers) {
  const laptop = await browser.newContext({ serviceWorkers: "block", reducedMotion: "reduce" });
  const student = await App.on(await laptop.newPage());
  await student.page.goto(link);
  await expect(student.button("Solve")).toHaveCount(0);
  for (const [index, [flips, praise]] of answers.entries()) {
    await student.follow(`Challenge ${index + 1},`);
    await expect(student.page.locator(".steps [aria-current]")).toHaveText(String(index + 1));
    await student.flip(...flips);
    await expect(student.caption).toContainText(praise);
  }
  await student.page.reload();
  await student.press("Hand in");
  await student.fill("Your name", name);
  const code = await student.field("Your code").inputValue();
  student.expectNoErrors();
  await laptop.close();
  return code;
}

test("a teacher builds six stacks, presents them, sends them out, and replays what is handed in", async ({ app, browser, page }) => {
  test.slow();
  await page.goto("./");
  await app.follow("For teachers");
  await app.follow("Build a lesson");
  await app.fill("Title", "Flips & <b>gaps</b>");
  for (const position of ["3,2,4,1", "3,5,4,2,1", "2,1,3,4"]) {
    await app.press("Add a challenge");
    await (position === "2,1,3,4" ? app.dropFile(position) : app.field("Position").fill(position));
    await expect(app.field("Position")).toHaveValue(position);
    await app.press("Add");
  }
  await app.press("Add a challenge");
  await app.choose("Start from", "The hardest of its size");
  await app.press("Make");
  await expect(page.locator(".verdict")).toContainText("Made 3 positions; there are no more");
  expect((await page.locator(".verdict").textContent()).match(/[\d,]{7}/g).sort()).toEqual(["2,4,1,3", "3,1,4,2", "4,2,3,1"]);
  await app.press("Add");
  await app.fill("Prompt 1", "Largest first?");
  await expect(page.locator(".building small")).toHaveText([3, 3, 1, 4, 4, 4].map((count) => new RegExp(`Shortest possible: ${count} flip`)));

  await app.press("Present");
  await expect(page.getByText("Largest first?")).toBeVisible();
  await expect(page.locator(".present")).not.toContainText("Shortest");
  await app.keys("r");
  await expect(page.locator(".minimum")).toContainText("3 flips");
  await app.keys("r");
  await expect(page.locator(".said")).toContainText("Flip the top 2");
  await app.keys("PageDown", "ArrowRight", "PageUp", "Space", "ArrowDown");
  await expect(app.status).toHaveText("Solved in 3 flips");
  await app.press("Next challenge");
  await app.expectDrawn("3,5,4,2,1");
  await expect(page.locator(".minimum")).toBeEmpty();
  await app.keys("c");
  await expect(page.locator(".side-by-side option:checked")).toHaveText(["Usual method: 6 flips", "Shortest: 3 flips"]);
  await app.keys(...Array(4).fill("PageDown"));
  await expect(page.locator(".side-by-side figcaption > span")).toHaveText(["4 of 6", "3 of 3"]);
  await app.press("Leave (Esc)");

  await app.follow("Send out");
  const link = await app.field("Link").inputValue();
  await app.publishAt("example.org");
  expect(await scan(page)).toBe(`https://example.org/${new URL(link).hash}`);
  const first = await handIn(browser, link, "=1+1", [[[2, 3, 4], "Perfect!"], [[2, 5, 3, 4, 3, 2], "Well done!"], [[2], "Perfect!"]]);
  const second = await handIn(browser, link, "李, B", [[[3], "Tap a pancake"], [[3, 2, 5], "Perfect!"]]);
  expect(first.length).toBeLessThan(70);

  await app.follow("Results");
  const damaged = first.slice(0, 12) + first.slice(13);
  await app.fill("Paste", `10:02 here it is: ${first}!\n"x"\t"${second.toLowerCase()}"\nsorry ${damaged}\n${sample("v1/code.txt")}`);
  await expect(page.getByRole("listitem")).toContainText([/Line 3.*damaged/, /Line 4.*another lesson/]);
  await expect(page.getByRole("row").nth(1).getByRole("cell")).toHaveText(["50", "3 of 6", "3", "6 (+3)", "1", "–", "–", "–"]);
  await expect(page.getByRole("row").nth(2).getByRole("cell")).toHaveText(["17", "1 of 6", "unfinished", "3", "–", "–", "–", "–"]);
  const csv = await app.saved("Export CSV");
  expect(csv.name).toBe("Flips-b-gaps-b-results.csv");
  expect(csv.text).toMatch(/\r\n"'=1\+1","50","3","2","solved","100","3","3","","solved","100","6","3",.*\r\n"李, B","17","1","1","unfinished"/);

  await page.getByLabel("Show names in replays").check();
  await app.press("=1+1, challenge 2: 6 (+3)");
  await app.keys(...Array(6).fill("PageDown"));
  await expect(app.status).toHaveText("Solved in 6 flips");
  await app.keys("c");
  await app.choose("Second way", "李, B: 3 flips");
  await expect(page.locator(".side-by-side option:checked")).toHaveText(["=1+1: 6 flips", "李, B: 3 flips"]);
  await app.press("Leave (Esc)");
  await page.reload();
  await expect(page.getByRole("row")).toHaveCount(3);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Flips & <b>gaps</b>");
});

test("the released samples open: the file, the link, the saved work and the code", async ({ app, page }) => {
  const [key, work] = sample("v1/work.txt").split("\n");
  await page.goto("./#teach");
  await page.evaluate((pair) => localStorage.setItem(...pair), [key, work]);
  await page.getByLabel("Open a lesson file").setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(sample("v1/lesson.json")) });
  await expect(app.field("Prompt 2")).toHaveValue("Two lines\nمرحبا 🥞");
  await app.follow("Results");
  await app.fill("Paste", sample("v1/code.txt"));
  await expect(page.getByRole("row").last()).toContainText(/Student 7, 李\d+8 of 9/);
  await page.goto(`./#${sample("v1/link.txt")}`);
  await page.getByRole("button", { name: "No name yet" }).click();
  await expect(page.locator(".brief")).toContainText('"quickly" & <b>well</b>');
  await expect(page.locator(".brief")).toContainText("Your best: 3");
  await app.expectDrawn("2,3,4,1");
});

test("the builder orders, removes and restores, keeps drafts, and round-trips through a file", async ({ app, page }) => {
  await page.goto("./#lesson?v=1&allow=hints&c=pancakes:3,2,1,4&c=pancakes:4,1,2,3&c=pancakes:3,2,4,1&c=pancakes:3,5,4,2,1&c=pancakes:2,4,1,3&c=pancakes:5,3,6,1,4,2&end&view=build");
  await app.press("Move challenge 1 down");
  await app.press("Remove challenge 6");
  await app.press("Undo");
  await app.press("Change challenge 3");
  await app.choose("Puzzle", "Sliding tiles: Eight");
  await app.choose("Start from", "A ready challenge");
  await app.press("31 moves");
  await page.getByLabel("Hints", { exact: true }).uncheck();
  await app.fill("Title", "x".repeat(101));
  await expect(app.alert).toContainText("limit of 100");
  await app.fill("Title", "Mine");
  const minimums = ["2 flips", "1 flip", "31 moves", "3 flips", "4 flips", "7 flips"];
  await expect(page.locator(".building small")).toContainText(minimums);
  const file = await app.saved("Save as a file");
  expect([file.name, JSON.parse(file.text).hints]).toEqual(["Mine.json", false]);

  await app.follow("for teachers");
  await app.press("Delete");
  await expect(page.getByRole("link", { name: "Mine" })).toHaveCount(0);
  await app.dropFile(file.text.slice(0, 90));
  await expect(app.alert).toContainText("not valid JSON");
  await app.dropFile(Buffer.from(`\ufeff${file.text}`, "utf16le"));
  await expect(page.locator(".building small")).toContainText(minimums);
  await app.follow("Student's view");
  await expect(page.locator(".controls button")).toHaveText(["Undo", "Redo", "Reset", "Next", "More"]);
});

test("a ready lesson opens by its name, and a student's Present reveals no more than is allowed", async ({ app, page }) => {
  await page.goto("./");
  await app.fill("Lesson name", "flop");
  await app.press("Go");
  await expect(app.alert).toContainText("Try flip, slide, spin, disk");
  await app.fill("Lesson name", " Flip");
  await app.keys("Enter");
  await app.expectDrawn("3,2,1,4");
  await app.keys("p");
  await app.press("Reveal minimum (R)");
  await expect(app.button("Reveal solution (R)")).toBeDisabled();
  await expect(app.button("Compare (C)")).toBeDisabled();
});

test("one key presents any board, and moves made there are kept", async ({ app, page }) => {
  await app.open("tiles-2x2?position=0,1,3,2");
  await app.keys("p");
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  await app.keys("Shift+ArrowLeft", "b", ".");
  await expect(page.locator(".said")).toContainText("Slide 1 left");
  await page.evaluate(() => document.exitFullscreen());
  await app.expectLink("tiles-2x2?position=0,1,3,2&moves=1&at=1");
});

test("a presentation that follows another stays open", async ({ app, page }) => {
  await app.open("flip?view=notes&present=1");
  await app.open("pancakes?position=2,1,3");
  await app.keys("p");
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  await page.evaluate(() => {
    const ended = new Promise((resolve) => addEventListener("fullscreenchange", resolve));
    location.hash = "flip?view=notes&n=4&present=1";
    return ended;
  });
  await app.expectDrawn("3,2,4,1");
  await app.settled();
  await expect(app.button("Leave (Esc)")).toBeVisible();
});

test("a worksheet keeps the answers, and the key gives them, in black and white on either paper", async ({ app, page }) => {
  await page.goto("./#slide?view=worksheet");
  await expect(page.getByRole("article")).not.toContainText("Shortest");
  await app.follow("Answer key");
  await expect(app.button("Print")).toBeEnabled();
  await expect(page.locator("section strong")).toContainText(["2 moves", "Impossible", "12, out of 24", "3 inversions", "7 moves", "Impossible", "Impossible. The number", "2 moves"]);
  const paints = await page.locator("section svg g *").evaluateAll((shapes) => shapes.flatMap((shape) => ["fill", "stroke"].map((name) => shape.getAttribute(name))));
  expect([...new Set(paints)].filter(Boolean).sort()).toEqual(["#000000", "#ffffff"]);
  for (const format of ["A4", "Letter"]) expect((await page.pdf({ format })).toString().match(/\/Type \/Page\b/g).length).toBeLessThan(6);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("link")).toHaveCount(0);
});

test("a lesson link that was cut short, or is too long to send, says so", async ({ app, page }) => {
  await page.goto(`./#${sample("v1/link.txt").slice(0, 200)}`);
  await expect(app.alert).toContainText("cut short");
  const shuffled = (step) => Array.from({ length: 498 }, (_, index) => ((index + 1) * step) % 499);
  await page.goto(`./#lesson?v=1${[7, 100, 211, 350, 401].map((step) => `&c=pancakes:${shuffled(step)}`).join("")}&end&view=send`);
  await expect(app.alert).toContainText("Google Classroom takes at most 2,024");
  await app.publishAt("example.org");
  await expect(page.getByText("past the 2,953 characters")).toBeVisible();
});
