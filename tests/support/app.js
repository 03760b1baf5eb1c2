// The app as a user meets it: by roles, names, and what is drawn where.

import { readFile } from "node:fs/promises";

import { test as base, expect } from "@playwright/test";

import { controlTime } from "./time.js";

export { expect };

/** Runs in each page. The app takes its scrambles from this, so each run meets the same ones. */
function seedRandomness(seed) {
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** The controls that may be in More, which is not opened in search of one that is only slow to appear. */
const IN_MORE = /Coach|Teach me|Solve|Undo|Redo|Play|Step (back|forward)|Speed|Set up|Share|Explore|Present|Keys|Language|Levels|Make and pass|Pass it on|robot|Skip|Free play|Sound|Timer/;

export async function reach(page, control) {
  const more = page.locator(".more-button");
  if (!IN_MORE.test(`${control}`) || (await control.count()) || !(await more.count()) || (await page.locator("dialog").count())) return control;
  await more.click();
  await page.evaluate(() => window.testTime?.idle());
  return control;
}

export const test = base.extend({
  app: async ({ page }, use) => {
    const app = await App.on(page);
    await use(app);
    app.expectNoErrors();
  },
  /** Gives the app on another computer, which has nothing stored. */
  otherDevice: async ({ browser }, use) => {
    const apps = [];
    await use(async () => {
      apps.push(await App.on(await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" })));
      return apps.at(-1);
    });
    for (const app of apps) {
      app.expectNoErrors();
      await app.page.close();
    }
  },
});

/** Each action waits for the page to finish with what came before it, and then with the action. */
export class App {
  static async on(page) {
    await page.addInitScript(controlTime);
    await page.addInitScript(seedRandomness, page.context().pages().length);
    return new App(page);
  }

  constructor(page) {
    this.page = page;
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.board = page.getByRole("application");
    this.caption = page.locator(".caption");
  }

  expectNoErrors() {
    expect(this.errors.filter((error) => !this.expectedError?.test(error))).toEqual([]);
  }

  async open(link) {
    await this.act(() => this.page.goto(`./#${link}`));
    await this.board.waitFor();
    await this.idle();
  }

  async idle() {
    await this.page.evaluate(() => window.testTime?.idle());
  }

  async act(action) {
    await this.idle();
    await action();
    await this.idle();
  }

  /** Holds animation still during `steps`, so that a replay cannot run on ahead of them. */
  async frozen(steps) {
    await this.page.evaluate(() => window.testTime.freeze());
    await steps();
    await this.page.evaluate(() => window.testTime.thaw());
  }

  /** Slows the processor this many times. */
  async throttle(rate) {
    this.devTools ??= await this.page.context().newCDPSession(this.page);
    await this.devTools.send("Emulation.setCPUThrottlingRate", { rate });
  }

  async back() {
    await this.act(() => this.page.goBack());
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("main, .present").first().waitFor();
    await this.idle();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(name) {
    await this.act(async () => (await this.reach(this.button(name))).click());
  }

  /** A control, with More opened for it if the play screen does not show it. */
  reach(control) {
    return reach(this.page, control);
  }

  /** Climbs the ladder of hints until the move is shown. */
  async showHint() {
    for (const rung of ["idea", "piece", "move"]) {
      await this.press("Hint");
      await expect(this.caption).toContainText(`Hint: the ${rung}`);
    }
  }

  async playHint() {
    await this.showHint();
    await this.press("Hint");
  }

  /** Has `steps` act on the board in Set up, and not on the page's. */
  async arrange(steps) {
    const { board } = this;
    this.board = this.page.getByRole("dialog").getByRole("application");
    await this.act(steps);
    this.board = board;
  }

  /** Leaves a solution waiting at its start. */
  async solveAndPause() {
    await this.frozen(async () => {
      await this.press("Solve");
      await this.press("Pause");
    });
  }

  async follow(name) {
    await this.act(async () => (await this.reach(this.page.getByRole("link", { name }))).click());
  }

  field(name) {
    return this.page.getByRole("textbox", { name });
  }

  async fill(name, text) {
    await this.act(() => this.field(name).fill(text));
  }

  /** Flips each of these numbers of pancakes. */
  async flip(...counts) {
    for (const count of counts) await this.click(count - 1);
  }

  /** The name, bytes and text of the file that a button saves. */
  async saved(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    const bytes = await readFile(await file.path());
    return { name: file.suggestedFilename(), bytes, text: bytes.toString() };
  }

  /** The code for the work that is open, under this name. */
  async handIn(name) {
    await this.press("Hand in");
    await this.fill("Your name", name);
    const code = await this.field("Your code").inputValue();
    await this.press("Close");
    return code;
  }

  /** Has links for other people lead to a published copy, which this loopback one is not. */
  async publishAt(address) {
    await this.fill("Address of a published copy", address);
    await this.press("Use it");
  }

  /** All that the device keeps for the app, as one text. */
  stored() {
    return this.page.evaluate(() => JSON.stringify({ ...localStorage, ...sessionStorage }));
  }

  async dropFile(bytes) {
    await this.page.locator("main").waitFor();
    await this.idle();
    await this.page.evaluate((bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([typeof bytes === "number" ? new Uint8Array(bytes) : Uint8Array.from(bytes)], "dropped"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, typeof bytes === "number" ? bytes : [...Buffer.from(bytes)]);
  }

  async choose(name, option) {
    await this.act(async () => (await this.reach(this.page.getByRole("combobox", { name }))).selectOption(option));
    if (await this.page.locator("dialog.more").count()) await this.keys("Escape");
  }

  /** The part of the address after `#`. */
  link() {
    return this.page.evaluate(() => location.hash.slice(1));
  }

  async parameter(name) {
    return new URLSearchParams((await this.link()).split("?")[1]).get(name);
  }

  /** Waits for the lessons that another tab has kept to reach this one, which takes a moment. */
  async expectKeptFrom(other) {
    const lessons = () => Object.entries(localStorage).filter(([key]) => key.includes("/lesson/")).sort();
    await expect.poll(() => this.page.evaluate(lessons)).toEqual(await other.page.evaluate(lessons));
  }

  async expectLink(link) {
    await expect.poll(() => this.link()).toBe(link);
  }

  /** The numerals on the pieces, by place. */
  drawn() {
    return this.board.evaluate((board) =>
      [...board.querySelectorAll("[data-place]")]
        .sort((a, b) => a.dataset.place - b.dataset.place)
        .map((piece) => piece.querySelector(":scope > text").textContent.replace("−", "-"))
        .join(),
    );
  }

  async expectDrawn(pieces) {
    await expect.poll(() => this.drawn()).toBe(pieces);
  }

  /** Waits until the picture has not changed for a few frames. */
  async settled() {
    await this.board.evaluate(async (board) => {
      for (let still = 0, last; still < 4; last = board.innerHTML) {
        await new Promise(requestAnimationFrame);
        await window.testTime.idle();
        still = board.innerHTML === last ? still + 1 : 0;
      }
    });
  }

  async centre(place) {
    await this.settled();
    const box = await this.board.locator(`[data-place="${place}"]`).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async click(place) {
    const { x, y } = await this.centre(place);
    await this.act(() => this.page.mouse.click(x, y));
  }

  async drag(from, ...path) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    for (const to of path) await this.page.mouse.move(to.x, to.y, { steps: 5 });
    await this.page.mouse.up();
  }

  async keys(...keys) {
    for (const key of keys) await this.act(() => this.page.keyboard.press(key));
  }
}
