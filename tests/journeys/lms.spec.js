// A SCORM package in an LMS. crates/lessons/tests/lessons/lms.rs has the finer points of a session.

import { strFromU8 } from "fflate";

import { expect, test as base } from "../support/app.js";
import { lmsFor, savedPackage } from "../support/lms.js";
import { sample } from "../support/samples.js";
import { DIST } from "../support/site.js";

const FEWEST = { puzzle: "pancakes", position: "2,1,3", question: "fewest_moves" };
const CHOICE = { question: { choice: { choices: [{ text: "No" }, { text: "Yes" }], right: 2 } } };

const test = base.extend({
  /** Gives an LMS that holds a package of these challenges. */
  lmsWith: async ({ app, page }, use) => {
    let lms;
    await use(async (...challenges) => {
      await page.goto("./#teach");
      await app.dropFile(JSON.stringify({ permuzzle_lesson: 2, title: "A & <B>", challenges }));
      await app.follow("Send out");
      const files = await savedPackage(app);
      return (lms = { ...(await lmsFor(page, files)), files });
    });
    lms.close();
  },
});

const press = ({ lesson }, name) => lesson.getByRole("button", { name, exact: true }).click();

async function answer(lms, number) {
  await lms.lesson.getByLabel("Your answer").fill(number);
  await press(lms, "Check");
}

async function choose(lms, label) {
  await lms.lesson.getByLabel(label, { exact: true }).check();
  await press(lms, "Check");
}

test("a package takes the name, reports the score and completion, and resumes", async ({ lmsWith, page }) => {
  const lms = await lmsWith(FEWEST, CHOICE);
  const [version, title, ...named] = await page.evaluate((xml) => {
    const find = (name) => new DOMParser().parseFromString(xml, "text/xml").querySelector(name);
    const schemas = find("manifest").getAttribute("xsi:schemaLocation").match(/\S+\.xsd/g);
    return [find("schemaversion").textContent, find("item title").textContent, ...schemas, find("resource").getAttribute("href")];
  }, strFromU8(lms.files["imsmanifest.xml"]));
  expect([version, title]).toEqual(["1.2", "A & <B>"]);
  expect(Object.keys(lms.files)).toEqual(["imsmanifest.xml", ...named]);

  const requests = new Set();
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.add(request.url().replace(lms.url, "")));
  await lms.launch();
  await expect(lms.lesson.locator("header")).toContainText("Lovelace, Ada");
  await answer(lms, "1");
  await expect.poll(lms.grade).toEqual(["50", "incomplete"]);
  await press(lms, "Next");
  await choose(lms, "No");
  await expect.poll(lms.grade).toEqual(["50", "completed"]);

  // The next launch is on a computer that has no copy of the work.
  await lms.leave();
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => key === "server" || localStorage.removeItem(key)));
  await lms.launch();
  await expect(lms.lesson.locator(".feedback")).toContainText("Not yet");
  await choose(lms, "Yes");
  await expect.poll(lms.grade).toEqual(["75", "completed"]);
  expect(await page.evaluate(() => window.API.LMSGetLastError())).toBe("0");
  expect([...requests].sort()).toEqual(["index.html", "lms.html?", "player.html", "scorm12.js"]);
});

test("a grade outlasts lost commits, in the same launch and in the next, and is that student's alone", async ({ lmsWith, page }) => {
  const lms = await lmsWith(FEWEST, CHOICE);
  const whileOffline = async (work) => {
    await page.evaluate(() => (window.isOffline = true));
    await work();
    await expect(lms.lesson.locator(".feedback")).toContainText("Right!");
    const before = await page.evaluate(() => window.commitCount);
    await page.waitForFunction((before) => window.commitCount > before, before);
  };
  await lms.launch();
  await expect.poll(lms.grade).toEqual(["0", "incomplete"]);
  await whileOffline(() => answer(lms, "1"));
  await page.evaluate(() => (window.isOffline = false));
  await press(lms, "Next");
  await expect.poll(lms.grade).toEqual(["50", "incomplete"]);

  await whileOffline(() => choose(lms, "Yes"));
  await lms.launch({ student_id: "8", student_name: "Other" });
  await expect(lms.lesson.getByLabel("Your answer")).toHaveValue("");
  expect(await lms.grade()).toEqual(["50", "incomplete"]);
  await lms.launch();
  await expect.poll(lms.grade).toEqual(["100", "completed"]);
});

test("played hints and guesses earn half, and free text reaches the teacher without completing the lesson", async ({ lmsWith }) => {
  const lms = await lmsWith({ puzzle: "pancakes", position: "2,1,3" }, FEWEST, { prompt: "Why?", question: "text" });
  await lms.launch();
  await press(lms, "Hint");
  await expect(lms.lesson.locator(".caption")).toContainText("Hint: the idea");
  for (let rung = 0; rung < 3; rung++) await press(lms, "Hint");
  await expect.poll(lms.grade).toEqual(["25", "incomplete"]);
  await press(lms, "Next");
  await answer(lms, "2");
  await expect(lms.lesson.locator(".feedback")).toContainText("Not yet");
  await answer(lms, "1");
  await press(lms, "Next");
  await lms.lesson.getByLabel("Your answer").fill("Because");
  await expect.poll(lms.record).toMatchObject({
    "cmi.core.score.raw": "50",
    "cmi.core.lesson_status": "incomplete",
    "cmi.interactions.1.result": "0.5",
    "cmi.interactions.2.id": "q3",
    "cmi.interactions.2.student_response": "Because",
  });
  await press(lms, "Hand in");
  await press(lms, "I have finished");
  await expect.poll(lms.grade).toEqual(["50", "completed"]);
});

test("a reloaded frame has its student's work, and a review changes nothing", async ({ app, lmsWith, page }) => {
  // The LMS ended its session as the frame left, and logs that it will not begin another.
  app.expectedError = /101: /;
  const lms = await lmsWith(FEWEST, CHOICE);
  await lms.launch();
  await answer(lms, "1");
  await expect.poll(lms.grade).toEqual(["50", "incomplete"]);
  const frame = page.frames().at(-1);
  await Promise.all([frame.waitForNavigation(), frame.evaluate(() => location.reload())]);
  await expect(lms.lesson.locator("header")).toContainText("Lovelace, Ada");
  await expect(lms.lesson.locator(".feedback")).toContainText("Right!");
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("/work/");

  await lms.launch({ lesson_mode: "review" });
  const before = await page.evaluate(() => ({ ...localStorage }));
  await expect(lms.lesson.getByText("only to be looked at")).toBeVisible();
  await press(lms, "Next");
  await choose(lms, "Yes");
  await expect(lms.lesson.locator(".feedback")).toContainText("Right!");
  await lms.leave();
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(before);
});

test("the one-file app makes a package with no network, which also opens outside an LMS", async ({ app, page }) => {
  await page.goto(`${DIST}permuzzle-offline.html#${sample("v2/link.txt")}&view=send`);
  const lms = await lmsFor(page, await savedPackage(app));
  await page.goto(lms.url);
  await expect(app.alert).toContainText("not connected");
  await app.expectDrawn("3,1,2");
  lms.close();
});
