// Serves dist/ on loopback as a plain static host would: under a sub-path, with no special headers.

import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

import { withCountingClock } from "./time.js";

export const DIST = new URL("../../dist/", import.meta.url);
const SUB_PATH = "/some/where/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  // Only a build of release 2, which the benchmarks compare with, has these.
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-quic"],
};

/** The whole name of a file in dist/ that is named for its content. */
export const hashedName = (stem, extension) => readdirSync(DIST).find((name) => name.startsWith(`${stem}-`) && name.endsWith(`.${extension}`));

/** The files that hold a part's code, from the manifest in the app's script. */
export function packsOf(part) {
  const script = readFileSync(new URL(hashedName("app", "js"), DIST), "utf8");
  return JSON.parse(script.match(new RegExp(`\\b${part}:(\\["part-.*?\\])`))[1]);
}

/**
 * Serves a folder, by default dist/. Set `alter` on the result to make it misbehave: that is given
 * each answer, as `{ name, status, headers, body }`, to change before it is sent.
 * @param {Record<string, string | { body: string, headers: object }>} extras more files, by name
 */
export async function serveSite(extras = {}, folder = DIST) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const isOurs = pathname.startsWith(SUB_PATH) && /^[\w.-]+$/.test(name);
    const extra = extras[name];
    const body = isOurs && (extra?.body ?? extra ?? (folder && (await readFile(new URL(name, folder)).catch(() => null))));
    const status = body ? 200 : pathname === "/favicon.ico" ? 204 : 404;
    const answer = { name, status, headers: { "content-type": TYPES[extname(name)] ?? "text/plain", ...extra?.headers }, body };
    site.alter?.(answer);
    response.writeHead(answer.status, answer.headers);
    response.end(answer.body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const site = {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    close: () => server.close().closeAllConnections(),
  };
  return site;
}

/** Playwright's global set-up. */
export default async function setUp() {
  const site = await serveSite();
  site.alter = (answer) => {
    if (/solver.*\.js$/.test(answer.name)) answer.body = withCountingClock(answer.body);
  };
  process.env.SITE = site.url;
  return site.close;
}
