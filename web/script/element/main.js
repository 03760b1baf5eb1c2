// permuzzle.js, which defines <permuzzle-board>.

import { PermuzzleBoard } from "./board.js";

// A page of several posts may well include the script once for each.
if (globalThis.customElements && !customElements.get("permuzzle-board")) PermuzzleBoard.define();
