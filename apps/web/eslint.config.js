import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["types"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["static/**"], languageOptions: { globals: globals.browser } },
  { files: ["static/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["*.js", "build/**"], languageOptions: { globals: globals.node } },
  // Tests run in Node, and hand some of their functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
