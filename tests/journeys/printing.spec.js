// A post on paper.

import { strFromU8, unzlibSync } from "fflate";

import { board, expect, test } from "../support/blog.js";

const STACK = 'puzzle="pancakes" position="3,2,4,1"';
const SCREENS = "<br>".repeat(200);

/** Leaves the page as it is while it is being printed. */
async function beginPrinting(page) {
  for (const frame of page.frames()) await frame.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
}

/** How many times the PDF fills something in the accent colour. */
function accentFills(pdf) {
  const streams = [...pdf.toString("latin1").matchAll(/FlateDecode[^>]*>> stream\n(.*?)\nendstream/gs)];
  const drawing = streams.map(([, stream]) => strFromU8(unzlibSync(Buffer.from(stream, "latin1")), true)).join();
  return drawing.split(".3569 .302 .9098 rg").length - 1;
}

test("figures that were never scrolled to are printed whole, each in its own language", async ({ blog, page }) => {
  const figures = [`${STACK} solution="optimal"`, `${STACK} solution="method" lang="es"`, `${STACK} explore="census"`, `${STACK} moves="2" lang="fr"`];
  await blog.open(SCREENS + figures.map((attributes) => board(attributes, "Instead")).join(""));
  // A page is printed as soon as its listeners have returned, so only the time before that can help.
  const printed = () =>
    blog.boards.evaluateAll((boards) => {
      dispatchEvent(new Event("beforeprint"));
      const texts = boards.map(({ shadowRoot }) => Array.from(shadowRoot.querySelectorAll(".paper figcaption, .bar b"), (part) => part.textContent).join("|"));
      dispatchEvent(new Event("afterprint"));
      return texts;
    });
  await expect(page.locator(".bar")).toHaveCount(5);
  await expect(page.getByRole("slider", { name: /move|movimiento/i })).toHaveCount(2);
  await expect.poll(printed).toEqual([expect.stringMatching(/^Start\|.*3\. Flip the top 4/), expect.stringMatching(/^Inicio\|1\. El panqueque 4/), "1|3|6|11|3", expect.stringMatching(/^Départ\|1\./)]);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a chart has its bars, though backgrounds are not printed", async ({ blog, page }) => {
  await blog.open(board(`${STACK} explore="census"`));
  await expect(page.locator(".bar")).toHaveCount(5);
  const withBackgrounds = accentFills(await page.pdf({ printBackground: true }));
  expect(withBackgrounds).toBeGreaterThanOrEqual(5);
  expect(accentFills(await page.pdf())).toBe(withBackgrounds);
});

test("nothing is cut off by a frame, by a height that the author set, or by a box that scrolls", async ({ baseURL, blog, page }) => {
  const links = [`pancakes?position=3,2,4,1${"&step=2+3&caption=Two+flips".repeat(8)}`, "fifteen?controls=none", "fifteen?explore=permutations"];
  const frames = links.map((link) => `<iframe sandbox="allow-scripts" width="640" height="200" src="${baseURL}embed.html#${link}"></iframe>`);
  await blog.open(board(`${STACK} moves="(2 3)^6" style="height: 12em"`) + frames.join(""));
  await expect.poll(() => page.frames().length).toBe(4);
  for (const frame of page.frames()) await frame.locator(".stage").waitFor();
  await beginPrinting(page);
  for (const frame of page.frames()) {
    const overflows = await frame.locator("permuzzle-board").evaluate((board) => {
      const room = parent === self ? board.getBoundingClientRect() : { right: innerWidth, bottom: innerHeight };
      const parts = [...board.shadowRoot.querySelectorAll(".paper svg, tr, article > *"), ...board.querySelectorAll("li")];
      const isOutside = (box) => box.bottom > room.bottom + 1 || box.right > room.right + 1;
      const scrolls = (box) => box.scrollHeight > box.clientHeight + 1;
      return { any: parts.length > 0, outside: parts.some((part) => isOutside(part.getBoundingClientRect())), scrolls: [...board.shadowRoot.querySelectorAll(".scrolling")].some(scrolls) };
    });
    expect(overflows, frame.url()).toEqual({ any: true, outside: false, scrolls: false });
  }

  await page.emulateMedia({ media: "screen" });
  for (const frame of page.frames().slice(1)) {
    await frame.evaluate(() => dispatchEvent(new Event("afterprint")));
    expect(await frame.locator("permuzzle-board").boundingBox()).toMatchObject({ width: 640, height: 200 });
  }
});
