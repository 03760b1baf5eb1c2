/* exported loadWasm, unpacked */

/**
 * Gets the wasm. A file is compiled as it arrives. A module inside the script needs no CORS and
 * nothing more from a content security policy, so it works on any page, in a sandbox and from a
 * file.
 * @returns {Promise<Response | ArrayBuffer>}
 */
function loadWasm() {
  return "file" in WASM ? fetch(WASM.file) : unpacked(WASM.gzipped).arrayBuffer();
}

/**
 * @param {string} base64 of gzipped bytes
 * @returns {Response}
 */
function unpacked(base64) {
  const text = atob(base64);
  // Several times faster than `Uint8Array.from`, which goes through an iterator.
  const gzipped = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip")));
}
