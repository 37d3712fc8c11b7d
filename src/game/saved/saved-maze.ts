import { deflateSync, inflateSync } from "node:zlib";
import * as v from "valibot";
import { createGrid, FLOOR, tileAt } from "../../core/grid";
import { goalsOf, type Maze, withEnds } from "../../core/maze";
import { isLevel } from "../level/level";
import { levelText, readLevel } from "../level/text";
import { MazeGame } from "../play/maze-game";
import type { SaveFormat } from "./save-format";
import { COUNT, MAZE_SOURCE } from "./schemas";

const POINT = v.tuple([COUNT, COUNT]);

const PACKED_MAZE = v.object({
  code: v.optional(v.string()),
  width: COUNT,
  height: COUNT,
  start: POINT,
  goals: v.tupleWithRest([POINT], POINT),
  /**
   * There is one byte for each tile in reading order, with 1 for floor. The bytes are deflated, and in
   * base64.
   */
  tiles: v.string(),
});
type PackedMaze = v.InferOutput<typeof PACKED_MAZE>;

const PACKED_LEVEL = v.object({ code: v.optional(v.string()), text: v.string() });
type PackedLevel = v.InferOutput<typeof PACKED_LEVEL>;

const SETUP = v.object({
  maze: v.union([PACKED_MAZE, PACKED_LEVEL]),
  fog: v.boolean(),
  ...MAZE_SOURCE,
  order: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
});
const PROGRESS = v.object({
  guidedSteps: COUNT,
  earlierHelp: v.optional(v.array(v.object({ guidedSteps: COUNT, isAssisted: v.boolean() })), []),
});

/** A save holds the whole maze, because its file or its mask may be gone by the time the game is resumed. */
export const MAZE_FORMAT: SaveFormat<MazeGame> = {
  setupOf: ({ challenge }) => ({ ...challenge, maze: packMaze(challenge.maze) }),
  progressOf: ({ guidedSteps, earlierHelp }) => ({ guidedSteps, earlierHelp }),
  restore(setup, { moves, times, progress }) {
    const { maze, ...challenge } = v.parse(SETUP, setup);
    const game = new MazeGame({
      maze: "text" in maze ? { ...readLevel(maze.text), code: maze.code } : unpackMaze(maze),
      ...challenge,
    });
    const isSound = moves.length === times.length && moves.every((move, at) => game.move(move, times[at]));
    if (!isSound) throw new Error("The moves do not fit the maze.");
    return Object.assign(game, v.parse(PROGRESS, progress));
  },
};

function packMaze(maze: Maze): PackedMaze | PackedLevel {
  if (isLevel(maze)) return { code: maze.code, text: levelText(maze) };
  const { code, width, height, start } = maze;
  const rows = Array.from({ length: height }, (_, y) =>
    maze.tiles.subarray(tileAt(maze, 0, y), tileAt(maze, width, y)),
  );
  const tiles = deflateSync(Buffer.concat(rows), { level: 1 }).toString("base64");
  return { code, width, height, start, goals: goalsOf(maze), tiles } as PackedMaze;
}

function unpackMaze({ code, width, height, start, goals, tiles }: PackedMaze): Maze {
  const grid = createGrid(width, height);
  const bytes = inflateSync(Buffer.from(tiles, "base64"), { maxOutputLength: width * height });
  if (bytes.length < width * height || bytes.some((tile) => tile > FLOOR))
    throw new Error("The tiles are damaged.");
  for (let y = 0; y < height; y++)
    grid.tiles.set(bytes.subarray(y * width, (y + 1) * width), tileAt(grid, 0, y));
  const [goal, ...otherGoals] = goals;
  const maze = { ...grid, start, goal, otherGoals, code };
  // This throws if an end lies in a wall or off the map.
  for (const to of goals) withEnds(maze, { from: start, to });
  return maze;
}
