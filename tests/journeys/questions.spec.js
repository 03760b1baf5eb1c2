// Each kind of question: built, answered, presented, printed and summed up.

import { App, expect, test } from "../support/app.js";
import { sample } from "../support/samples.js";

const EVERY_KIND = sample("v2/link.txt");
const feedback = (page) => page.locator(".feedback");

async function check(app, words) {
  await app.press("Check");
  await expect(feedback(app.page)).toContainText(words);
}

async function pick(app, ...labels) {
  for (const label of labels) await app.act(() => app.page.getByRole("radio", { name: label }).check());
}

test("a student answers every kind of question, keeps it all, and the teacher sees what went wrong", async ({ app, page }) => {
  test.slow();
  await app.open(EVERY_KIND);
  await app.flip(1);
  await expect(app.alert).toContainText("Use only: 2, 3");
  await app.flip(2, 3, 2, 3);
  await expect(app.caption).toContainText("over the limit");
  await app.press("Reset");
  await app.flip(3, 2);

  await app.follow("Challenge 3,");
  await pick(app, "Impossible");
  await check(app, "Pick an answer in each list");
  await pick(app, "I tried");
  await check(app, "Your verdict is right, but not your reason");
  await pick(app, "come to an odd number");
  await check(app, "Right!");

  await app.press("Next");
  await app.flip(1, 3);
  await app.reload();
  await expect(app.field("Your position")).toHaveValue("3,2,1");
  await app.fill("Your position", "3,1,2");
  await check(app, "which way up");
  await app.flip(1, 1);
  await check(app, "Right! Each flip turns them over.");

  for (const number of ["4", "3", "5", "9!/2"]) {
    await app.press("Next");
    await app.fill("Your answer", "2");
    await app.keys("Enter");
    await expect(feedback(page)).toContainText("Not yet");
    await app.fill("Your answer", number);
    await check(app, "Right!");
  }
  for (const position of ["3,2,4,1", "4,2,3,1"]) {
    await app.press("Next");
    await app.fill("Your position", "2,1,3,4");
    await check(app, "Yours can be done in 1 flip");
    await app.fill("Your position", position);
    await check(app, "Right!");
  }
  await app.press("Next");
  await app.fill("Your moves", "(f0 f3)^2");
  await app.expectDrawn("7,2,3,1,5,6,4,8");
  await check(app, "Right!");
  await app.press("Next");
  await pick(app, "Odd");
  await check(app, "Count the swaps.");
  await app.follow("Challenge 14,");
  await app.fill("Your answer", "<b>Because</b>");
  await app.press("Next");
  await expect(page.locator(".explore")).toContainText(/Read this.*inversions/s);
  await app.press("Next");
  for (const block of ["Repeat until sorted", "Find the biggest pancake out of place", "Flip under it", "Flip all that are unsorted"]) await app.press(`Add: ${block}`);
  await app.press("Try every stack");
  await expect(page.getByText("Right!")).toBeVisible();

  await app.reload();
  await app.press("Finish");
  await expect(page.getByRole("dialog")).toContainText("12 of 15");
  await app.fill("Your name", "Ana");
  const code = await app.field("Your code").inputValue();
  await page.goto(`./#${EVERY_KIND}&view=results`);
  await app.fill("Paste", `${code}\n${sample("v2/code.txt")}`);
  const twice = "right · ½2 tries";
  await expect(page.getByRole("row").nth(1).getByRole("cell")).toHaveText(["50", "12 of 15", "2", "–", ...Array(8).fill(twice), "right", "wrong", "–", "answered", "right"]);
  await app.press("By question");
  const summaries = page.locator(".question-summary");
  await expect(summaries.nth(11)).toContainText(/1 right at a later try, 1 not right.*2 ×Odd/);
  await expect(summaries.filter({ hasText: "Ana" })).toHaveCount(0);
  await app.press("<b>Because</b>");
  await expect(page.locator(".present")).toContainText(/A student.*<b>Because<\/b>/s);
  await expect(page.locator(".present")).not.toContainText("Ana");
});

test("a teacher builds a problem set, and its link gives each student a position but no answers", async ({ app, browser, page }) => {
  const card = (number) => page.getByRole("group", { name: `Challenge ${number}` });
  const keys = page.locator(".building small");
  await page.goto("./#lesson?v=1&c=pancakes:3,5,4,2,6,1&end&view=build");
  await app.choose("Question", "Predict the position");
  await expect(keys).toHaveText("It needs some moves.");
  await app.fill("Moves", "2 9");
  await expect(keys).toContainText("9");
  await app.fill("Moves", "2 6");
  await expect(keys).toHaveText("It becomes 1, 6, 2, 4, 3, 5.");
  await app.act(() => page.getByLabel("Each student gets their own positions").click());
  await expect(page.getByText("one of 12 positions")).toBeVisible();
  await app.press("Add a question in words");
  await app.fill("Prompt 2", "Which?");
  for (const [label, text] of [["Choice 1", "This"], ["Choice 2", "That"]]) await app.act(() => card(2).getByLabel(label, { exact: true }).fill(text));
  await app.act(() => card(2).getByLabel("Choice 2 is right").check());
  await app.fill("Feedback on choice 1", "Look again.");
  await app.follow("Answer key");
  await expect(page.locator("section strong")).toHaveText(["It becomes 1, 6, 2, 4, 3, 5.", "That"]);
  await app.act(() => page.getByLabel("Sheet number").fill("1"));
  await expect(page.locator(".paper h2")).toContainText("sheet 1");
  await app.follow("Send out");
  const link = await app.field("Link").inputValue();
  const file = await app.saved("File for students");
  expect(file.text).not.toMatch(/That|Look again/);

  const laptop = await browser.newContext({ serviceWorkers: "block" });
  const student = await App.on(await laptop.newPage());
  await student.page.goto(`${link}&view=key`);
  await expect(student.page.getByText("the students' copy")).toBeVisible();
  await student.page.goto(`${link}&view=build&present=1&n=2`);
  await expect(student.button("Reveal answer (R)")).toBeDisabled();
  await student.page.goto(link.split("#")[0]);
  await student.dropFile(file.text);
  const positions = new Set();
  for (const name of "ABCD") {
    positions.add(await student.field("Your position").inputValue());
    await student.act(() => student.page.getByRole("button", { name: "Change student" }).click());
    await student.fill("Your name", name);
    await student.press("Start as a new student");
  }
  expect(positions.size).toBeGreaterThan(1);
  await student.press("Next");
  await pick(student, "This");
  await check(student, "Look again.");
  student.expectNoErrors();
  await laptop.close();
});

test("a clicker's two keys reach the minimum, the solution, Compare, answers and Explore", async ({ app, page }) => {
  const forward = (times = 1) => app.keys(...Array(times).fill("PageDown"));
  const heading = page.locator(".present h1");
  await page.goto("./#flip?view=build&present=1");
  await heading.waitFor();
  await forward();
  await expect(page.locator(".minimum")).toContainText("1 flip");
  await forward();
  await expect(page.locator(".said")).toContainText("Flip the top 3");
  await forward(2);
  await expect(page.locator(".side-by-side option:checked")).toHaveText(["Usual method: 1 flip", "Shortest: 1 flip"]);
  await app.keys(...Array(4).fill("PageUp"));
  await expect(page.locator(".minimum")).toBeEmpty();
  await forward(7);
  await expect(page.locator(".said")).toContainText("It becomes 3, 1, 2, 4");
  await forward(2);
  await app.expectDrawn("3,1,2,4");
  await forward();
  await expect(heading).toHaveText("3 of 13");

  await page.goto("./#pancakes?position=3,2,4,1&explore=graph");
  await app.press("Present");
  await expect(page.locator(".present .explore svg").first()).toBeVisible();
  await app.flip(2);
  while ((await app.parameter("explore")) === "graph") await forward();
  await expect(page.locator(".present .explore")).toContainText("24");
  await app.press("Leave (Esc)");
  await app.expectLink("pancakes?position=3,2,4,1&moves=2&at=1&explore=census");
});
