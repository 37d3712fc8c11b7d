import { kindOfCode } from "../core/code";
import { MazeError } from "../core/errors";
import { LIMITS } from "../core/limits";
import { goalsOf } from "../core/maze";
import { grouped } from "../core/words";
import type { ParsedMaze } from "../formats/parse";
import type { Level } from "../game/level/level";
import { showActivity } from "./activity";

/** Enough of a file to hold a level's first line after a few blank ones, in any encoding. */
const HEAD_BYTES = 400;

/** The level that a code stands for; undefined if it is the code of something else. */
export async function levelOfCode(code: string): Promise<Level | undefined> {
  if (kindOfCode(code) !== "P") return undefined;
  showActivity("Making the level");
  const { recipeOfLevelCode } = await import("../game/maker/recipe");
  return (await import("../game/maker/make")).makeLevel(recipeOfLevelCode(code));
}

/** The level in a file; undefined if the file does not say that it is one. */
export async function levelInFile(bytes: Buffer): Promise<Level | undefined> {
  // This quick test saves loading the decoder and the rules for a plain maze.
  const head = bytes.toString("latin1", 0, HEAD_BYTES).replaceAll("\0", "");
  if (!/maze\s+level/i.test(head)) return undefined;
  const { isLevelText, readLevel } = await import("../game/level/text");
  const text = (await import("../formats/text/decode")).textOf(bytes);
  const level = text.trimStart().startsWith("{") ? textInJson(text) : text;
  return isLevelText(level) ? readLevel(level) : undefined;
}

/** The JSON that `maze generate` writes for a level holds its text. */
function textInJson(json: string): string {
  try {
    return String(JSON.parse(json).text);
  } catch {
    throw new MazeError("This level's JSON is damaged. Write it again with maze generate.");
  }
}

/** A map that marks things to collect is played as a level with gems. Undefined for any other. */
export async function levelOfGems(maze: ParsedMaze): Promise<Level | undefined> {
  if (!maze.gems?.length) return undefined;
  if (maze.gems.length > LIMITS.levelGems) {
    throw new MazeError(
      `This map has ${grouped(maze.gems.length)} things to collect. The limit is ${grouped(LIMITS.levelGems)}.`,
      "TOO_LARGE",
    );
  }
  const { rowsOf } = await import("../formats/writers");
  const rows = rowsOf(maze).map((row) => Array.from(row, (tile): string => (tile === "#" ? tile : " ")));
  for (const [x, y] of maze.gems) rows[y][x] = "*";
  for (const [x, y] of goalsOf(maze)) rows[y][x] = "E";
  rows[maze.start[1]][maze.start[0]] = "S";
  const { readLevel } = await import("../game/level/text");
  return readLevel(["maze level", ...rows.map((row) => row.join("").replaceAll(" ", "."))].join("\n"));
}
