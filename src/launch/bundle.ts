// The last step of `npm run build`. It makes the two files that launch.ts starts from.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { BUNDLE, CODE_CACHE, load } from "./launch";

/** Most commands load these. The other dependencies stay outside, and load on use. */
const INLINED = ["commander", "pure-rand", "@exodus/bytes"];

/** commander loads child_process, 3 ms, for subcommands that are separate programs. We have none. */
const withoutChildProcess: Plugin = {
  name: "without-child-process",
  setup(bundler) {
    bundler.onResolve({ filter: /child_process$/ }, ({ path }) => ({ path, namespace: "empty" }));
    bundler.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "" }));
  },
};

async function bundle(): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const licences = INLINED.map((name) => `${name}: ${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
  const { outputFiles } = await build({
    entryPoints: ["src/cli/main.ts"],
    write: false,
    bundle: true,
    platform: "node",
    target: "node20",
    external: Object.keys(dependencies).filter((name) => !INLINED.includes(name)),
    plugins: [withoutChildProcess],
    supported: { "dynamic-import": false },
    minifySyntax: true,
    minifyWhitespace: true,
    banner: { js: "(function (module, require) {" },
    footer: { js: `})\n/* Includes:\n\n${licences.join("\n")}*/` },
  });
  // Pure ASCII is read ten times as fast as UTF-8, and esbuild leaves regular expressions as they are.
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(BUNDLE, outputFiles[0].text.replace(/[\u0080-\uffff]/g, escaped));
}

/** V8 caches only the functions that have run, so the commonest commands run first. */
async function compile(): Promise<void> {
  const { script, cli } = load();
  const folder = mkdtempSync(join(tmpdir(), "maze-build-"));
  const file = join(folder, "maze.txt");
  await cli.main(["generate", "--algo", "prim", "--size", "9x9", "--seed", "a", "-o", file]);
  await cli.main(["generate"]);
  await cli.main(["solve", file]);
  rmSync(folder, { recursive: true });
  writeFileSync(CODE_CACHE, script.createCachedData());
}

// A process of its own keeps those commands' output out of the build's.
if (process.argv[2] === "compile") compile();
else bundle().then(() => execFileSync(process.execPath, [__filename, "compile"], { stdio: "pipe" }));
