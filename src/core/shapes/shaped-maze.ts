import type { Maze } from "../maze";
import type { CellGraph } from "./cell-graph";
import type { Tiling } from "./tiling";

/** Codes hold a place in this list, so add only at its end. */
export const SHAPE_NAMES = ["square", "hex", "triangle", "round", "weave"] as const;
export type ShapeName = (typeof SHAPE_NAMES)[number];

/** A maze whose cells are not plain squares, so that it has no grid of tiles. */
export interface ShapedMaze {
  readonly shape: Exclude<ShapeName, "square">;
  readonly tiling: Tiling;
  /** For each cell of the tiling, the set of its sides that lead to another cell. */
  readonly passages: Uint8Array;
  /** The cells at the two ends. */
  readonly start: number;
  readonly goal: number;
  /** The side of each end that is a door in the outer wall. The centre of a round maze has none. */
  readonly startDoor: number;
  readonly goalDoor?: number;
  /** Rebuilds a generated maze. */
  readonly code?: string;
}

export type AnyMaze = Maze | ShapedMaze;

export function isShaped(maze: AnyMaze): maze is ShapedMaze {
  return typeof (maze as ShapedMaze | undefined)?.tiling?.neighbour === "function";
}

/** False for the cells of the tiling that a mask leaves out. */
export function hasCell({ passages, start }: ShapedMaze, cell: number): boolean {
  return passages[cell] !== 0 || cell === start;
}

export function countCells(maze: ShapedMaze): number {
  let count = 0;
  for (let cell = 0; cell < maze.tiling.cellCount; cell++) count += +hasCell(maze, cell);
  return count;
}

/** For each cell of the tiling, its place among the maze's own cells, or -1 if a mask leaves it out. */
export function placesOf(maze: ShapedMaze): Int32Array {
  const places = new Int32Array(maze.tiling.cellCount);
  for (let cell = 0, count = 0; cell < places.length; cell++)
    places[cell] = hasCell(maze, cell) ? count++ : -1;
  return places;
}

/** The maze's cells, joined by its passages. */
export function graphOf({ tiling, passages }: ShapedMaze): CellGraph {
  return {
    sideCount: tiling.sideCount,
    neighbour: (cell, side) => tiling.neighbour(cell, side),
    exits: (cell) => passages[cell],
  };
}

/** The set of a cell's sides that have no wall, doors included. */
export function openSidesOf(maze: ShapedMaze, cell: number): number {
  let sides = maze.passages[cell];
  if (cell === maze.start) sides |= 1 << maze.startDoor;
  if (cell === maze.goal && maze.goalDoor !== undefined) sides |= 1 << maze.goalDoor;
  return sides;
}
