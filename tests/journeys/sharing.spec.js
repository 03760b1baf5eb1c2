import { readFile } from "node:fs/promises";

import { expect, test } from "../support/blog.js";
import { cli } from "../support/command-line.js";

const GAME = "pancakes?position=3,2,4,1&moves=a=2+3%27;2,3,4&at=1";
const SHARE = ["Share", "For your own page…"];

async function share(app, link, ...choices) {
  await app.open(link);
  for (const name of [...SHARE, ...choices]) await app.press(name);
}

const field = (page, name) => page.getByRole("textbox", { name, exact: true });

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download" }).click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

test("Share opens on the link and the picture, and an author's tools are one step further", async ({ app, baseURL, page }) => {
  await app.open(GAME);
  await app.press("Share");
  await expect(field(page, "Link")).toHaveValue(`${baseURL}#${GAME}`);
  await expect(page.getByRole("group", { name: "Share as" }).getByRole("button")).toHaveText(["Link", "Challenge"]);
  const { name, bytes } = await download(page);
  expect([name.endsWith(".png"), bytes.toString("ascii", 1, 4)]).toEqual([true, "PNG"]);
});

test("the link is copied, or selected where the clipboard is refused", async ({ app, baseURL, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await share(app, GAME, "Copy Link");
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${baseURL}#${GAME}`);

  for (const clipboard of ["{ writeText: () => Promise.reject() }", "undefined"]) {
    await page.evaluate(`Object.defineProperty(navigator, "clipboard", { value: ${clipboard}, configurable: true }), 0`);
    await app.press("As it is now");
    await app.press("Copy Link");
    await expect(page.getByText("press Ctrl+C")).toBeVisible();
    expect(await field(page, "Link").evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toContain("#pancakes?position=2,3,4,1");
  }
  await app.press("Close");
  await expect(app.button("Share")).toBeFocused();
});

for (const way of ["Script", "Iframe"]) {
  test(`the ${way} snippet works on another site as its preview does`, async ({ app, blog, page }) => {
    await app.open(GAME);
    const entries = await page.evaluate(() => history.length);
    for (const name of [...SHARE, way, "Stepper", "Dark", "Play by themselves"]) await app.press(name);
    await expect(page.frameLocator("iframe").getByRole("status")).toHaveText("Solved in 3 flips");
    expect(await page.evaluate(() => history.length)).toBe(entries);
    await blog.openBare(await field(page, "HTML").inputValue());
    const pasted = way === "Script" ? page : page.frameLocator("iframe");
    await expect(pasted.getByRole("status")).toHaveText("Solved in 3 flips");
    await expect(pasted.locator(".embed")).toHaveClass(/dark with-player/);
  });
}

test("a figure's captions and labels outlast the dialog, and are the same in the preview and every output", async ({ app, blog, page }) => {
  const captions = ["<b>First</b> & *then*", "Flip the top 3.", "Flip the top 4 to finish."];
  await share(app, GAME, "Script");
  await app.choose("Moves to show", "My own steps, with captions");
  await field(page, "Caption").first().fill(captions[0]);
  await field(page, "Caption").nth(1).fill(captions[1]);
  await page.getByLabel("Labels").fill("a,b");
  await expect(app.alert).toContainText("that is 4, not 2");
  await page.getByLabel("Labels").fill("a,b,c,<d>");
  for (const name of ["Remove step 1", "Put the removed step back"]) await app.press(name);
  await app.reload();
  for (const name of [...SHARE, "Markdown", "Steps, SVG"]) await app.press(name);
  await expect(field(page, "Markdown")).toHaveValue(/^\[!\[.*\\<d\\>.*\n\n1\. \\<b\\>First/);
  expect(String((await download(page)).bytes)).toMatch(/&lt;d&gt;<\/text>.*1\. &lt;b&gt;First/);

  await app.press("Script");
  await app.choose("Explore topic", "Graph");
  for (const name of ["Markdown", "Script"]) await app.press(name);
  await expect(field(page, "HTML")).toHaveValue(/ explore="graph"/);
  await app.choose("Explore topic", "None");
  await expect(page.frameLocator("iframe").getByRole("listitem")).toHaveText(captions);
  await field(page, "Caption").nth(1).fill((captions[1] = "Changed"));
  await expect(page.frameLocator("iframe").getByRole("listitem")).toHaveText(captions);
  await blog.openBare(await field(page, "HTML").inputValue());
  await expect(app.board).toHaveAccessibleName(/c, b, <d>, a/);
  await expect(page.getByRole("listitem")).toHaveText(captions);
  await page.getByRole("slider").press("End");
  await expect(app.status).toHaveText("Solved in 3 flips");
});

test("a tag has the moves of the solution that its author saw", async ({ app, blog, page }) => {
  await share(app, "pancakes?position=5,3,6,1,4,2", "Script");
  await app.choose("Moves to show", "A fast solution");
  await expect(field(page, "HTML")).toHaveValue(/ moves="[\d,]+" solution="fast" from="0"/);
  const tag = await field(page, "HTML").inputValue();
  await expect(page.getByRole("dialog")).toContainText("7 flips");
  await page.frameLocator("iframe").getByRole("slider").press("End");
  await expect(page.frameLocator("iframe").getByRole("status")).toHaveText("Solved in 7 flips");
  await app.press("Iframe");
  await expect(field(page, "HTML")).toHaveValue(new RegExp(`moves=${tag.match(/ moves="(.*?)"/)[1]}&`));
  await expect(field(page, "HTML")).not.toHaveValue(/lazy/);

  await blog.openBare(tag);
  await page.getByRole("slider").press("End");
  await expect(app.status).toHaveText("Solved in 7 flips");
  expect(page.workers()).toHaveLength(0);
});

test("one's own steps follow the game, and those that no longer fit can be put back", async ({ app, page }) => {
  const written = () => page.locator(".written-step").evaluateAll((steps) => steps.map((step) => Array.from(step.querySelectorAll("input"), ({ value }) => value).join("|")));
  await share(app, "pancakes?position=3,2,4,1&moves=2,3&at=2", "Script");
  await app.choose("Moves to show", "My own steps, with captions");
  for (const [index, caption] of ["One", "Two"].entries()) await app.act(() => field(page, "Caption").nth(index).fill(caption));
  await app.press("As it is now");
  expect(await written()).toEqual(["||"]);
  for (const name of ["Close", "Step back"]) await app.press(name);
  await app.flip(4);
  for (const name of [...SHARE, "Script"]) await app.press(name);
  expect(await written()).toEqual(["2||One", "4||Flip the top 4."]);
  await app.press("Put back the steps for the earlier game");
  expect(await written()).toEqual(["2||One", "3||Two"]);
});

test("a figure has the open topic, or the one that was chosen for it, and a file name of its own", async ({ app, page }) => {
  await share(app, `${GAME}&explore=graph`, "Script");
  await expect(field(page, "HTML")).toHaveValue(/ explore="graph"/);
  await app.choose("Explore topic", "Census");
  for (const name of ["Close", ...SHARE, "Script"]) await app.press(name);
  await expect(field(page, "HTML")).toHaveValue(/ explore="census"/);
  await app.press("Picture");
  await expect(field(page, "Link")).toHaveValue(/explore=census/);
  const now = await download(page);
  await expect(field(page, "HTML")).toHaveValue(new RegExp(`src="${now.name}"`));
  await app.press("The start");
  expect((await download(page)).name).not.toBe(now.name);
});

test("the SVG figures are the command line's", async ({ app, page }) => {
  const draw = (...moves) => Buffer.from(cli("draw", "pancakes", "3,2,4,1", "-o", "-", ...moves));
  await share(app, GAME, "Picture", "SVG");
  await expect(field(page, "Alt text")).toHaveValue("A stack of 4 pancakes, top first: 2, 3, 4, 1.");
  await app.press("The start");
  await expect(field(page, "Alt text")).toHaveValue("A stack of 4 pancakes, top first: 3, 2, 4, 1.");
  expect(await download(page)).toEqual({ name: expect.stringMatching(/^pancakes-\w{8}\.svg$/), bytes: draw() });
  await app.press("With the moves");
  await app.press("Steps, SVG");
  await expect(field(page, "Alt text")).toHaveValue(/After 3 flips \(2, 3, 4\) it is solved\.$/);
  expect(await download(page)).toEqual({ name: expect.stringMatching(/^pancakes-steps-\w{8}\.svg$/), bytes: draw("--moves", "2 3 4") });
});

/** Runs in the page: for each frame of an image, the colour a little way along one line down it. */
async function colours([bytes, type, across, down]) {
  const decoder = new ImageDecoder({ data: Uint8Array.from(bytes), type });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const found = [];
  for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
    context.drawImage(image, 0, 0);
    const [red, green, blue, alpha] = context.getImageData(across * image.displayWidth, down * image.displayHeight, 1, 1).data;
    found.push(alpha < 255 ? "clear" : red > 150 && green < 110 ? "red" : blue > 170 ? "pale" : "dark");
    image.close();
  }
  return found;
}

test("the PNG shows what is on the screen, and the GIF goes from the start to the end", async ({ app, page }) => {
  // This point is on the top left cell, clear of its numeral. Tile 1 is red.
  const topLeft = async (type) => page.evaluate(colours, [[...(await download(page)).bytes], type, 0.2, 0.2]);
  await share(app, "tiles-2x2?position=0,1,3,2&moves=1,2&at=1", "Picture");
  expect(await topLeft("image/png")).toEqual(["red"]);
  await app.press("Animated GIF");
  const frames = await topLeft("image/gif");
  expect([frames[0], frames.at(-1), frames.length > 4]).toEqual(["dark", "red", true]);
  await app.press("The start");
  await expect(page.getByText("This picture needs moves")).toBeVisible();
  await app.press("Close");
  await share(app, "pancakes?position=3,1,2&moves=2^301", "Picture", "Animated GIF");
  await expect(page.getByText("limited to 300 moves")).toBeVisible();
});

test("a dark picture is dark into its corners", async ({ app, page }) => {
  const corner = async (type) => new Set(await page.evaluate(colours, [[...(await download(page)).bytes], type, 0, 0]));
  await page.emulateMedia({ colorScheme: "dark" });
  await share(app, "tiles-2x2?position=0,1,3,2&moves=1,2", "Picture");
  expect(await corner("image/png")).toEqual(new Set(["dark"]));
  await app.press("Animated GIF");
  expect(await corner("image/gif")).toEqual(new Set(["dark"]));
  await app.press("Light");
  expect(await corner("image/gif")).toEqual(new Set(["pale"]));
});

test("a shared link has the open topic and its inputs, or the method's narration", async ({ app, page }) => {
  const reopen = async () => {
    await app.press("Share");
    const link = await field(page, "Link").inputValue();
    await page.goto("about:blank");
    await page.goto(link);
  };
  await app.open("fifteen?explore=swaps");
  await app.fill("Any different numbers", "2 4 1 3");
  await reopen();
  await expect(app.field("Any different numbers")).toHaveValue("2 4 1 3");

  await app.open("pancakes?position=3,5,4,2,1");
  await app.choose("Solver", "Step by step");
  await app.solveAndPause();
  await page.getByRole("slider").fill("0");
  await reopen();
  await expect(app.caption).toContainText("Pancake 5 is the largest one out of place.");
});
