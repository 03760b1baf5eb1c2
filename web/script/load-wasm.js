/* exported loadWasm */

/**
 * A file is compiled as it arrives. A module inside the script needs no CORS and nothing more from a
 * content security policy, so it works on any page, in a sandbox and from a file.
 * @returns {Promise<Response | ArrayBuffer>}
 */
function loadWasm() {
  if ("file" in WASM) return fetch(WASM.file);
  const gzipped = new Response(Uint8Array.from(atob(WASM.gzipped), (byte) => byte.charCodeAt(0)));
  return new Response(gzipped.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
