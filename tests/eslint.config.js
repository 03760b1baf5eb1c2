import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/node_modules/", "**/test-results/"] },
  js.configs.recommended,
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["web/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    // See web/script/bundled.d.ts.
    files: ["web/script/*.js"],
    languageOptions: { globals: { PACKED_WASM: "readonly", WASM_BYTES: "readonly", RELEASE: "readonly", STYLES: "readonly", wasm_bindgen: "readonly" } },
  },
];
