// Importing the package defines <permuzzle-board>, and adds it to the DOM's types.

import "./permuzzle.js";

export type BoardElement = PermuzzleBoardElement;
export type Answer = PermuzzleAnswer;
export type SolveOptions = PermuzzleSolveOptions;
