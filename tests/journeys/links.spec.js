import { expect, test } from "../support/app.js";

test.use({ reducedMotion: "no-preference" });

test("a link opens part of the way through its moves, and a reload loses none", async ({ app, page }) => {
  await app.open("burnt?position=-2,1,3&goal=3,-1,2&moves=2%201+3&at=2&unknown=1#?secret=x");
  await app.expectDrawn("1,2,3");
  await expect(app.caption).toContainText("Move 3 of 3");
  await app.press("Undo");
  await app.expectLink("burnt?position=-2,1,3&goal=3,-1,2&moves=2,1,3&at=1");
  await page.reload();
  await expect(app.status).toHaveText("1 flip");
  await app.expectDrawn("-1,2,3");
  await expect(app.button("Redo")).toBeEnabled();
});

test("the address keeps up with a storm of moves", async ({ app, page }) => {
  await app.open("pancakes?position=1,3,2");
  for (let press = 0; press < 252; press++) await page.keyboard.press("Enter");
  await expect.poll(() => app.parameter("at")).toBe("251");
});

test("a link of 100,000 moves opens and steps", async ({ app }) => {
  await app.open("pancakes?position=3,1,2&moves=(2,3)^50000&at=99999");
  await app.press("Step forward");
  await expect(app.status).toHaveText("Solved in 100000 flips");
  await app.click(1);
  await expect(app.alert).toContainText("limit of 100,000");
});

test("a long replay reaches the address when it is paused", async ({ app }) => {
  await app.open("pancakes?position=3,1,2&moves=(2,3)^3000");
  await app.press("Play");
  await expect(app.status).not.toHaveText(/^[01] /);
  await app.press("Pause");
  await expect(app.button("Play")).toBeVisible();
  await expect.poll(async () => `${await app.parameter("at")} flips`).toBe(await app.status.textContent());
});

for (const [link, words] of [
  ["fifteen?position=1..10,10,12..15,0", "10 appears twice and 11 is missing"],
  ["pancakes?position=1..999999999", "limit of 9,999"],
  ["pancakes?position=3,2,1&moves=2,9", "Move 2, 9, is not legal"],
  ["pancakes?position=3,2,1&at=-1", "must be a whole number"],
  ["topspin?position=1..20&moves=((f0)^99999)^99999", "limit of 100,000"],
  ["books?position=%3Cimg%20src=x%3E%FF", '"<img"'],
]) {
  test(`${link} gives its cause and a working page`, async ({ app }) => {
    await app.open(link);
    await expect(app.alert).toContainText(words);
    expect(await app.link()).toBe(link);
    await app.press("Dismiss");
    await app.press("Scramble");
    await app.press("Hint");
    await expect(app.caption).toContainText("Hint: the idea");
  });
}

test("an unknown puzzle leads to the home page", async ({ app, page }) => {
  await page.goto("./#tiles-40x40");
  await expect(app.alert).toContainText("limit of 2 to 12 tiles a side");
  await page.getByRole("link", { name: "Backspin" }).click();
  await expect(app.status).toHaveText("0 moves");
  await expect(app.alert).toHaveCount(0);
});

test("a replay that is left, by a reload or by a link, is found again where it was", async ({ app, page }) => {
  await app.open("pancakes?position=4,3,1,2&moves=(2,3)^500");
  let reached = 0;
  const byBack = () => app.follow("Burnt").then(() => app.back());
  const byTab = () => app.follow("Burnt").then(() => app.follow("Plain"));
  for (const leaveAndReturn of [() => app.reload(), byBack, byTab]) {
    await app.press("Play");
    await expect.poll(async () => parseInt(await app.status.textContent())).toBeGreaterThan(reached + 1);
    await page.evaluate(() => window.testTime.freeze());
    await app.settled();
    const status = await app.status.textContent();
    await leaveAndReturn();
    await expect(app.status).toHaveText(status);
    reached = parseInt(status);
    await page.evaluate(() => window.testTime.thaw());
  }

  const other = await page.context().newPage();
  await other.goto("./");
  await other.getByRole("link", { name: "Pancakes" }).click();
  await expect(other.getByRole("status")).toHaveText(`${reached} flips`);
});
