// Somebody else's page, on another origin, that embeds the site's puzzles.

import { test as base } from "./app.js";
import { serveSite } from "./site.js";

export { expect } from "./app.js";

/** What docs/embedding.md says that the script form needs, and nothing else. */
export const policy = (site) => `default-src 'none'; script-src ${new URL(site).origin} 'wasm-unsafe-eval'; worker-src blob:`;

export const board = (attributes, inside = "") => `<permuzzle-board ${attributes}>${inside}</permuzzle-board>`;

export const test = base.extend({
  // Asking for `app` has the console watched.
  blog: async ({ app, baseURL }, use) => {
    const files = {};
    const host = await serveSite(files, null);
    const openBare = (body, headers = {}) => {
      files["post.html"] = { body: `<!doctype html><title>Post</title>${body}`, headers };
      return app.page.goto(`${host.url}post.html`);
    };
    const open = (body, headers) => openBare(`<script src="${baseURL}permuzzle.js" defer></script>${body}`, headers);
    await use({ open, openBare, url: host.url, boards: app.page.locator("permuzzle-board") });
    host.close();
  },
});
