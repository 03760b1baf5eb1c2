// Hands this module to web/script/app-early.js, which asked for this script and fetches the wasm.

document.dispatchEvent(new CustomEvent("permuzzle-early", { detail: wasm_bindgen }));
