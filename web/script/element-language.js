/* global ENGLISH, files, languageNamed, loadLanguage, loadedLanguages */
/* exported BoardLanguage */

/** The language that a board's `lang` names. Any that we do not have is English. */
class BoardLanguage {
  #board;
  /** @type {ListedLanguage | undefined} */
  #failed;
  #hasSetDirection = false;

  /** @param {HTMLElement} board */
  constructor(board) {
    this.#board = board;
  }

  /** @returns {ListedLanguage} */
  get #wanted() {
    return languageNamed(this.#board.lang) ?? ENGLISH;
  }

  /** @returns {LoadedLanguage | undefined} none while it is on its way, and English if it has failed to come */
  get loaded() {
    return loadedLanguages.get(this.#wanted.code) ?? (this.#wanted === this.#failed ? ENGLISH : undefined);
  }

  /** @returns {LoadedLanguage} the one that the board's words are in, which is English until its own has come */
  get shown() {
    return this.loaded ?? ENGLISH;
  }

  /** @returns {string} */
  get warning() {
    return this.loaded?.code === this.#wanted.code ? "" : wasm_bindgen.noLanguageText(this.#wanted.code);
  }

  /** @returns {Promise<void>} */
  async load() {
    // The attribute may change meanwhile.
    while (!this.loaded) {
      const wanted = this.#wanted;
      await loadLanguage(wanted, (file) => files.runLanguage(file)).catch(() => (this.#failed = wanted));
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
