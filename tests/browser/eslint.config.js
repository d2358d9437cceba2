// For the page shell and for these tests. ESLint is run from the top of the project, so that it sees both.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["assets/web/*.js"], ignores: ["**/cover.js"], languageOptions: { globals: { cover: "readonly" } } },
  { files: ["**/cover.js"], languageOptions: { sourceType: "script", ecmaVersion: 2015 } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
