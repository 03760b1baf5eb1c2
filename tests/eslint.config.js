import js from "@eslint/js";
import globals from "globals";

/** See web/script/bundled.d.ts. */
const BUNDLED = [
  ...["WASM", "SOLVER", "SCANNER", "INLINE_APP", "EARLY", "SERVICE_WORKER", "EXPLORE", "STYLES", "CAPTION_STYLES"],
  ...["LANGUAGES", "TRANSLATOR", "CATALOGUE", "wasm_bindgen"],
];

export default [
  { ignores: ["**/node_modules/", "**/test-results/"] },
  js.configs.recommended,
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["web/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["web/package/*.js", "web/script/engine.js"], languageOptions: { sourceType: "module" } },
  {
    files: ["web/script/*.js"],
    languageOptions: { globals: Object.fromEntries(BUNDLED.map((name) => [name, "readonly"])) },
  },
];
