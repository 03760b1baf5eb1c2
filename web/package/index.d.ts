// Importing the package defines <permuzzle-board>, and adds it to the DOM's types and to React's.

import "./permuzzle.js";

export type BoardElement = PermuzzleBoardElement;
export type Answer = PermuzzleAnswer;
export type SolveOptions = PermuzzleSolveOptions;
export type BoardAttributes = PermuzzleBoardAttributes;

/** React 19 listens for a custom element's events by these names. */
interface BoardProps extends BoardAttributes {
  onmove?: (event: PermuzzleBoardEventMap["move"]) => void;
  onsolved?: (event: PermuzzleBoardEventMap["solved"]) => void;
}

// @ts-ignore A project may have React without its types, or no React. This then has no effect.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore The same holds for these two names of React's.
      "permuzzle-board": DetailedHTMLProps<HTMLAttributes<BoardElement>, BoardElement> & BoardProps;
    }
  }
}
