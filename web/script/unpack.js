/**
 * Opens bytes that a script holds. Unlike a fetch, that needs no origin, no CORS and nothing more from a
 * content security policy.
 * @param {string} base64 of gzipped bytes
 * @returns {Promise<ArrayBuffer>}
 */
export function unpacked(base64) {
  const text = atob(base64);
  // A loop saves a call for each byte.
  const gzipped = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) gzipped[index] = text.charCodeAt(index);
  return new Response(new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
