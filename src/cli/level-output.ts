import { MazeError } from "../core/errors";
import { levelAt } from "../game/campaign/campaign";
import { rowsOfLevel, rulesOf } from "../game/level/build";
import type { Level } from "../game/level/level";
import { LevelSolver } from "../game/level/solver";
import { levelText } from "../game/level/text";
import { makeLevel } from "../game/maker/make";
import { levelRecipeOf, recipeOfLevelCode } from "../game/maker/recipe";
import { checkLevelFlags, type LevelFlags } from "./level-flags";
import { givenFlags, type MazeFlags, RECIPE_FLAGS, refuseFlags } from "./options";
import { chosenFormat, type OutputFlags, write, writeJson } from "./output";
import { tell } from "./report";
import { showActivity } from "./activity";
import { isTerminal, STDERR } from "./streams";

/** `maze generate` with --level, --with or a level's code. */
export async function generateLevel(
  code: string | undefined,
  flags: LevelFlags & MazeFlags & OutputFlags,
): Promise<void> {
  const isJson = wantsJson(flags);
  showActivity("Making the level");
  const level = chosenLevel(code, flags);
  const par = new LevelSolver(level).solve()!.length;
  // Only the rules are written, so that the drawing starts on the second line wherever it can.
  const text = levelText({ ...level, name: undefined, tip: undefined });
  const { name, width, height, start, goal } = level;
  const facts = { code: level.code, level: flags.level, name, with: rulesOf(level), par };
  if (isJson)
    await writeJson({ text, ...facts, width, height, start, goal, rows: rowsOfLevel(level) }, flags.output);
  else await write(text, flags.output);
  const how = flags.level === undefined ? level.code : `--level ${flags.level}`;
  if (isTerminal(STDERR))
    await tell("result", `${name ? `${name}. ` : ""}Par ${par}. Play it: maze play ${how}`);
}

function chosenLevel(code: string | undefined, flags: LevelFlags & MazeFlags): Level {
  if (flags.level === undefined && flags.with === undefined) {
    refuseFlags(givenFlags(flags, [...RECIPE_FLAGS, "mask"]), "A code settles the whole level");
    return makeLevel(recipeOfLevelCode(code!));
  }
  checkLevelFlags(flags, code === undefined ? [] : ["the code"]);
  if (flags.level !== undefined) return levelAt(flags.level);
  return makeLevel(levelRecipeOf({ rules: flags.with!, ...flags.size, seed: flags.seed }));
}

/** No other format has symbols for a level's rules, so it would hold a different puzzle. */
export function wantsJson(flags: OutputFlags): boolean {
  refuseFlags(givenFlags(flags, ["scale", "wallWidth"]), "A level is written as text or JSON");
  const format = chosenFormat(flags);
  if (format === "json" || format === "text" || (format === "blocks" && !flags.format))
    return format === "json";
  throw new MazeError(
    `A level is written as text or JSON, as ${format} cannot hold its rules.`,
    "BAD_OPTION",
  );
}
