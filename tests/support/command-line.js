// The command line, for journeys that compare with it.

import { execFileSync } from "node:child_process";

/** `cargo xtask test` names the one that the Rust tests have built, which saves compiling it again. */
const [program, ...options] = process.env.PERMUZZLE_CLI ? [process.env.PERMUZZLE_CLI] : ["cargo", "run", "-q", "-p", "permuzzle-cli", "--"];

/** What it prints. */
export const cli = (...words) => execFileSync(program, [...options, ...words], { encoding: "utf8" });
