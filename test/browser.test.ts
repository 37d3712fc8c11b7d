import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { generate, Pathfinder } from "../src";

const root = join(__dirname, "..");
const FOR_BROWSER = { bundle: true, minify: true, write: false, platform: "browser" };

function play(generate, Pathfinder) {
  const maze = generate({ seed: "café", braid: 0.5, algo: "prim" });
  const finder = new Pathfinder(maze, { diagonal: true }).prepare();
  const found = finder.find(maze.start, maze.goal, { smooth: true });
  finder.setCost(1, 1, 2.5);
  const flow = finder.flowTo(maze.goal);
  const answers = [found, finder.getCost(1, 1), flow.costAt(1, 1), flow.nextFrom(1, 1)];
  return JSON.stringify([maze, answers, Object.keys(finder.find([1, 1], [0, 0], { closest: true }))]);
}

/** Bundles a use of the package as a page's author would, and runs it with nothing of Node's. */
function inBrowser(use, name = "maze") {
  const contents = `import { generate, Pathfinder } from "${name}"; result = use(generate, Pathfinder);`;
  const [{ text }] = buildSync({ ...FOR_BROWSER, stdin: { contents, resolveDir: root } }).outputFiles;
  const page = { TextEncoder, use, result: undefined };
  runInNewContext(text, page);
  return { result: page.result, bytes: gzipSync(text).length };
}

beforeAll(() => execFileSync(process.execPath, [join(root, "scripts/build-browser.js")]));

test("generate and Pathfinder bundle into 25 kB gzipped, and give what they give in Node", () => {
  const { result, bytes } = inBrowser(play);
  expect(result).toBe(play(generate, Pathfinder));
  expect(bytes).toBeLessThanOrEqual(25_000);
});

test.each([{ shape: "hex" }, { difficulty: "easy" }, { mask: "heart" }, { text: "HI" }])(
  "%j comes from maze/full, and the small build says so",
  (options) => {
    const codeOf = (generate) => generate({ ...options, seed: 1 }).code;
    expect(inBrowser(codeOf, "maze/full").result).toBe(codeOf(generate));
    expect(() => inBrowser(codeOf)).toThrow('import from "maze/full"');
  },
);

test("the example page's script bundles", () => {
  const { warnings, outputFiles } = buildSync({
    ...FOR_BROWSER,
    entryPoints: [join(root, "examples/browser/main.mjs")],
  });
  expect([warnings, outputFiles.length]).toEqual([[], 1]);
});
