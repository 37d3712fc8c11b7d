import { checkOptions } from "../core/check-options";
import { describeValue, MazeError, option } from "../core/errors";
import { columnOf, contains, type Grid, rowOf, tileAt } from "../core/grid";
import { type PointLike, pointOnMap } from "../core/point";
import { copyInto } from "../core/revive";
import { type AnyMaze, hasCell, isShaped } from "../core/shapes/shaped-maze";
import type { DrawOptions } from "./types";

export interface FormatOptions extends Omit<DrawOptions, "route" | "onProgress"> {
  /** The `path` or the `route` of a result. Points that lie apart are joined by a straight line of tiles. */
  readonly route?: Int32Array | readonly PointLike[] | readonly number[];
}

/** Checks what a program passed to `format`, and gives it the form that the writers take. */
export function drawOptionsOf(maze: AnyMaze, options: FormatOptions): DrawOptions {
  // A whole solution plainly means its route and what was explored, so its other fields are no mistake.
  const isSolution = ["solved", "route"].every((field) => Object.hasOwn(Object(options), field));
  if (!isSolution) checkOptions("format", options, ["route", "explored", "colour", "scale", "wallWidth"]);
  const { route, explored, colour, scale, wallWidth } = options;
  return {
    colour,
    scale,
    wallWidth,
    route: route === undefined ? undefined : routeOf(maze, route),
    explored:
      explored === undefined
        ? undefined
        : exploredOf(isShaped(maze) ? maze.tiling.cellCount : maze.tiles.length, explored),
  };
}

function routeOf(maze: AnyMaze, route: NonNullable<FormatOptions["route"]>): Int32Array {
  if (!isShaped(maze) && Array.isArray(route) && typeof route[0] === "object")
    return tilesAlong(maze, route as PointLike[]);
  if (isShaped(maze) && Array.isArray(route)) {
    // A path holds places in the list of cells, which skips the cells that a mask leaves out.
    const cells = Array.from(maze.passages.keys()).filter((cell) => hasCell(maze, cell));
    route = Int32Array.from(route as number[], (place) => cells[place] ?? -1);
  }
  // A route that has been through JSON is an object with a key for each index.
  const places = (route instanceof Int32Array ? route : Object.values(Object(route))) as number[];
  const isInMaze = (place: number): boolean =>
    Number.isInteger(place) &&
    (isShaped(maze)
      ? place >= 0 && place < maze.tiling.cellCount
      : contains(maze, columnOf(maze, place), rowOf(maze, place)));
  if (typeof route === "object" && places.every(isInMaze)) return new Int32Array(places);
  throw new MazeError(
    `${option("route")} takes the path or the route of a result for this maze, not ${describeValue(route)}.`,
    "BAD_OPTION",
  );
}

function tilesAlong(grid: Grid, path: readonly PointLike[]): Int32Array {
  const points = path.map((point) => pointOnMap(grid, point, "route's point", "route"));
  const tiles = [tileAt(grid, ...points[0])];
  for (let at = 1; at < points.length; at++) {
    const [[x, y], [toX, toY]] = [points[at - 1], points[at]];
    const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y));
    for (let step = 1; step <= steps; step++) {
      tiles.push(
        tileAt(grid, Math.round(x + ((toX - x) * step) / steps), Math.round(y + ((toY - y) * step) / steps)),
      );
    }
  }
  return new Int32Array(tiles);
}

function exploredOf(length: number, explored: Uint8Array): Uint8Array {
  if (Object(explored)[length - 1] === undefined) {
    throw new MazeError(
      `${option("explored")} takes what solve gives with ${option("explored", true)} for this maze, not ${describeValue(explored)}.`,
      "BAD_OPTION",
    );
  }
  return ArrayBuffer.isView(explored) ? explored : copyInto(new Uint8Array(length), explored);
}
