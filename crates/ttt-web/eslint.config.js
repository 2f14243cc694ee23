import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    files: ["page/*.js", "browser/fixtures/*.js"],
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
  },
  // The tests also hold functions that run in the page.
  { files: ["browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
