import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/node_modules/", "**/test-results/"] },
  js.configs.recommended,
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["web/**/*.js"], languageOptions: { globals: globals.browser } },
];
