/* exported instantiate */

/**
 * Starts the wasm module that is packed into this script. Nothing is fetched, so it needs no CORS
 * and works in a sandbox.
 * @returns {Promise<void>}
 */
async function instantiate() {
  const text = atob(PACKED_WASM);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  await wasm_bindgen({ module_or_path: await new Response(unpacked).arrayBuffer() });
}
