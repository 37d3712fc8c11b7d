import { FLOOR, type Grid, isFloor } from "../../../core/grid";
import { openingsOf } from "./margins";
import { rimOf, wholeOf } from "./picture";
import { floorsIn, takePiece } from "./pieces";
import type { Tiling } from "./tiling";

/** A tiling this much like a maze needs no comparing with its negative. */
export const CONVINCING = 3;

/** How much like a maze a tiling is, for telling dark walls from light ones. */
export function likenessOf({ grid, lattice, thin }: Tiling): number {
  const { share, gaps } = openingsOf(rimOf(wholeOf(grid)).map(([x, y]) => isFloor(grid, x, y)));
  const walled = gaps <= 2 && share < 0.25;
  // The negative of a room is nearly all wall.
  if ((!thin && !walled) || floorsIn(grid) * 5 < grid.width * grid.height) return 0;
  const likeness = 1 + +thin + +(gaps >= 2) + +isOnePiece(grid);
  // The negative of any open map is a closed box, so without a lattice only every sign together counts.
  return lattice || likeness >= CONVINCING ? likeness : 0;
}

function isOnePiece({ tiles, stride }: Grid): boolean {
  const left = tiles.slice();
  takePiece(left, stride, left.indexOf(FLOOR));
  return !left.includes(FLOOR);
}
