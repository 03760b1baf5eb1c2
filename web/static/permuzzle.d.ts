// Types for permuzzle.js, a classic script that defines <permuzzle-board>.

interface PermuzzleSolveOptions {
  /** The solver, by default `fast`. */
  solver?: "method" | "fast" | "optimal";
  /** How long to search: by default 1 for `fast`, and 60 for `optimal`. */
  seconds?: number;
}

interface PermuzzleSolution {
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

type PermuzzleAnswer = PermuzzleSolution | { status: "unsolvable" | "unknown" | "error"; reason: string };

interface PermuzzleBoardApi {
  /** Starts the board, in view or not, and waits for its `solution`. Rejects where WebAssembly is missing or blocked. */
  readonly ready: Promise<void>;
  /**
   * The pieces, or null until the board is ready and while the attributes describe no valid game.
   */
  readonly currentPosition: number[] | null;
  /** Makes moves, such as "2 3 4". If any is not legal it throws, and makes none. */
  play(moves: string): void;
  /** Goes back to `position`. */
  reset(): void;
  /** Solves the current position, and plays nothing. */
  solve(options?: PermuzzleSolveOptions): Promise<PermuzzleAnswer>;
}

/** The element's attributes. docs/embedding.md and docs/figures.md say what each means. */
interface PermuzzleBoardAttributes {
  puzzle: string;
  position?: string;
  goal?: string;
  moves?: string;
  at?: number | string;
  order?: "top-first" | "bottom-first";
  letters?: "tile" | "blank";
  solution?: "method" | "fast" | "optimal";
  from?: number | string;
  turn?: number | string;
  disk?: string;
  only?: string;
  layout?: string;
  name?: string;
  labels?: string;
  blocks?: number | string;
  highlight?: string;
  explore?: string;
  numbers?: string;
  swaps?: string;
  items?: number | string;
  check?: number | string;
  memory?: number | string;
  sequence?: string;
  pancakes?: number | string;
  factor?: number | string;
  controls?: "full" | "basic" | "board" | "player" | "none" | "strip";
  theme?: "auto" | "light" | "dark";
  autoplay?: boolean | "";
  sound?: boolean | "";
  lang?: string;
}

interface PermuzzleBoardEventMap extends HTMLElementEventMap {
  move: CustomEvent<{ move: string; position: number[] }>;
  solved: CustomEvent<{ moves: string[] }>;
}

interface PermuzzleBoardElement extends HTMLElement, PermuzzleBoardApi {
  addEventListener<K extends keyof PermuzzleBoardEventMap>(
    type: K,
    listener: (this: PermuzzleBoardElement, event: PermuzzleBoardEventMap[K]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | AddEventListenerOptions): void;
  removeEventListener<K extends keyof PermuzzleBoardEventMap>(
    type: K,
    listener: (this: PermuzzleBoardElement, event: PermuzzleBoardEventMap[K]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | EventListenerOptions): void;
}

interface HTMLElementTagNameMap {
  "permuzzle-board": PermuzzleBoardElement;
}
