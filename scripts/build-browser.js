// Builds the library for browsers, as ES modules so that a bundler can drop what a page does not use. A page
// pays for every byte, so the default build leaves out masks, words and every shape but square.
const fs = require("node:fs");
const path = require("node:path");
const { build } = require("esbuild");

const ROOT = path.join(__dirname, "..");
const ONLY_FOR_SHAPES =
  /src.(generate.(build-shaped|tilings|masks.grid-mask|ends.opposite-edges|outlines.(outline|text))|solve.shaped.[\w-]+)\.ts$/;

/** Replaces each module that only other shapes need with one whose exports say where to find them. */
const withoutShapes = {
  name: "without shapes",
  setup({ onLoad }) {
    onLoad({ filter: ONLY_FOR_SHAPES }, (file) => {
      const exports = fs.readFileSync(file.path, "utf8").matchAll(/^export (?:function|class) (\w+)/gm);
      const names = Array.from(exports, ([, name]) => `needsShapes as ${name}`);
      return { contents: `export { ${names} } from "needs-shapes";` };
    });
  },
};

/** Node loads some modules on use, to start sooner. In a bundle that gains nothing, and costs bytes and speed. */
const withoutLazyLoading = {
  name: "without lazy loading",
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, (file) => {
      const imports = [];
      const source = fs
        .readFileSync(file.path, "utf8")
        .replace(/\brequire\((".+?")\)/g, (_, name) => `lazy${imports.push(name) - 1}`);
      const header = imports.map((name, at) => `import * as lazy${at} from ${name};`).join("");
      return { contents: header + source, loader: "ts" };
    });
  },
};

function buildForBrowsers(outfile, plugins) {
  return build({
    absWorkingDir: ROOT,
    entryPoints: ["src/browser.ts"],
    outfile,
    bundle: true,
    format: "esm",
    alias: { "needs-shapes": "./scripts/needs-shapes.mjs" },
    plugins: [...plugins, withoutLazyLoading],
  });
}

buildForBrowsers("dist/browser.mjs", [withoutShapes]);
buildForBrowsers("dist/browser-shapes.mjs", []);
