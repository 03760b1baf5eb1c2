// Puzzles that are defined by their moves, and boards with only some moves.

import { board, expect, test } from "../support/blog.js";

const TWO_RINGS = "custom:L=(1,2,3);R=(3,4,5)";

test("a definition in a link is played by pointer and keys, and survives a reload", async ({ app }) => {
  await app.open(`${TWO_RINGS}?position=2,3,4,5,1`);
  await app.settled();
  const { x, y, width, height } = await app.board.getByText("R", { exact: true }).boundingBox();
  await app.act(() => app.page.mouse.click(x + width / 2, y + height / 2));
  await app.expectDrawn("2,3,1,4,5");
  await app.expectLink(`${TWO_RINGS}?position=2,3,4,5,1&moves=R&at=1`);
  await app.reload();
  await app.board.focus();
  await app.keys("ArrowRight", "Enter");
  await expect(app.status).toContainText("Solved");
});

test("an impossible position says why, and a bad definition names its move", async ({ app, page }) => {
  await app.open(`${TWO_RINGS}?position=2,1,3,4,5`);
  await expect(page.getByText("Every move is even").first()).toBeVisible();
  await app.act(() => page.goto("./#custom:L=(1,2,1)"));
  await expect(app.alert).toContainText("L has place 1 twice");
});

test("with only some moves, another is not made, and Hint and Solve keep to them", async ({ app }) => {
  await app.open("pancakes?position=2,1,3,4,5");
  await app.press("Set up");
  await app.page.getByText("Allow only some moves").click();
  await app.fill("Only these moves", "3 4 5");
  await app.press("Start");
  await app.expectLink("pancakes?position=2,1,3,4,5&only=3,4,5");
  await app.reload();
  await expect(app.caption).toContainText("Use only the moves 3, 4 and 5");
  await app.flip(2);
  await app.expectDrawn("2,1,3,4,5");
  await app.press("Hint");
  await app.press("Solve");
  await expect(app.status).toContainText("Solved");
  await expect.poll(() => app.parameter("moves")).toMatch(/^[345](,[345])+$/);
});

test("the element takes a definition and only", async ({ blog, page }) => {
  await blog.open(board('puzzle="pancakes" position="3,2,1"') + board(`puzzle="${TWO_RINGS}" position="2,3,4,5,1"`));
  const answers = await blog.boards.evaluateAll(async ([stack, custom]) => {
    await Promise.all([stack.ready, custom.ready]);
    stack.setAttribute("only", "2");
    custom.play((await custom.solve()).moves.join(" "));
    return [(await stack.solve()).status, custom.currentPosition];
  });
  expect(answers).toEqual(["unsolvable", [1, 2, 3, 4, 5]]);
  await expect(page.getByRole("status").last()).toContainText("Solved");
});
