import { CarveState, type Carving } from "../carving/carving";
import { DisjointSets } from "../disjoint-sets";

const WALLS_IN_A_BAND = 2 ** 17;
const TURNS = 32;
/** A wall is listed as one number: a cell, shifted left by this many bits, plus the side of the cell. */
const SIDE_BITS = 3;
const SIDE_MASK = 0b111;

/** Take the walls in random order, and open each one whose two cells are not yet joined. */
export function carve(carving: Carving): void {
  const sets = new DisjointSets(carving.placeCount);
  if (carving.cellCount === 1) carving.open(carving.firstCell());
  for (const batch of inRandomOrder(innerWalls(carving), carving)) joinAcross(batch, sets, carving);
}

function joinAcross(walls: Int32Array, sets: DisjointSets, carving: Carving): void {
  for (let at = 0; at < walls.length; at++) {
    const cell = walls[at] >> SIDE_BITS;
    const other = carving.neighbour(cell, walls[at] & SIDE_MASK);
    const wereApart = sets.merge(carving.placeOf(cell), carving.placeOf(other));
    if (wereApart) carving.openPassage(cell, other);
    else if (carving.observer) carving.showWall(cell, other, CarveState.WALL);
  }
}

/** Lists each wall between two cells once, from the cell that comes first. */
function innerWalls(carving: Carving): Int32Array {
  const walls = new Int32Array(Math.ceil((carving.cellCount * carving.sideCount) / 2));
  let count = 0;
  for (let place = 0; place < carving.placeCount; place++) {
    const cell = carving.cellAt(place);
    if (!carving.isInside(cell)) continue;
    for (let side = 0; side < carving.sideCount; side++) {
      const other = carving.neighbour(cell, side);
      if (other > cell && carving.isInside(other)) walls[count++] = (cell << SIDE_BITS) | side;
    }
  }
  return walls.subarray(0, count);
}

/**
 * Shuffles the walls and hands them out in batches. One shuffle of a huge maze would miss the processor's
 * cache at every step, so each band of the maze is shuffled by itself, and the bands take turns.
 */
function* inRandomOrder(walls: Int32Array, { random }: Carving): Generator<Int32Array> {
  const bands: Int32Array[] = [];
  for (let from = 0; from < walls.length; from += WALLS_IN_A_BAND) {
    bands.push(random.shuffle(walls.subarray(from, from + WALLS_IN_A_BAND)));
  }
  for (let turn = 0; turn < TURNS; turn++) {
    for (const band of bands) {
      const share = Math.ceil(band.length / TURNS);
      yield band.subarray(turn * share, (turn + 1) * share);
    }
  }
}
