import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { until } from "./support/scratch";
import { openShell } from "./support/shell";

const ROOT = join(__dirname, "..");
const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);

const textOf = (page) => readFileSync(join(ROOT, page), "utf8");
const examplesIn = (page, language) =>
  Array.from(textOf(page).matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g")), (match) => match[1]);

/**
 * Runs commands in a real terminal, and gives their exit status and what they left on it. Each screen that
 * opens gets a few moves, so that a later --continue finds a game, and is then quit.
 */
async function tryOut(commands) {
  const shell = await openShell();
  writeFileSync(join(shell.folder, "examples.sh"), commands);
  shell.keys('PATH="$PWD:$PATH" bash -e -o pipefail examples.sh; echo $? >status', "Enter");
  const path = join(shell.folder, "status");
  const status = () => (existsSync(path) ? readFileSync(path, "utf8").trim() : "");
  await until(() => {
    if (shell.modes().includes("alternate=1")) shell.keys("Down", "Right", "Up", "Left", "q");
    return status() !== "";
  }, shell.text);
  return { status: Number(status()), text: shell.text() };
}

test.each(["maze play --difficulty nonsense", "maze generate --algo nonsense | cat"])(
  "the example `%s` would fail",
  async (command) => expect(await tryOut(command)).toMatchObject({ status: 2 }),
);

test.each(PAGES)("the examples in %s run, and its links lead somewhere", async (page) => {
  const lines = examplesIn(page, "sh").join("").replaceAll("npx maze", "maze").split("\n");
  const { status, text } = await tryOut(lines.filter((line) => !line.includes("npm ")).join("\n"));
  expect(status === 0 ? "" : `Exit status ${status}:\n${text}`).toBe("");

  for (const example of examplesIn(page, "js")) {
    const type = example.startsWith("import") ? "module" : "commonjs";
    expect(
      execFileSync(process.execPath, [`--input-type=${type}`, "-e", example], { cwd: ROOT }),
    ).not.toHaveLength(0);
  }

  const links = Array.from(textOf(page).matchAll(/\]\(([\w./-]+)[#)]/g), (match) => match[1]);
  expect(links.filter((link) => !existsSync(join(ROOT, dirname(page), link)))).toEqual([]);
});
