/* global instantiate */
// Starts the app, and has it kept for use with no network.

// permuzzle-offline.html carries the solver's script inside it.
const carried = document.getElementById("solver")?.textContent;
const solverAddress = carried
  ? URL.createObjectURL(new Blob([carried], { type: "text/javascript" }))
  : new URL(`permuzzle-solver.js?release=${RELEASE}`, location.href).href;

/**
 * A sandbox, a private window or plain HTTP may refuse; the app works without it.
 * @returns {Promise<void>}
 */
async function keepOffline() {
  try {
    if (!carried) await navigator.serviceWorker.register("keeper.js");
  } catch {
    return;
  }
}

// Where this fails the page's own message stays, and says what is needed.
instantiate().then(() => {
  wasm_bindgen.start(solverAddress, Boolean(carried));
  return keepOffline();
});
