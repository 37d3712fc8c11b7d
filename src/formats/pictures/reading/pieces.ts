import { stepsOf } from "../../../core/directions";
import { floodFill, unvisitedTiles } from "../../../core/flood-fill";
import { columnOf, type Grid, pointOf, rowOf } from "../../../core/grid";
import type { Box } from "./box";

/** Tiles of one kind that touch. */
export interface Piece extends Box {
  readonly tiles: number[];
  /** How many sides of its tiles face something else. */
  readonly outline: number;
  readonly holes: number;
}

/** One step and two steps in each of the eight directions, which is enough to reach across a crack. */
export function nearbyStepsOf(grid: Grid): number[] {
  return [...stepsOf(grid)].flatMap((step) => [step, 2 * step]);
}

/** The pieces of one kind, longest outline first. Unless `steps` says otherwise, tiles touch at their corners too. */
export function piecesOf(grid: Grid, kind: number, steps = stepsOf(grid)): Piece[] {
  const unvisited = new Uint8Array(grid.tiles.length);
  for (let tile = grid.tiles.indexOf(kind); tile >= 0; tile = grid.tiles.indexOf(kind, tile + 1))
    unvisited[tile] = 1;
  const has = (tile: number): number => Number(grid.tiles[tile] === kind);
  const pieces = Array.from(unvisitedTiles(unvisited), (first) => {
    const [left, top] = pointOf(grid, first);
    const piece = { left, top, right: left, bottom: top, tiles: [] as number[], outline: 0, holes: 1 };
    floodFill(unvisited, steps, [first], (tile) => {
      const above = tile - grid.stride;
      piece.tiles.push(tile);
      if (has(tile - 1) & has(tile + 1) & has(above) & has(tile + grid.stride)) return;
      piece.left = Math.min(piece.left, columnOf(grid, tile));
      piece.right = Math.max(piece.right, columnOf(grid, tile) + 1);
      piece.bottom = Math.max(piece.bottom, rowOf(grid, tile) + 1);
      piece.outline += 4 - 2 * (has(tile - 1) + has(above));
      // This is Euler's count: in reading order, a tile starts a branch, continues one, or joins two.
      piece.holes += (has(above) || (has(tile - 1) | has(above - 1)) + has(above + 1)) - 1;
    });
    return piece;
  });
  return pieces.sort((one, other) => other.outline - one.outline);
}
