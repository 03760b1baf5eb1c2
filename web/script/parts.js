// Loads the wasm in parts, each with its words in the languages that are in use. The app and the element
// differ only in which files they find them in. web/player/src/part.rs is the other end.

import startWasm, { addWords } from "generated/app.js";

import { once } from "./once.js";

/** @import { Packs } from "./packs.js" */

/**
 * @typedef {object} Manifest
 * @property {Record<string, string[]>} code the packs of each part
 * @property {Record<string, Record<string, string>>} words by language, the pack of each part that has any
 */

/** The part that holds the main module. */
const CORE = "core";

/** @type {Manifest} */
let manifest;
/** @type {Packs} */
let packs;
/** @type {WebAssembly.Exports} */
let core;
/** The parts, and the languages, that are loaded or on their way. Each pair of them has its words. */
const wanted = { parts: new Set([CORE]), languages: /** @type {Set<string>} */ (new Set()) };
/** @type {Map<string, Promise<unknown>>} */
const linkedChunks = new Map();

/**
 * Says where the parts are. This comes before all else.
 * @param {Manifest} listed
 * @param {Packs} source
 * @returns {void}
 */
export function findPartsIn(listed, source) {
  manifest = listed;
  packs = source;
}

/**
 * Links a pack's chunks, applies any styles that it has for the page, and gives any for a board's topics.
 * @type {(file: string) => Promise<{ styles: string }>}
 */
export const linkPack = once(async (file) => {
  const isCore = manifest.code[CORE].includes(file);
  const [pieces] = await Promise.all([packs.open(file), isCore || startCore()]);
  if (isCore) core = /** @type {any} */ (await startWasm({ module_or_path: pieces.get("main") ?? "" }));
  for (const [name, wasm] of pieces) {
    // Two of the element's packs may hold the same chunk, and linking it again would reset its statics.
    if (/^(chunk|split)_/.test(name) && !linkedChunks.has(name)) linkedChunks.set(name, WebAssembly.instantiate(wasm, { __wasm_split: core }));
  }
  if (pieces.has("page-styles")) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(new TextDecoder().decode(pieces.get("page-styles")));
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  }
  await Promise.all(Array.from(pieces.keys(), (name) => linkedChunks.get(name)));
  return { styles: new TextDecoder().decode(pieces.get("styles")) };
});

/** @type {(file: string) => Promise<void>} */
const addWordsOf = once(async (file) => {
  const [pieces] = await Promise.all([packs.open(file), startCore()]);
  for (const [code, words] of pieces) await addWords(code, words);
});

/** @returns {Promise<unknown>} */
export function startCore() {
  return linkPack(manifest.code[CORE][0]);
}

/**
 * @param {Iterable<string>} parts
 * @param {Iterable<string>} languages
 * @returns {string[]} the packs with the words of those parts
 */
function wordPacks(parts, languages) {
  return [...languages].flatMap((code) => [...parts].flatMap((part) => manifest.words[code]?.[part] ?? []));
}

/**
 * Runs some loading for a part or a language, which stays wanted unless that fails.
 * @param {Set<string>} set
 * @param {string} name
 * @param {Promise<unknown>[]} loading
 * @returns {Promise<void>}
 */
async function want(set, name, loading) {
  const wasWanted = set.has(name);
  set.add(name);
  try {
    await Promise.all(loading);
  } catch (why) {
    if (!wasWanted) set.delete(name);
    throw why;
  }
}

/**
 * @param {string} part
 * @returns {Promise<void>}
 */
export function loadPart(part) {
  const code = manifest.code[part] ?? [];
  return want(wanted.parts, part, [...code.map(linkPack), ...wordPacks([part], wanted.languages).map(addWordsOf)]);
}

/**
 * Loads a language's words for the parts so far, and has later parts come with theirs.
 * @param {string} code
 * @returns {Promise<void>}
 */
export function loadWords(code) {
  const files = wordPacks(wanted.parts, [code]);
  if (files.length > 0) fetchAhead("translation");
  return want(wanted.languages, code, files.map(addWordsOf));
}

/**
 * Lets later parts come without a language's words.
 * @param {string} code
 * @returns {void}
 */
export function stopLoadingWords(code) {
  wanted.languages.delete(code);
}

/**
 * Fetches a part that may soon be needed. Only when it is needed does a failure matter.
 * @param {string} part
 * @returns {Promise<unknown>}
 */
export function fetchAhead(part) {
  return Promise.allSettled([...(manifest.code[part] ?? []), ...wordPacks([part], wanted.languages)].map(packs.fetch));
}

/**
 * Fetches the part of each button, and the parts of each link, that the pointer or the focus comes to.
 * @param {EventTarget} root
 * @param {(address: string) => string[]} [partsOf]
 * @returns {void}
 */
export function fetchAheadOnPointing(root, partsOf = () => []) {
  for (const type of ["pointerover", "focusin"]) {
    root.addEventListener(type, ({ target }) => {
      const control = target instanceof Element && target.closest("[data-part], a[href]");
      if (!control) return;
      const part = control.getAttribute("data-part");
      for (const name of part ? [part] : partsOf(control.getAttribute("href") ?? "")) fetchAhead(name);
    });
  }
}

/**
 * Makes the function that the wasm imports in order to load a part.
 * @param {string} part
 * @returns {(callback: number, data: number) => Promise<void>} which answers through a function pointer
 */
export function loaderOf(part) {
  return async (callback, data) => {
    const [{ status }] = await Promise.allSettled([loadPart(part)]);
    /** @type {WebAssembly.Table} */ (core.__indirect_function_table).get(callback)(data, status === "fulfilled");
  };
}
