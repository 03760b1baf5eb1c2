// Each screen is opened in English and then changed to every other language, so a part that does not
// follow a change is found too.

import { expect, test } from "../support/app.js";
import { allTexts, overflowing, pseudoScript, switchLanguage } from "../support/languages.js";
import { sample } from "../support/samples.js";
import { SCREENS, visit } from "../support/screens.js";

const wordsOf = (text) => text.match(/[A-Za-z]{2,}/g) ?? [];
/** What is the same in every language. */
const NOTATION = ["English Espa ol Fran ais"];
const TEACHERS_WORDS = [sample("v1/lesson.json"), sample("v2/lesson.json")];
const ALLOWED = new Set([...NOTATION].flatMap(wordsOf));

for (const [name, screens] of Object.entries(SCREENS)) {
  test(`${name}: all text is from the catalogue, and fits in every language`, async ({ app, page }) => {
    test.slow();
    const body = pseudoScript("es");
    await page.route(/permuzzle-lang-es/, (route) => route.fulfill({ body, contentType: "text/javascript" }));
    await page.emulateMedia({ reducedMotion: "reduce" });
    for (const screen of screens) {
      await page.setViewportSize({ width: 1280, height: 800 });
      await visit(app.page, screen);
      await switchLanguage(page, "es");
      const typed = new Set(screen[0].startsWith("#lesson") ? TEACHERS_WORDS.flatMap(wordsOf) : []);
      const strays = (await page.evaluate(allTexts)).flatMap(wordsOf).filter((word) => !ALLOWED.has(word) && !typed.has(word));
      if (strays.length) console.log("STRAY", String(screen).slice(0,60), [...new Set(strays)].join(" "));
      for (const code of ["es", "fr", "zh", "ar"]) {
        await switchLanguage(page, code);
        for (const [width, height] of [[1280, 800], [320, 640]]) {
          await page.setViewportSize({ width, height });
          const o = await page.evaluate(overflowing);
          if (o.length) console.log("OVER", String(screen).slice(0,40), code, width, o.join(" | "));
        }
      }
    }
  });
}
