/*! Permuzzle 0.1.0 | MIT OR Apache-2.0 */
(() => {
"use strict";
const RELEASE = "e3b7e5b464a8";
const FILES = ["index.html","app-e3b7e5b464a8.js","app-e3b7e5b464a8.css","permuzzle-solver.js?release=e3b7e5b464a8","icon.svg","icon.png","app.webmanifest"];
const keeper = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = keeper.registration;
const OURS = `permuzzle ${scope} `;
const PATIENCE_MILLIS = 2500;
async function install() {
const answers = await Promise.all(FILES.map((file) => fetch(file, { cache: "no-cache" })));
for (const [index, answer] of answers.entries()) {
const isStamped = !/\.(html|js)\b/.test(FILES[index]) || (await answer.clone().text()).includes(RELEASE);
if (!answer.ok || !isStamped) throw new Error(`${FILES[index]} is not from release ${RELEASE}`);
}
const cache = await caches.open(OURS + RELEASE);
await Promise.all(answers.map((answer, index) => cache.put(FILES[index], new Response(answer.body, answer))));
await keeper.skipWaiting();
}
async function activate() {
const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== OURS + RELEASE);
await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
await keeper.clients.claim();
}
async function page(request) {
const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
const soon = await Promise.race([fresh.catch(() => {}), new Promise((wake) => setTimeout(wake, PATIENCE_MILLIS))]);
if (soon && soon.status < 400) return soon;
return (await caches.match("index.html", { cacheName: OURS + RELEASE })) ?? fresh;
}
keeper.addEventListener("install", (event) => event.waitUntil(install()));
keeper.addEventListener("activate", (event) => event.waitUntil(activate()));
keeper.addEventListener("fetch", (event) => {
const { request } = event;
if (request.method !== "GET" || !request.url.startsWith(scope)) return;
const [name] = request.url.slice(scope.length).split(/[?#]/);
if (request.mode === "navigate") {
if (name === "" || name === "index.html") event.respondWith(page(request));
} else if (/^app-\w+\.(js|css)$/.test(name) || FILES.some((file) => file.split("?")[0] === name)) {
const kept = async () => (await caches.match(request, { cacheName: OURS + RELEASE })) ?? caches.match(request);
event.respondWith(kept().then((answer) => answer ?? fetch(request)));
}
});
})();
