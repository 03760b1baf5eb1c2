// `cargo xtask package` writes this module: the text of permuzzle-solver.js.

declare const script: string;
export default script;
