// Serves dist/ on loopback as a plain static host would: under a sub-path, with no special headers.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const DIST = new URL("../../dist/", import.meta.url);
const SUB_PATH = "/some/where/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-quic"],
};

/**
 * Serves a folder, by default dist/.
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
    response.writeHead(status, { "content-type": TYPES[extname(name)] ?? "text/plain", ...extra?.headers });
    response.end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Playwright's global set-up. */
export default async function setUp() {
  const site = await serveSite();
  process.env.SITE = site.url;
  return site.close;
}
