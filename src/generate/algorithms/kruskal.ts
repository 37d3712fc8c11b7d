import type { Carving } from "../carving";

/**
 * One shuffle of a huge maze's walls would miss the processor's cache at every step. So each band
 * of this many is shuffled by itself, and the bands take turns, a small share at a time.
 */
const BAND = 2 ** 17;
const TURNS = 32;

/** Take the walls in random order, and open each one whose two cells are not yet joined. */
export function carve(carving: Carving): void {
  // Indexed by cell number: the next cell towards its set's root or, at a root, minus the set's size.
  const parents = new Int32Array(carving.columns * carving.rows).fill(-1);
  const walls = innerWalls(carving);
  const bands = Array.from({ length: Math.ceil(walls.length / BAND) }, (_, band) =>
    carving.random.shuffle(walls.subarray(band * BAND, (band + 1) * BAND)),
  );
  if (walls.length === 0) carving.open(carving.firstCell());
  for (let turn = 0; turn < TURNS; turn++) {
    for (const band of bands) {
      const share = Math.ceil(band.length / TURNS);
      joinAcross(carving, parents, band.subarray(turn * share, (turn + 1) * share));
    }
  }
}

function joinAcross(carving: Carving, parents: Int32Array, walls: Int32Array): void {
  for (let at = 0; at < walls.length; at++) {
    const index = walls[at] >> 1;
    const isBelow = walls[at] & 1;
    const one = rootOf(parents, index);
    const other = rootOf(parents, index + 1 + isBelow * (carving.columns - 1));
    if (one === other) continue;
    const larger = parents[one] < parents[other] ? one : other;
    const smaller = one + other - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;

    const cell = carving.nthCell(index);
    const step = 1 + isBelow * (carving.stride - 1);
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
