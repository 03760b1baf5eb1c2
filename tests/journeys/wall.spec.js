// The wall: a class's finds, its reveal, and its place in a lesson.

import { App, expect, test } from "../support/app.js";
import { fakeCamera } from "../support/camera.js";
import { visit } from "../support/screens.js";

const told = (page) => page.locator(".told");

/** Each column that has something in it, with the digits under its pictures. */
const columns = (page) =>
  page.locator(".column:has(.find)").evaluateAll((all) => all.map((column) => `${column.ariaLabel}: ${[...column.querySelectorAll(".called")].map((it) => it.firstChild.textContent + (it.querySelector("b")?.textContent ?? "")).join(" ")}`));
const expectColumns = (page, expected) => expect.poll(() => columns(page)).toEqual(expected);

async function callOut(app, ...calls) {
  for (const call of calls) {
    await app.fill("Position", call);
    await app.keys("Enter");
  }
}

test("finds go up as they are called out, move left, and outlast Undo, a reload and a second tab", async ({ app, context, page }) => {
  await visit(page, ["#wall"]);
  await app.act(() => page.keyboard.type("2413"));
  await app.keys("Enter");
  await expectColumns(page, ["No count yet: 2413"]);
  await callOut(app, "2413 6", "2134 1");
  await expectColumns(page, ["1 flip: 2134?", "6 flips: 2413?"]);

  await app.fill("Moves", "2 4");
  await callOut(app, "2413");
  await expect(app.alert).toContainText("do not solve it");
  await app.fill("Moves", "2432");
  await app.keys("Enter");
  await expectColumns(page, ["1 flip: 2134?", "4 flips: 2413"]);
  await callOut(app, "2414");
  await expect(app.alert).toContainText("1,2,3,4");
  await expect(app.field("Position")).toHaveValue("2414");

  await app.reload();
  await app.press("Undo");
  await expectColumns(page, ["1 flip: 2134?", "6 flips: 2413?"]);
  await app.press("Redo");
  const other = await App.on(await context.newPage());
  await visit(other.page, ["#wall"]);
  await expectColumns(other.page, ["1 flip: 2134?", "4 flips: 2413"]);
  await callOut(other, "3214 1");
  await expectColumns(page, ["1 flip: 2134? 3214?", "4 flips: 2413"]);
});

test("calls that are typed faster than a slow laptop can draw them all go up", async ({ app, page }) => {
  await visit(page, ["#wall"]);
  await app.throttle(6);
  const calls = ["2134", "3214", "4321", "2314", "3124", "4123", "3421", "1324", "1243", "2143", "1432", "3412"];
  await page.keyboard.type(["2414", ...calls].map((call) => `${call} 3\n`).join(""));
  await expectColumns(page, [`3 flips: ${calls.join("? ")}?`]);
});

test("the truth comes a step at a time, and the table sets the class's numbers beside the known ones", async ({ app, page }) => {
  await visit(page, ["#wall?size=3"]);
  await callOut(app, "132 3");
  await app.choose("Size", "4 pancakes");
  await callOut(app, "2413 6", "2134 1");
  await expect(page.locator("main")).not.toContainText(/24\b|Can be done|True/);
  await app.act(() => app.button("Which can be done in fewer?").dblclick());
  await expect(told(page)).toHaveText("Can be done in fewer: 1.");
  await expect(page.getByRole("button", { name: /2, 4, 1, 3.*Can be done in fewer/ })).toBeVisible();
  await app.press("How many are missing?");
  await expect(told(page)).toContainText("2 of the 24");
  await expect(page.locator(".find")).toHaveCount(2);
  await app.press("Which are missing?");
  await expect(page.getByRole("group", { name: "Missing" }).getByRole("button")).toHaveCount(22);
  await app.act(() => page.getByRole("button", { name: /1, 2, 3, 4/ }).click());
  await app.press("Close");
  await expect(told(page)).toContainText("2 of the 24");
  await app.press("Where does each belong?");
  await expect(page.locator(".hardest .called bdi")).toHaveText(["2413", /3142|4231/, /3142|4231/]);
  await app.press("Known numbers");
  await expect(page.getByRole("row")).toHaveText(["Size3 pancakes4 pancakes", /^Our hardest3\?.*6\?/, "True hardest34"]);

  await app.back();
  await expectColumns(page, ["3 flips: 132?"]);
  await expect(told(page)).toBeEmpty();
  await expect(page.getByRole("row")).toHaveCount(2);
});

test("a find is arranged by hand, played large, and taken down", async ({ app, page }) => {
  await visit(page, ["#wall", "Arrange"]);
  await app.arrange(() => app.flip(1, 3));
  await page.getByRole("dialog").getByLabel("Best count").fill("5");
  await app.keys("Enter");
  await expectColumns(page, ["5 flips: 3214?"]);
  await app.act(() => page.locator(".find").click());
  await app.flip(3);
  await expect(page.getByRole("dialog")).toContainText("1 flip · Moves checked");
  await expect(page.getByRole("dialog")).not.toContainText("Shortest");
  await app.press("Take it down");
  await expectColumns(page, []);
  await app.press("Undo");
  await expectColumns(page, ["1 flip: 3214"]);
});

test("a student's screen is scanned, and its moves are checked", async ({ app, otherDevice, page }) => {
  const student = await otherDevice();
  await student.open("pancakes?position=3,1,2,4&challenge=1");
  await student.flip(3, 2);
  await student.press("For the wall");
  const code = [...(await student.page.getByRole("img", { name: "QR code" }).screenshot())];
  await visit(page, ["#wall"]);
  await page.evaluate(fakeCamera);
  await app.press("Scan");
  await page.evaluate((bytes) => window.holdUp(bytes).then(() => {}), code);
  await expectColumns(page, ["2 flips: 3124"]);
  await expect(page.locator(".find")).toContainText("Moves checked");
});

test("parity shows itself on a wall of what can be done, and a large puzzle has a record board", async ({ app, page }) => {
  await visit(page, ["#wall"]);
  await app.choose("Puzzle", "Sliding tiles");
  await app.choose("Question", "Can it be done?");
  for (const [position, verdict] of [["0132", "We did it"], ["2130", "We are stuck"], ["2310", "We are stuck"]]) {
    await app.fill("Position", position);
    await app.press(verdict);
  }
  await page.getByLabel("Show a number for each").check();
  await expect(page.locator(".parity")).toHaveText(["1 + 1 even", "1 + 0 odd", "2 + 0 even"]);
  await app.press("Which are in the wrong column?");
  await expect(page.locator(".find:has(.flag)")).toHaveText(/even.*Can be done/);
  for (const step of ["How many are missing?", "Which are missing?", "Where does each belong?"]) await app.press(step);
  await expect(page.getByRole("group", { name: "Cannot be done" }).locator(".odd")).toHaveCount(12);

  await visit(page, ["#wall?puzzle=fifteen"]);
  await expect(page.locator("main")).toContainText("record board");
  await callOut(app, "1..14,0,15 = 9");
  await app.press("Which can be done in fewer?");
  await app.press("Where does each belong?");
  await expect(page.getByRole("group", { name: "1 move" }).getByRole("button")).toHaveCount(1);
});

test("a new class begins empty, and a backup takes every class's walls to another computer", async ({ app, otherDevice, page }) => {
  await visit(page, ["#wall?size=5"]);
  await callOut(app, "42531 5");
  await app.press("Classes");
  await app.fill("This class's name", "<b>Year 5");
  await app.press("New class");
  await app.press("Close");
  await expectColumns(page, []);
  await visit(page, ["#teach"]);
  const { bytes } = await app.saved("Back up");

  const home = await otherDevice();
  await visit(home.page, ["#teach"]);
  await home.dropFile(bytes);
  await expect(home.page.locator("main")).toContainText("Classes with walls added: 2.");
  await visit(home.page, ["#wall", "Classes"]);
  await expect(home.page.getByRole("dialog")).toContainText("<b>Year 5");
  await home.press("Pancakes, 5 pancakes (1)");
  await expectColumns(home.page, ["5 flips: 42531?"]);

  await home.page.emulateMedia({ media: "print" });
  await expect(home.page.getByRole("textbox")).toHaveCount(0);
  await expect(home.page.getByText("Pancakes, 5 pancakes. How few moves?")).toBeVisible();
});

test("a lesson's wall is a slide that a clicker cannot spoil, and a student makes a stack for it", async ({ app, otherDevice, page }) => {
  await visit(page, ["#worst?view=notes&n=7&present=1"]);
  await app.field("Position").waitFor();
  await app.act(() => page.keyboard.type("2413 5"));
  await app.keys("Enter", "PageDown");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("8 of 9");
  await app.keys("PageUp");
  await expectColumns(page, ["5 flips: 2413?"]);
  await expect(told(page)).toBeEmpty();
  await app.field("Position").blur();
  await app.keys("r");
  await expect(told(page)).toHaveText("Can be done in fewer: 1.");
  await visit(page, ["#wall"]);
  await expectColumns(page, ["5 flips: 2413?"]);

  const student = await otherDevice();
  await student.open("worst?n=7");
  await student.flip(1, 2);
  await student.press("Solve it myself");
  await student.flip(2);
  await expect(student.caption).toHaveText("The count to beat: 1 flip");
  await student.press("Pass it on");
  await student.press("My partner plays on this device");
  await student.flip(2);
  await expect(student.page.locator(".onward button")).toHaveText(["For the wall", "Make your own"]);
  await expect(student.button("Next")).toBeVisible();
  await student.keys("p");
  await student.field("Position").waitFor();
  await expect(student.button("Which can be done in fewer?")).toHaveCount(0);
});

test("Present takes a position from its digits, and comes back to the slide as it was", async ({ app, page }) => {
  await app.open("flip?view=notes&n=4&present=1");
  await app.flip(2);
  await app.keys("r");
  await app.act(() => page.keyboard.type("24135"));
  await app.keys("Enter");
  await app.expectDrawn("2,4,1,3,5");
  await expect(page.locator(".minimum")).toBeEmpty();
  await app.keys("r");
  await expect(page.locator(".minimum")).toContainText("4 flips");
  await app.keys("Escape");
  await app.expectDrawn("2,3,4,1");
  await expect(page.locator(".minimum")).toContainText("3 flips");

  await app.keys("Escape");
  await page.goto("about:blank");
  await app.open("fifteen?present=1");
  const before = await app.link();
  await app.press("Position (0–9)");
  await callOut(app, "1223");
  await expect(app.alert).toBeVisible();
  await callOut(app, "103725846");
  await expect(app.board).toHaveAccessibleName(/1, blank, 3/);
  await app.press("Position (0–9)");
  await callOut(app, "#twiddle?position=2,1,3,4,5,6,7,8,9");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("2, 1, 3");
  await app.keys("PageUp");
  await expect(app.button("Leave (Esc)")).toBeVisible();
  expect(await app.link()).toBe(before);
});
