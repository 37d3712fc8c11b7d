import { FLOOR, type Grid, isFloor, WALL } from "../../../core/grid";
import { rimOf, wholeOf } from "./picture";
import type { Tiling } from "./tiling";

/** A tiling this much like a maze needs no comparing with its negative. */
export const CONVINCING = 3;

/** How much like a maze a tiling is, for telling dark walls from light ones. */
export function likenessOf({ grid, lattice, thin }: Tiling): number {
  if (thin) return CONVINCING;
  const rim = rimOf(wholeOf(grid)).map(([x, y]) => isFloor(grid, x, y));
  const gaps = rim.filter((open, at) => open && !rim.at(at - 1)).length;
  const walled = gaps <= 2 && rim.filter(Boolean).length < rim.length / 4;
  // The negative of any open map is a closed box, so that alone is no sign.
  if (!walled || (gaps < 2 && !lattice)) return 0;
  return 1 + +(gaps > 0) + +isOnePiece(grid);
}

function isOnePiece({ tiles, stride }: Grid): boolean {
  const left = tiles.slice();
  const stack = [left.indexOf(FLOOR)];
  while (stack.length > 0) {
    const tile = stack.pop()!;
    if (left[tile] !== FLOOR) continue;
    left[tile] = WALL;
    if (left[tile - stride]) stack.push(tile - stride);
    if (left[tile + stride]) stack.push(tile + stride);
    if (left[tile - 1]) stack.push(tile - 1);
    if (left[tile + 1]) stack.push(tile + 1);
  }
  return !left.includes(FLOOR);
}
