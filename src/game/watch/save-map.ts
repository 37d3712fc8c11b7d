import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { MazeError } from "../../core/errors";
import { costAt, isFloor, tileAt } from "../../core/grid";
import type { Maze } from "../../core/maze";
import { reasonOf } from "../../core/system-errors";
import { format } from "../../formats/format";

/** Writes a maze to a new file in `folder`, such as map-1.txt, and returns its name. No file is ever replaced. */
export function saveMap(maze: Maze, folder: string): string {
  const [extension, content] = [maze.costs ? "json" : "txt", mapText(maze)];
  for (let number = 1; ; number++) {
    const name = `map-${number}.${extension}`;
    try {
      writeFileSync(join(folder, name), content, { flag: "wx" });
      return name;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EEXIST") continue;
      throw new MazeError(`The map cannot be saved in this folder: ${reasonOf(error)}.`);
    }
  }
}

/** A map as the content of a file, which reads back with the same walls, costs and ends. */
export function mapText(maze: Maze): string {
  return maze.costs ? jsonWithCosts(maze) : format(maze, "text");
}

/** In text, the mark of an end would hide the cost beneath it. JSON gives the ends apart from the rows. */
function jsonWithCosts(maze: Maze): string {
  const { width, height, start, goal, otherGoals } = maze;
  const rowAt = (y: number): number[] =>
    Array.from({ length: width }, (_, x) => (isFloor(maze, x, y) ? costAt(maze, tileAt(maze, x, y)) : 0));
  const rows = Array.from({ length: height }, (_, y) => rowAt(y));
  const json = JSON.stringify({ weighted: true, start, goal, otherGoals, rows });
  return `${json.replace(/(?<=\],|"rows":\[)\[/g, "\n[")}\n`;
}
