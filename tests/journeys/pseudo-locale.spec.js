// Each screen is opened in English and then changed to every other language, so a part that does not
// follow a change is found too.

import { expect, test } from "../support/app.js";
import { allTexts, overflowing, switchLanguage, usePseudoLocale } from "../support/languages.js";
import { sample } from "../support/samples.js";
import { SCREENS, visit } from "../support/screens.js";

/** The pseudo-locale takes the place of the language that needs the least room. */
const PSEUDO = "zh";

const wordsOf = (text) => text.match(/[A-Za-z]{2,}/g) ?? [];

/** Plain words that rightly stay, on the screens whose links begin so. */
const OUTSIDE_THE_CATALOGUE = [
  ["#", "the languages' own names", "English Español Français"],
  ["#rubik", "the link's mistake, and the puzzles' ids", "rubik topspin line fifteen tiles WxH pancakes burnt books backspin"],
  ["#pancakes", "the name of a picture's file", "pancakes steps png"],
  ["#line-8-4?explore=workshop", "notation", "cycles"],
  ["#spin", "the one file's name, and the lesson's", "permuzzle offline html spin"],
  ["#teach", "the lessons' names, and a teacher's title", "flip slide spin disk cycles Sorting pancakes"],
  ["#flip?view=build", "the same", "flip slide spin disk cycles Sorting pancakes"],
  ["#lesson", "what a teacher and a student wrote", `${sample("v1/lesson.json")} ${sample("v2/lesson.json")} PZ Student so`],
];

for (const [name, screens] of Object.entries(SCREENS)) {
  test(`${name}: all text is from the catalogue, and fits in every language`, async ({ app, page }) => {
    test.slow();
    await usePseudoLocale(page, PSEUDO);
    await page.emulateMedia({ reducedMotion: "reduce" });
    for (const screen of screens) {
      const [link] = screen;
      await page.setViewportSize({ width: 1280, height: 800 });
      await visit(app.page, screen);
      // An author's captions are read out as they are.
      const prose = link.endsWith(".html") ? await page.locator("body").textContent() : "";
      const allowed = OUTSIDE_THE_CATALOGUE.filter(([start]) => link.startsWith(start)).map((row) => row[2]);
      const known = new Set([prose, ...allowed].flatMap(wordsOf));
      await switchLanguage(page, PSEUDO);
      const strays = async () => (await page.evaluate(allTexts)).filter((text) => wordsOf(text).some((word) => !known.has(word)));
      await expect.poll(strays, `${screen}`).toEqual([]);

      for (const [code, width] of [[PSEUDO, 1280], [PSEUDO, 960], [PSEUDO, 320], ["es", 320], ["fr", 320], ["ar", 320]]) {
        await switchLanguage(page, code);
        await page.setViewportSize({ width, height: 640 });
        await expect.poll(() => page.evaluate(overflowing), `${screen} in ${code} at ${width}`).toEqual([]);
      }
    }
  });
}
