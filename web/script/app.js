/* global loadWasm, pageLanguage, shell, showShell, rememberPlace, afterRender, survivePageTranslation */
/* global wantsEarlyBoard, loadEarlyBoard, showEarlyBoard, whenAppIsWanted, finishEarlyBoard */
// Starts the app, and has it kept for use with no network.

/** A language that takes longer than this takes over from English when it comes. */
const LANGUAGE_WAIT_MILLIS = 5000;

/**
 * Starts the app. Where this fails the page's own message stays, and says what is needed.
 * @returns {Promise<void>}
 */
async function start() {
  // The one-file app makes SCORM packages of itself, so its text is taken before it changes.
  const isOneFile = Boolean(document.getElementById("permuzzle-solver"));
  const oneFilePage = isOneFile ? `<!doctype html>\n${document.documentElement.outerHTML}` : undefined;
  const solverAddress = workerAddress("permuzzle-solver", SOLVER);
  const scannerAddress = workerAddress("permuzzle-scanner", SCANNER);
  const findSolver = () => solverAddress;

  survivePageTranslation(document.body);
  const pause = () => new Promise((resolve) => setTimeout(resolve, LANGUAGE_WAIT_MILLIS));
  pageLanguage.onChange = followLanguage;
  await Promise.race([pageLanguage.start(), pause()]);
  showShell();
  addEventListener("hashchange", followAddress);
  if (EARLY && wantsEarlyBoard()) await loadEarlyBoard(EARLY, findSolver);
  const loaded = wasm_bindgen({ module_or_path: loadWasm() });
  await Promise.allSettled([loaded]);
  removeEventListener("hashchange", followAddress);
  shell.classList.remove("downloading");
  registerServiceWorker();

  const key = await whenAppIsWanted();
  const restorePlace = rememberPlace();
  finishEarlyBoard();
  shell.remove();
  await loaded;
  const app = wasm_bindgen.start(findSolver, scannerAddress, oneFilePage, pageLanguage.shown, (code) => pageLanguage.pick(code));
  pageLanguage.onChange = () => {
    followLanguage();
    app.setLanguage(pageLanguage.shown);
  };
  await afterRender();
  restorePlace();
  if (key) document.body.dispatchEvent(key);
}

/**
 * Rewords what is in the page's own HTML, and has the language kept for use with no network.
 * @returns {void}
 */
function followLanguage() {
  const { translator, file } = pageLanguage.shown;
  if (!translator) return;
  document.querySelector("body > .loading")?.replaceChildren(translator.translateKey("app_cannot_start") ?? "");
  document.querySelector("meta[name=description]")?.setAttribute("content", translator.translateKey("app_description") ?? "");
  // As with registering, the browser may refuse.
  if (SERVICE_WORKER) keepOffline([TRANSLATOR, file]).catch(() => {});
}

/**
 * Has the service worker keep files, such as the language that a first visit fetched before it ran.
 * @param {(string | undefined)[]} addresses
 * @returns {Promise<void>}
 */
async function keepOffline(addresses) {
  const { active } = await navigator.serviceWorker.ready;
  active?.postMessage(addresses);
}

/** @returns {void} */
function followAddress() {
  showShell();
  scrollTo(0, 0);
  showEarlyBoard();
}

/**
 * The address of a worker's script, which permuzzle-offline.html carries inside it.
 * @param {string} id of the element that would hold the script
 * @param {string} file
 * @returns {string}
 */
function workerAddress(id, file) {
  const carried = document.getElementById(id)?.textContent;
  if (carried) return URL.createObjectURL(new Blob([carried], { type: "text/javascript" }));
  return new URL(file, location.href).href;
}

/**
 * Registers the service worker. The app works without it where the browser refuses.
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
