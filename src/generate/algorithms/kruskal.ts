import { firstOf, withoutFirst } from "../../core/directions";
import { CarveState, type Carving } from "../carving/carving";
import { DisjointSets } from "../disjoint-sets";
import { ownerOf, sideOf, wallOf } from "../lists";

/** The walls are shuffled in bands of this many, and each band is handed out in this many turns. */
const WALLS_IN_A_BAND = 2 ** 17;
const TURNS = 32;

/** Take the walls in random order, and open each one whose two cells are not yet joined. */
export function carve(carving: Carving): void {
  const sets = new DisjointSets(carving.placeCount);
  if (carving.cellCount === 1) carving.visit(carving.firstCell());
  for (const batch of inRandomOrder(innerWalls(carving), carving)) joinAcross(batch, sets, carving);
}

function joinAcross(walls: Int32Array, sets: DisjointSets, carving: Carving): void {
  const isWatched = carving.observer !== undefined;
  for (let at = 0; at < walls.length; at++) {
    const place = ownerOf(walls[at]);
    const side = sideOf(walls[at]);
    const wereApart = sets.merge(place, carving.placeBeyond(place, side));
    if (wereApart) carving.openPassage(carving.cellAt(place), side);
    else if (isWatched) showKept(carving, carving.cellAt(place), side);
  }
}

function showKept(carving: Carving, cell: number, side: number): void {
  carving.showWall(cell, carving.neighbour(cell, side), CarveState.WALL);
}

/** Lists each wall between two cells once, by the place of the cell that comes first. */
function innerWalls(carving: Carving): Int32Array {
  const walls = new Int32Array(Math.ceil((carving.cellCount * carving.sideCount) / 2));
  let count = 0;
  for (let place = 0; place < carving.placeCount; place++) {
    const cell = carving.cellAt(place);
    if (!carving.isUnvisited(cell)) continue;
    for (let sides = carving.sidesToLaterCells(cell); sides !== 0; sides = withoutFirst(sides)) {
      walls[count++] = wallOf(place, firstOf(sides));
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
