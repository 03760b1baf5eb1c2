// Starts the solver: as a worker, or on a page that has hung a port on this script's element. Any other
// page has run the element's copy of this script only for the pack that follows it.

import startWasm, { serve } from "generated/solver.js";
import wasm from "generated/solver-wasm.json";

import { unpacked } from "./unpack.js";

/** @type {MessagePort | undefined} */
const pagePort = globalThis.document && Reflect.get(document.currentScript ?? {}, "port");
// A worker posts and listens as a port does.
const port = pagePort ?? /** @type {MessagePort} */ (/** @type {unknown} */ (self));

// A worker's helpers run the same script as it does. One core is left for the page.
const helpers = pagePort ? 0 : Math.max(0, (navigator.hardwareConcurrency || 0) - 2);

// On the page a turn must leave most of a frame for drawing. A worker's failed promise raises no
// event on the page, so it is reported as a message.
if (pagePort || !globalThis.document) {
  startWasm({ module_or_path: unpacked(wasm) })
    .then(() => serve(port, pagePort ? 0.008 : 0.02, helpers, location.href))
    .catch((/** @type {unknown} */ why) => port.postMessage(String(why)));
}
