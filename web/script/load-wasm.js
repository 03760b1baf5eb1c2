/* exported loadWasm */

/**
 * A file is compiled as it arrives. A module inside the script needs no CORS and nothing more from a
 * content security policy, so it works on any page, in a sandbox and from a file.
 * @returns {Promise<Response | ArrayBuffer>}
 */
function loadWasm() {
  if ("file" in WASM) return fetch(WASM.file);
  const text = atob(WASM.gzipped);
  // Several times faster than `Uint8Array.from`, which goes through an iterator.
  const gzipped = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
