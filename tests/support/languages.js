// Changing the language of a page as it stands, and finding what that has broken.

import { execFileSync } from "node:child_process";
import { gzipSync } from "node:zlib";

import { expect } from "./app.js";

/** A language's script, with the pseudo-locale's catalogue in it. */
export function pseudoScript(code) {
  const catalogue = execFileSync("cargo", ["xtask", "locales", "--pseudo"], { cwd: "..", encoding: "utf8", stdio: "pipe" });
  const gzipped = gzipSync(JSON.stringify({ catalogue })).toString("base64");
  return `document.dispatchEvent(new CustomEvent("permuzzle-lang-${code}", { detail: { gzipped: "${gzipped}" } }));`;
}

/** As a change of the browser's settings does, or of each board's attribute. Unlike the picker, that works behind a dialog. */
export async function switchLanguage(page, code) {
  await page.evaluate(async (code) => {
    Object.defineProperty(navigator, "languages", { value: [code], configurable: true });
    dispatchEvent(new Event("languagechange"));
    await Promise.all([...document.querySelectorAll("permuzzle-board")].map((board) => Object.assign(board, { lang: code }).ready));
  }, code);
  if ((await page.locator("permuzzle-board").count()) === 0) await expect(page.locator("html")).toHaveAttribute("lang", code);
  await page.evaluate(() => window.testTime.idle());
}

/** Runs in the page: every text that is seen or heard, but for what is in fields and an article's own prose. */
export function allTexts() {
  const boards = [...document.querySelectorAll("permuzzle-board")];
  const roots = boards.length > 0 ? boards.map((board) => board.shadowRoot) : [document.body];
  const texts = boards.length > 0 ? [] : [document.title];
  for (const element of roots.flatMap((root) => [...root.querySelectorAll(":not(script, style, textarea, time)")])) {
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) texts.push(element.getAttribute(name));
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  return texts.filter(Boolean);
}

/** Runs in the page: whatever scrolls sideways, or has a name that is wider than itself. */
export function overflowing() {
  const roots = [document, ...[...document.querySelectorAll("permuzzle-board")].map((board) => board.shadowRoot)];
  const boxes = roots.flatMap((root) => [...root.querySelectorAll("html, dialog, .present, .embed, button, .button, nav a, .status, .card")]);
  const spills = (box) => box.checkVisibility() && getComputedStyle(box).textOverflow !== "ellipsis" && box.scrollWidth > box.clientWidth + 1;
  return boxes.filter(spills).map((box) => `${box.localName}.${box.className} ${box.textContent.trim().slice(0, 30)}`);
}
