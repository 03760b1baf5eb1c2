/** The fields are the element's attributes of the same names, and take the same notation. */
export interface Game {
  puzzle: string;
  position: string | readonly number[];
  goal?: string | readonly number[];
  moves?: string | readonly string[];
  labels?: string | readonly string[];
  blocks?: number;
  highlight?: string | readonly (number | string)[];
  disk?: string;
  order?: "top-first" | "bottom-first";
  letters?: "tile" | "blank";
}

/** A game in its one plain form, which is itself a {@link Game}. */
export interface ParsedGame {
  puzzle: string;
  position: number[];
  /** The goal, except for Backspin, whose goal is fixed. */
  goal?: number[];
  /** The moves, with names, repeats and letters expanded. */
  moves: string[];
  /** How the position and the moves were understood, where that may not be obvious. */
  note?: string;
}

export interface Solution {
  /** `limit`: the optimal solver ran out of time or memory, and this is the best that it has. */
  status: "solved" | "limit";
  moves: string[];
  length: number;
  /** True only when it is proved that nothing is shorter. */
  optimal: boolean;
  /** A length that no solution is shorter than. */
  lower_bound: number;
  /** The narrated steps. Their moves, joined, are `moves`. */
  steps: { say: string; moves: string[] }[];
  millis: number;
}

export type Answer = Solution | { status: "unsolvable" | "error"; reason: string };

export interface SolveOptions {
  /** The solver, by default `fast`. */
  solver?: "method" | "fast" | "optimal";
  /** How long to search: by default 1 for `fast`, and 60 for `optimal`. */
  seconds?: number;
  /** Any `AbortSignal`. */
  signal?: { throwIfAborted(): void };
}

/** Each function throws an `Error` that names the cause if the game cannot be read, or a move is not legal. */
export interface Engine {
  parse(game: Game): ParsedGame;
  /** The position after the moves. */
  apply(game: Game): number[];
  /** The verdict after the moves. `reason` says why the goal can be reached, or why it cannot. */
  check(game: Game): { solved: boolean; solvable: boolean; reason: string };
  /** A solvable position. A seed gives the same one as it does on the command line. */
  scramble(options: { puzzle: string; goal?: string | readonly number[]; size?: number; seed?: number | bigint }): number[];
  /** Solves the position after the moves, on the caller's thread, in turns of 8 ms. */
  solve(game: Game, options?: SolveOptions): Promise<Answer>;
  /** An SVG file of the position; if there are moves, a strip with the position after each. */
  draw(game: Game, options?: { theme?: "light" | "dark" }): string;
}

/** Starts the WebAssembly inside this module, once. */
export function loadEngine(): Promise<Engine>;
