// Every page and dialog: a link, and the buttons that lead on from it.

import { reach } from "./app.js";
import { sample } from "./samples.js";

const explore = (puzzle, topics) => topics.split(" ").map((topic) => [`#${puzzle}?explore=${topic}`]);
const startEveryBoard = (page) => page.locator("permuzzle-board").evaluateAll((boards) => Promise.all(boards.map((board) => board.ready)));
const EVERY_KIND = `#${sample("v2/link.txt")}`;
const asIfInNewTab = (page) => page.evaluate(() => sessionStorage.clear()).then(() => page.reload()).then(() => page.locator(".who").waitFor());
const until = (selector) => (page) => page.locator(selector).waitFor();
const callOut = (...calls) => async (page) => {
  for (const call of calls) await page.locator(".position input").fill(call).then(() => page.keyboard.press("Enter"));
};
const GAME = "#pancakes?position=3,2,4,1&moves=2,3&at=1";

/** Hands in under one name, each time as if on a new device, and pastes both codes into Results. */
async function pasteTwoOfOneName(page) {
  const codes = [];
  while (codes.length < 2) {
    await page.goto("./icon.svg");
    await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    await visit(page, ["#flip", "Hand in", (page) => page.getByLabel("Your name").fill("A")]);
    codes.push(await page.getByRole("textbox", { name: "Your code" }).inputValue());
  }
  await visit(page, ["#flip?view=results"]);
  await page.getByRole("textbox").fill(codes.join(" "));
}

export const PHONES = [{ width: 320, height: 568 }, { width: 390, height: 664 }];

export const SCREENS = {
  home: [[""], ["#rubik"], ["#topspin-4-2?position=(1,2)(3,4)"], ["#challenges"], ["#teach"], ["embed.html#fifteen"]],
  articles: ["reversing-beads", "solving-backspin", "two-triangles"].map((name) => [`${name}.html`, startEveryBoard]),
  toys: [["#topspin"], ["#line-12-4"], ["#fifteen?position=1..13,15,14,0"], ["#burnt-books?position=2,-1&moves=R1,L2&at=2"], ["#backspin"], [GAME], ["#tiles-3x2?goal=1,1,2,2,3,0&explore=invariant"]],
  "the play screen": [
    [GAME, "More"],
    [`${GAME}&undone=1`, "More", (page) => page.getByLabel("Timer").check(), "Close", "Hint", until(".further")],
    ["#pancakes?position=3,2,4,1&moves=2,2,2,3,4&at=5", "See where", (page) => page.getByText("lost ground").waitFor()],
    ["#fifteen?position=1..13,15,14,0&challenge=1"],
  ],
  "stars and days": [
    ["#challenges?set=tiles&n=4", (page) => page.keyboard.press("ArrowLeft"), "It cannot be done"],
    ["#challenges?set=pancakes", (page) => page.locator('[data-place="2"]').last().click(), until(".onward")],
    ["#learn?course=pancakes", "Who is playing?"],
    ["#daily", "Past days"],
    ["#daily?date=9999-01-01"],
  ],
  "a win": [["#pancakes?position=3,1,2,4&moves=3,2&at=2"], ["#pancakes?position=3,1,2,4&moves=3,2&at=2&explore=group"]],
  "the wall": [
    ["#wall", "Arrange"],
    ["#wall", callOut("2413 6", "2134 1", "3214"), "Which can be done in fewer?", "Known numbers", until(".flag")],
    ["#wall", callOut("2413 5"), (page) => page.locator(".find").first().click()],
    ["#wall", callOut("2413 5"), "Classes"],
    ["#wall?puzzle=tiles-2x2&ask=possible", callOut("2130"), "Which are in the wrong column?", "How many are missing?", "Which are missing?", "Where does each belong?"],
    ["#worst?view=notes&n=7&present=1", callOut("2413 5")],
    ["#worst?view=notes&present=1", "Position (0–9)"],
  ],
  "passing and the kit": [
    ["#make"],
    ["#worst?n=6"],
    ["#pancakes?position=3,1,2&moves=3,2&at=2&challenge=1&beat=2"],
    ["#pancakes?position=3,1,2&challenge=1", "Pass it on"],
    ["#pancakes?position=3,1,2&moves=3,2&at=2&challenge=1", "For the wall"],
    ["#kit"],
    ["#kit?puzzle=tiles"],
  ],
  "custom puzzles": [["#rings"], ["#custom:L=(1,2,3);R=(3,4,5)?position=2,1,3,4,5"], ["#pancakes?position=2,3,4,1&only=3,4", /^Set up/]],
  inventing: [
    ["#invent", "Grid", "Place 1", "Place 2"],
    ["#invent?from=small-rings", "Colours", "Place 3"],
    ["#invent?name=A&definition=A%3D(1,2", "Share"],
  ],
  "the group": [
    ["#two-spatulas?explore=group", "Half", /whole group/],
    ["#pancakes?position=1..7&only=2,4,6&explore=group", /travel together/],
    ["#burnt?explore=group", "Show me", /one piece at a time/],
    ["#topspin-7-4?explore=group", /each move/],
    ["#twiddle?explore=workshop", /^Look for/],
    ...[2, 5, 8].map((number) => [`#groups?n=${number}`]),
    ["#groups?view=key"],
  ],
  learning: [
    ["#learn"],
    ["#learn?course=topspin"],
    ["#learn?course=tiles&level=corner&step=2", /only get in/],
    ["#learn?course=backspin&level=relay", "Teach me", "Hint", "The relay"],
    ["#learn?course=pancakes&level=impossible", "It cannot be done"],
    ["#pancakes?position=2,1,3&moves=3&at=1&teach=0"],
    ["#backspin", /^Set up/, "Copy my toy"],
  ],
  dialogs: [
    [GAME, "Share"],
    [GAME, "Share", "For your own page…", "Script", (page) => page.getByLabel("Moves to show").selectOption("My own steps, with captions")],
    [GAME, "Share", "For your own page…", "Picture"],
    [GAME, /^Set up/],
    [GAME, /^Set up/, (page) => page.getByRole("textbox", { name: /^Position/ }).fill("2 1 3\n3 x 1\n3 2 1"), "Next case"],
    [GAME, (page) => page.keyboard.press("?")],
    ["#challenges", "Make some to order"],
    ["#flip", "Hand in", (page) => page.getByLabel("Your name").fill("A")],
    ["#flip", (page) => page.getByRole("button", { name: "Change student" }).click(), (page) => page.locator("summary").click()],
    ["#slide", "Hand in", (page) => page.getByLabel("Your name").fill("A"), asIfInNewTab],
    ["#flip?view=build", "Add a challenge", (page) => page.getByLabel("Start from").selectOption("A ready challenge")],
  ],
  lessons: [
    ["#slide?n=5"],
    ...["notes", "build", "send", "worksheet", "key"].map((view) => [`#spin?view=${view}`]),
    [`#${sample("v1/link.txt")}&view=results`, (page) => page.getByRole("textbox").fill(`${sample("v1/code.txt")} PZ1-A`)],
    ["#disk?view=key"],
    [`${EVERY_KIND}&view=send`, (page) => page.locator("summary").click()],
    ["#flip?view=results", pasteTwoOfOneName],
    ["#flip?view=results", pasteTwoOfOneName, "Join or remove rows"],
    ["#flip?view=build", "Remove challenge 1", (page) => page.getByRole("link", { name: "for teachers" }).click()],
    ["#teach", (page) => page.getByRole("button", { name: "Delete" }).first().click()],
    ["#flip?view=build&present=1", "Reveal minimum (R)"],
    ["#flip?view=build&present=1&n=6", "Compare (C)", (page) => page.getByLabel("First way").waitFor()],
  ],
  questions: [
    ...[3, 4, 5, 11, 14, 15].map((number) => [`${EVERY_KIND}&n=${number}`]),
    [`${EVERY_KIND}&n=12`, (page) => page.getByLabel("Odd").check(), "Check"],
    ["#robot?program=until,biggest,top-1,under,unsorted,end", "Step", "Try every stack", (page) => page.getByText("More blocks").click(), (page) => page.getByRole("table").waitFor()],
    [`${EVERY_KIND}&view=results`, (page) => page.getByRole("textbox").fill(sample("v2/code.txt")), "By question"],
    [`${EVERY_KIND}&view=key&present=1&n=16`, "Reveal answer (R)"],
    ["#fifteen?explore=invariant&present=1"],
  ],
  "tile and bead topics": [...explore("fifteen", "invariant swaps permutations"), ...explore("line-8-4", "map reversal compare search workshop")],
  "stack and disk topics": [...explore("pancakes", "compare graph census numbers one-more growth hunt"), ...explore("backspin", "count spokes rim"), ["#burnt?position=-2,4,1,3&explore=graph"]],
};

export async function visit(page, [link, ...steps]) {
  // Within the app, going by way of Home clears the last screen, and saves starting the wasm again.
  await page.goto(link.startsWith("#") && page.url().includes("/#") ? "./#" : "about:blank");
  await page.evaluate(() => window.testTime?.idle());
  await page.goto(`./${link}`);
  await page.evaluate(() => window.testTime.idle());
  await page.locator("main, .present, .player").first().waitFor();
  await page.evaluate(() => window.testTime.idle());
  for (const step of steps) await (typeof step === "function" ? step(page) : (await reach(page, page.getByRole("button", { name: step, exact: true }))).click());
  await page.evaluate(() => window.testTime.idle());
  await page.waitForFunction(() => !document.querySelector("progress"));
}
