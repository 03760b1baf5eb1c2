/* global loadWasm */
// Hands the module with the topics to permuzzle.js, which asked for this script. An event does that
// without a global, whether this runs as a classic script or is imported.

/** @type {ExploreOffer} */
const exploreOffer = { bindings: wasm_bindgen, styles: STYLES, load: loadWasm };
document.dispatchEvent(new CustomEvent("permuzzle-explore", { detail: exploreOffer }));
