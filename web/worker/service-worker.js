// Keeps one release of the app, and starts it without asking the network, which may be down or may
// answer with somebody else's page. The browser checks this script for changes at each visit, and
// the release that it finds takes over once all of its files are here.

import keptFiles from "generated/kept-files.json";

/** @type {{ release: string, always: Record<string, string>, onDemand: Record<string, string> }} */
const { release: RELEASE, always: ALWAYS, onDemand: ON_DEMAND } = keptFiles;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other copies of the site may share this origin.
const CACHE_PREFIX = `permuzzle ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;
const FILE_OF_ANY_RELEASE = /^(app|part|words|solver|scanner)-/;

/**
 * A file whose name does not change is kept with the hash that pages ask for it by, so that no
 * release's is taken for another's. That is the first six bytes of its digest.
 * @param {string} name
 * @returns {string}
 */
function keptAs(name) {
  if (!Object.hasOwn(ON_DEMAND, name)) return name;
  const bytes = atob(ON_DEMAND[name].split("-")[1]).slice(0, 6);
  return `${name}?release=${Array.from(bytes, (byte) => byte.charCodeAt(0).toString(16).padStart(2, "0")).join("")}`;
}

/**
 * Fetches a file, and rejects unless it is the one in the manifest.
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function download(name) {
  const integrity = ALWAYS[name] ?? ON_DEMAND[name];
  // The page has just loaded most of them, but the browser's cache may hold a wrong or stale answer.
  const answer = await fetch(name, { integrity, priority: "low" }).catch(() => fetch(name, { integrity, cache: "reload" }));
  // A page may not be opened from an answer that was redirected, and Vary would hide it from later
  // requests, so what is kept is a copy.
  const headers = new Headers(answer.headers);
  headers.delete("vary");
  return new Response(await answer.blob(), { headers });
}

/**
 * Keeps all of this release or none of it: a host may be half-way through an upload.
 * @returns {Promise<void>}
 */
async function keepRelease() {
  const names = [...Object.keys(ALWAYS), ...(await filesInUse())];
  const answers = await Promise.all(names.map(download));
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(names.map((name, index) => cache.put(keptAs(name), answers[index])));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** @returns {Promise<string[]>} the files on demand that an earlier release has kept its own of */
async function filesInUse() {
  const kept = await Promise.all((await otherCaches()).map(async (name) => (await caches.open(name)).keys()));
  const unhashed = (/** @type {string} */ name) => name.replace(/-[0-9a-f]{12}\.js$/, "");
  const used = kept.flat().map(({ url }) => unhashed(url.slice(scope.length).split("?")[0]));
  return Object.keys(ON_DEMAND).filter((name) => used.includes(unhashed(name)));
}

/** @returns {Promise<string[]>} the names of the other releases' caches, the oldest first */
async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** @returns {Promise<void>} */
async function install() {
  await keepRelease();
  await worker.skipWaiting();
}

/**
 * The release before this one stays, for tabs that still run it.
 * @returns {Promise<void>}
 */
async function activate() {
  const stale = (await otherCaches()).slice(0, -1);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function appPage(event) {
  const kept = await caches.match("index.html", { cacheName: CACHE });
  if (kept) return kept;
  // Another site on this origin may have emptied its caches.
  event.waitUntil(keepRelease());
  return fetch(event.request);
}

/**
 * A file of this release, or one that a tab of the last release asks for, or else the network's.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function file(request) {
  for (const cacheName of [CACHE, ...(await otherCaches())]) {
    const kept = await caches.match(request, { cacheName, ignoreVary: true, ignoreSearch: true });
    if (kept) return kept;
  }
  return fetch(request);
}

/**
 * A file that few people need is kept from the first time that it is asked for.
 * @param {string} name
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function fileOnDemand(name, request) {
  // A page may be of an earlier release than this, or of a later one.
  const release = new URL(request.url).searchParams.get("release");
  const wanted = release ? `${name}?release=${release}` : keptAs(name);
  const kept = await caches.match(wanted);
  if (kept) return kept;
  const answer = wanted === keptAs(name) && (await download(name).catch(() => undefined));
  // The host may already have the next release of a file whose name does not change.
  if (!answer) return fetch(request);
  await (await caches.open(CACHE)).put(wanted, answer.clone());
  return answer;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// A page sends the addresses of files that it wants kept.
worker.addEventListener("message", (event) => {
  const names = /** @type {string[]} */ (event.data).map((address) => address.split("?")[0]);
  const wanted = names.filter((name) => Object.hasOwn(ON_DEMAND, name));
  event.waitUntil(Promise.all(wanted.map((name) => fileOnDemand(name, new Request(name)))));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [name] = request.url.slice(scope.length).split(/[?#]/);
  if (Object.hasOwn(ON_DEMAND, name)) {
    event.respondWith(fileOnDemand(name, request));
  } else if (request.mode === "navigate") {
    if (name === "" || name === "index.html") event.respondWith(appPage(event));
  } else if (Object.hasOwn(ALWAYS, name) || FILE_OF_ANY_RELEASE.test(name)) {
    event.respondWith(file(request));
  }
});
