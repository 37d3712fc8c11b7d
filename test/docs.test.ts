import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { shell } from "./support/cli";
import { scratchFolder } from "./support/scratch";

const ROOT = join(__dirname, "..");
const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);

const textOf = (page) => readFileSync(join(ROOT, page), "utf8");
const examplesIn = (page, language) =>
  Array.from(textOf(page).matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g")), (match) => match[1]);

/** A screen's options are checked before its terminal, so with none it must get as far as asking for one. */
const asScript = (line) =>
  /^maze (play|hunt|watch)/.test(line) ? `${line.split("#")[0]} 2>&1 | grep -q "needs a terminal"` : line;

test.each(PAGES)("the examples in %s run, and its links lead somewhere", (page) => {
  const lines = examplesIn(page, "sh").join("").replaceAll("npx maze", "maze").split("\n");
  const script = lines.filter((line) => !line.includes("npm ")).map(asScript);
  expect(shell(["set -e", ...script].join("\n"), scratchFolder())).toMatchObject({ status: 0 });

  for (const example of examplesIn(page, "js")) {
    const type = example.startsWith("import") ? "module" : "commonjs";
    expect(
      execFileSync(process.execPath, [`--input-type=${type}`, "-e", example], { cwd: ROOT }),
    ).not.toHaveLength(0);
  }

  const links = Array.from(textOf(page).matchAll(/\]\(([\w./-]+)[#)]/g), (match) => match[1]);
  expect(links.filter((link) => !existsSync(join(ROOT, dirname(page), link)))).toEqual([]);
});
