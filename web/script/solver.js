/* global loadWasm */
// Starts the solver: as a worker, or on a page that has hung a port on this script's element.

/** @type {MessagePort | undefined} */
const pagePort = globalThis.document && Reflect.get(document.currentScript ?? {}, "port");
const port = pagePort ?? /** @type {Pick<MessagePort, "postMessage">} */ (self);

// A worker's helpers run the same script as it does. One core is left for the page.
const helpers = pagePort ? 0 : Math.max(0, (navigator.hardwareConcurrency || 0) - 2);

// On the page a turn must leave most of a frame for drawing. A worker's failed promise raises no
// event on the page, so it is reported as a message. An empty one means that the wasm did not come.
wasm_bindgen({ module_or_path: loadWasm() })
  .then(() => wasm_bindgen.serve(port, pagePort ? 0.008 : 0.02, helpers, location.href))
  .catch((/** @type {unknown} */ why) => port.postMessage("file" in WASM && !(why instanceof RangeError) ? "" : String(why)));
