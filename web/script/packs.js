// A pack is a classic script that hands over some chunks of wasm, or a language's words, in an event.
// crates/xtask/src/site/packs.rs writes them.

import { once } from "./once.js";
import { unpacked } from "./unpack.js";

/**
 * @typedef {object} Pack
 * @property {string} name that of its file, without a hash or an extension
 * @property {string} release
 * @property {{ name: string, length: number }[]} pieces
 * @property {string} gzipped the pieces, end to end
 */

/** The packs of one release, each of which is fetched at most once. */
export class Packs {
  /** @type {Map<string, Pack>} */
  #offered = new Map();
  #release;
  #run;

  /**
   * @param {string} release
   * @param {(file: string) => Promise<unknown>} run runs one of the site's scripts
   */
  constructor(release, run) {
    this.#release = release;
    this.#run = run;
    globalThis.document?.addEventListener("permuzzle-pack", (event) => this.offer(/** @type {CustomEvent} */ (event).detail));
  }

  /**
   * @param {Pack} pack
   * @returns {void}
   */
  offer(pack) {
    if (pack.release === this.#release) this.#offered.set(pack.name, pack);
  }

  /** @type {(file: string) => Promise<Pack>} */
  fetch = once(async (file) => {
    const name = file.replace(/(-[0-9a-f]{12})?\.js.*/, "");
    if (!this.#offered.has(name)) await this.#run(file);
    const pack = this.#offered.get(name);
    // Another release's file, or a network's sign-in page, may have come in its place.
    if (!pack) throw new Error(file);
    return pack;
  });

  /**
   * @param {string} file
   * @returns {Promise<Map<string, Uint8Array<ArrayBuffer>>>} its pieces, by name
   */
  async open(file) {
    const { pieces, gzipped } = await this.fetch(file);
    const bytes = await unpacked(gzipped);
    let end = 0;
    return new Map(pieces.map(({ name, length }) => [name, new Uint8Array(bytes, (end += length) - length, length)]));
  }
}

/**
 * @param {string} src
 * @returns {Promise<unknown>}
 */
export function runScript(src) {
  return new Promise((onload, reject) => {
    const script = Object.assign(document.createElement("script"), { src, onload });
    script.onerror = () => reject(new Error(src));
    // A script that has begun to load runs even once it is out of the page.
    document.documentElement.append(script);
    script.remove();
  });
}
