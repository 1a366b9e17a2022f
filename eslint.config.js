import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "pkg/", "www/pkg/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["www/**"], languageOptions: { globals: globals.browser } },
  // Tests and benchmarks run in Node and hand functions to a page.
  { ignores: ["www/**"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
