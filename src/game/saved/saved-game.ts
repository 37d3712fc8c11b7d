import { deflateSync, inflateSync } from "node:zlib";
import * as v from "valibot";
import { createGrid, FLOOR, tileAt } from "../../core/grid";
import { goalsOf, type Maze, withEnds } from "../../core/maze";
import { Clock } from "../clock";
import { Game } from "../play/game";
import { UNDO } from "../play/walk";
import { COUNT, COUNTS, TERMS } from "./wins";

const POINT = v.tuple([COUNT, COUNT]);

/** How far a game of either kind has got. */
export const PROGRESS = { moves: COUNTS, milliseconds: COUNT, hints: COUNT, isAssisted: v.boolean() };

const SAVED_GAME = v.object({
  maze: v.object({
    code: v.optional(v.string()),
    width: COUNT,
    height: COUNT,
    start: POINT,
    goals: v.tupleWithRest([POINT], POINT),
    /** A byte a tile in reading order, 1 for floor, deflated and in base64. */
    tiles: v.string(),
  }),
  ...TERMS,
  ...PROGRESS,
  times: COUNTS,
  guidedSteps: COUNT,
});
type SavedGame = v.InferOutput<typeof SAVED_GAME>;

/** The maze goes in whole, as a file or a mask may be gone by the time the game goes on. */
export function encodeGame(game: Game): SavedGame {
  const { challenge, walk, times, clock, hints, guidedSteps, isAssisted } = game;
  const { maze, ...terms } = challenge;
  const progress = {
    moves: walk.moves,
    times,
    milliseconds: clock.milliseconds,
    hints,
    guidedSteps,
    isAssisted,
  };
  return { maze: packed(maze), ...terms, ...progress };
}

export function decodeGame(json: unknown): Game {
  const { maze, moves, times, milliseconds, hints, guidedSteps, isAssisted, ...terms } = v.parse(
    SAVED_GAME,
    json,
  );
  const game = new Game({ maze: unpacked(maze), ...terms });
  const isSound =
    moves.length === times.length && moves.every((move, at) => move <= UNDO && game.move(move, times[at]));
  if (!isSound || game.isWon) throw new Error("The moves do not fit the maze.");
  return Object.assign(game, { clock: new Clock(milliseconds), hints, guidedSteps, isAssisted });
}

function packed(maze: Maze): SavedGame["maze"] {
  const { code, width, height, start } = maze;
  const rows = Array.from({ length: height }, (_, y) =>
    maze.tiles.subarray(tileAt(maze, 0, y), tileAt(maze, width, y)),
  );
  const tiles = deflateSync(Buffer.concat(rows), { level: 1 }).toString("base64");
  return { code, width, height, start, goals: goalsOf(maze), tiles } as SavedGame["maze"];
}

function unpacked({ code, width, height, start, goals, tiles }: SavedGame["maze"]): Maze {
  const grid = createGrid(width, height);
  const bytes = inflateSync(Buffer.from(tiles, "base64"), { maxOutputLength: width * height });
  if (bytes.length < width * height || bytes.some((tile) => tile > FLOOR))
    throw new Error("The tiles are damaged.");
  for (let y = 0; y < height; y++)
    grid.tiles.set(bytes.subarray(y * width, (y + 1) * width), tileAt(grid, 0, y));
  const [goal, ...otherGoals] = goals;
  const maze = { ...grid, start, goal, otherGoals, code };
  for (const to of goals) withEnds(maze, { from: start, to });
  return maze;
}
