/* global loadWasm, offerOf, runScript */
/* exported files, modules, startModule, startExplore */
// The wasm modules that all the boards on a page share: one for any board, and a larger one, with
// the same exports, for those with an Explore topic.

const scriptAddress = /** @type {HTMLScriptElement | undefined} */ (globalThis.document?.currentScript)?.src;

/**
 * How the files that come later are got. The npm package replaces these, to suit a bundler.
 * @type {PermuzzleFiles}
 */
const files = {
  findSolver: () => addressOf(SOLVER),
  runLanguage: (file) => runScript(addressOf(file)),
  runExplore: () => runScript(addressOf(EXPLORE)),
};

/**
 * The modules that have started.
 * @type {{ plain?: ElementModule, explore?: ElementModule }}
 */
const modules = {};
/** @type {Promise<void> | undefined} */
let starting;
/** @type {Promise<void> | undefined} */
let startingExplore;

/**
 * @param {string} file
 * @returns {string}
 */
function addressOf(file) {
  return new URL(file, scriptAddress || document.baseURI).href;
}

/** @returns {Promise<void>} */
function startModule() {
  return (starting ??= wasm_bindgen({ module_or_path: loadWasm() }).then(() => {
    wasm_bindgen.setSolverFinder(() => files.findSolver());
    modules.plain = { bindings: wasm_bindgen, styles: STYLES };
  }));
}

/**
 * Starts the topics' module, after the plain one. A failure is tried again at the next call.
 * @returns {Promise<void>}
 */
function startExplore() {
  return (startingExplore ??= instantiateExplore().catch((/** @type {unknown} */ why) => {
    startingExplore = undefined;
    throw why;
  }));
}

/** @returns {Promise<void>} */
async function instantiateExplore() {
  /** @type {ExploreOffer} */
  const { bindings, styles, load } = await offerOf(EXPLORE, () => files.runExplore());
  await bindings({ module_or_path: load() });
  bindings.setSolverFinder(() => {
    const { port1, port2 } = new MessageChannel();
    wasm_bindgen.lendSolver(port1);
    return port2;
  });
  modules.explore = { bindings, styles };
}
