// Two ESLint rules that see every kind of import: static, of types alone, import() and require().
const fs = require("node:fs");
const path = require("node:path");
const ts = require("typescript");

const SOURCE = path.join(__dirname, "..", "src");

/** What each folder of src may import from, besides itself. */
const LAYERS = {
  core: [],
  solve: ["core"],
  generate: ["core", "solve"],
  formats: ["core", "solve"],
  game: ["core", "solve", "generate", "formats"],
  tui: ["core", "solve", "generate", "formats", "game", "blessed"],
  cli: ["core", "solve", "generate", "formats", "game", "tui", "commander"],
};
/** The packages that belong to one layer. Any layer may import any other package. */
const LAYER_PACKAGES = ["blessed", "commander"];

/** Each import in a file's text, as its place there and either the path of its file or a package's name. */
function importsIn(file, text) {
  return ts.preProcessFile(text, true, true).importedFiles.map(({ fileName, pos }) => ({
    position: pos,
    target: fileName.startsWith(".") ? `${path.resolve(path.dirname(file), fileName)}.ts` : fileName,
  }));
}

const importsByFile = new Map();

/** What a file on disk imports. An editor lints for hours, so a file is read again once it changes. */
function targetsOf(file) {
  const modified = path.isAbsolute(file) && fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (!modified) return [];
  if (importsByFile.get(file)?.modified !== modified) {
    const targets = importsIn(file, fs.readFileSync(file, "utf8")).map(({ target }) => target);
    importsByFile.set(file, { modified, targets });
  }
  return importsByFile.get(file).targets;
}

/** A shortest chain of imports that leads from one file to another, if there is one. */
function chainBetween(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, chain] of chains) {
    if (file === to) return chain;
    for (const next of targetsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

/** The first folder of a file in src, the name of a file at its top, or the name of a package. */
function layerOf(target) {
  return (path.isAbsolute(target) ? path.relative(SOURCE, target) : target).split(/[\\/]/)[0];
}

/** A rule that reports each import for which `faultOf(file, target)` gives a message. */
function ruleFrom(faultOf) {
  return {
    create: ({ filename, sourceCode, report }) => ({
      Program() {
        for (const { position, target } of importsIn(filename, sourceCode.text)) {
          const message = faultOf(filename, target);
          if (message) report({ message, loc: sourceCode.getLocFromIndex(position) });
        }
      },
    }),
  };
}

exports.rules = {
  layers: ruleFrom((file, target) => {
    const [own, other] = [layerOf(file), layerOf(target)];
    const isLayer = other in LAYERS || LAYER_PACKAGES.includes(other);
    if (!(own in LAYERS) || !isLayer || other === own || LAYERS[own].includes(other)) return undefined;
    return `src/${own} may import only from: ${LAYERS[own].join(", ") || "itself"}.`;
  }),
  "no-circles": ruleFrom((file, target) => {
    const names = chainBetween(target, file)?.map((step) => path.relative(SOURCE, step));
    return names && `This import leads back here in a circle: ${names.join(" → ")}.`;
  }),
};
