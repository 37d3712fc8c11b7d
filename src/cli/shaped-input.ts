// A maze that is not square has no tiles to read, so its file is read by rebuilding the maze from its code.
import { MazeError } from "../core/errors";
import { type AnyMaze, isShaped } from "../core/shapes/shaped-maze";
import type { CellList } from "../formats/cells";

/** The maze of a list of cells, or of a picture of a weave; undefined for any other file. */
export async function shapedMazeInFile<Read extends AnyMaze>(
  bytes: Buffer,
  rebuild: (code: string) => Promise<Read>,
): Promise<Read | undefined> {
  const cellList = await cellListIn(bytes);
  if (cellList !== undefined) return checkCellList(cellList, await rebuild(codeInCellList(cellList)));
  const code = await weaveCodeIn(bytes);
  return code === undefined ? undefined : rebuild(code);
}

/** No tracing can follow a tunnel, so our own PNG or SVG of a weave is read by the code noted at its head. */
async function weaveCodeIn(bytes: Buffer): Promise<string | undefined> {
  const code = /(?:tEXtMaze\0|<title>Maze )(M2(?:-[0-9A-Z]{4})+)/.exec(bytes.toString("latin1", 0, 256))?.[1];
  if (code === undefined) return undefined;
  return (await import("../generate/recipe")).recipeOf(code).shape === "weave" ? code : undefined;
}

/** The text of a file that is the JSON of a maze that is not square. Only such JSON has "links". */
async function cellListIn(bytes: Buffer): Promise<string | undefined> {
  if (!bytes.subarray(0, 8).includes("{")) return undefined;
  const text = (await import("../formats/text/decode")).textOf(bytes);
  return /"links"\s*:/.test(text) ? text : undefined;
}

/** The code from which the maze of a list of cells is rebuilt. */
function codeInCellList(json: string): string {
  const code = /"code"\s*:\s*"([^"]*)"/.exec(json)?.[1];
  if (code === undefined)
    throw new MazeError('A list of cells is read by its "code", which this JSON lacks.');
  return code;
}

/** Returns the maze that was rebuilt, unless the JSON has been changed to say something else. */
async function checkCellList<Read extends AnyMaze>(json: string, maze: Read): Promise<Read> {
  const { CellLister } = await import("../formats/cells");
  const summaryOf = ({ start, goal, cells }: CellList): string =>
    JSON.stringify([start, goal, cells.map(({ links }) => links)]);
  let given: string;
  try {
    given = summaryOf(JSON.parse(json));
  } catch {
    throw new MazeError(`This JSON is damaged or cut short. Give its code instead: ${maze.code}`);
  }
  if (isShaped(maze) && summaryOf(new CellLister(maze).list()) === given) return maze;
  throw new MazeError(
    "The cells in this JSON are not those of its code, and a list of cells that has been edited cannot be read.",
  );
}
