// Choosing a language, and what must hold in any. screens.spec.js goes over every screen.

import { readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";

import { unzipSync } from "fflate";

import { App } from "../support/app.js";
import { violationsIn } from "../support/axe.js";
import { board, expect, policy, test } from "../support/blog.js";

const expectLanguage = (page, lang, dir = "ltr") => expect.poll(() => page.locator("html").evaluate((html) => [html.lang, html.dir])).toEqual([lang, dir]);

async function pick(app, name) {
  await app.act(() => app.page.locator(".language").click());
  await app.press(name);
  await expect(app.button(name)).toHaveAttribute("aria-pressed", "true");
  await app.keys("Escape");
}

function languageFiles(page) {
  const names = [];
  page.on("request", (request) => names.push(...(request.url().match(/part-translation|words-\w+-[a-z_]+|translator|lang-\w+/) ?? [])));
  return names;
}

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX" });

  test("the app follows it until another is picked, which is remembered", async ({ app, context, page }) => {
    const fetched = languageFiles(page);
    await app.open("pancakes?position=2,1");
    await expect(page).toHaveTitle("Panqueques · Permuzzle");
    expect(fetched.sort()).toEqual(["part-translation", "words-es-core"]);
    await app.flip(2);
    await expect(app.status).toHaveText("Resuelto en 1 volteo");

    await app.press("Idioma");
    await app.press("العربية");
    await expectLanguage(page, "ar", "rtl");
    await page.setViewportSize({ width: 320, height: 640 });
    expect(await violationsIn(page)).toEqual([]);
    await app.press("English");
    await expect(page.getByRole("dialog")).toContainText("machine translation");

    const second = await App.on(await context.newPage());
    const fetchedThere = languageFiles(second.page);
    await second.open("pancakes");
    await expect(second.button("Scramble")).toBeVisible();
    expect(fetchedThere).toEqual([]);
  });

  test("a board in an article stays English unless it has a language of its own", async ({ baseURL, blog, page }) => {
    const game = 'puzzle="pancakes" position="3,2,1"';
    const boards = ["", "de", "fr-CA", "ar"].map((lang) => board(`${game} ${lang && `lang="${lang}"`}`));
    await blog.open(`<div lang="es" dir="rtl">${boards.join("")}</div>`, { "content-security-policy": policy(baseURL) });
    await blog.boards.evaluateAll((all) => Promise.all(all.map((one) => one.ready)));
    await blog.boards.evaluateAll((all) => all.forEach((one) => one.play("2")));
    await expect(page.getByRole("status")).toHaveText(["1 flip", "1 flip", "1 retournement", "قلبة واحدة"]);
    const marks = await page.locator(".embed").evaluateAll((all) => all.map((one) => `${one.lang} ${getComputedStyle(one).direction}`));
    expect(marks).toEqual(["en ltr", "en ltr", "fr ltr", "ar rtl"]);
    const answers = await blog.boards.evaluateAll((all) => Promise.all(all.map((one) => one.solve({ solver: "method" }))));
    expect(answers.map(({ steps }) => /crêpe/.test(steps[0].say))).toEqual([false, false, true, false]);

    await blog.boards.first().evaluate((one) => (one.lang = "es"));
    await expect(page.getByRole("status").first()).toHaveText("1 volteo");
    await page.goto(`${baseURL}embed.html#pancakes?position=2,1&lang=ar`);
    await expectLanguage(page, "ar", "rtl");
  });
});

test("a change of language keeps the game, the hint and what is half typed", async ({ app, page }) => {
  await app.open("flip?n=4");
  await app.flip(3);
  await app.press("Hint");
  await pick(app, "Français");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Trier des crêpes");
  await expect(app.caption).toContainText("l’idée");
  await app.expectDrawn("4,2,3,1");

  await page.locator(".brand").click();
  await page.getByRole("textbox").fill("sli");
  await pick(app, "简体中文");
  await expect(page.getByRole("textbox")).toHaveValue("sli");
});

test("a language that cannot be loaded says so, and can be tried again", async ({ app, blog, page }) => {
  app.expectedError = /Failed to load/;
  await page.route(/(words|lang)-fr/, (route) => route.abort());
  await blog.open(board('puzzle="pancakes" lang="fr"'));
  await expect(app.alert).toContainText('its language "fr" could not be loaded');
  await expect(app.button("Scramble")).toBeVisible();

  await app.open("pancakes?lang=fr");
  await app.press("Language");
  await app.press("Français");
  await expect(app.alert).toContainText("could not be loaded");
  await page.unroute(/(words|lang)-fr/);
  await app.press("Français");
  await expectLanguage(page, "fr");
});

test("a teacher's link fixes the language, and work comes back to a teacher in any other", async ({ app, browser, page }) => {
  await page.goto("./#flip?view=send");
  await app.choose("Language of the link", "العربية");
  const link = await app.field("Link").inputValue();
  expect(link).toMatch(/#flip\?lang=ar$/);

  const student = await App.on(await browser.newPage());
  await student.page.goto(link);
  await student.flip(3);
  await student.press("التالي");
  await student.reload();
  await expectLanguage(student.page, "ar", "rtl");
  await student.press("تسليم");
  await student.fill("اسمك", "ليلى");
  const code = await student.field("رمزك").inputValue();
  await student.keys("Escape");
  // The link does not take back what its reader has picked since.
  await pick(student, "Español");
  await student.back();
  await student.reload();
  await student.expectLink("flip?lang=ar");
  await expectLanguage(student.page, "es");
  await student.page.close();

  await page.goto("./#flip?view=results&lang=fr");
  await app.fill("Collez les codes", code);
  await expect(page.getByRole("rowheader")).toContainText("ليلى");
  const { text } = await app.saved("Exporter en CSV");
  expect([text.startsWith('\ufeff"Nom",'), text.includes('"ليلى"'), /[\u2066-\u2069]/.test(text)]).toEqual([true, true, false]);
});

test("a SCORM package has every language, and can fix one", async ({ app, page }, testInfo) => {
  await page.goto("./#flip?view=send&lang=zh");
  await app.choose("链接的语言", "简体中文");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("SCORM")]);
  const file = testInfo.outputPath("index.html");
  await writeFile(file, unzipSync(await readFile(await download.path()))["index.html"]);
  const fetched = languageFiles(page);
  await page.goto(pathToFileURL(file).href);
  await expect(app.button("交作业")).toBeVisible();
  await pick(app, "Français");
  await expect(app.button("Rendre")).toBeVisible();
  expect(fetched).toEqual([]);
});

test("in Arabic, boards and notation run from the left, and left is left", async ({ app, page }) => {
  await app.open("tiles-2x2?position=0,1,3,2&lang=ar");
  await app.keys("ArrowLeft");
  await expect(page.locator(".announcement")).toContainText("اليسار");
  expect((await app.centre(0)).x).toBeLessThan((await app.centre(3)).x);

  for (const [topic, items] of [["reversal", ".chips b"], ["compare", ".moves > *"], ["workshop", ".ends > *"]]) {
    await app.open(`line-8-4?explore=${topic}`);
    const [first, second] = await Promise.all([0, 1].map((index) => page.locator(items).nth(index).boundingBox()));
    expect(first.x, topic).toBeLessThan(second.x);
  }
});

test("other scripts' digits can be typed, and an input method's keys are not shortcuts", async ({ app, page }) => {
  await app.open("pancakes?position=2,1,3");
  for (const taken of [{ isComposing: true }, { keyCode: 229 }]) {
    for (const key of ["p", "h", "?", "Enter"]) await app.act(() => app.board.dispatchEvent("keydown", { key, ...taken }));
  }
  await expect(app.caption).not.toContainText("Hint");
  await expect(app.status).toHaveText("0 flips");

  await app.press(/^Set up/);
  await page.getByRole("spinbutton", { name: "Pancakes" }).selectText();
  await page.keyboard.type("١٢");
  await expect(page.getByRole("spinbutton", { name: "Pancakes" })).toHaveValue("12");
  await app.fill(/^Position/, "٣،١，２");
  await app.press("Start");
  await app.expectDrawn("3,1,2");
});
