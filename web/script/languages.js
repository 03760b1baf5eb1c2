/* global unpacked */
/* exported ENGLISH, languageNamed, loadedLanguages, loadLanguage, offerOf, runScript */
// Loading a language, for the app and for the element. English is in the wasm. Any other needs its
// catalogue and the translator, which are scripts that hand over what they hold in an event.

/** @type {LoadedLanguage} */
const ENGLISH = LANGUAGES[0];
/** The languages that have loaded, by code. */
const loadedLanguages = new Map([[ENGLISH.code, ENGLISH]]);
/** @type {Map<string, Promise<any>>} */
const offers = new Map();
/** @type {Promise<unknown> | undefined} */
let startingTranslator;

/**
 * @param {string | null | undefined} tag such as "es" or "es-MX"
 * @returns {ListedLanguage | undefined}
 */
function languageNamed(tag) {
  const code = tag?.trim().toLowerCase().split(/[-_]/)[0];
  return LANGUAGES.find((language) => language.code === code);
}

/**
 * Loads a language. A failure is tried again at the next call.
 * @param {ListedLanguage} language
 * @param {(file: string) => Promise<unknown>} run runs one of the site's scripts
 * @returns {Promise<LoadedLanguage>}
 */
async function loadLanguage(language, run) {
  const known = loadedLanguages.get(language.code);
  if (known || !language.file) return known ?? ENGLISH;
  /** @type {[ModuleOffer, CatalogueOffer]} */
  const [{ bindings, load }, { gzipped }] = await Promise.all([offerOf(TRANSLATOR, run), offerOf(language.file, run)]);
  await (startingTranslator ??= bindings({ module_or_path: load() }));
  const { catalogue, shells } = await unpacked(gzipped).json();
  const loaded = loadedLanguages.get(language.code) ?? { ...language, shells, translator: new bindings.Translator(language.code, catalogue) };
  loadedLanguages.set(language.code, loaded);
  return loaded;
}

/**
 * Runs a script once, and gives what it hands over.
 * @param {string} file whose name, up to the dot, is that of its event
 * @param {(file: string) => Promise<unknown>} run
 * @returns {Promise<any>}
 */
function offerOf(file, run) {
  const receive = async () => {
    let offer;
    document.addEventListener(file.split(".")[0], (event) => (offer = /** @type {CustomEvent} */ (event).detail), { once: true });
    await run(file);
    // A network's sign-in page may have come in its place.
    if (!offer) throw new Error(file);
    return offer;
  };
  const offer = offers.get(file) ?? receive();
  offers.set(file, offer);
  offer.catch(() => offers.delete(file));
  return offer;
}

/**
 * @param {string} src
 * @returns {Promise<unknown>}
 */
function runScript(src) {
  return new Promise((onload, reject) => {
    const script = Object.assign(document.createElement("script"), { src, onload });
    script.onerror = () => reject(new Error(src));
    // A script that has begun to load runs even once it is out of the page.
    document.documentElement.append(script);
    script.remove();
  });
}
