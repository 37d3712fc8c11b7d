const js = require("@eslint/js");
const ts = require("typescript-eslint");

module.exports = ts.config(
  { ignores: ["dist/"] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ["src/**"],
    plugins: { imports: require("./lint/imports") },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "imports/layers": "error",
      "imports/no-circles": "error",
    },
  },
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "commonjs", globals: require("globals").node },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
);
