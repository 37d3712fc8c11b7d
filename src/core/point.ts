import { describeValue, MazeError, option } from "./errors";
import { contains, type Grid, isFloor, type Point, tileAt } from "./grid";

/** A position as programs write it. */
export type PointLike = readonly number[] | { readonly x: number; readonly y: number };

/** Whether `value` is meant as one position, and not as a list of them. */
export function isOnePoint(value: PointLike | readonly PointLike[]): value is PointLike {
  return !Array.isArray(value) || (value.length > 0 && typeof value[0] !== "object");
}

/** Reads [x, y] or { x, y }. `name` is the option or argument that held it. */
export function pointFrom(value: PointLike, name: string): Point {
  const isPair = Array.isArray(value) && value.length === 2;
  const x: unknown = isPair ? value[0] : (value as { x?: unknown } | undefined)?.x;
  const y: unknown = isPair ? value[1] : (value as { y?: unknown } | undefined)?.y;
  if (typeof x === "number" && typeof y === "number") return [x, y];
  throw new MazeError(
    `${option(name)} takes two numbers, as [x, y] or { x, y }, not ${describeValue(isPair && typeof x === "number" ? y : (x ?? value))}.`,
    "BAD_OPTION",
  );
}

/** Reads a position that must be a tile of the grid. `noun` says what it is to the user, such as "start". */
export function pointOnMap(grid: Grid, value: PointLike, noun: string, name: string): Point {
  const [x, y] = pointFrom(value, name);
  // V8 may hold a whole number as a fraction, and `| 0` keeps that from slowing every sum made with it.
  if (Number.isInteger(x) && Number.isInteger(y) && contains(grid, x, y)) return [x | 0, y | 0];
  const fault = contains(grid, x, y) ? "lies between tiles" : "is off the map";
  throw new MazeError(
    `The ${noun} ${x},${y} ${fault}. Give ${option(name)} as column,row from 0,0 to ${grid.width - 1},${grid.height - 1}.`,
    "OFF_MAP",
  );
}

/** Reads a position that must be a floor tile. */
export function pointOnFloor(grid: Grid, value: PointLike, noun: string, name: string): Point {
  const point = pointOnMap(grid, value, noun, name);
  const [x, y] = point;
  if (isFloor(grid, x, y)) return point;
  const swapped = isFloor(grid, y, x) ? ` (${y},${x} is one)` : "";
  throw new MazeError(
    `The ${noun} ${x},${y} is in a wall. Give ${option(name)} a floor tile, as column,row${swapped}.`,
    "IN_WALL",
  );
}

/** The tile for a function that takes x and y as two arguments. */
export function tileOnMap(grid: Grid, x: number, y: number): number {
  if (typeof x !== "number") {
    throw new MazeError(`Give x and y as two numbers, not as ${describeValue(x)}.`, "BAD_OPTION");
  }
  const [column, row] = pointOnMap(grid, [x, y], "tile", "x, y");
  return tileAt(grid, column, row);
}
