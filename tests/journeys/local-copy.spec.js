// Sharing from a copy that nobody else can reach.

import { expect, test } from "../support/app.js";
import { DIST } from "../support/site.js";

const ADDRESS = "Address of a published copy";

test("from a file, Send out leads with the name and the files, until it has a published address", async ({ app, page }) => {
  await page.goto(new URL("permuzzle-offline.html#flip?view=send", DIST).href);
  const code = page.getByRole("img", { name: "QR code of the link" });
  await expect(page.locator(".typed")).toContainText(/permuzzle-offline\.html.*flip/);
  await expect(page.locator(".sending button").first()).toHaveText("File for students");
  await expect(code).toHaveCount(0);

  for (const typed of ["flip", "localhost:8080", "http://127.0.0.1/a", "javascript://example.org/%0Aalert(1)", "file:///C:/a.html", "my school.org", "https://me:secret@example.org"]) {
    await app.fill(ADDRESS, typed);
    await app.press("Use it");
    await expect(app.alert, typed).toContainText("not a web address");
  }
  for (const [typed, link] of [
    ["HTTPS://Example.org/maths/index.html?from=mail#pancakes", "https://example.org/maths/index.html#flip"],
    [" example.org/our maths ", "https://example.org/our%20maths/#flip"],
  ]) {
    await app.fill(ADDRESS, typed);
    await app.keys("Enter");
    await expect(app.field("Link")).toHaveValue(link);
    await expect(app.field(ADDRESS)).toBeFocused();
  }
  await expect(code).toBeVisible();
  await app.fill(ADDRESS, "");
  await app.press("Use it");
  await expect(code).toHaveCount(0);
});

test("Share's links and snippets lead to the published copy, which is remembered, and its preview to this one", async ({ app, page }) => {
  await app.open("pancakes?position=2,1");
  await app.press("Share");
  await expect(page.getByRole("dialog")).toContainText("nobody else can open");
  await app.fill(ADDRESS, "example.org/permuzzle");
  await app.press("Use it");
  await app.reload();
  await app.press("Share");
  await expect(app.field("Link")).toHaveValue("https://example.org/permuzzle/#pancakes?position=2,1");
  for (const name of ["For your own page…", "Script"]) await app.press(name);
  await expect(app.field("HTML")).toHaveValue(/src="https:\/\/example\.org\/permuzzle\/permuzzle\.js"/);
  await expect(app.field("HTML")).not.toHaveValue(/127\.0/);
  await expect(page.frameLocator("iframe").getByRole("application")).toBeVisible();
});
