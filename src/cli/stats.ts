import type { Command } from "commander";
import { counted, grouped } from "../core/words";
import { type MazeStats, stats } from "../solve/stats";
import { addSource, describeReading, readMaze, type SourceFlags } from "./input";
import { examples } from "./options";
import { write, writeJson } from "./output";
import { EXIT, tell } from "./report";

export function define(command: Command): void {
  addSource(command)
    .description("measure a maze and grade its difficulty")
    .option("--json", "write JSON")
    .addHelpText(
      "after",
      examples(
        ["maze stats maze.txt", "a table"],
        ["maze generate --algo prim | maze stats --json", "as data"],
      ),
    )
    .action(run);
}

async function run(source: string | undefined, flags: SourceFlags & { json?: boolean }): Promise<void> {
  const maze = await readMaze(source, flags);
  const measured = stats(maze);
  if (measured.routeSteps === null) process.exitCode = EXIT.noRoute;
  if (flags.json) return writeJson({ ...measured, start: maze.start, goal: maze.goal, readAs: maze.readAs });
  await write(table(measured));
  await tell("aside", describeReading(maze));
}

function table(measured: MazeStats): string {
  const { width, height, floorTiles, unreachableAreas, unreachableTiles, grade, score } = measured;
  const steps = (count: number | null): string | null => (count === null ? null : counted(count, "step"));
  const rows = {
    Size: `${width}x${height} tiles, ${grouped(floorTiles)} of them floor`,
    "Shortest route": steps(measured.routeSteps) ?? "no route",
    "Junctions on the route": measured.routeJunctions,
    "Dead ends": measured.deadEnds,
    Loops: measured.loops,
    "Unreachable areas":
      unreachableAreas && `${grouped(unreachableAreas)} (${counted(unreachableTiles, "tile")})`,
    "Deepest wrong turn": steps(measured.deepestWrongTurn),
    "Heading for the exit takes": steps(measured.walkerSteps),
    Grade: grade && `${grade} (score ${score})`,
  };
  return Object.entries(rows)
    .filter(([, value]) => value !== null)
    .map(([label, value]) => `${label.padEnd(28)}${typeof value === "number" ? grouped(value) : value}\n`)
    .join("");
}
