// What must hold on every screen. Each is opened in English and then changed to every other language, so
// a part that does not follow a change is found too.

import { expect, test } from "../support/app.js";
import { violationsIn } from "../support/axe.js";
import { allTexts, clippedTexts, overflowing, switchLanguage, usePseudoLocale } from "../support/languages.js";
import { sample } from "../support/samples.js";
import { PHONES, SCREENS, visit } from "../support/screens.js";

const LAPTOP = { width: 1280, height: 800 };
/** A laptop's window at 200% zoom. */
const ZOOMED = { width: 640, height: 400 };

/** The pseudo-locale takes the place of the language that needs the least room. */
const PSEUDO = "zh";

const wordsOf = (text) => text.match(/[A-Za-z]{2,}/g) ?? [];

/** Plain words that rightly stay, on the screens whose links begin so. */
const OUTSIDE_THE_CATALOGUE = [
  ["#", "the languages' own names", "English Español Français"],
  ["", "the names of programs", "GAP Sage"],
  ["#invent", "the name that an invention started with", "Small rings"],
  ["#rubik", "the link's mistake, and the puzzles' ids", "rubik topspin line fifteen tiles WxH pancakes burnt books backspin rings custom MOVES"],
  ["#pancakes", "the name of a picture's file", "pancakes steps png"],
  ["#line-8-4?explore=workshop", "notation", "cycles"],
  ["#twiddle?explore=workshop", "the same", "cycles"],
  ["#spin", "the one file's name, and the lesson's", "permuzzle offline html spin"],
  ["#teach", "the lessons' names, and a teacher's title", "flip slide spin disk cycles groups worst Sorting pancakes"],
  ["#flip?view=build", "the same", "flip slide spin disk cycles groups worst Sorting pancakes"],
  ["#lesson", "what a teacher and a student wrote", `${sample("v1/lesson.json")} ${sample("v2/lesson.json")} PZ Student so`],
];

// A window that fills the screen cannot be given a size.
test.beforeEach(({ page }) => page.addInitScript(() => delete Element.prototype.requestFullscreen));

for (const [name, screens] of Object.entries(SCREENS)) {
  test(`${name}: fits a phone in any language, passes axe in light and dark, and keeps the focus`, ({ app: { page } }) =>
    onEach(page, screens, async () => {
      for (const code of ["es", "fr", "ar", "zh", "en"]) await expectToFitPhones(page, code);
      await expectToBeAccessible(page);
      await expectFieldsToKeepTheFocus(page);
    }));

  test(`${name}: all text is from the catalogue, and a longer text fits`, async ({ app: { page } }) => {
    await usePseudoLocale(page, PSEUDO);
    await onEach(page, screens, async (link) => {
      // An author's captions are read out as they are.
      const prose = link.endsWith(".html") ? await page.locator("body").textContent() : "";
      const allowed = OUTSIDE_THE_CATALOGUE.filter(([start]) => link.startsWith(start)).map((row) => row[2]);
      const known = new Set([prose, ...allowed].flatMap(wordsOf));
      await switchLanguage(page, PSEUDO);
      const strays = async () => (await page.evaluate(allTexts)).filter((text) => wordsOf(text).some((word) => !known.has(word)));
      await expect.poll(strays).toEqual([]);

      for (const width of [1280, 960, 320]) {
        await page.setViewportSize({ width, height: 640 });
        await expect.poll(() => page.evaluate(overflowing), `at ${width}`).toEqual([]);
      }
      await switchLanguage(page, "en");
    });
  });
}

/** Opens each screen on a laptop, and checks it. `check` is given the screen's link. */
async function onEach(page, screens, check) {
  test.slow();
  for (const screen of screens) {
    await test.step(`${screen}`.slice(0, 200), async () => {
      await page.setViewportSize(LAPTOP);
      await visit(page, screen);
      await check(screen[0]);
    });
  }
}

/** No text is cut off, and nothing is wider than its box. */
async function expectToFitPhones(page, code) {
  await switchLanguage(page, code);
  // Starting with the size that the window has saves laying it out again.
  for (const size of page.viewportSize().width === PHONES[0].width ? PHONES : PHONES.toReversed()) {
    await page.setViewportSize(size);
    await page.evaluate(() => window.testTime.idle());
    const where = `in ${code} at ${size.width}`;
    await expect.poll(() => page.evaluate(overflowing), where).toEqual([]);
    expect.soft(await page.evaluate(clippedTexts), where).toEqual([]);
  }
}

/** Nothing scrolls sideways, and axe finds no fault with a light phone or a dark laptop. */
async function expectToBeAccessible(page) {
  const spills = () => [document.documentElement, ...document.querySelectorAll("dialog, .present")].some((box) => box.scrollWidth > box.clientWidth);
  for (const [size, colorScheme] of [[{ width: 320, height: 640 }, "light"], [ZOOMED, null], [LAPTOP, "dark"]]) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(spills), `at ${size.width}`).toBe(false);
    if (!colorScheme) continue;
    await page.emulateMedia({ colorScheme });
    expect.soft(await violationsIn(page), colorScheme).toEqual([]);
  }
}

/** What a key sets off, such as an error or a new table, must not take the focus from its field. */
async function expectFieldsToKeepTheFocus(page) {
  const within = (await page.locator("dialog").count()) ? "dialog" : "main";
  const fields = page.locator(within).locator("input:is([type=text], [type=number], [type=range]), textarea:not([readonly])").filter({ visible: true });
  for (let index = 0; index < Math.min(await fields.count(), 4); index++) {
    const field = await fields.nth(index).elementHandle();
    await field.focus();
    const keys = (await field.getAttribute("type")) === "range" ? "ArrowLeft ArrowLeft ArrowRight" : "ControlOrMeta+a Backspace 2 , x Backspace 1";
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    expect.soft(await field.evaluate((field) => field.getRootNode().activeElement === field), `field ${index}`).toBe(true);
  }
}
