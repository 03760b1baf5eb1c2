// A lesson's answers stay with its teacher, unless the teacher sends them.

import { expect, test } from "../support/app.js";
import { sample } from "../support/samples.js";

const SECRET = { prompt: "Which?", question: { choice: { choices: [{ text: "This" }, { text: "That" }], right: 2, secret: true } } };

test("no address of a teacher's page holds more than the students' link, and a colleague's link has it all", async ({ app, otherDevice, page }) => {
  await page.goto("./#teach");
  await app.dropFile(JSON.stringify({ permuzzle_lesson: 2, title: "Mine", challenges: [SECRET] }));
  await app.follow("Send out");
  const sent = new URLSearchParams((await app.field("Link").inputValue()).split("?")[1]).get("d");
  await page.getByText("Send to a colleague").click();
  const whole = await app.field("Whole lesson").inputValue();
  for (const tab of ["Build", "Results", "Worksheet", "Answer key"]) {
    await app.follow(new RegExp(`^${tab}$`));
    expect(await app.parameter("d"), tab).toBe(sent);
  }
  const links = await page.locator("a[href*='lesson?']").evaluateAll((links) => links.map((link) => link.href));
  expect(new Set(links.map((link) => link.match(/d=([^&]*)/)[1]))).toEqual(new Set([sent]));
  await app.reload();
  await expect(page.locator("section strong")).toHaveText("That");

  const student = await otherDevice();
  await student.page.goto(page.url());
  await expect(student.page.getByText("the students' copy")).toBeVisible();
  await expect(student.page.getByRole("radio")).toHaveCount(2);

  const colleague = await otherDevice();
  await colleague.page.goto(whole);
  await expect(colleague.page.getByLabel("Choice 2 is right")).toBeChecked();
  await expect.poll(() => colleague.parameter("d")).toBe(sent);
});

test("a teacher's address of format version 2 opens whole, and is left without its answers", async ({ app, otherDevice, page }) => {
  await page.goto(`./#${sample("v2/link.txt")}&view=key`);
  await expect(page.getByText("It becomes")).toBeVisible();
  await expect.poll(() => app.parameter("v")).toBe("3");
  await app.reload();
  await expect(page.getByText("It becomes")).toBeVisible();

  const student = await otherDevice();
  await student.page.goto(page.url());
  await expect(student.page.getByText("the students' copy")).toBeVisible();
});
