import type { Command } from "commander";
import { kindOfCode } from "../core/code";
import { isShaped } from "../core/shapes/shaped-maze";
import { type AnyGeneratedMaze, generate } from "../generate/generate";
import { recipeOf } from "../generate/recipe";
import { addLevelFlags, type LevelFlags } from "./level-flags";
import { addMazeFlags, examples, type MazeFlags, shapeOptions } from "./options";
import { addOutputFlags, chosenFormat, type OutputFlags, writeMaze } from "./output";
import { tell } from "./report";
import { progress, showActivity } from "./activity";
import { isTerminal, STDERR } from "./streams";

/** A maze this large shows its activity from the start, since laying a mask over it reports no progress. */
const LONG_JOB_CELLS = 2_000_000;

export function define(command: Command): void {
  addOutputFlags(addLevelFlags(addMazeFlags(command)))
    .description("make a maze")
    .argument("[code]", "rebuild the maze that has this code")
    .addHelpText(
      "after",
      examples(
        ["maze generate --algo prim > maze.txt", "as plain text"],
        ["maze generate --difficulty hard -o maze.png", "as a picture"],
        ["maze generate --size 40x20 --braid 0.3 --seed 7", "with loops, repeatably"],
        ["maze generate --shape round -o round.svg", "in rings, from the rim to the centre"],
        ["maze generate --mask heart -o heart.png", "in the outline of a heart"],
        ["maze generate --text MIA -o mia.png", "in the outline of a word"],
        ["maze generate --with keys,ice > level.txt", "a level in which these rules matter"],
      ),
    )
    .action(run);
}

async function run(code: string | undefined, flags: MazeFlags & LevelFlags & OutputFlags): Promise<void> {
  if (flags.level !== undefined || flags.with || kindOfCode(code ?? "") === "P") {
    return (await import("./level-output")).generateLevel(code, flags);
  }
  const format = chosenFormat(flags);
  const options = await shapeOptions(flags);
  if (options.shape && options.shape !== "square")
    (await import("./shaped")).formatForShape(options.shape, flags);
  const { width = 0, height = 0 } = code === undefined ? options : recipeOf(code);
  if (width * height >= LONG_JOB_CELLS) showActivity("Generating");
  const maze = generate({ ...options, code, onProgress: progress("Generating") });
  if (isShaped(maze)) await (await import("./shaped")).writeShaped(maze, flags);
  else await writeMaze(maze, format, flags);
  if (isTerminal(STDERR)) await tell("result", describe(maze));
}

/** Says what was made, and what to do with its code. */
function describe({ recipe, code }: AnyGeneratedMaze): string {
  const { width, height, algo, shape } = recipe;
  const source = recipe.maskFingerprint === undefined ? code : `${code} --mask FILE`;
  return shape
    ? `${width}x${height} ${shape}, ${algo}. Solve it: maze solve ${source}`
    : `${width}x${height} ${algo}. Play it: maze play ${source}`;
}
