// Make and pass, and the festival kit whose cards open the same challenges.

import { expect, test } from "../support/app.js";
import { scan } from "../support/camera.js";
import { visit } from "../support/screens.js";

const MINIMUM = /shortest|minimum|fewest/i;
const pagesOf = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

test("a stack is made, solved and passed on, and its minimum waits until the count is matched", async ({ app, otherDevice, page }) => {
  await app.open("pancakes?position=2,1,3,4");
  await app.follow("Make and pass");
  await app.flip(1, 3);
  await app.press("Solve it myself");
  await app.flip(2, 2);
  await app.reload();
  await app.flip(3);
  await expect(app.caption).toHaveText("The count to beat: 3 flips");
  await app.press("Pass it on");
  await expect(page.locator(".digits")).toHaveText("3214");
  await app.publishAt("https://example.org/");
  const link = await scan(page);
  expect(link).toBe("https://example.org/#pancakes?position=3,2,1,4&challenge=1&beat=3");

  await app.press("My partner plays on this device");
  await app.expectDrawn("3,2,1,4");
  await expect(app.button("Redo")).toBeDisabled();
  const partner = await otherDevice();
  await partner.open(link.split("#")[1]);
  for (const player of [app, partner]) {
    await player.flip(2, 2, 4, 4, 3);
    await player.press("Try it in 3");
    await expect(player.page.locator("main")).not.toContainText(MINIMUM);
    await player.flip(4, 4, 3);
    await expect(player.caption).toContainText("You matched it!");
    await expect(player.caption).not.toContainText(MINIMUM);
    await player.press("Show the minimum");
    await expect(player.caption).toContainText("Shortest possible: 1 flip");
  }
});

test("Home opens a stack from its digits, with no help and no minimum", async ({ app, page }) => {
  await visit(page, ["#"]);
  await app.fill("Lesson name", "46 x 1");
  await app.keys("Enter");
  await expect(app.alert).toContainText("Those digits make no position");
  await app.fill("Lesson name", "462513");
  await app.keys("Enter");
  await app.expectDrawn("4,6,2,5,1,3");
  await expect(page.locator("main")).not.toContainText(MINIMUM);
  await expect(page.getByRole("button", { name: /Hint|Solve/ })).toHaveCount(0);
  await app.back();
  await expect(app.field("Lesson name")).toBeVisible();
  await app.fill("Lesson name", "192.0.2.1/#flip");
  await app.keys("Enter");
  await app.expectLink("flip");
});

test("a card's QR code opens its position, and the answers are on a sheet of their own", async ({ app, page }) => {
  await visit(page, ["#teach"]);
  await app.follow("Festival kit");
  await app.publishAt("https://example.org/");
  await expect(app.button("Print")).toBeEnabled();
  expect(await scan(page)).toBe("https://example.org/#pancakes?position=2,1,3&challenge=1");
  await expect(page.locator(".paper", { hasText: "Shortest possible" })).toHaveText([/^PancakesAnswers/]);
  await page.emulateMedia({ media: "print" });
  const longestRod = await page.locator(".cut-outs rect").first().evaluate((rod) => rod.getBBox().width * rod.getScreenCTM().a);
  expect((longestRod / 96) * 25.4).toBeCloseTo(80, 1);
});

for (const language of ["en", "es", "fr", "ar", "zh"]) {
  test(`each kit is seven sheets of A4 or Letter in ${language}`, async ({ page, app }) => {
    await visit(page, [`#kit?lang=${language}`]);
    await page.locator(".published input").fill("example.org");
    await page.locator(".published input").press("Enter");
    for (const kit of await page.locator("header nav a").all()) {
      await app.act(() => kit.click());
      await expect(page.locator("progress")).toHaveCount(0);
      await expect(page.locator(".qr")).toHaveCount(12);
      for (const format of ["A4", "Letter"]) expect(pagesOf(await page.pdf({ format })), format).toBe(7);
    }
  });
}
