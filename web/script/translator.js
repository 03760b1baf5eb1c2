/* global loadWasm */
// Hands the translator to web/script/languages.js, which asked for this script.

/** @type {ModuleOffer} */
const translatorOffer = { bindings: wasm_bindgen, load: loadWasm };
document.dispatchEvent(new CustomEvent("permuzzle-translator", { detail: translatorOffer }));
