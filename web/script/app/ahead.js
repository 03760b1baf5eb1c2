// Fetches parts before they are needed: those of the address, those of whatever is pointed at, and once
// the page is idle all the rest.

import files from "generated/app-files.json";

import { fetchAhead, fetchAheadOnPointing } from "../parts.js";

/** How long the page has the network to itself, before the rest of the app is fetched. */
const IDLE_MILLIS = 1500;

/** Which parts an address will need. It is only a guess, since the wasm asks for any that it lacks. */
const ADDRESSES_BY_PART = {
  home: /^#$/,
  reader: /^#(custom:|[a-z-]*rings|twiddle|sixteen|swap|oval-|two-spatulas|m12)|[?&]only=/,
  invent: /^#invent/,
  group_topic: /[?&]explore=group/,
  topics: /[?&]explore=/,
  present: /[?&]present=1/,
  courses: /^#(learn|daily|challenges)/,
  passing: /^#make|[?&]challenge=1/,
  wall: /^#wall/,
  kit: /^#kit/,
  robot: /^#robot/,
  lesson: new RegExp(`^#(lesson|${files.lessonNames.join("|")})\\b`),
  teacher: /^#teach|[?&]view=/,
};

/**
 * @param {string} address
 * @returns {string[]}
 */
function partsOf(address) {
  if (!address.startsWith("#")) return [];
  return Object.entries(ADDRESSES_BY_PART).flatMap(([part, addresses]) => (addresses.test(address) ? part : []));
}

/** @returns {void} */
export function fetchPartsAhead() {
  partsOf(location.hash || "#").forEach(fetchAhead);
  fetchAheadOnPointing(document, partsOf);
}

/**
 * Once the page is idle, has the service worker keep the app and a language for use with no network.
 * Where the browser allows none, this page fetches them, and so outlasts a lost network or a new release.
 * @param {string} code
 * @returns {Promise<void>}
 */
export async function keepForLater(code) {
  do await new Promise((resolve) => setTimeout(resolve, IDLE_MILLIS));
  while (document.querySelector("[aria-busy=true]"));
  if (!files.isKeptOffline) return;
  try {
    await navigator.serviceWorker.register("keeper.js");
    const { active } = await navigator.serviceWorker.ready;
    active?.postMessage(Object.values(Reflect.get(files.manifest.words, code) ?? {}));
  } catch {
    for (const part of Object.keys(files.manifest.code)) await fetchAhead(part);
  }
}
