// Defines <permuzzle-board>, and does nothing on a server. The files that come later are imported,
// since every bundler can follow an import, but not all can follow a worker's address.

import packImports from "./pack-imports.js";
import "./permuzzle.js";

/** @type {string | undefined} */
let solverAddress;

/** @returns {Promise<string>} */
async function findSolver() {
  const { default: script } = await import("./solver-text.js");
  return (solverAddress ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

const run = (/** @type {string} */ file) => packImports[file.split("?")[0]]();

// The page may have defined the element already, with a script from an earlier release.
const element = globalThis.customElements?.get("permuzzle-board");
if (element && "sources" in element) Object.assign(/** @type {object} */ (element.sources), { findSolver, run });
