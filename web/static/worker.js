// @ts-check
// Starts the solver. A worker's failed promise raises no event on the page, so this reports it.

/** @returns {Promise<void>} */
async function start() {
  importScripts("solver.js");
  await wasm_bindgen({ module_or_path: "solver_bg.wasm" });
}

start().catch((/** @type {unknown} */ error) => postMessage({ failed: String(error) }));
