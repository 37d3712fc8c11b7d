// Builds the library for browsers, as ES modules so that a bundler can drop what a page does not use. A page pays
// for every byte, so "maze" leaves out difficulties, masks, words and every shape but square. "maze/full" has them.
const fs = require("node:fs");
const path = require("node:path");
const { build } = require("esbuild");

const LEFT_OUT = [
  "generate/build-shaped",
  "generate/difficulty",
  "generate/ends/opposite-edges",
  "generate/masks/grid-mask",
  "generate/outlines/outline",
  "generate/outlines/text",
  "generate/shape-code",
  "generate/wandering",
  "solve/shaped/solve",
  "solve/shaped/stats",
].map((name) => path.join(__dirname, "../src", `${name}.ts`));

/** Replaces each module that is left out with one whose exports say where to find them. */
const leavingOut = {
  name: "leaving out",
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, (file) => {
      if (!LEFT_OUT.includes(file.path)) return undefined;
      const exports = fs.readFileSync(file.path, "utf8").matchAll(/^export (?:function|class) (\w+)/gm);
      const names = Array.from(exports, ([, name]) => `leftOut as ${name}`);
      return { contents: `export { ${names} } from "./left-out.mjs";`, resolveDir: __dirname };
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

const COMMON = {
  absWorkingDir: path.join(__dirname, ".."),
  entryPoints: ["src/browser.ts"],
  bundle: true,
  format: "esm",
};

build({ ...COMMON, outfile: "dist/browser.mjs", plugins: [leavingOut, withoutLazyLoading] });
build({ ...COMMON, outfile: "dist/browser-full.mjs", plugins: [withoutLazyLoading] });
