import js from "@eslint/js";

const globals = { Buffer: "readonly", console: "readonly", process: "readonly" };

const inBrowser = { fetch: "readonly", location: "readonly" };

export default [
  js.configs.recommended,
  { languageOptions: { globals } },
  { files: ["team-page.mjs"], languageOptions: { globals: inBrowser } },
];
