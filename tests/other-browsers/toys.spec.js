// Plays and solves each toy in Firefox and WebKitGTK, which Playwright cannot drive without builds of its own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, before, describe, test } from "node:test";

import { By, Key, WebDriver, until } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { serveSite } from "../support/site.js";

const PATIENCE = 60_000;
const DISK = "1,1,1,4,4,4,2,2,2,5,5,5,3,3,3,6,6,7,0,7,7,1,1,1,8,8,8,2,2,2,9,9,9,3,3,3";
/** A position, and the place to tap to solve it in one move. */
const TOYS = [
  ["topspin-6-4", "4,3,2,1,5,6", 1],
  ["line-6-4", "4,3,2,1,5,6", 1],
  ["tiles-3x3", "1,2,3,4,5,6,7,0,8", 8],
  ["pancakes", "3,2,1,4", 2],
  ["burnt", "-2,-1,3", 1],
  ["books", "2,1,3,4,5", 1],
  ["burnt-books", "-2,-1,3,4,5", 1],
  ["backspin", DISK, 17],
];
const BROWSERS = {
  Firefox: { server: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
  WebKitGTK: { server: "WebKitWebDriver", capabilities: {}, needsDisplay: true },
};

for (const [name, { server, capabilities, needsDisplay }] of Object.entries(BROWSERS)) {
  describe(name, () => {
    const [children, posts] = [[], {}];
    let driver, site, blog;

    before(async () => {
      [site, blog] = [await serveSite(), await serveSite(posts, null)];
      const env = { ...process.env };
      if (needsDisplay) {
        children.push(spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]));
        env.DISPLAY = `:${String(await once(children[0].stdout, "data")).trim()}`;
      }
      const port = await findFreePort("127.0.0.1");
      children.push(spawn(server, [`--port=${port}`, "--host=127.0.0.1"], { env, stdio: "ignore" }));
      await waitForServer(`http://127.0.0.1:${port}`, PATIENCE);
      driver = WebDriver.createSession(new Executor(new HttpClient(`http://127.0.0.1:${port}`)), capabilities);
      await driver.manage().window().setRect({ width: 1200, height: 850 });
    });

    after(async () => {
      await driver?.quit().catch(() => {});
      children.reverse().forEach((child) => child.kill());
      [site, blog].forEach((host) => host?.close());
    });

    const find = (selector) =>
      driver.wait(() => driver.executeScript((css) => (document.querySelector("permuzzle-board")?.shadowRoot ?? document).querySelector(css), selector), PATIENCE, selector);
    const says = async (selector, words) =>
      driver.wait(async () => words.test(await driver.executeScript((element) => element.textContent, await find(selector))), PATIENCE, `${selector} ${words}`);
    const tap = async (selector) => {
      const { x, y, width, height } = await driver.executeScript((element) => element.getBoundingClientRect().toJSON(), await find(selector));
      await driver.actions().move({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) }).press().release().perform();
    };
    const open = async (address) => (await driver.get("about:blank"), driver.get(address));

    async function playAndSolve(place) {
      await says("[role=status]", /^0 /);
      await driver.executeAsyncScript((done) => requestAnimationFrame(() => requestAnimationFrame(() => done())));
      await tap(`.board [data-place="${place}"]`);
      await says("[role=status]", /^Solved in 1 /);
      await tap("[title=Scramble]");
      await says("[role=status]", /^0 /);
      await tap("[title=Solve]");
      await driver.executeScript((menu) => ((menu.selectedIndex = 5), menu.dispatchEvent(new Event("change", { bubbles: true }))), await find("[aria-label=Speed]"));
      await says("[role=status]", /^Solved in/);
    }

    for (const [puzzle, position, place] of TOYS) {
      test(`${puzzle} in the app`, async () => {
        await open(`${site.url}#${puzzle}?position=${position}`);
        await playAndSolve(place);
      });
      test(`${puzzle} embedded from another origin`, async () => {
        posts["post.html"] = `<!doctype html><script src="${site.url}permuzzle.js" defer></script><permuzzle-board puzzle="${puzzle}" position="${position}"></permuzzle-board>`;
        await open(`${blog.url}post.html`);
        await playAndSolve(place);
      });
    }

    test("a sandboxed frame, and the one file", async () => {
      posts["frame.html"] = `<!doctype html><iframe sandbox="allow-scripts" width="700" height="560" src="${site.url}embed.html#pancakes?position=3,2,1"></iframe>`;
      await open(`${blog.url}frame.html`);
      await driver.wait(until.ableToSwitchToFrame(0), PATIENCE);
      await playAndSolve(2);
      await open(`${new URL("../../dist/permuzzle-offline.html", import.meta.url)}#pancakes?position=3,2,1`);
      await playAndSolve(2);
    });

    test("after one visit, with the host gone", async () => {
      const host = await serveSite();
      host.alter = (answer) => Object.assign(answer.headers, { "cache-control": "no-store", vary: "Accept, Origin, User-Agent" });
      try {
        await open(host.url);
        await driver.wait(() => driver.executeScript(() => Boolean(navigator.serviceWorker.controller)), PATIENCE);
      } finally {
        host.close();
      }
      await open(`${host.url}#pancakes?position=3,2,1`);
      await playAndSolve(2);
    });

    test("a lesson by keyboard, kept through a reload and handed in", async () => {
      await open(`${site.url}#flip`);
      await (await find(".board")).sendKeys(Key.DOWN, Key.DOWN, Key.ENTER);
      await says(".caption", /Perfect/);
      await driver.navigate().refresh();
      await tap("[title='Hand in']");
      await (await find("dialog input")).sendKeys("A");
      const code = await (await find("dialog textarea")).getProperty("value");
      await open(`${site.url}#flip?view=results`);
      await (await find("textarea")).sendKeys(code);
      await says("tbody", /^A\d+1 of 12/);
      assert.equal((await driver.findElements(By.css("[data-state=perfect]"))).length, 1);
    });
  });
}
