import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "max-len": ["error", 130] } },
  { files: ["client/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["client/bot/**"], languageOptions: { globals: globals.node } },
  // The browser tests also hold functions that run inside the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
