import { join } from "node:path";
import { Linter } from "eslint";
import { parser } from "typescript-eslint";
import { rules } from "../lint/imports";

const CONFIG = {
  files: ["**/*.ts"],
  languageOptions: { parser },
  plugins: { imports: { rules } },
  rules: { "imports/layers": "error", "imports/no-circles": "error" },
};

test.each([
  ["solve/new.ts", 'import { tileAt } from "../core/grid";', []],
  ["solve/new.ts", 'const load = () => import("../generate/generate");', ["imports/layers"]],
  ["game/new.ts", 'const load = () => require("blessed");', ["imports/layers"]],
  ["core/grid.ts", 'import type { Maze } from "./maze";', ["imports/no-circles"]],
])("in %s, the linter's verdict on `%s` is %j", (file, code, broken) => {
  const messages = new Linter().verify(code, CONFIG, join(__dirname, "../src", file));
  expect(messages.map((message) => message.ruleId)).toEqual(broken);
});
