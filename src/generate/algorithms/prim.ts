import type { Carving } from "../carving/carving";
import { packedWallListFor } from "../carving/packed-wall-list";
import { PlainWallList, type WallList } from "../carving/wall-list";

/** Randomised Prim: take a random wall off a list, and dig through it if the cell behind it is unvisited. */
export function carve(carving: Carving): void {
  const first = carving.randomCell();
  carving.visit(first);
  const packed = packedWallListFor(carving, first);
  if (!packed) return spreadFrom(carving, [first]);
  digUntilEmpty(packed);
  packed.copyToCarving();
}

/** Grows the maze from each of the visited `cells` in turn, as far as it will go. */
export function spreadFrom(carving: Carving, cells: ArrayLike<number>): void {
  const walls = new PlainWallList(carving);
  for (let at = 0; at < cells.length; at++) {
    walls.addAround(cells[at]);
    digUntilEmpty(walls);
  }
}

function digUntilEmpty(walls: WallList): void {
  while (walls.count > 0) {
    const wall = walls.takeRandom();
    if (walls.isUnvisitedBehind(wall)) walls.digThrough(wall);
  }
}
