// The engine for scripts: an ES module with no use for a page. web/package/engine.d.ts is its manual.

import startWasm, { ScriptGame, ScriptSearch, scramble } from "generated/engine.js";
import wasm from "generated/engine-wasm.json";

import { unpacked } from "./unpack.js";

/** @import { Engine, Game } from "../package/engine.js" */

/** @type {Promise<unknown> | undefined} */
let instantiating;

/**
 * @param {unknown} field
 * @returns {string} a list ends with a comma, so that the one piece 12 is not read as 1, 2
 */
function asText(field) {
  return Array.isArray(field) ? field.map((item) => `${item},`).join("") : String(field ?? "");
}

/**
 * @template T
 * @param {Game} game
 * @param {(game: ScriptGame) => T} use
 * @returns {T}
 */
function withGame(game, use) {
  const labels = Array.isArray(game.labels) ? game.labels.map((label) => label.replaceAll(",", "\\,")).join(" ,") : game.labels;
  const read = new ScriptGame((/** @type {string} */ name) => asText(Reflect.get({ ...game, labels }, name)));
  try {
    return use(read);
  } finally {
    read.free();
  }
}

/**
 * Lets other work run. A message comes sooner than a timer, which a hidden tab may hold for a minute.
 * @returns {Promise<void>}
 */
async function nextTask() {
  const { port1, port2 } = new MessageChannel();
  await new Promise((received) => {
    port1.onmessage = received;
    port2.postMessage(null);
  });
  port1.close();
}

/** @type {Engine} */
const engine = {
  parse: (game) => withGame(game, (read) => read.parts()),
  apply: (game) => withGame(game, (read) => Array.from(read.position())),
  check: (game) => withGame(game, (read) => read.check()),
  analyze: (game) => withGame(game, (read) => read.analyze()),
  draw: (game, { theme = "light" } = {}) => withGame(game, (read) => read.draw(String(theme))),

  scramble({ puzzle, goal, only, size, seed = Math.floor(Math.random() * 2 ** 53) }) {
    // The wasm side would cut such a number down to one that looks valid.
    if (size !== undefined && size !== size >>> 0) throw new RangeError(`The size must be a whole number, not ${size}.`);
    return Array.from(scramble(asText(puzzle), asText(goal), asText(only), size, BigInt(seed)));
  },

  async solve(game, { solver = "fast", seconds, signal } = {}) {
    const search = withGame(game, (read) => new ScriptSearch(read, String(solver), seconds));
    try {
      for (;;) {
        signal?.throwIfAborted();
        const answer = search.advance();
        if (answer) return answer;
        await nextTask();
      }
    } finally {
      search.free();
    }
  },
};

/** @returns {Promise<Engine>} */
export async function loadEngine() {
  await (instantiating ??= startWasm({ module_or_path: unpacked(wasm) }));
  return engine;
}
