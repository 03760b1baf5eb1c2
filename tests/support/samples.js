// The frozen samples of the lesson formats.

import { readFileSync } from "node:fs";

/** @param {string} path such as "v1/link.txt" */
export const sample = (path) => readFileSync(new URL(`../../crates/lessons/tests/samples/${path}`, import.meta.url), "utf8").trim();
