import { noLanguageText } from "generated/app.js";

import { ENGLISH, languageNamed } from "../languages.js";
import { loadWords } from "../parts.js";

/** @import { Language } from "../languages.js" */
/** @import { BoardFrame } from "./frame.js" */

const loadedLanguages = new Set([ENGLISH]);

/** The language that a board's `lang` names. Any that we do not have is English. */
export class BoardLanguage {
  #board;
  /** @type {Language | undefined} */
  #failed;
  #hasSetDirection = false;

  /** @param {HTMLElement} board */
  constructor(board) {
    this.#board = board;
  }

  /** @returns {Language} */
  get #wanted() {
    return languageNamed(this.#board.lang) ?? ENGLISH;
  }

  /** @returns {Language | undefined} none while it is on its way, and English if it has failed to come */
  get loaded() {
    if (loadedLanguages.has(this.#wanted)) return this.#wanted;
    return this.#wanted === this.#failed ? ENGLISH : undefined;
  }

  /** @returns {Language} the one that the board's words are in, which is English until its own has come */
  get shown() {
    return this.loaded ?? ENGLISH;
  }

  /** @returns {string} */
  get warning() {
    return this.loaded?.code === this.#wanted.code ? "" : noLanguageText(this.#wanted.code);
  }

  /** @returns {Promise<void>} */
  async load() {
    // The attribute may change meanwhile.
    while (!this.loaded) {
      const wanted = this.#wanted;
      await loadWords(wanted.code).then(
        () => loadedLanguages.add(wanted),
        () => (this.#failed = wanted),
      );
    }
  }

  /**
   * Sets `lang` and `dir` on the board's content. A translated board gets a `dir` too, unless its
   * author has given it one.
   * @param {BoardFrame} frame
   * @returns {void}
   */
  mark(frame) {
    const language = this.shown;
    frame.setLanguage(language);
    this.#hasSetDirection ||= language !== ENGLISH && !this.#board.dir;
    if (this.#hasSetDirection) this.#board.dir = language.direction;
  }
}
