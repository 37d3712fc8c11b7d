const js = require("@eslint/js");
const ts = require("typescript-eslint");

/** What each folder of src may import from: cli → tui → game → generate, formats → solve → core. */
const LAYERS = {
  core: [],
  solve: ["core"],
  generate: ["core", "solve"],
  formats: ["core", "solve"],
  game: ["core", "solve", "generate", "formats"],
  tui: ["core", "solve", "generate", "formats", "game", "blessed"],
  cli: ["core", "solve", "generate", "formats", "game", "tui", "commander"],
};

const importRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const barred = [...Object.keys(LAYERS), "blessed", "commander"].filter(
    (name) => name !== layer && !allowed.includes(name),
  );
  const regex = `^(\\.\\./)*(${barred.join("|")})(/|$)`;
  const message = `src/${layer} may import only from: ${allowed.join(", ") || "itself"}.`;
  return {
    files: [`src/${layer}/**`],
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
  };
});

module.exports = ts.config(
  { ignores: ["dist/"] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ["src/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "commonjs", globals: require("globals").node },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  importRules,
);
