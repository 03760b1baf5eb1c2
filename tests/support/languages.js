// Changing the language of a page as it stands, and finding what that has broken.

import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";

/** Has the pseudo-locale take the place of a language. All its words come in the first pack, and the others are empty. */
export async function usePseudoLocale(page, code) {
  const all = await readFile(new URL("../../target/generated/latest/pseudo-words.bin", import.meta.url));
  await page.route(new RegExp(`/(words|permuzzle-lang)-${code}\\b`), async (route) => {
    const words = /-core-|-lang-/.test(route.request().url()) ? all : Buffer.alloc(0);
    const script = await (await route.fetch()).text();
    const body = script.replace(/"length":\d+/, `"length":${words.length}`).replace(/"gzipped":"[^"]*"/, `"gzipped":"${gzipSync(words).toString("base64")}"`);
    await route.fulfill({ body, contentType: "text/javascript" });
  });
}

/** As a change of the browser's settings does, or of each board's attribute. Unlike the picker, that works behind a dialog. */
export async function switchLanguage(page, code) {
  await page.evaluate(async (code) => {
    Object.defineProperty(navigator, "languages", { value: [code], configurable: true });
    dispatchEvent(new Event("languagechange"));
    const boards = [...document.querySelectorAll("permuzzle-board")];
    await Promise.all(boards.map((board) => Object.assign(board, { lang: code }).ready));
    while (boards.length === 0 && document.documentElement.lang !== code) await new Promise((wake) => setTimeout(wake, 5));
    await window.testTime.idle();
  }, code);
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

/** Runs in the page: each text that is cut off, by a box that cannot be scrolled or by the side of the page. */
export function clippedTexts() {
  const roots = [document, ...[...document.querySelectorAll("permuzzle-board")].map((board) => board.shadowRoot)];
  const isCut = (node) => {
    const range = new Range();
    range.selectNodeContents(node);
    const { left, right, top, bottom, height } = range.getBoundingClientRect();
    // A font's box is taller than its letters.
    const slack = parseFloat(getComputedStyle(node.parentElement).fontSize) / 3;
    let mayBeCut = { across: height > 0, down: height > 0 };
    for (let box = node.parentElement; box; box = box.parentElement) {
      const { overflowX, overflowY, clipPath, position } = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      const isForScreenReaders = clipPath !== "none" || (overflowX !== "visible" && edge.width <= 1);
      if (isForScreenReaders) return false;
      if (mayBeCut.across && /hidden|clip/.test(overflowX) && (left < edge.left - 1 || right > edge.right + 1)) return true;
      if (mayBeCut.down && /hidden|clip/.test(overflowY) && (top < edge.top - slack || bottom > edge.bottom + slack)) return true;
      mayBeCut = { across: mayBeCut.across && overflowX === "visible", down: mayBeCut.down && overflowY === "visible" };
      if (position === "fixed") break;
    }
    return mayBeCut.across && (left + scrollX < -1 || right + scrollX > innerWidth + 1);
  };
  const shown = roots.flatMap((root) => [...root.querySelectorAll("* :not(svg *, option, textarea)")]).filter((box) => box.checkVisibility({ visibilityProperty: true }));
  const texts = shown.flatMap((box) => [...box.childNodes]).filter((node) => node instanceof Text && node.data.trim());
  return texts.filter(isCut).map((node) => `${node.parentElement.localName}.${node.parentElement.className} ${node.data.trim().slice(0, 40)}`);
}
