/* global pageLanguage, shell, isNewcomer, rememberPlace */
/* exported wantsEarlyBoard, loadEarlyBoard, showEarlyBoard, whenAppIsWanted, finishEarlyBoard, afterRender */
// On a slow first visit, a module with only the player comes before the app, so that a board can be
// played some seconds sooner. It is web/app/src/bin/early.rs.

/** A network that takes this long over the page will take seconds over the app. */
const SLOW_PAGE_MILLIS = 150;

/** @type {EarlyBoards | undefined} */
let earlyBoards;
/** Whether the board that is shown has been touched. */
let isInUse = false;

/** @returns {boolean} */
function wantsEarlyBoard() {
  const [page] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isSlow = page?.transferSize > 0 && page.responseEnd - page.requestStart > SLOW_PAGE_MILLIS;
  const leadsToBoard = Boolean(shell.querySelector(".home, .outline"));
  return isSlow && leadsToBoard && isNewcomer() && !/[?&](explore|present)=/.test(location.hash);
}

/**
 * Loads the early board. The app can do without it, so a failure only leaves the shell where it is.
 * @param {{ script: string, wasm: string }} files
 * @param {() => string} findSolver
 * @returns {Promise<void>} once the network is free for the app
 */
function loadEarlyBoard(files, findSolver) {
  const module = WebAssembly.compileStreaming(fetch(files.wasm));
  const start = async (/** @type {Event} */ event) => {
    const bindings = /** @type {CustomEvent<typeof wasm_bindgen>} */ (event).detail;
    await bindings({ module_or_path: module });
    if (!shell.isConnected) return;
    earlyBoards = new bindings.EarlyBoards(findSolver);
    showEarlyBoard();
  };
  document.addEventListener("permuzzle-early", (event) => start(event).catch(console.warn), { once: true });
  document.head.append(Object.assign(document.createElement("script"), { src: files.script }));
  return module.then(() => {}, console.warn);
}

/**
 * Puts the address's board in the place of its outline, if that can be done yet.
 * @returns {Promise<void>}
 */
async function showEarlyBoard() {
  isInUse = false;
  const root = document.createElement("div");
  if (!earlyBoards?.show(root, pageLanguage.shown)) return;
  for (const type of ["pointerdown", "click"]) root.addEventListener(type, () => (isInUse = true));
  const restorePlace = rememberPlace();
  shell.replaceChildren(root);
  await afterRender();
  restorePlace();
}

/**
 * Waits until more is wanted of a board in use, since the app would drop a drag, a hint or a
 * search.
 * @returns {Promise<KeyboardEvent | void>} a key that is left for the app to answer
 */
async function whenAppIsWanted() {
  const isPressed = () => Boolean(shell.querySelector("[aria-busy]"));
  const listening = new AbortController();
  const { signal } = listening;
  const key = await new Promise((resolve) => {
    if (!isInUse || isPressed()) resolve(undefined);
    addEventListener("click", () => isPressed() && resolve(undefined), { signal });
    addEventListener("keydown", (event) => (/^[p?؟]$/i.test(event.key) || event.code === "KeyP") && resolve(new KeyboardEvent("keydown", event)), { signal });
    for (const type of ["hashchange", "dragenter"]) addEventListener(type, () => resolve(undefined), { signal });
  });
  listening.abort();
  return key;
}

/** @returns {void} */
function finishEarlyBoard() {
  earlyBoards?.finish();
}

/**
 * Waits for a render's effects, which after a slow one Yew leaves to a timer.
 * @returns {Promise<void>}
 */
async function afterRender() {
  await new Promise((resolve) => setTimeout(resolve));
  await new Promise((resolve) => setTimeout(resolve));
}

// The board's keys work from anywhere on the page.
addEventListener("keydown", () => (isInUse ||= Boolean(shell.querySelector("[role=application]"))));
