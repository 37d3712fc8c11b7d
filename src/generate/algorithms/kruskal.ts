import type { Carving } from "../carving";

/** Take the walls in random order, and open each one whose two cells are not yet joined. */
export function carve(carving: Carving): void {
  const { columns, stride } = carving;
  // Indexed by cell number: the next cell towards its set's root or, at a root, minus the set's size.
  const parents = new Int32Array(columns * carving.rows).fill(-1);
  const walls = carving.random.shuffle(innerWalls(carving));
  carving.open(carving.firstCell());
  for (let at = 0; at < walls.length; at++) {
    const index = walls[at] >> 1;
    const isBelow = walls[at] & 1;
    const one = rootOf(parents, index);
    const other = rootOf(parents, index + (isBelow ? columns : 1));
    if (one === other) continue;
    const larger = parents[one] < parents[other] ? one : other;
    const smaller = one + other - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;

    const cell = carving.nthCell(index);
    const step = isBelow ? stride : 1;
    carving.open(cell);
    carving.open(cell + 2 * step);
    carving.open(cell + step);
  }
}

/** Each wall between two cells: twice a cell's number for the wall on its right, plus 1 for below. */
function innerWalls(carving: Carving): Int32Array {
  const walls = new Int32Array(2 * carving.cellCount);
  let count = 0;
  for (let index = 0; index < carving.columns * carving.rows; index++) {
    const cell = carving.nthCell(index);
    if (!carving.isInside(cell)) continue;
    if (carving.isInside(cell + 2)) walls[count++] = 2 * index;
    if (carving.isInside(cell + 2 * carving.stride)) walls[count++] = 2 * index + 1;
  }
  return walls.subarray(0, count);
}

function rootOf(parents: Int32Array, index: number): number {
  for (let parent; (parent = parents[index]) >= 0; index = parent) {
    if (parents[parent] >= 0) parents[index] = parents[parent];
  }
  return index;
}
