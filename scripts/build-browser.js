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

const PUBLIC_METHODS = ["prepare", "find", "flowTo", "getCost", "setCost"];
/** No page sees an object of these types, so their members may be renamed. */
const INNER_INTERFACES = [
  "Graph",
  "Heuristic",
  "Landmarks",
  "OpenList",
  "Search",
  "Terrain",
  "CarvingSetup",
  "WallList",
  "Traits",
  "Plan",
  "Flood",
  "CellGraph",
];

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
    onLoad({ filter: /\.ts$/ }, (file) => ({
      contents: withPlainImports(fs.readFileSync(file.path, "utf8")),
      loader: "ts",
    }));
  },
};

function withPlainImports(source) {
  // A function that only loads a module becomes the module itself, so that esbuild can drop what is not used of it.
  for (const [line, loader, name] of source.matchAll(/^const (\w+) = .* => require\((".+")\);$/gm)) {
    source = source.replace(line, `import * as ${loader} from ${name};`).replaceAll(`${loader}()`, loader);
  }
  const names = [];
  source = source.replace(/\brequire\((".+?")\)/g, (_, name) => `lazy${names.push(name) - 1}`);
  return names.map((name, at) => `import * as lazy${at} from ${name};`).join("") + source;
}

/**
 * A page's minifier shortens variables but not members, so the small build shortens those of its inner classes itself.
 * esbuild goes by name alone. A name is therefore spared if it is public, stands in another interface or in quotes, or
 * belongs to one of the language's own objects.
 */
function innerMembers() {
  const folder = path.join(__dirname, "../src");
  const source = fs
    .readdirSync(folder, { recursive: true })
    .filter((file) => /^(core|generate|solve)\b.*\.ts$/.test(file))
    .map((file) => fs.readFileSync(path.join(folder, file), "utf8"))
    .join("\n");
  const interfaces = source.match(/^(export )?interface [^]*?^}/gm);
  const isInner = (text) => INNER_INTERFACES.includes(/interface (\w+)/.exec(text)[1]);
  const inner = [...source.match(/^(export )?(abstract )?class [^]*?^}/gm), ...interfaces.filter(isInner)];
  const members = String(inner).matchAll(
    /(?:^ {2}|private )(?:(?:private|protected|abstract|override|readonly|get) )*(\w+)/gm,
  );
  const outer = [...interfaces.filter((text) => !isInner(text)), ...source.match(/"\w+"/g)];
  const spared = new Set(String(outer).match(/\w+/g));
  const builtIn = [
    Array,
    [],
    Uint8Array,
    new Uint8Array(),
    new Map(),
    new Set(),
    "",
    /./,
    Math,
    Number,
    Object,
  ];
  return Array.from(members, ([, name]) => name).filter(
    (name) =>
      !PUBLIC_METHODS.includes(name) &&
      !spared.has(name) &&
      !builtIn.some((object) => name in Object(object)),
  );
}

const COMMON = {
  absWorkingDir: path.join(__dirname, ".."),
  entryPoints: ["src/browser.ts"],
  bundle: true,
  format: "esm",
};

build({
  ...COMMON,
  outfile: "dist/browser.mjs",
  plugins: [leavingOut, withoutLazyLoading],
  mangleProps: new RegExp(`^(${innerMembers().join("|")})$`),
});
build({ ...COMMON, outfile: "dist/browser-full.mjs", plugins: [withoutLazyLoading] });
