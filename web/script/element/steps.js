import files from "generated/element-files.json";

import { adoptStyles } from "./styles.js";

/** @typedef {{ moves: string, highlight: string }} ListedStep */

/** An author's `<ol>` of steps. It stays in their page, so that it keeps its markup and its maths. */
export class StepList {
  #board;

  /** @param {HTMLElement} board */
  constructor(board) {
    this.#board = board;
  }

  /** @returns {HTMLElement[]} none, unless one of a list's items has `data-moves` */
  get #items() {
    const list = this.#board.querySelector(":scope > ol > li[data-moves]")?.parentElement;
    return Array.from(list?.querySelectorAll(":scope > li") ?? []);
  }

  /** @returns {ListedStep[]} */
  read() {
    return this.#items.map(({ dataset }) => ({ moves: dataset.moves ?? "", highlight: dataset.highlight ?? "" }));
  }

  /**
   * @param {"steps" | "strip" | undefined} layout none gives the list back its plain look
   * @returns {void}
   */
  show(layout) {
    const items = this.#items;
    const list = items[0]?.parentElement;
    if (!list) return;
    adoptStyles(/** @type {Document | ShadowRoot} */ (list.getRootNode()), files.captionStyles);
    list.slot = "steps";
    list.dataset.permuzzle = layout ?? "";
    // As web/element/src/strip.rs counts the pictures.
    if (layout === "strip") items.forEach((item, index) => (item.style.order = String(index + 1)));
  }

  /**
   * Marks the step that the board shows, and scrolls the list to it, but never the page.
   * @param {number | undefined} current
   * @returns {string} its caption
   */
  mark(current) {
    const items = this.#items;
    items.forEach((item, index) => (item.ariaCurrent = index === current ? "step" : null));
    const item = items[current ?? 0];
    const box = item?.parentElement?.assignedSlot?.closest(".steps");
    if (box) box.scrollTop += item.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 4;
    return current === undefined ? "" : (item?.innerText ?? "");
  }

  /**
   * @param {MouseEvent} click
   * @returns {number} the step that it asks for, from 1; or 0 if it was for something else
   */
  chosenBy({ target, detail }) {
    const item = target instanceof Element && target.closest("a, button, summary, input, [data-permuzzle=steps] > li");
    // The list may come under the second half of a double click on a button that goes away.
    const isForText = detail > 1 || getSelection()?.isCollapsed === false;
    return isForText ? 0 : 1 + this.#items.findIndex((other) => other === item);
  }
}
