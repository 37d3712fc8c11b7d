import type { Command } from "commander";
import { isShaped } from "../core/shapes/shaped-maze";
import { counted, grouped } from "../core/words";
import type { ShapedStats } from "../solve/shaped/stats";
import { type MazeStats, stats } from "../solve/stats";
import { addSource, describeReading, readAnyMaze, type ReadShapedMaze, type SourceFlags } from "./input";
import { examples } from "./options";
import { write, writeJson } from "./output";
import { EXIT, tell } from "./report";
import { updateActivity } from "./activity";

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
  const maze = await readAnyMaze(source, flags);
  updateActivity("Measuring");
  if (isShaped(maze)) return runOnShaped(maze, flags.json);
  const measured = stats(maze);
  if (measured.routeSteps === null) process.exitCode = EXIT.noRoute;
  if (flags.json) return writeJson({ ...measured, readAs: maze.readAs });
  await write(table(measured));
  await tell("aside", describeReading({ ...maze, goal: measured.goal }));
}

async function runOnShaped(maze: ReadShapedMaze, json = false): Promise<void> {
  const measured = stats(maze);
  await (json ? writeJson({ ...measured, readAs: maze.readAs }) : write(table(measured)));
}

function table(measured: MazeStats | ShapedStats): string {
  const { grade, score } = measured;
  const hasTiles = "floorTiles" in measured;
  const steps = (count: number | null): string | null => (count === null ? null : counted(count, "step"));
  const rows = {
    Size: hasTiles
      ? `${measured.width}x${measured.height} tiles, ${grouped(measured.floorTiles)} of them floor`
      : `${counted(measured.cells, "cell")}, ${measured.shape}`,
    "Shortest route": steps(measured.routeSteps) ?? "no route",
    "Junctions on the route": measured.routeJunctions,
    "Dead ends": measured.deadEnds,
    Loops: measured.loops,
    "Unreachable areas": hasTiles
      ? measured.unreachableAreas &&
        `${grouped(measured.unreachableAreas)} (${counted(measured.unreachableTiles, "tile")})`
      : null,
    "Deepest wrong turn": steps(measured.deepestWrongTurn),
    "Heading for the exit takes": steps(measured.walkerSteps),
    Grade: grade && `${grade} (score ${score})`,
  };
  return Object.entries(rows)
    .filter(([, value]) => value !== null)
    .map(([label, value]) => `${label.padEnd(28)}${typeof value === "number" ? grouped(value) : value}\n`)
    .join("");
}
