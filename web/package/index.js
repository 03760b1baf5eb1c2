// Defines <permuzzle-board>, and does nothing on a server. The files that come later are imported,
// since every bundler can follow an import, but not all can follow a worker's address.

import languageImports from "./language-imports.js";
import "./permuzzle.js";

/** @type {string | undefined} */
let solverAddress;

/** @returns {Promise<string>} */
async function findSolver() {
  const { default: script } = await import("./solver-text.js");
  return (solverAddress ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

/**
 * @param {string} file
 * @returns {Promise<unknown>}
 */
function runLanguage(file) {
  return languageImports[file.split("?")[0]]();
}

const element = globalThis.customElements?.get("permuzzle-board");
// The page may have defined it already, with a script from an earlier release.
if (element && "files" in element) {
  Object.assign(/** @type {object} */ (element.files), { findSolver, runLanguage, runExplore: () => import("./permuzzle-explore.js") });
}
