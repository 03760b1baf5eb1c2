// Starts the app.

import files from "generated/app-files.json";
import { setSolverFinder, startApp } from "generated/app.js";

import { isBrowserNewEnough } from "../browser.js";
import { Packs, runScript } from "../packs.js";
import { survivePageTranslation } from "../page-translation.js";
import { findPartsIn, loadPart, startCore } from "../parts.js";
import { fetchPartsAhead, keepForLater } from "./ahead.js";
import { PageLanguage } from "./language.js";

/** A language that takes this much longer than the core takes over from English when it comes. */
const LANGUAGE_WAIT_MILLIS = 5000;

/** The page has a pack in its body, which the app will empty. permuzzle-offline.html has all the site's scripts there. */
const carriedScripts = new Map(Array.from(document.scripts, (script) => [script.id, script]));
const isOneFile = carriedScripts.has("permuzzle-one-file");
const language = new PageLanguage();

/** @returns {Promise<void>} */
async function start() {
  // The one-file app makes SCORM packages of itself, so its text is taken before it changes.
  const oneFilePage = isOneFile ? `<!doctype html>\n${document.documentElement.outerHTML}` : undefined;
  const isPackage = Boolean(document.getElementById("permuzzle-lesson"));
  say("start_loading");
  if (!globalThis.WebAssembly) return say("start_no_wasm");
  if (!isBrowserNewEnough()) return say("start_old_browser");
  const packs = new Packs(files.manifest.release, runCarriedOrFetched);
  packs.offer(JSON.parse(carriedScripts.get("permuzzle-pack")?.textContent ?? ""));
  findPartsIn(files.manifest, packs);
  const hasLanguage = language.start();
  fetchPartsAhead();
  await Promise.all([startCore(), loadPart("app")]);
  await Promise.race([hasLanguage, new Promise((resolve) => setTimeout(resolve, LANGUAGE_WAIT_MILLIS))]);

  const solverAddress = workerAddress(files.solver);
  setSolverFinder(() => solverAddress);
  survivePageTranslation(document.body);
  const pick = (/** @type {string} */ code) => language.pick(code);
  const app = await startApp(language.shown.code, pick, workerAddress(files.scanner), oneFilePage, isPackage);
  language.onChange = () => {
    app.setLanguage(language.shown.code);
    document.querySelector("meta[name=description]")?.setAttribute("content", startWords(language.shown.code).start_description);
    if (!isOneFile) keepForLater(language.shown.code);
  };
  language.onChange();
}

/**
 * @param {string} code
 * @returns {typeof files.startWords.en} what can be said in a language without the wasm
 */
function startWords(code) {
  return { ...files.startWords.en, ...Reflect.get(files.startWords, code) };
}

/**
 * Says how the start is going.
 * @param {keyof typeof files.startWords.en} key
 * @returns {void}
 */
function say(key) {
  const notice = /** @type {HTMLElement} */ (document.querySelector(".loading"));
  const { code: lang, direction: dir } = language.wanted;
  Object.assign(notice, { textContent: startWords(lang)[key], lang, dir });
  if (key === "start_loading") {
    notice.append(Object.assign(document.createElement("small"), { textContent: startWords(lang).start_advice }));
  } else {
    notice.setAttribute("role", "alert");
    notice.removeAttribute("aria-busy");
  }
}

/**
 * @param {string} file
 * @returns {Promise<unknown>}
 */
async function runCarriedOrFetched(file) {
  const textContent = carriedScripts.get(file)?.textContent;
  if (!textContent) return runScript(file);
  return document.head.appendChild(Object.assign(document.createElement("script"), { textContent })).remove();
}

/**
 * @param {string} file
 * @returns {string} the absolute address of a worker's script
 */
function workerAddress(file) {
  const carried = carriedScripts.get(file)?.textContent;
  if (carried) return URL.createObjectURL(new Blob([carried], { type: "text/javascript" }));
  return new URL(file, location.href).href;
}

start().catch((/** @type {unknown} */ why) => {
  console.warn(why);
  // A content security policy that forbids WebAssembly shows as a failure to compile.
  say(why instanceof WebAssembly.CompileError ? "start_no_wasm" : "start_not_downloaded");
});
