/* global loadWasm */
// Starts the app, and has it kept for use with no network.

/**
 * Where this fails the page's own message stays, and says what is needed.
 * @returns {Promise<void>}
 */
async function start() {
  // permuzzle-offline.html carries the solver's script inside it.
  const carried = document.getElementById("permuzzle-solver")?.textContent;
  const solverAddress = carried
    ? URL.createObjectURL(new Blob([carried], { type: "text/javascript" }))
    : new URL(SOLVER, location.href).href;
  await wasm_bindgen({ module_or_path: loadWasm() });
  wasm_bindgen.start(solverAddress, Boolean(carried));
  await registerServiceWorker();
}

/**
 * A private window, blocked storage or plain HTTP may refuse; the app works without it.
 * @returns {Promise<void>}
 */
async function registerServiceWorker() {
  try {
    if (SERVICE_WORKER) await navigator.serviceWorker.register(SERVICE_WORKER);
  } catch {
    return;
  }
}

// A page in a sandbox or opened as a file has no origin, and so can load scripts but fetch nothing.
if (INLINE_APP && origin === "null") {
  document.head.append(Object.assign(document.createElement("script"), { src: INLINE_APP }));
} else {
  start();
}
