import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.js"], ignores: ["**/sw.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/sw.js"], languageOptions: { globals: globals.serviceworker } },
];
