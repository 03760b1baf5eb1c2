// Which language the app is in: a link's, for as long as its tab is open; else the one that was last
// picked here; else the browser's.

import { ENGLISH, languageNamed } from "../languages.js";
import { loadWords, stopLoadingWords } from "../parts.js";

/** @import { Language } from "../languages.js" */

const PICKED_KEY = "permuzzle/language";
/** The language of the latest link that had one, and then any that has been picked since. */
const TAB_KEY = "permuzzle/tab/language";

export class PageLanguage {
  shown = ENGLISH;
  onChange = () => {};
  /** The language that is shown, or that is on its way. */
  wanted = ENGLISH;
  /** @type {Language | undefined} */
  #linked;
  /**
   * The language that a link or the user chose.
   * @type {Language | undefined}
   */
  #chosen;

  constructor() {
    const [linked, pickedSince] = (withStorage(() => sessionStorage.getItem(TAB_KEY)) ?? "").split(" ");
    this.#linked = languageNamed(linked);
    this.#chosen = languageNamed(pickedSince || linked || withStorage(() => localStorage.getItem(PICKED_KEY)));
    this.wanted = this.#preferred();
  }

  /** @returns {Promise<unknown>} once the first language is shown, or has failed to load */
  start() {
    const update = () => this.#show(this.#preferred());
    addEventListener("hashchange", update);
    addEventListener("languagechange", update);
    return update();
  }

  /**
   * @param {string} code
   * @returns {Promise<boolean>} whether it could be loaded
   */
  async pick(code) {
    const language = languageNamed(code) ?? ENGLISH;
    if (!(await this.#show(language))) return false;
    // Another may have been picked meanwhile.
    if (language !== this.wanted) return true;
    this.#chosen = language;
    withStorage(() => localStorage.setItem(PICKED_KEY, code));
    if (this.#linked) withStorage(() => sessionStorage.setItem(TAB_KEY, `${this.#linked?.code} ${code}`));
    return true;
  }

  /** @returns {Language} after noting any new link's language */
  #preferred() {
    // A SCORM package has its lesson's link in the page.
    const packaged = document.getElementById("permuzzle-lesson")?.getAttribute("content");
    const linked = languageNamed(`${location.hash} ${location.search} ${packaged}`.match(/[?&;]lang=([a-z]+)/i)?.[1]);
    // A link counts only when it is new, so that Back and a reload do not undo a pick.
    if (linked && linked !== this.#linked) {
      this.#linked = linked;
      this.#chosen = linked;
      withStorage(() => sessionStorage.setItem(TAB_KEY, linked.code));
    }
    return this.#chosen ?? navigator.languages.map(languageNamed).find(Boolean) ?? ENGLISH;
  }

  /**
   * @param {Language} language
   * @returns {Promise<boolean>} whether it could be loaded
   */
  async #show(language) {
    this.wanted = language;
    const isLoaded = await loadWords(language.code).then(() => true, console.warn);
    if (isLoaded && language === this.wanted && language !== this.shown) {
      stopLoadingWords(this.shown.code);
      this.shown = language;
      Object.assign(document.documentElement, { lang: language.code, dir: language.direction });
      this.onChange();
    }
    // Another may have been picked meanwhile.
    if (language !== this.shown && language !== this.wanted) stopLoadingWords(language.code);
    return Boolean(isLoaded);
  }
}

/**
 * Uses the browser's storage, and gives `undefined` if that is refused.
 * @template T
 * @param {() => T} use
 * @returns {T | undefined}
 */
function withStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
