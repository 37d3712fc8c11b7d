import { CarveState, type Carving } from "../carving/carving";
import { cellOfWall, sideOfWall, wallOf } from "./walls";

const { WALL, FLOOR, FRONTIER } = CarveState;

/** Randomised Prim: take a random wall off a list, and dig through it if the cell behind it is closed. */
export function carve(carving: Carving): void {
  const first = carving.randomCell();
  carving.open(first);
  spreadFrom(carving, [first]);
}

/** Grows the maze from each of the open `cells` in turn, as far as it will go. */
export function spreadFrom(carving: Carving, cells: Iterable<number>): void {
  const walls = new WallList(carving);
  for (const cell of cells) {
    walls.addAround(cell);
    while (walls.count > 0) digThrough(walls.takeRandom(), walls, carving);
  }
}

function digThrough(wall: number, walls: WallList, carving: Carving): void {
  const cell = cellOfWall(wall);
  const behind = carving.neighbour(cell, sideOfWall(wall));
  if (carving.isClosed(behind)) {
    carving.dig(cell, behind, FLOOR);
    walls.addAround(behind);
  } else carving.showWall(cell, behind, WALL);
}

/** The walls between the open cells and the closed ones, in no order. */
class WallList {
  count = 0;
  private readonly walls: Int32Array;

  constructor(private readonly carving: Carving) {
    this.walls = new Int32Array((carving.cellCount * carving.sideCount) / 2 + carving.sideCount);
  }

  /** Writes every wall of the cell and keeps those with a closed cell behind, which is faster than a test. */
  addAround(cell: number): void {
    const { carving, walls } = this;
    const sides = carving.sidesToClosed(cell);
    let count = this.count;
    for (let side = 0; side < carving.sideCount; side++) {
      walls[count] = wallOf(cell, side);
      count += (sides >> side) & 1;
    }
    if (carving.observer) this.showAdded(cell, count);
    this.count = count;
  }

  takeRandom(): number {
    const at = this.carving.random.below(this.count);
    const wall = this.walls[at];
    this.walls[at] = this.walls[--this.count];
    return wall;
  }

  private showAdded(cell: number, end: number): void {
    for (const wall of this.walls.subarray(this.count, end)) {
      this.carving.showWall(cell, this.carving.neighbour(cell, sideOfWall(wall)), FRONTIER);
    }
  }
}
