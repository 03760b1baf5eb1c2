/* exported instantiate */
/* global unpack */

/**
 * Starts the wasm module that is packed into this script. Nothing is fetched, so it needs no CORS
 * and works in a sandbox or from a file.
 * @returns {Promise<void>}
 */
async function instantiate() {
  await wasm_bindgen({ module_or_path: unpack(atob(PACKED_WASM), WASM_BYTES) });
}
